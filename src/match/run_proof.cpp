#include "tankcity/match/run_proof.hpp"

#include "tankcity/core/deflate.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/level/author_time.hpp"
#include "tankcity/level/level_payload.hpp"

// Proofs are stored in levels, so the order of the fields and of each table is fixed.
namespace tankcity::match {
namespace {

constexpr std::uint64_t runProofVersion = 1;
constexpr ValueRange proofTickRange{1, level::maxAuthorTicks};
constexpr std::size_t proofChannelCount = 4;
constexpr std::size_t maxProofChannelBytes = proofChannelCount * (2 * std::size_t{level::maxAuthorTicks} + 3);

constexpr std::array storedDifficulties{sim::Difficulty::Easy, sim::Difficulty::Normal,
                                        sim::Difficulty::Hard};
constexpr auto storedDirections = std::to_array<std::optional<Direction>>(
    {std::nullopt, Direction::Up, Direction::Right, Direction::Down, Direction::Left});
constexpr std::array storedTriggers{sim::Trigger::Released, sim::Trigger::Held, sim::Trigger::Pressed};
constexpr std::array storedCornerAssists{sim::CornerAssist::On, sim::CornerAssist::Off};
constexpr std::array storedTurbos{sim::Turbo::Off, sim::Turbo::On};

// A channel is one field of every input, run-length encoded: the run count, the values, then the lengths.
void writeChannel(VarintWriter& writer, const std::vector<sim::Input>& inputs, const auto& table,
                  auto getValue) {
    std::vector<std::pair<decltype(getValue(inputs.front())), int>> runs;
    for (const sim::Input input : inputs) {
        if (runs.empty() || runs.back().first != getValue(input)) runs.emplace_back(getValue(input), 0);
        ++runs.back().second;
    }
    writer.transferInteger(static_cast<int>(runs.size()), proofTickRange);
    for (const auto& run : runs) writer.transferChoice(run.first, table);
    for (const auto& run : runs) writer.transferInteger(run.second, proofTickRange);
}

template <class T, std::size_t Count>
std::vector<T> readChannel(VarintReader& reader, const std::array<T, Count>& table) {
    int runCount = 0;
    reader.transferInteger(runCount, proofTickRange);
    std::vector<T> runValues(static_cast<std::size_t>(runCount));
    for (T& value : runValues) reader.transferChoice(value, table);
    std::vector<T> values;
    for (const T& value : runValues) {
        int length = 0;
        reader.transferInteger(length, proofTickRange);
        if (std::ssize(values) + length > level::maxAuthorTicks)
            throw FormatError{formatText("the inputs exceed {} ticks", level::maxAuthorTicks)};
        values.insert(values.end(), static_cast<std::size_t>(length), value);
    }
    return values;
}

void transferProofHeader(auto& stream, auto& proof) {
    std::uint64_t version = runProofVersion;
    stream.transferInteger(version);
    if (version != runProofVersion)
        throw FormatError{formatText("its version is {}, expected {}", version, runProofVersion)};
    stream.transferInteger(proof.seed);
    stream.transferChoice(proof.ruleSet, level::storedRuleSets);
    stream.transferChoice(proof.difficulty, storedDifficulties);
}

} // namespace

std::string encodeRunProof(const RunProof& proof) {
    VarintWriter header;
    transferProofHeader(header, proof);
    VarintWriter channels;
    writeChannel(channels, proof.inputs, storedDirections,
                 [](sim::Input input) { return input.getDirection(); });
    writeChannel(channels, proof.inputs, storedTriggers, [](sim::Input input) { return input.trigger; });
    writeChannel(channels, proof.inputs, storedCornerAssists,
                 [](sim::Input input) { return input.cornerAssist; });
    writeChannel(channels, proof.inputs, storedTurbos, [](sim::Input input) { return input.turbo; });
    return header.getBytes() + compressZlib(channels.getBytes());
}

RunProof decodeRunProof(std::string_view bytes) {
    RunProof proof;
    VarintReader header{bytes};
    transferProofHeader(header, proof);
    const std::string channelBytes = decompressZlib(header.getRemainingBytes(), maxProofChannelBytes);
    VarintReader channels{channelBytes};
    const auto directions = readChannel(channels, storedDirections);
    const auto triggers = readChannel(channels, storedTriggers);
    const auto cornerAssists = readChannel(channels, storedCornerAssists);
    const auto turbos = readChannel(channels, storedTurbos);
    const std::size_t tickCount = directions.size();
    if (triggers.size() != tickCount || cornerAssists.size() != tickCount || turbos.size() != tickCount)
        throw FormatError{"its input channels differ in length"};
    for (std::size_t tick = 0; tick < tickCount; ++tick) {
        sim::Input& input = proof.inputs.emplace_back(directions[tick], triggers[tick]);
        input.cornerAssist = cornerAssists[tick];
        input.turbo = turbos[tick];
    }
    return proof;
}

} // namespace tankcity::match
