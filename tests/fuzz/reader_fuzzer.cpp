// A libFuzzer target for the reader that TANKCITY_READER names. Whatever loads must survive being written
// again, and is then played and drawn. If TANKCITY_WRITE_CORPUS names a directory, it first writes the
// reader's seed inputs there.

#include "pack_fuzzer.hpp"
#include "reader_corpus.hpp"
#include "skin_fuzzer.hpp"
#include "tankcity/core/file_error.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/editor/level_document.hpp"
#include "tankcity/editor/level_edits.hpp"
#include "tankcity/input/gamepad_mapper.hpp"
#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/level/level_patcher.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/match/expedition/intermission.hpp"
#include "tankcity/match/input_script.hpp"
#include "tankcity/match/replay_player.hpp"
#include "tankcity/match/stage_runner.hpp"
#include "tankcity/net/saved_run.hpp"
#include "tankcity/net/stage_state.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/world_renderer.hpp"
#include "tankcity/sim/level_warnings.hpp"
#include "tankcity/sim/validation.hpp"
#include "tankcity/store/achievement_log.hpp"
#include "tankcity/store/editor_autosave.hpp"
#include "tankcity/store/stage_list.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/score_table_view.hpp"
#include "tankcity/ui/session_summary.hpp"
#include "tankcity/ui/statistics_pages.hpp"
#include "text_fuzzer.hpp"

#include <cstdlib>
#include <map>

