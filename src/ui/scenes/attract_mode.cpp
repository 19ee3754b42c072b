#include "tankcity/ui/scenes/attract_mode.hpp"

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/match/stage_runner.hpp"
#include "tankcity/render/hud_bar.hpp"
#include "tankcity/render/hud_panels.hpp"
#include "tankcity/render/world_presenter.hpp"
#include "tankcity/ui/hud_info.hpp"

namespace tankcity::ui {
namespace {

// It has every terrain and every enemy type.
constexpr std::string_view attractLevel = R"(
at-once: 4
pace: 25
enemies: 4 basic, 4 fast, 4 power, 4 armour
carriers: 2, 6, 10, 14
.............
.#.#.#@#.#.#.
.#.#.....#.#.
%%...###...%%
~~.#.....#.~~
...#.---.#...
.@...---...@.
...#.---.#...
##.#.....#.##
%%...#@#...%%
.#.#.....#.#.
.#...###...#.
.#.#.#E#.#.#.)";

match::StageSetup createAttractSetup(Seed seed) {
    using enum match::ControllerType;
    constexpr sim::GameMode mode = sim::GameMode::Campaign;
    return match::createInitialSetup(level::readLevel(attractLevel, "Demo"),
                                     {mode, match::createPlayerSlots(mode, {Bot, Bot}), {}, seed});
}

class AttractModeScene final : public Scene {
public:
    AttractModeScene(SceneIo io, const store::Settings& settings, Seed seed)
        : Scene(io), settings_(settings), runner_(createAttractSetup(seed)) {}

    SceneTransition update(std::optional<UiAction> action) override {
        if (action || getMouse().clickedAt || runner_.getWorld().hasOutcome()) return PopScene{};
        runner_.advance({}, events_);
        presenter_.handleTick(runner_.getWorld(), events_);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        const sim::World& world = runner_.getWorld();
        const render::HudLayout layout = drawHudFrame(frame, world);
        const Rect& panel = layout.stagePanel;
        presenter_.draw(frame, world, runner_.getLevel(), getAccessibilityOptions(settings_));
        if (layout.isBar()) {
            drawHudPrompt(frame, makePrompt(UiAction::Confirm, translate("to stop the demo and play")),
                          colors::slate);
            return;
        }
        render::drawPanelHeading(frame.backgroundLayer, panel, translate("DEMO"));
        drawParagraph(frame.backgroundLayer, {panel.x + 6, panel.y + 28, panel.width - 12, 55},
                      translate("The computer is playing."), {.align = Align::Center});
        for (const sim::PlayerTank& player : world.players)
            drawJoinPrompt(frame, layout.playerPanels[player.getIndex()], player);
    }

private:
    // The sentence is split at its placeholder, where the fire button is drawn.
    void drawJoinPrompt(SceneFrame& frame, const Rect& panel, const sim::PlayerTank& player) const {
        constexpr std::string_view placeholder = "{}";
        constexpr TextStyle style{.align = Align::Center, .maxWidth = render::panelTextWidth};
        const std::string_view sentence = translate("Press {} to play");
        const std::size_t split = std::min(sentence.find(placeholder), sentence.size());
        const Point center = panel.getCenter();
        const ButtonGlyph fire =
            getPrompts().makeGlyph(getInput().activeDevice, player.getIndex(), input::PlayerAction::Fire);
        DrawList& list = frame.backgroundLayer;
        frame.hudLayer.drawSpriteCentered(
            render::getPlayerSprite(player.getIndex(), player.getPlayerState().stars), center - Point{0, 28});
        drawText(list, center + Point{0, -6}, trimWhitespace(sentence.substr(0, split)), style);
        drawPrompts(list, center + Point{2, 7}, {{{fire}, {}}});
        drawText(list, center + Point{0, 22},
                 trimWhitespace(sentence.substr(std::min(split + placeholder.size(), sentence.size()))),
                 style);
    }

    const store::Settings& settings_;
    match::StageRunner runner_;
    sim::Events events_;
    render::WorldPresenter presenter_;
};

} // namespace

ScenePtr createAttractModeScene(SceneIo io, const store::Settings& settings, Seed seed) {
    return std::make_unique<AttractModeScene>(io, settings, seed);
}

} // namespace tankcity::ui
