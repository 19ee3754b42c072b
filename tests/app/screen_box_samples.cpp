#include "app/screen_box_samples.hpp"

#include "support/level_text.hpp"
#include "support/scene_services.hpp"
#include "support/shipped_levels.hpp"
#include "tankcity/editor/panel_layout.hpp"
#include "tankcity/render/debug_view.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/world_renderer.hpp"
#include "tankcity/ui/background_job.hpp"
#include "tankcity/ui/details_layout.hpp"
#include "tankcity/ui/difficulty_view.hpp"
#include "tankcity/ui/level_details.hpp"
#include "tankcity/ui/scenes/command_menu.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scenes/item_picker.hpp"
#include "tankcity/ui/scenes/text_prompt.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/session_factory.hpp"
#include "tankcity/ui/stage_hud.hpp"

namespace tankcity::test {
namespace {

std::string translateToString(std::string_view message) {
    return std::string{translate(message)};
}

void addModalSample(ScreenSamples& samples, std::string name, ui::ScenePtr (*createScene)(ui::SceneIo io)) {
    samples.push_back({std::move(name), [createScene](ui::SceneFrame& frame) {
                           SceneServices services;
                           createScene(services.getSceneIo())->draw(frame);
                       }});
}

// In the game, these scenes store text that their caller has translated.
void addModalSamples(ScreenSamples& samples) {
    addModalSample(samples, "dialog_box", [](ui::SceneIo io) {
        return createDialogScene(io, translateToString("This level has changes that are not saved."),
                                 {{{"SAVE THEM"}}, {{"THROW THEM AWAY"}}, {{"CANCEL"}}});
    });
    addModalSample(samples, "prompt_box", [](ui::SceneIo io) {
        return createTextPromptScene(
            io, {translateToString("The new pack's title"), translateToString("My pack")}, {});
    });
    addModalSample(samples, "picker_box", [](ui::SceneIo io) {
        return createItemPickerScene(
            io, {.title = translate("COPY TO A PACK"),
                 .note = translateToString("It becomes the last level of the pack."),
                 .prompt = translate("copy"),
                 .items = {{translateToString("Your levels"), translateToString("In no pack")}}});
    });
    addModalSample(samples, "picker_box", [](ui::SceneIo io) {
        return createItemPickerScene(
            io, {.title = translate("Install a pack"),
                 .note = {},
                 .prompt = translate("open"),
                 .emptyText = translate("There is no zip in your Downloads, Desktop or exports folder.")});
    });
    addModalSample(samples, "command_box", [](ui::SceneIo io) {
        const ui::CommandGroup group{
            "1234", {{translateToString("Watch the author"), translate("see the time to beat"), [] {
                          return ui::SceneTransition{};
                      }}}};
        return createCommandMenuScene(io, {group, group});
    });
}

void addDetailsSample(ScreenSamples& samples, std::string name,
                      std::function<void(render::DrawList&, const Rect&)> draw) {
    samples.push_back({std::move(name), [draw = std::move(draw)](ui::SceneFrame& frame) {
                           drawPanel(frame.backgroundLayer, ui::detailsPanel);
                           draw(frame.backgroundLayer, ui::detailsPanel.inflate(-7));
                       }});
}

// The level browser's details panel.
void addDetailsSamples(ScreenSamples& samples) {
    const auto level = std::make_shared<const sim::Level>(createLevel(""));
    addDetailsSample(samples, "level_error", [](render::DrawList& list, const Rect& bounds) {
        const FileError error{"1234.txt", SourceLocation{12, 12}, translate("the file is empty")};
        ui::drawLevelDetails(list, bounds, {.metadata = {}, .error = error}, {}, nullptr, 0);
    });
    addDetailsSample(samples, "level_warning", [level](render::DrawList& list, const Rect& bounds) {
        ui::drawLevelDetails(
            list, bounds,
            {.metadata = {}, .level = level, .warnings = {translateToString("the file is empty")}}, {},
            nullptr, 0);
    });
    for (const ui::AuthorComparison comparison : {ui::AuthorComparison::None, ui::AuthorComparison::Faster})
        addDetailsSample(samples, "level_record", [=](render::DrawList& list, const Rect& bounds) {
            sim::Level authoredLevel = *level;
            authoredLevel.author = "Wilhelmina";
            store::LevelRecord record;
            record.isCleared = true;
            ui::drawLevelDetails(list, bounds,
                                 {.metadata = {}, .level = std::make_shared<const sim::Level>(authoredLevel)},
                                 record, nullptr, 0, comparison);
        });
    addDetailsSample(samples, "legend_help", [](render::DrawList& list, const Rect& bounds) {
        ui::drawCommandHelp(list, bounds, translate("This grid needs a legend"),
                            {translate("It has symbols of its own, as the levels of other games do."),
                             translate("Open it, and say once what each symbol is.")});
    });
}

// The labels on the playfield, which the story's stages have.
void addPlayfieldSamples(ScreenSamples& samples) {
    const store::Settings settings;
    ui::SessionFactory sessions{settings, 1};
    for (const store::LevelFile& file : loadShippedPack("story")) {
        if (file.level->mission.getObjective() == sim::Objective::Defend) continue;
        samples.push_back({"playfield", [session = sessions.createSession({file})](ui::SceneFrame& frame) {
                               sim::World world = session.createStageSetup().createWorld();
                               render::WorldRenderer renderer;
                               renderer.handleEvent(
                                   world, {sim::EventType::PowerUpTaken, {}, {.side = sim::Side::Enemies}});
                               renderer.draw(frame, world, session.getLevel());
                               render::drawDebugOverlay(frame, world, {});
                               world.mission.isCompleted = true;
                               render::drawOutcomeBanner(frame, world, {});
                           }});
    }
}

// During play, a toast is only its title, in the HUD. The players have the statuses of an online game.
void addHudToastSample(ScreenSamples& samples) {
    const store::Settings settings;
    ui::SessionFactory sessions{settings, 1};
    sessions.setRoster({.humanCount = 2});
    samples.push_back(
        {"hud_toast",
         [session = sessions.createSession({loadShippedPack("campaign").front()})](ui::SceneFrame& frame) {
             auto info = ui::makeStageHudInfo(session.getMatchInfo(), session.getLevel(), {}, std::nullopt);
             info.statuses[0] = {render::Icon::Warning, translate("CPU drives")};
             info.statuses[1] = {.icon = {}, .label = {}, .pingMilliseconds = 123};
             drawHud(frame, session.createStageSetup().createWorld(), info);
             SceneServices services;
             services.toast.showInfo(translate("Undone"), {});
             services.toast.drawCompact(frame);
         }});
}

} // namespace

void addBoxSamples(ScreenSamples& samples) {
    addModalSamples(samples);
    addDetailsSamples(samples);
    addPlayfieldSamples(samples);
    addHudToastSample(samples);
    for (int index = 0; index <= static_cast<int>(match::DifficultyGrade::Unwinnable); ++index)
        samples.push_back({"difficulty", [index](ui::SceneFrame& frame) {
                               ui::drawDifficultyLabel(frame.hudLayer, ui::editor::infoBoxRect.getTopLeft(),
                                                       ui::editor::infoBoxRect.width,
                                                       static_cast<match::DifficultyGrade>(index),
                                                       ui::RatingStatus::Final);
                           }});
    samples.push_back({"job_panel", [](ui::SceneFrame& frame) { ui::drawJobPanel(frame.overlayLayer, 20); }});
}

} // namespace tankcity::test
