#include "reader_corpus.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/level/level_payload.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/match/run_proof.hpp"

#include <fstream>

namespace tankcity::test {
namespace {

constexpr std::size_t maxSeedBytes = std::size_t{1} << 20U;

std::string copySeed(std::string_view bytes) {
    return std::string{bytes};
}

std::string decompressSeed(std::string_view bytes) {
    std::string text;
    GzipLineReader reader{bytes, match::maxReplayBytes};
    while (const std::optional<std::string> line = reader.next(maxSeedBytes)) text += *line + '\n';
    return text;
}

std::string convertToShareCode(std::string_view bytes) {
    return level::encodeShareCode(level::readLevel(bytes, "seed"));
}

std::string convertToPayload(std::string_view bytes) {
    return level::encodeLevelPayload(level::readLevel(bytes, "seed"));
}

std::string convertToChatMessage(std::string_view bytes) {
    return formatText("Ada: try this one\n```\n{}```\n", bytes);
}

// Uses the low bits of `bytes` as headings.
std::string convertToProof(std::string_view bytes) {
    match::RunProof proof;
    for (const char byte : bytes.substr(0, 300))
        proof.inputs.emplace_back(rotateClockwise(Direction::Up, byte & 3), sim::Trigger::Held);
    return encodeRunProof(proof);
}

// Each file below `directory` whose path contains `pathPart` is a seed.
struct SeedSource {
    std::string_view readerName;
    std::string_view directory;
    std::string_view pathPart;
    std::string (*convert)(std::string_view bytes) = copySeed;
};

constexpr auto seedSources = std::to_array<SeedSource>({
    {"level", "levels", ".txt"},
    {"replay", "tests/replays", ".tankreplay", decompressSeed},
    {"settings", "tests/stored", "settings.json"},
    {"progress", "tests/stored", "progress.json"},
    {"achievements", "tests/stored", "achievements.json"},
    {"run", "tests/stored", "runs/run-"},
    {"stages", "tests/stored", ".stages", decompressSeed},
    {"draft", "tests/stored", "draft-"},
    {"manifest", "tests/stored", "pack.txt"},
    {"zip", "tests/stored", ".zip"},
    {"code", "levels/examples", ".txt", convertToShareCode},
    {"code", "tests/level/share_codes", ".txt"},
    {"payload", "levels/examples", ".txt", convertToPayload},
    {"payload", "levels/arenas", ".txt", convertToPayload},
    {"proof", "levels/examples", ".txt", convertToProof},
    {"paste", "levels/examples", ".txt", convertToChatMessage},
    {"paste", "tests/level/share_codes", ".txt", convertToChatMessage},
    {"index", "assets", "sprites.json"},
    {"index", "docs", "sprites-1.0.0.json"},
    {"effect", "assets/sounds", "-hit.wav"},
    {"effect", "tests/fuzz/seeds/music", ""},
    {"image", "tests/stored", ".png"},
});

} // namespace

int writeReaderCorpus(std::string_view readerName, const std::filesystem::path& outputDirectory) {
    std::filesystem::create_directories(outputDirectory);
    int seedCount = 0;
    const auto writeSeeds = [&](const SeedSource& source) {
        if (source.readerName != readerName || !std::filesystem::exists(source.directory)) return;
        for (const auto& entry : std::filesystem::recursive_directory_iterator{source.directory})
            if (entry.is_regular_file() && entry.path().generic_string().contains(source.pathPart))
                std::ofstream{outputDirectory / formatText("seed-{}", seedCount++), std::ios::binary}
                    << source.convert(io::readFile(entry.path(), maxSeedBytes));
    };
    for (const SeedSource& source : seedSources) writeSeeds(source);
    writeSeeds({readerName, formatText("tests/fuzz/seeds/{}", readerName), ""});
    return seedCount;
}

} // namespace tankcity::test
