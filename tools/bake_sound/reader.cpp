#include "reader.hpp"

#include "notation.hpp"
#include "source_lines.hpp"
#include "tankcity/core/format.hpp"

#include <set>
#include <sstream>

namespace tankcity::bake {
namespace {

template <typename Owner>
struct Setting {
    double Owner::* member;
    double minimum, maximum;
};

template <typename Value>
using Table = std::map<std::string, Value, std::less<>>;

// NOLINTBEGIN(bugprone-throwing-static-initialization): they throw only if memory is exhausted at start-up
const Table<Wave> waves{
    {"pulse", Wave::Pulse}, {"triangle", Wave::Triangle}, {"sine", Wave::Sine}, {"noise", Wave::Noise}};

const Table<Setting<Instrument>> instrumentSettings{{"gain", {&Instrument::gain, 0, 10}},
                                                    {"pan", {&Instrument::pan, -1, 1}},
                                                    {"echo", {&Instrument::echo, 0, 0.9}},
                                                    {"duty", {&Instrument::duty, 0.1, 0.5}},
                                                    {"duty-swing", {&Instrument::dutySwing, 0, 0.4}},
                                                    {"attack", {&Instrument::attack, 0.0005, 5}},
                                                    {"decay", {&Instrument::decay, 0.001, 5}},
                                                    {"sustain", {&Instrument::sustain, 0, 1}},
                                                    {"gate", {&Instrument::gate, 0.1, 1}},
                                                    {"release", {&Instrument::release, 0.001, 5}},
                                                    {"slide", {&Instrument::slide, -48, 48}},
                                                    {"slide-time", {&Instrument::slideTime, 0.001, 5}},
                                                    {"vibrato", {&Instrument::vibrato, 0, 12}},
                                                    {"vibrato-rate", {&Instrument::vibratoRate, 0, 100}},
                                                    {"arpeggio-time", {&Instrument::arpeggioTime, 0.005, 1}},
                                                    {"cutoff", {&Instrument::cutoff, 20, 18000}},
                                                    {"resonance", {&Instrument::resonance, 0.5, 10}},
                                                    {"sweep", {&Instrument::sweep, -8, 8}},
                                                    {"sweep-time", {&Instrument::sweepTime, 0.001, 5}},
                                                    {"low-cut", {&Instrument::lowCut, 0, 18000}}};

const Table<Setting<Sound>> soundSettings{{"seconds", {&Sound::seconds, 0.01, 300}},
                                          {"step", {&Sound::step, 0.001, 2}},
                                          {"bar", {&Sound::bar, 1, 64}},
                                          {"lead-in", {&Sound::leadIn, 0, 1}},
                                          {"fade", {&Sound::fade, 0.001, 5}},
                                          {"peak", {&Sound::peak, 0.001, 1}},
                                          {"drive", {&Sound::drive, 0.01, 10}},
                                          {"echo-time", {&Sound::echoTime, 0.001, 2}},
                                          {"quality", {&Sound::quality, 0, 1}}};
// NOLINTEND(bugprone-throwing-static-initialization)

template <typename Value>
const Value& findEntry(const Table<Value>& table, std::string_view name, std::string_view description) {
    const auto found = table.find(name);
    if (found == table.end()) throw std::runtime_error(formatText("unknown {} '{}'", description, name));
    return found->second;
}

std::string readToken(std::istream& line, std::string_view description) {
    std::string token;
    if (!(line >> token)) throw std::runtime_error(formatText("expected {}", description));
    return token;
}

template <typename Owner>
void readSettings(std::istream& line, Owner& owner, const Table<Setting<Owner>>& settings) {
    for (std::string token; line >> token;) {
        std::string_view name = token;
        const auto value = splitSuffix(name, '=');
        if (!value) throw std::runtime_error(formatText("expected name=value, not '{}'", token));
        const auto& setting = findEntry(settings, name, "setting");
        owner.*setting.member = parseNumber(*value, setting.minimum, setting.maximum);
    }
}

// What one file has defined so far.
struct Scope {
    Table<Instrument> instruments;
    Patterns patterns;
    std::vector<Sound> sounds;
};

std::filesystem::path readFileName(std::istream& line) {
    std::filesystem::path file = readToken(line, "a file name");
    if (file.has_parent_path() || (file.extension() != ".wav" && file.extension() != ".ogg"))
        throw std::runtime_error("expected a file name ending in .wav or .ogg, with no directory");
    return file;
}

Sound readSound(std::istream& line, bool isLooped, const std::string& sourceLocation) {
    Sound sound;
    sound.layers.push_back({readFileName(line), {}});
    sound.sourceLocation = sourceLocation;
    sound.isLooped = isLooped;
    readSettings(line, sound, soundSettings);
    return sound;
}

Sound& getCurrentSound(Scope& scope, std::string_view description) {
    if (scope.sounds.empty())
        throw std::runtime_error(formatText("{} must follow a 'sound' or 'loop' line", description));
    return scope.sounds.back();
}

void readLayer(std::istream& line, Scope& scope) {
    getCurrentSound(scope, "a layer").layers.push_back({readFileName(line), {}});
    if (std::string token; line >> token)
        throw std::runtime_error(formatText("a layer takes no settings, but has '{}'", token));
}

void readNotes(std::istream& line, Phrase& notes, Scope& scope) {
    for (std::string token; line >> token;) {
        if (token != "|") {
            appendToken(notes, token, scope.patterns);
            continue;
        }
        const int stepsPerBar = static_cast<int>(getCurrentSound(scope, "a bar line").bar);
        int steps = 0;
        for (const Note& note : notes) steps += note.steps;
        if (const int excessSteps = steps % stepsPerBar; excessSteps != 0)
            throw std::runtime_error(formatText("a bar line comes {} steps into a bar", excessSteps));
    }
}

void readTrack(std::istream& line, const std::string& name, Scope& scope) {
    const Instrument& instrument = findEntry(scope.instruments, name, "instrument");
    Layer& layer = getCurrentSound(scope, "notes").layers.back();
    readNotes(line, layer.tracks.try_emplace(name, Track{instrument, {}}).first->second.notes, scope);
}

void readLine(std::istream& line, const std::string& sourceLocation, Scope& scope) {
    std::string first;
    if (!(line >> first)) return;
    if (first == "instrument") {
        Instrument& instrument = scope.instruments[readToken(line, "a name")] = {};
        instrument.wave = findEntry(waves, readToken(line, "a wave"), "wave");
        readSettings(line, instrument, instrumentSettings);
    } else if (first == "pattern") {
        const std::string name = readToken(line, "a name");
        Phrase phrase;
        readNotes(line, phrase, scope);
        scope.patterns[name] = phrase;
    } else if (first == "sound" || first == "loop") {
        scope.sounds.push_back(readSound(line, first == "loop", sourceLocation));
    } else if (first == "layer") {
        readLayer(line, scope);
    } else {
        readTrack(line, first, scope);
    }
}

Scope readFile(const std::filesystem::path& path, Scope scope) {
    forEachLine(path, [&](const std::string& text, const std::string& sourceLocation) {
        std::istringstream line(text.substr(0, text.find("//")));
        readLine(line, sourceLocation, scope);
    });
    return scope;
}

} // namespace

std::vector<Sound> readSounds(const std::filesystem::path& directory) {
    const auto sharedPath = directory / "instruments.txt";
    const Scope shared = readFile(sharedPath, {});
    std::vector<Sound> sounds = shared.sounds;
    for (const std::filesystem::path& path : std::filesystem::directory_iterator(directory)) {
        if (path.extension() != ".txt" || path == sharedPath) continue;
        const Scope scope = readFile(path, {shared.instruments, shared.patterns, {}});
        sounds.insert(sounds.end(), scope.sounds.begin(), scope.sounds.end());
    }
    std::set<std::filesystem::path> files;
    for (const Sound& sound : sounds)
        for (const Layer& layer : sound.layers)
            if (!files.insert(layer.file).second)
                throw std::runtime_error(
                    formatText("{}: {} is defined twice", sound.sourceLocation, layer.file.string()));
    return sounds;
}

} // namespace tankcity::bake
