#include "benchmark/menu_workload.hpp"

#include "tankcity/level/generator/stage_generator.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/platform/skin_codec.hpp"
#include "tankcity/store/replay_file.hpp"
#include "tankcity/store/stage_files.hpp"
#include "tankcity/ui/skin_template.hpp"

namespace tankcity::test {
namespace {

std::filesystem::path writeGeneratedPack(WindowDriver& game, const std::string& name, int levelCount,
                                         Seed seed) {
    constexpr int maxGeneratedCount = 1'000; // later levels repeat these, which saves time
    std::vector<std::string> texts;
    texts.reserve(maxGeneratedCount);
    for (int index = 0; index < std::min(levelCount, maxGeneratedCount); ++index)
        texts.push_back(
            level::writeNativeLevel(level::generateStage(seed + static_cast<Seed>(index), index % 35 + 1)));
    for (int index = 0; index < levelCount; ++index)
        game.data.write(formatText("levels/{}/{}.txt", name, index + 1),
                        texts[static_cast<std::size_t>(index % maxGeneratedCount)]);
    return game.data
        .write(formatText("levels/{}/pack.txt", name), formatText("title: {}\nversion: 1\n", name))
        .parent_path();
}

match::GameSession createCampaignSession(std::vector<match::Stage> stages, int humanCount, Seed seed) {
    return match::GameSession{
        match::createMatchConfig(sim::GameMode::Campaign, match::Roster{.humanCount = humanCount}, {}, seed),
        std::move(stages)};
}

} // namespace

std::filesystem::path writeUserFiles(WindowDriver& game, const MenuWorkload& workload, Seed seed) {
    Random random{seed};
    for (int index = 0; index < workload.fileCount / 10; ++index)
        writeGeneratedPack(game, formatText("small {}", index), 20,
                           static_cast<Seed>(random.nextInt(1'000'000'000)));
    std::filesystem::path packDirectory = writeGeneratedPack(game, "large", workload.packLevelCount, seed);

    const std::vector<match::Stage> stages = store::readCampaignStages(packDirectory);
    for (const match::Stage& stage : stages | std::views::take(1'000))
        game.getStores().scores.recordStage(winCurrentStage(createCampaignSession({stage}, 1, seed)));

    io::createDirectories(game.paths.getDataPath("replays"));
    for (int index = 0; index < workload.fileCount; ++index) {
        const auto first = stages.begin() + index;
        const match::GameSession session = createCampaignSession({first, first + 2}, 1, seed);
        game.getStores().saves.save(session, sim::FriendlyFire::Stun);
        io::writeFileAtomically(game.paths.getDataPath("replays") /
                                    formatText("{}{}", index, store::replayExtension),
                                match::writeReplay(match::makeReplay(session.createStageSetup(),
                                                                     std::vector<sim::Inputs>(600), 0)));
    }
    return packDirectory;
}

void writeFullSkin(WindowDriver& game, const MenuWorkload& workload) {
    const std::filesystem::path assetDirectory = TANKCITY_CHECKOUT "/assets";
    const std::filesystem::path skinDirectory = game.paths.getDataPath("skin");
    ui::exportSkinTemplate(platform::getSkinCodec(), assetDirectory, skinDirectory);
    if (workload.hasSkinSounds) std::filesystem::copy(assetDirectory / "sounds", skinDirectory);
}

std::string generateWalledLevel(int fieldSide, Seed seed) {
    constexpr std::string_view terrainSymbols = "....##%-";
    Random random{seed};
    std::string text = formatText("size: {0}x{0}\nat-once: {1}\n", fieldSide, fieldSide / 4);
    for (int row = 0; row < fieldSide; ++row) {
        for (int column = 0; column < fieldSide; ++column) {
            const char terrain =
                terrainSymbols[static_cast<std::size_t>(random.nextInt(terrainSymbols.size()))];
            const bool isClear = row < 2 || row >= fieldSide - 4;
            text += row / 2 == fieldSide / 4 ? '@' : isClear ? '.' : terrain;
        }
        text += '\n';
    }
    return text;
}

match::SessionId saveLongGame(WindowDriver& game, const MenuWorkload& workload, Seed seed) {
    const auto level = std::make_shared<const sim::Level>(
        level::readLevel(generateWalledLevel(workload.fieldSide, seed), "Long"));
    const match::GameSession session = createCampaignSession({{level}}, 2, seed);
    match::StageRunner runner{session.createStageSetup()};
    Random random{seed};
    sim::Inputs inputs;
    for (sim::Events events; !runner.getWorld().hasOutcome();) {
        const int tick = runner.getWorld().tick;
        if (tick % 6 == 0) inputs[1] = {static_cast<Direction>(random.nextInt(4)), {}};
        if (tick == workload.stageMinutes * 60 * sim::ticksPerSecond)
            inputs[0] = {Direction::Right, sim::Trigger::Held};
        runner.advance(inputs, events);
    }
    game.getStores().saves.save(session, runner);
    return session.getStats().id;
}

match::StageCompletion winCurrentStage(const match::GameSession& session) {
    sim::StageResult result{session.createStageSetup().createWorld()};
    result.winningTeam = sim::TeamId::First;
    result.playerStates[0].score += 1'000;
    return session.finishStage(result);
}

} // namespace tankcity::test
