// A libFuzzer target for the part of online play that TANKCITY_TARGET names. It opens no socket. If
// TANKCITY_WRITE_CORPUS names a directory, it first writes the target's seed inputs there.

#include "fuzz_targets.hpp"
#include "tankcity/core/format.hpp"

#include <filesystem>
#include <fstream>

namespace tankcity::fuzz {
namespace {

struct Target {
    std::string_view name;
    void (*runInput)(transport::ByteSpan);
    Corpus (*createCorpus)();
};

constexpr std::array targets{
    Target{"relay", fuzzRelay, createRelayCorpus},       Target{"packets", fuzzPackets, createPacketCorpus},
    Target{"invite", fuzzInvite, createInviteCorpus},    Target{"frames", fuzzFrames, createFrameCorpus},
    Target{"message", fuzzMessage, createMessageCorpus}, Target{"host", fuzzHost, createHostCorpus},
    Target{"guest", fuzzGuest, createGuestCorpus},
};

const Target& getTarget() {
    static const char* const name = std::getenv("TANKCITY_TARGET");
    for (const Target& target : targets)
        if (name != nullptr && target.name == name) return target;
    writeError("TANKCITY_TARGET must be one of:");
    for (const Target& target : targets) printError(" {}", target.name);
    writeError("\n");
    std::exit(EXIT_FAILURE);
}

void writeCorpus(const Target& target, const std::filesystem::path& directory) {
    std::filesystem::create_directories(directory);
    for (int index = 0; const transport::Bytes& input : target.createCorpus())
        std::ofstream{directory / formatText("seed-{}-{}", target.name, index++), std::ios::binary}
            << toText(input);
}

} // namespace
} // namespace tankcity::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const auto& target = tankcity::fuzz::getTarget();
    if (const char* const directory = std::getenv("TANKCITY_WRITE_CORPUS"))
        tankcity::fuzz::writeCorpus(target, directory);
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    tankcity::fuzz::getTarget().runInput({data, size});
    return 0;
}
