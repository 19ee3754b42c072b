#include "tankcity/match/input_script.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/level/normalized_text.hpp"

namespace tankcity::match {
namespace {

constexpr int maxInputRunTicks = 1'000'000'000;
constexpr std::string_view directionKeys = "URDL"; // in the order of Direction
constexpr EnumArray<sim::Trigger, char, 4> triggerKeys{{'-', 'F', 'P', 'J'}};

TextSpan popWord(TextSpan& line) {
    const TextSpan word = line.popWhile([](char32_t codePoint) { return !isSpace(codePoint); });
    line.popWhile(isSpace);
    return word;
}

// Each key sets one field of `input`. Returns false if `key` is unknown, or its field is already set.
bool applyKey(char key, sim::Input& input) {
    const sim::Input before = input;
    if (const std::size_t index = directionKeys.find(key); index != std::string_view::npos && !input.steers) {
        input.steers = true;
        input.heading = static_cast<Direction>(index);
    }
    if (input.trigger == sim::Trigger::Released && key == 'F') input.trigger = sim::Trigger::Held;
    if (input.trigger == sim::Trigger::Released && key == 'P') input.trigger = sim::Trigger::Pressed;
    if (input.trigger == sim::Trigger::Released && key == 'J') input.trigger = sim::Trigger::Join;
    if (key == 'H') input.help = sim::Help::On;
    if (key == 'T') input.turbo = sim::Turbo::On;
    if (key == 'N') input.cornerAssist = sim::CornerAssist::Off;
    return input != before;
}

sim::Input parseKeys(TextSpan word) {
    sim::Input input;
    if (word.text == U"-") return input;
    for (const char key : toLowerCase(word.text))
        if (key < 'a' || !applyKey(static_cast<char>(key - 'a' + 'A'), input))
            word.throwError(formatText("unknown keys {} (use one of U D L R, or F, or both as in UF, or -)",
                                       word.toQuotedString()));
    return input;
}

std::string formatKeys(sim::Input input) {
    std::string keys;
    if (input.steers) keys += directionKeys[static_cast<std::size_t>(input.heading)];
    if (input.trigger != sim::Trigger::Released) keys += triggerKeys[input.trigger];
    if (input.help == sim::Help::On) keys += 'H';
    if (input.turbo == sim::Turbo::On) keys += 'T';
    if (input.cornerAssist == sim::CornerAssist::Off) keys += 'N';
    return keys.empty() ? "-" : keys;
}

} // namespace

ScriptInputSource::ScriptInputSource(std::string_view script) {
    const level::NormalizedText text{script};
    const bool hasInvalidBytes = !isValidUtf8(script);
    for (TextSpan line : splitLines(text.getNormalized())) {
        if (line.front() == U'#' || line.text.starts_with(U"//") || line.text.starts_with(U"```")) continue;
        if (hasInvalidBytes && line.text.contains(replacementCharacter))
            level::requireUtf8Line(script, line.location.line);
        const int tickCount = line.parseInteger(0, maxInputRunTicks, "the count of ticks");
        if (line.popWhile(isSpace).empty())
            line.throwError("write the ticks, a space, and the keys, as in '30 UF' or '30 -'");
        sim::Inputs inputs{};
        for (int playerIndex = 0; playerIndex < sim::maxPlayers && !line.empty(); ++playerIndex)
            inputs[playerIndex] = parseKeys(popWord(line));
        if (!line.empty())
            line.throwError(formatText("unexpected {} (a line is TICKS and the keys of up to four players)",
                                       line.toQuotedString()));
        if (tickCount > 0) runs_.push_back({getTickCount() + tickCount, inputs});
    }
}

sim::Input ScriptInputSource::getInput(int playerIndex, int tick, const sim::World& /*world*/) {
    const auto run = std::ranges::upper_bound(runs_, tick, {}, &InputRun::endTick);
    return run != runs_.end() ? run->inputs[playerIndex] : sim::Input{};
}

bool ScriptInputSource::requiresPlayer(int playerIndex) const {
    const auto first = std::ranges::find_if(
        runs_, [&](const InputRun& run) { return run.inputs[playerIndex] != sim::Input{}; });
    return first != runs_.end() && first->inputs[playerIndex].trigger != sim::Trigger::Join;
}

std::vector<sim::Inputs> ScriptInputSource::toInputLog() const {
    std::vector<sim::Inputs> inputLog;
    for (const InputRun& run : runs_) inputLog.resize(static_cast<std::size_t>(run.endTick), run.inputs);
    return inputLog;
}

std::string writeInputScript(std::span<const sim::Inputs> inputLog) {
    std::string script;
    for (auto runStart = inputLog.begin(); runStart != inputLog.end();) {
        const auto runEnd = std::find_if(runStart, inputLog.end(),
                                         [&](const sim::Inputs& next) { return next != *runStart; });
        script += formatText("{}", runEnd - runStart);
        int columnCount = sim::maxPlayers;
        while (columnCount > 1 && (*runStart)[columnCount - 1] == sim::Input{}) --columnCount;
        for (int playerIndex = 0; playerIndex < columnCount; ++playerIndex)
            script += ' ' + formatKeys((*runStart)[playerIndex]);
        script += '\n';
        runStart = runEnd;
    }
    return script;
}

} // namespace tankcity::match
