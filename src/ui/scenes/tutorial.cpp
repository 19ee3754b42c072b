#include "tankcity/ui/scenes/tutorial.hpp"

#include "tankcity/render/drawing.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

enum class TutorialStep : std::uint8_t { Drive, Fire, TakeStar, Defend, Finished };

constexpr auto tutorialInstructions = makeEnumArray<TutorialStep, std::string_view>({
    markTranslatable("Drive up the lane."),
    markTranslatable("Shoot your way through the brick."),
    markTranslatable("Take the star. It makes your shots faster."),
    markTranslatable("Here they come! Keep them from your base."),
    markTranslatable("Well done. The city needs you!"),
});

constexpr int tutorialDriveDistance = 5 * blockSize;
constexpr int tutorialBrickCellCount = 6; // a gap in the field's wall that a tank can pass

int countBrickCells(const sim::TileMap& map) {
    return static_cast<int>(std::ranges::count(map.getTiles(), sim::Terrain::Brick, &sim::Tile::getTerrain));
}

// The player is alone and on Easy, and the wave is held back.
std::shared_ptr<ActiveStage> createTutorialStage(sim::Level level) {
    for (sim::Arrival& arrival : level.wave.arrivals) arrival.startSecond = sim::maxMissionSeconds;
    const match::GameSession session{
        match::createMatchConfig(sim::GameMode::Campaign, {}, {.difficulty = sim::Difficulty::Easy}, 1),
        {match::Stage{std::make_shared<const sim::Level>(std::move(level))}}};
    return std::make_shared<ActiveStage>(session, match::StageRunner{session.createStageSetup()});
}

class TutorialScene final : public Scene {
public:
    TutorialScene(SceneIo io, const store::Settings& settings, GamepadRumbles& rumbles,
                  const sim::Level& level)
        : Scene(io), wave_(level.wave), gameplay_(io, settings, rumbles, createTutorialStage(level)),
          initialBrickCount_(countBrickCells(getWorld().map)) {}

    InputMode getInputMode() const override { return InputMode::Play; }

    void onEnter() override {
        getAudio().newTrack = MusicTrack::Silence;
        getInput().assignment.releaseAll();
        getInput().assignment.clearRetiredDevices();
        getInput().buttons.releaseFire();
        getInput().pollPauseRequest(); // discards a request from before this scene
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back || getInput().pollPauseRequest()) return goBack();
        if (!getInput().hasFocus) return {};
        gameplay_.update();
        if (step_ != TutorialStep::Finished && isStepComplete()) advanceStep();
        if (!gameplay_.isOver()) return {};
        if (getWorld().isLost() && checkpoint_) {
            resumeFrom(*checkpoint_);
            step_ = TutorialStep::Defend;
            return {};
        }
        getInput().suppressInputUntilIdle();
        return PopScene{};
    }

    void draw(SceneFrame& frame) const override {
        gameplay_.draw(frame, getWorld(), getPrompts().makePausePrompt(translate("skip")),
                       JoinPrompt::Hidden);
        gameplay_.drawMessage(frame);
        drawTargetArrow(frame.entityLayer);
        drawInstruction(frame);
    }

private:
    const sim::World& getWorld() const { return gameplay_.getWorld(); }

    // A step that the player has bypassed is complete too.
    bool isStepComplete() const {
        const sim::World& world = getWorld();
        if (step_ == TutorialStep::Defend) return world.phase == sim::StagePhase::Cleared;
        if (world.mission.powerUps.size() < world.mission.config.powerUps.size()) return true;
        if (step_ == TutorialStep::Fire)
            return initialBrickCount_ - countBrickCells(world.map) >= tutorialBrickCellCount;
        const Point offset = world.players[0].getPositionOrSpawnPoint(world) -
                             world.layout.playerSpawnPoints[0].getBlockRect().getTopLeft();
        return step_ == TutorialStep::Drive &&
               std::abs(offset.x) + std::abs(offset.y) >= tutorialDriveDistance;
    }

    void advanceStep() {
        step_ = static_cast<TutorialStep>(static_cast<int>(step_) + 1);
        getAudio().play(SoundEffect::MenuSelect);
        if (step_ != TutorialStep::Defend) return;
        sim::World world = getWorld();
        world.spawner = sim::Spawner{wave_, world.players.size()};
        resumeFrom(checkpoint_.emplace(world));
    }

    void resumeFrom(const sim::World& world) {
        ActiveStage& stage = gameplay_.getStage();
        stage.runner = match::StageRunner{stage.session.createStageSetup(), {.world = world}};
    }

    // Points at the star, and then at the base.
    void drawTargetArrow(DrawList& list) const {
        const sim::World& world = getWorld();
        std::optional<Point> target;
        if (step_ == TutorialStep::TakeStar && !world.mission.powerUps.empty())
            target = world.mission.powerUps[0].getCenter();
        if (step_ == TutorialStep::Defend)
            target =
                world.layout.getBaseCell(sim::TeamId::First).getBlockRect().getCenter() - Point{0, cellSize};
        if (!target) return;
        const Point center = *target - Point{0, 14 + std::abs(world.tick / 5 % 8 - 4)};
        list.fillRect({center.x - 6, center.y - 6, 12, 12}, colors::dimming);
        list.drawSpriteCentered(getIconSprite(Icon::ArrowDown), center, colors::yellow);
    }

    // The controls of one keyboard layout, or of the gamepad, for the current step.
    ButtonPrompt makeStepPrompt(int layoutIndex, std::string_view description) const {
        const DeviceType device = getInput().activeDevice;
        const bool isFiring = step_ == TutorialStep::Fire || step_ == TutorialStep::Defend;
        ButtonPrompt prompt =
            isFiring ? ButtonPrompt{{getPrompts().makeGlyph(device, layoutIndex, input::PlayerAction::Fire)},
                                    translate("fire")}
                     : getPrompts().makeDrivePrompt(device, layoutIndex);
        if (!description.empty()) prompt.description = description;
        return prompt;
    }

    void drawInstruction(SceneFrame& frame) const {
        const bool hasControls = step_ != TutorialStep::Finished;
        const Rect panel{virtualScreen.getCenter().x - 140, frame.playfieldRect.y - 2, 280,
                         hasControls ? 36 : 23};
        DrawList& list = frame.overlayLayer;
        drawPanel(list, panel);
        drawText(list, {panel.getCenter().x, panel.y + 5}, translate(tutorialInstructions[step_]),
                 {Font::Text, colors::yellow, Align::Center, panel.width - 10});
        if (!hasControls) return;
        const bool isKeyboard = getInput().activeDevice == DeviceType::Keyboard;
        drawPrompts(list, {panel.getCenter().x, panel.y + 18},
                    {isKeyboard ? makeStepPrompt(0, translate("or")) : ButtonPrompt{}, makeStepPrompt(1, {})},
                    {.maxWidth = panel.width - 10});
    }

    sim::Wave wave_; // as the level has it
    GameplayController gameplay_;
    int initialBrickCount_;
    TutorialStep step_ = TutorialStep::Drive;
    std::optional<sim::World> checkpoint_; // at the start of TutorialStep::Defend, which a loss returns to
};

} // namespace

ScenePtr createTutorialScene(SceneIo io, const store::Settings& settings, GamepadRumbles& rumbles,
                             const sim::Level& level) {
    return std::make_unique<TutorialScene>(io, settings, rumbles, level);
}

} // namespace tankcity::ui