namespace {

using namespace tankcity;

constexpr sim::Input upAndFire{Direction::Up, sim::Trigger::Held};

// Unlike a FormatError, this is a finding.
void require(bool condition) {
    if (!condition) std::abort();
}

// What the game writes must read back, so a FormatError here is a finding too.
auto readOrAbort(auto read, const std::string& written) {
    try {
        return read(written);
    } catch (const FormatError&) {
        std::abort();
    }
}

void drawWorld(const sim::World& world, const match::StageSetup& setup) {
    static render::RenderFrame frame;
    frame.clear();
    render::drawHud(frame, world, ui::makeHudInfo(setup.matchInfo, setup.level));
    render::WorldRenderer{}.draw(frame, world, setup.level);
    render::drawOutcomeBanner(frame, world, ui::getBotFlags(setup.matchInfo.players));
}

void simulateLevel(const sim::Level& level, auto getInputs) {
    const int playerCount = std::max(2, sim::gameModeDefinitions[level.getMode()].minPlayers);
    sim::World world{level, sim::createInitialPlayerStates(playerCount), 1,
                     sim::GameOptions{}.getStageRules(level)};
    for (sim::Events events; world.tick < 100;) sim::advanceWorld(world, getInputs(world), events);
}

void simulateLevel(const sim::Level& level) {
    constexpr sim::Input join{std::nullopt, sim::Trigger::Join};
    simulateLevel(
        level, [&](const sim::World& /*world*/) { return sim::Inputs{{upAndFire, upAndFire, join, join}}; });
}

void fuzzLevel(std::string_view bytes) {
    const sim::Level level = level::readLevel(bytes, "fuzz");
    require(!sim::validateLevel(level));
    sim::findWarnings(level);
    simulateLevel(level);
    const auto read = [](std::string_view text) { return level::readLevel(text, "other"); };
    require(readOrAbort(read, level::writeNativeLevel(level)) == level ||
            level::countPartBricks(level.map) > 0);
    if (!level::isNativeLevel(bytes)) return;
    sim::Level edited = level;
    edited.wave.pace = level.wave.pace % sim::maxPace + 1;
    if (const std::optional<std::string> rewritten = level::rewriteNativeLevel(bytes, edited, "other"))
        require(readOrAbort(read, *rewritten) == edited);
}

// A checksum would reject nearly every mutation, so uncompressed input is compressed here.
void fuzzReplay(std::string_view bytes) {
    const match::Replay replay = match::readReplay(isGzip(bytes) ? std::string{bytes} : compressGzip(bytes));
    require(readOrAbort([](std::string_view written) { return match::readReplay(written); },
                        match::writeReplay(replay))
                .inputs == replay.inputs);
    match::findFirstDifference(replay);
    match::ReplayPlayer player{replay};
    for (sim::Events events; !player.isFinished();) player.advance(events);
    sim::World world = player.getWorld();
    sim::Events events;
    for (int tick = 0; tick < 100; ++tick) sim::advanceWorld(world, {{upAndFire, upAndFire}}, events);
    drawWorld(world, replay.header.setup);
}

void fuzzSettings(std::string_view bytes) {
    const store::Settings settings = store::readSettings(bytes).value;
    require(readOrAbort(store::readSettings, store::writeSettings(settings)).value == settings);
    input::InputState inputState;
    input::GamepadMapper gamepads{settings.buttons, inputState};
    input::KeyboardMapper{settings.players, inputState}.handleEvent(
        {.scancodeName = settings.players[0].keys[input::PlayerAction::Up]});
    gamepads.handleEvent(input::GamepadButtonEvent{.button = settings.buttons[input::PlayerAction::Fire]});
    sim::Level level = ui::editor::createBlankLevel();
    level.ruleSet = settings.gameOptions.getStageRules(level).ruleSet;
    simulateLevel(level, [&](const sim::World& /*world*/) {
        const input::HumanPlayers humans{0, 1, 2, 3};
        inputState.assignment.update(inputState.buttons, humans, settings.players);
        sim::Inputs inputs{};
        for (const int index : humans)
            inputs[index] = inputState.assignment.getInput(index, inputState.buttons, humans);
        return inputs;
    });
}

void fuzzProgress(std::string_view bytes) {
    store::Progress progress = store::readProgress(bytes).value;
    require(readOrAbort(store::readProgress, store::writeProgress(progress)).value == progress);
    render::DrawList list;
    for (const store::ScoreTable& table : std::vector{progress.tables}) {
        ui::drawScoreTable(list, {}, table.scores);
        progress.recordScores(table);
    }
    const store::ExpeditionProgress& expedition = progress.expedition;
    for (const store::ExpeditionResult& daily : expedition.dailies) {
        requireUtf8(formatResultLines(daily));
        require(expedition.getStreak(daily.dailyDate.value_or(0)) <= expedition.getLongestStreak());
    }
    for (const store::ExpeditionResult& best : expedition.bests) requireUtf8(formatResultLines(best));
}

void fuzzAchievements(std::string_view bytes) {
    const auto log = store::readAchievementLog(bytes).value;
    require(readOrAbort(store::readAchievementLog, store::writeAchievementLog(log)).value == log);
    for (const match::AchievementInfo& achievement : match::listAchievements()) {
        const int progress = log.getProgress(achievement);
        require(progress >= 0 && progress <= achievement.goal);
    }
    store::AchievementLog merged = log;
    merged.merge(log);
    const store::Statistics statistics = merged.sumStatistics();
    render::DrawList list;
    for (const auto drawPage : {ui::drawOverviewPage, ui::drawEnemiesPage, ui::drawExpeditionPage})
        drawPage(list, statistics);
}

void fuzzSaveGame(std::string_view bytes) {
    const store::SaveGame saveGame = store::readSaveGame(bytes);
    require(readOrAbort(store::readSaveGame, store::writeSaveGame(saveGame)).setup.level ==
            saveGame.setup.level);
    match::StageRunner runner{saveGame.setup, saveGame.stageProgress};
    sim::Events events;
    for (int tick = 0; tick < 30; ++tick) runner.advance({{upAndFire, upAndFire}}, events);
    drawWorld(runner.getWorld(), saveGame.setup);

    const match::GameSession session{store::createSessionState(saveGame)};
    render::DrawList list;
    ui::drawSummary(list, render::virtualScreen, {}, session.finishStage(runner).after, {});
    if (session.getMatchInfo().expedition) { // as a host continues it
        const net::OnlineStage stage =
            net::createResumedStage({}, session, saveGame.stageProgress, session.getPlayers());
        net::writeStageState(stage.getSession(), stage.getConfirmedWorld());
    }
    runner.rewind(60);
    if (!isChoicePending(session)) return;
    createIntermission(session);
    const match::StageSetup next =
        applyChoices(session, {.votes = {{level::Road::Risky}}}).createStageSetup();
    drawWorld(next.createWorld(), next);
}

void fuzzStageList(std::string_view bytes) {
    for (const store::RemainingStage& stage : store::readStageList(compressGzip(bytes)).stages)
        simulateLevel(*stage.level);
}

void fuzzAutosave(std::string_view bytes) {
    const ui::editor::LevelDocument document{store::readEditorAutosave(bytes)};
    require(
        readOrAbort(store::readEditorAutosave, store::writeEditorAutosave(document.createAutosave())).level ==
        document.getLevel());
    sim::findWarnings(document.getLevel());
    simulateLevel(document.getLevel());
}

void fuzzScript(std::string_view bytes) {
    match::ScriptInputSource script{bytes};
    simulateLevel(ui::editor::createBlankLevel(),
                  [&](const sim::World& world) { return script.getInputs(world.tick, world); });
}

const char* getReaderName() {
    static const char* const name = std::getenv("TANKCITY_READER");
    return name != nullptr ? name : "level";
}

} // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* const directory = std::getenv("TANKCITY_WRITE_CORPUS");
    if (directory == nullptr || test::writeReaderCorpus(getReaderName(), directory) > 0) return 0;
    printError("TANKCITY_READER={} has no seed inputs (the working directory must be the checkout)\n",
               getReaderName());
    std::exit(EXIT_FAILURE);
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::map<std::string_view, void (*)(std::string_view)> readers{
        {"level", fuzzLevel},
        {"replay", fuzzReplay},
        {"settings", fuzzSettings},
        {"progress", fuzzProgress},
        {"achievements", fuzzAchievements},
        {"run", fuzzSaveGame},
        {"stages", fuzzStageList},
        {"draft", fuzzAutosave},
        {"script", fuzzScript},
        {"manifest", test::fuzzManifest},
        {"zip", test::fuzzZip},
        {"legend", test::fuzzLegendDraft},
        {"code", test::fuzzShareCode},
        {"payload", test::fuzzLevelPayload},
        {"proof", test::fuzzAuthorProof},
        {"image", test::fuzzSkinImage},
        {"effect", test::fuzzSkinEffect},
        {"music", test::fuzzSkinMusic},
        {"index", test::fuzzSheetIndex},
        {"paste", test::fuzzPastedText},
        {"text", test::fuzzUserText},
        {"font", test::fuzzBitmapFont}};
    const std::string_view bytes{data, size};
    try {
        readers.at(getReaderName())(bytes);
    } catch (const ParseError& error) {
        extractSnippet(bytes, error.getLocation());
        requireUtf8(error.what());
    } catch (const FormatError& error) {
        requireUtf8(error.what());
    } catch (const FileError& error) {
        requireUtf8(error.what());
    }
    return 0;
}
