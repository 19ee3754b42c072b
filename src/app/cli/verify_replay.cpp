#include "tankcity/app/cli/commands.hpp"
#include "tankcity/app/cli/state_json.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/store/replay_file.hpp"

namespace tankcity::app {

ExitCode runVerifyCommand(const std::filesystem::path& file) {
    const match::Replay replay = store::loadReplay(file);
    if (const std::optional<std::string> difference = match::findFirstDifference(replay))
        throw FileError{file, {}, *difference};
    printOutput("{}\n", formatStateJson(replay.keyframes.back()));
    return ExitCode::Success;
}

} // namespace tankcity::app
