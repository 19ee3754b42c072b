#include "app/screen_panel_samples.hpp"

#include "support/scene_services.hpp"
#include "support/skin_fixtures.hpp"
#include "support/test_sessions.hpp"
#include "tankcity/editor/info_box.hpp"
#include "tankcity/editor/panel_layout.hpp"
#include "tankcity/editor/scenes/playtest_report.hpp"
#include "tankcity/platform/skin_codec.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/ui/choice_header.hpp"
#include "tankcity/ui/pause_panel.hpp"
#include "tankcity/ui/score_table_view.hpp"
#include "tankcity/ui/session_summary.hpp"
#include "tankcity/ui/skin_rows.hpp"
#include "tankcity/ui/stage_hud.hpp"

#include <ranges>

namespace tankcity::test {
namespace {

// The editor's info box during and after a playtest, and the report.
void addPlaytestSamples(ScreenSamples& samples, const sim::Level& level) {
    match::PlaytestReport report;
    report.level = level;
    report.runs.resize(12);
    for (match::PlaytestRun& run : report.runs) run.inputs = std::make_shared<std::vector<sim::Inputs>>(1);
    samples.push_back({"playtest_progress", [report](ui::SceneFrame& frame) {
                           ui::editor::drawPlaytestProgress(frame.hudLayer, ui::editor::infoBoxRect, &report);
                       }});
    samples.push_back({"playtest_result", [report](ui::SceneFrame& frame) {
                           ui::editor::drawPlaytestResult(frame.hudLayer, ui::editor::infoBoxRect, report,
                                                          report.level);
                       }});
    samples.push_back({"playtest_report", [report](ui::SceneFrame& frame) {
                           SceneServices services;
                           ui::editor::createPlaytestReportScene(services.getSceneIo(), services.settings,
                                                                 report)
                               ->draw(frame);
                       }});
}

void drawSkinProblem(ui::SceneFrame& frame) {
    static render::SkinSoundPtr previewSound;
    static const ui::SkinLibrary library{
        {platform::getSkinCodec(), getShippedAssetDirectory(), previewSound}};
    ui::SkinFile file;
    file.metadata.path = "1234";
    file.problem = translate("not a regular file");
    drawPanel(frame.backgroundLayer, ui::skinDetailsPanel);
    drawSkinRowDetails(frame.backgroundLayer, ui::skinDetailsPanel.inflate(-7), {.file = &file}, library, {});
}

// Each challenge's progress, at the start of a stage and after the time limit.
void addChallengeSamples(ScreenSamples& samples) {
    using enum sim::ChallengeKind;
    sim::World world = createCampaign(1).createStageSetup().createWorld();
    for (const sim::ChallengeKind kind : {TimeLimit, BarrelKills, IntactWall, AllPowerUps}) {
        for (const int tick : {0, 700 * sim::ticksPerSecond}) {
            world.mission.config.challenge = sim::Challenge{kind, kind == TimeLimit ? 600 : 12};
            world.tick = tick;
            samples.push_back({"challenge", [world](ui::SceneFrame& frame) {
                                   ui::drawChallengePanel(frame.overlayLayer, 100, world);
                               }});
        }
    }
}

// The arena is symmetrical, so the round is about to end in a tie.
void addTiedRoundSample(ScreenSamples& samples) {
    const auto arena = std::make_shared<const sim::Level>(createLevel("E...1 . . . . . . . . . . . E...2"));
    const match::GameSession session{match::createMatchConfig(sim::GameMode::Duel, twoHumans, {}, 1),
                                     {{arena}}};
    sim::World world = session.createStageSetup().createWorld();
    world.tick = sim::roundTicks - sim::ticksPerSecond;
    samples.push_back(
        {"tied_round", [session, world](ui::SceneFrame& frame) {
             drawHud(frame, world,
                     ui::makeStageHudInfo(session.getMatchInfo(), session.getLevel(), {}, std::nullopt));
         }});
}

} // namespace

ScreenSamples listOwnNameSamples(std::string_view name) {
    const render::PlayerLabels labels{{}, {{name, name, name, name}}};
    match::SessionState state = createCampaign(1, {.humanCount = 4}).getState();
    for (sim::PlayerState& player : state.playerStates) player.score = 888'800;
    ScreenSamples samples;
    for (const match::GameSession& session :
         {match::GameSession{state}, createDuel({.humanCount = 4, .teamSize = 2})})
        samples.push_back({"own_names", [=](ui::SceneFrame& frame) {
                               constexpr int width = ui::twoColumnSummaryWidth;
                               drawSummary(frame.overlayLayer,
                                           {0, 0, width, getSummaryHeight(session, ui::SummaryText{}, width)},
                                           ui::SummaryText{}, session, labels);
                           }});
    sim::World world = match::GameSession{state}.createStageSetup().createWorld();
    samples.push_back({"own_names", [=](ui::SceneFrame& frame) {
                           render::HudInfo info;
                           info.names = labels.names;
                           drawHud(frame, world, info);
                       }});
    for (sim::PlayerState& player : state.playerStates)
        for (const sim::Upgrade upgrade : sim::allUpgrades | std::views::take(12))
            player.loadout.add(upgrade);
    world = match::GameSession{state}.createStageSetup().createWorld();
    samples.push_back({"own_names", [=](ui::SceneFrame& frame) {
                           ui::drawPauseBuilds(frame, ui::getPausePanel(4, 176), world, labels);
                       }});
    return samples;
}

void addPanelSamples(ScreenSamples& samples) {
    samples.append_range(listOwnNameSamples("欧阳娜娜"));
    addPlaytestSamples(samples, createLevel(""));
    addPlaytestSamples(samples, createDuel(twoHumans).getLevel());
    addChallengeSamples(samples);
    addTiedRoundSample(samples);
    samples.push_back({"skin_problem", drawSkinProblem});
    samples.push_back(
        {"act_header", [](ui::SceneFrame& frame) { ui::drawOffersHeader(frame.overlayLayer, 5, 1, {}); }});
    samples.push_back({"score_table", [](ui::SceneFrame& frame) {
                           store::HighScoreEntry entry;
                           entry.roundsLost = 2;
                           ui::drawScoreTable(frame.overlayLayer, {}, {&entry, 1});
                       }});
    samples.push_back({"summary", [session = createEndlessGame(999'999)](ui::SceneFrame& frame) {
                           constexpr int width = 264;
                           drawSummary(frame.overlayLayer,
                                       {0, 0, width, getSummaryHeight(session, ui::SummaryText{}, width)},
                                       ui::SummaryText{}, session, {});
                       }});
}

} // namespace tankcity::test
