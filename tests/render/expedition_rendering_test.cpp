#include "render/draw_list_queries.hpp"
#include "render/mission_fixture.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/wildest_scene.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/rollback_presenter.hpp"
#include "tankcity/render/upgrade_sprites.hpp"
#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/render/world_presenter.hpp"
#include "tankcity/sim/upgrades/effect.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

// An expedition's stage whose players all have `loadout`, with its presenter.
struct PresentedStage {
    explicit PresentedStage(const sim::Loadout& loadout = {}, int playerCount = 1,
                            const sim::Hazards& hazards = {})
        : PresentedStage(createSetup(loadout, playerCount, hazards)) {
        while (!world.players[0].isActive()) advance();
    }
    explicit PresentedStage(const match::StageSetup& setup)
        : level(setup.level), world(setup.createWorld()) {}

    static match::StageSetup createSetup(const sim::Loadout& loadout, int playerCount,
                                         const sim::Hazards& hazards) {
        match::StageSetup setup = match::createInitialSetup(
            createLevel(""),
            match::createMatchConfig(sim::GameMode::Expedition, {.humanCount = playerCount}, {}, 1));
        for (sim::PlayerState& state : setup.playerStates) state.loadout = loadout;
        setup.rules.expedition.hazards = hazards;
        return setup;
    }

    AudioCommands advance(const sim::Inputs& inputs = {}) {
        AudioCommands audio;
        advanceWorld(world, inputs, events);
        presenter.handleTick(world, events, audio);
        return audio;
    }

    const DrawList& draw(AccessibilityOptions accessibility = {}) {
        frame.clear();
        presenter.draw(frame, world, level, accessibility);
        return frame.entityLayer;
    }

    sim::Arsenal& getArsenal() { return std::get<sim::ExpeditionMode>(world.modeState).arsenal; }

    void hitBase() {
        events.clear();
        world.destroyBase(sim::defendingTeam, {sim::Side::Enemies, 0}, {}, events);
        presenter.handleTick(world, events);
    }

    sim::Level level;
    sim::World world;
    sim::Events events;
    WorldPresenter presenter;
    RenderFrame frame;
};

// Returns a frame with a shot in flight.
DrawList drawAfterShot(const sim::Loadout& loadout) {
    PresentedStage stage{loadout};
    stage.advance({{sim::Input{std::nullopt, sim::Trigger::Pressed}}});
    return stage.draw();
}

sim::Event createUpgradeEvent(sim::EventType type) {
    return {
        .type = type, .position = {100, 100}, .source = {sim::Side::Players, 0}, .area = {84, 52, 32, 48}};
}

} // namespace

TEST_CASE("each upgrade and each chassis alone has a look of its own on the playfield", "[expedition]") {
    std::vector<DrawList> looks;
    const auto checkIsNew = [&](const sim::Loadout& loadout) {
        DrawList look = drawAfterShot(loadout);
        CHECK_FALSE(std::ranges::contains(looks, look));
        looks.push_back(std::move(look));
    };
    for (int index = 0; index < sim::chassisCount; ++index) {
        CAPTURE(index);
        checkIsNew({static_cast<sim::Chassis>(index)});
        CHECK_FALSE(containsSpriteId(looks.back(), SpriteId::Boat));
    }
    for (const sim::Upgrade upgrade : sim::allUpgrades) {
        CAPTURE(toString(upgrade));
        checkIsNew({.upgrades = {upgrade}});
    }
}

TEST_CASE("a tank and the base show the states of their upgrades", "[expedition]") {
    using enum sim::Upgrade;
    for (const sim::Upgrade upgrade :
         {Railgun, DigIn, Nitro, Frenzy, Mirror, ReactiveArmor, Shockwave, BaseShield, TeslaCoil, Alarm}) {
        CAPTURE(toString(upgrade));
        PresentedStage stage{{.upgrades = {upgrade}}};
        sim::TankSystems& systems = stage.getArsenal().tanks[0];
        systems = {};
        const DrawList idle = stage.draw();
        systems.ticksSinceShot = upgrade == Railgun ? sim::railgunChargeTicks : 0;
        systems.parkedTicks = upgrade == DigIn ? sim::digInTicks : 0;
        systems.straightTicks = upgrade == Nitro ? sim::sprintTicks : 0;
        systems.rapidFireTicks = upgrade == Frenzy ? 1 : 0;
        systems.cooldowns[upgrade] = 1;
        CHECK(stage.draw() != idle);
    }
}

TEST_CASE("an upgraded tank stays within its size in each facing", "[expedition]") {
    const Rect bounds = Rect{}.inflate(upgradedTankSize / 2);
    DrawList list;
    for (const Direction facing : allDirections)
        drawUpgradedTank(list, createWildestSetup().playerStates[0].loadout, 0, {}, {facing});
    CHECK(std::ranges::all_of(list.getCommands(), [&](const DrawCommand& command) {
        return bounds.contains(command.destination);
    }));
}

TEST_CASE("each kind of gadget is drawn, and a frozen enemy has a shell of ice", "[expedition]") {
    PresentedStage stage;
    for (std::size_t index = 0; index < enumNames<sim::GadgetKind>.size(); ++index) {
        CAPTURE(index);
        stage.getArsenal().gadgets = {
            {.position = {100, 100}, .kind = static_cast<sim::GadgetKind>(index), .ticksLeft = 5}};
        CHECK(containsSpriteId(stage.draw(), SpriteId::Gadget));
    }
    for (int tick = 0; tick < 3 * sim::ticksPerSecond; ++tick) stage.advance(); // until an enemy is active
    CHECK_FALSE(containsSpriteId(stage.draw(), SpriteId::IceShell));
    for (sim::EnemyTank& enemy : stage.world.enemies) enemy.freeze(60);
    CHECK(containsSpriteId(stage.draw(), SpriteId::IceShell));
}

TEST_CASE("an enemy is tinted only within a time field, and its bullet never", "[expedition]") {
    for (const sim::Upgrade upgrade : {sim::Upgrade::TimeField, sim::Upgrade::Ram}) {
        PresentedStage stage{{.upgrades = {upgrade}}};
        while (stage.world.enemies.empty() || !(*stage.world.enemies.begin()).isActive()) stage.advance();
        const sim::EnemyTank& enemy = *stage.world.enemies.begin();
        const auto isTinted = [&](const Sprite& sprite) {
            const DrawList& list = stage.draw();
            return list.getCommands()[findSpriteIndices(list, sprite).at(0)].color != colors::untinted;
        };
        const Sprite tank =
            getEnemySprite(enemy.getKind(), {enemy.getFacing(), enemy.getTreadFrame()}, 0, Flash::Off);
        CHECK_FALSE(isTinted(tank));
        stage.getArsenal().tanks[0].stats[sim::Stat::TimeFieldRadius] *= 10; // it now covers the playfield
        CHECK(isTinted(tank) == (upgrade == sim::Upgrade::TimeField));
        stage.world.bullets = {};
        stage.world.bullets.insert(
            {.position = enemy.getCenter(), .owner = enemy.getId(), .direction = Direction::Up});
        CHECK_FALSE(isTinted(getSprite(SpriteId::HostileBullet, static_cast<int>(Direction::Up))));
    }
}

TEST_CASE("each event of an expedition has a sound and a brief effect, also under rollback", "[expedition]") {
    PresentedStage stage;
    for (int index = static_cast<int>(sim::EventType::BaseHit);
         index <= static_cast<int>(sim::EventType::Rammed); ++index) {
        CAPTURE(index);
        sim::World world = stage.world;
        const auto draw = [&](const RollbackPresenter& presenter) {
            stage.frame.clear();
            presenter.drawPlayfield(stage.frame, stage.level, {}, Paint::None);
            return stage.frame.entityLayer;
        };
        RollbackPresenter presenter{world, world};
        const DrawList before = draw(presenter);
        AudioCommands audio;
        presenter.update({world, world, {createUpgradeEvent(static_cast<sim::EventType>(index))}}, audio);
        CHECK(audio.effects.any());
        CHECK(draw(presenter) != before);
        world.tick += 30;
        presenter.update({world, world, {}}, audio);
        CHECK(draw(presenter) == draw(RollbackPresenter{world, world}));
    }
}

TEST_CASE("a gadget's shot has a sound of its own, and no muzzle flash on the tank", "[expedition]") {
    for (const sim::Weapon weapon : {sim::Weapon::Gun, sim::Weapon::Drone, sim::Weapon::Turret}) {
        PresentedStage stage;
        sim::Event event = createUpgradeEvent(sim::EventType::Fired);
        event.weapon = weapon;
        AudioCommands audio;
        stage.presenter.handleTick(stage.world, {event}, audio);
        CHECK(audio.isPlaying(SoundEffect::Shot) == (weapon == sim::Weapon::Gun));
        CHECK(audio.isPlaying(SoundEffect::LightShot) == (weapon != sim::Weapon::Gun));
        CHECK(containsSpriteId(stage.draw(), SpriteId::MuzzleFlash) == (weapon == sim::Weapon::Gun));
    }
}

TEST_CASE("a hit on the base has an alert that obeys the accessibility options, and leaves damage",
          "[expedition]") {
    PresentedStage stage;
    CHECK_FALSE(containsSpriteId(stage.draw(), SpriteId::BaseGear));
    stage.hitBase();
    CHECK(stage.presenter.getRumble(0) == Rumble::Heavy);
    for (const bool isEnabled : {true, false}) {
        const DrawList& list = stage.draw({isEnabled, isEnabled});
        CHECK(joinTextCommands(list).contains("BASE HIT!"));
        CHECK(std::ranges::contains(list.getCommands(), stage.world.map.getBounds(),
                                    &DrawCommand::destination) == isEnabled);
        CHECK((stage.frame.playfield.value().shakeOffset != Point{}) == isEnabled);
    }
    stage.presenter.reset();
    CHECK_FALSE(joinTextCommands(stage.draw()).contains("BASE HIT!"));
    CHECK(containsSpriteId(stage.draw(), SpriteId::BaseGear));
}

TEST_CASE("in the wildest scene enemy bullets are drawn last, and a repeated sound is limited",
          "[expedition]") {
    PresentedStage stage{createWildestSetup()};
    int bulletCount = 0;
    std::optional<int> lastShotTick;
    for (const sim::Inputs& inputs : createWildestInputs(400)) {
        if (stage.advance(inputs).isPlaying(SoundEffect::Shot)) {
            if (lastShotTick) REQUIRE(stage.world.tick - *lastShotTick > 2);
            lastShotTick = stage.world.tick;
        }
        if (stage.world.tick % 4 != 0) continue;
        int flyingCount = 0;
        for (const sim::Bullet& bullet : stage.world.bullets) flyingCount += bullet.isFlying() ? 1 : 0;
        const std::vector<DrawCommand>& commands = stage.draw().getCommands();
        REQUIRE(std::all_of(commands.end() - flyingCount, commands.end(), [](const DrawCommand& command) {
            return isSpriteCommand(command, SpriteId::HostileBullet);
        }));
        REQUIRE(commands.capacity() == DrawList{}.getCommands().capacity()); // so no frame has allocated
        bulletCount += flyingCount;
    }
    CHECK(bulletCount > 0);
    CHECK(lastShotTick.has_value());
}

TEST_CASE("both layouts of the HUD show an expedition's base, hazards and upgrades, and no stars",
          "[expedition]") {
    const int playerCount = GENERATE(1, 2, 3, 4);
    const Size outputSize = GENERATE(Size{1920, 1080}, Size{800, 600});
    PresentedStage stage{{.upgrades = {sim::Upgrade::Ram}}, playerCount, {sim::Hazard::FastShots}};
    stage.hitBase();
    RenderFrame frame;
    frame.setOutput(outputSize, ScalingMode::Fit);
    const HudLayout layout =
        drawHud(frame, stage.world,
                {.mode = sim::GameMode::Expedition, .stageNumber = 7, .stageCount = 15, .actNumber = 2});
    REQUIRE(layout.isBar() == (outputSize.width == 800));
    if (layout.isBar()) {
        CHECK_FALSE(layout.message.overlaps(layout.stagePanel));
        CHECK(layout.message.contains(layout.enemyPanel));
    }
    const auto count = [&](const Sprite& sprite) {
        return std::ssize(findSpriteIndices(frame.backgroundLayer, sprite)) +
               std::ssize(findSpriteIndices(frame.hudLayer, sprite));
    };
    CHECK(joinTextCommands(frame.backgroundLayer).contains(layout.isBar() ? "7/15|" : "ACT 2|STAGE 7|"));
    CHECK(count(getSprite(SpriteId::Heart, 0)) == sim::maxBaseHitPoints - 1);
    CHECK(count(getSprite(SpriteId::Heart, 1)) == 1);
    CHECK(count(getHazardIcon(sim::Hazard::FastShots)) == 1);
    CHECK(count(getIconSprite(Icon::Star)) + count(getIconSprite(Icon::NoStar)) == 0);
    if (!layout.isBar() || playerCount <= 2) CHECK(count(getUpgradeIcon(sim::Upgrade::Ram)) == playerCount);
}

TEST_CASE("both layouts of the HUD show an objective's instruction to any number of players",
          "[expedition]") {
    const int playerCount = GENERATE(1, 2, 3, 4);
    const Size outputSize = GENERATE(Size{1920, 1080}, Size{800, 600});
    CAPTURE(playerCount, outputSize.width);
    match::StageSetup setup = PresentedStage::createSetup(
        {}, playerCount, {sim::Hazard::FastShots, sim::Hazard::Tactics, sim::Hazard::Plating});
    setup.level = createBossLevel();
    for (sim::PlayerState& state : setup.playerStates) {
        state.lives = 21;
        state.score = 888'800;
    }
    RenderFrame frame;
    frame.setOutput(outputSize, ScalingMode::Fit);
    HudInfo info{.mode = sim::GameMode::Expedition};
    info.statuses[0].emplace();
    drawHud(frame, setup.createWorld(), info);
    CHECK(joinTextCommands(frame.hudLayer).contains("Shoot the treads|"));
    for (const DrawCommand& command : frame.hudLayer.getCommands())
        if (const auto* block = command.getIf<TextBlock>()) CHECK_FALSE(block->isTruncated);
}

TEST_CASE("both layouts of the HUD shade the remainder of a long cooldown", "[expedition]") {
    using enum sim::Upgrade;
    const Size outputSize = GENERATE(Size{1920, 1080}, Size{800, 600});
    for (const sim::Upgrade upgrade : {Mortar, Airstrike, BaseShield, Explosive}) {
        CAPTURE(toString(upgrade));
        PresentedStage stage{{.upgrades = {upgrade}}};
        const auto measureShadeHeight = [&](int cooldown) {
            stage.getArsenal().tanks[0].cooldowns[upgrade] = static_cast<std::uint16_t>(cooldown);
            RenderFrame frame;
            frame.setOutput(outputSize, ScalingMode::Fit);
            drawHud(frame, stage.world, {.mode = sim::GameMode::Expedition});
            const DrawList& list = frame.hudLayer;
            const std::size_t iconIndex = findSpriteIndices(list, getUpgradeIcon(upgrade)).at(0);
            const Point iconCorner = list.getCommands()[iconIndex].destination.getTopLeft();
            for (const DrawCommand& command : list.getCommands() | std::views::drop(iconIndex + 1))
                if (command.destination.getTopLeft() == iconCorner) return command.destination.height;
            return 0;
        };
        const int iconHeight = upgrade == Explosive ? 0 : getSpriteDefinition(SpriteId::UpgradeIcon).height;
        CHECK(measureShadeHeight(0) == 0);
        CHECK(measureShadeHeight(getPerk(upgrade).cooldown.amount) == iconHeight);
        CHECK(measureShadeHeight(std::numeric_limits<std::uint16_t>::max()) == iconHeight);
        CHECK(measureShadeHeight(1) <= 2);
    }
}

TEST_CASE("a bombardment's shell only falls, and a volatile wreck has no shell", "[expedition]") {
    const sim::Hazard hazard = GENERATE(sim::Hazard::Bombardment, sim::Hazard::Volatile);
    PresentedStage stage{{}, 1, {hazard}};
    int lastShellTop = -1;
    for (int ticksLeft = sim::mortarWarningTicks; ticksLeft > 0; --ticksLeft) {
        stage.world.mission.strikes = {{sim::StrikeKind::Mortar,
                                        sim::terrainSource,
                                        static_cast<std::uint8_t>(ticksLeft),
                                        {96, 96, 24, 24}}};
        const DrawList& list = stage.draw();
        CHECK(containsSpriteId(list, SpriteId::Flame) == (hazard == sim::Hazard::Volatile));
        for (const std::size_t index : findSpriteIndices(list, getSprite(SpriteId::Shell))) {
            const int shellTop = list.getCommands()[index].destination.y;
            CHECK(shellTop > lastShellTop);
            lastShellTop = shellTop;
        }
    }
    CHECK((lastShellTop >= 0) == (hazard == sim::Hazard::Bombardment));
}

TEST_CASE("a panel without room for all upgrades keeps those that recharge", "[expedition]") {
    using enum sim::Upgrade;
    PresentedStage stage{{.upgrades = {Mortar, BaseShield, Ricochet, Pierce, RearGun, SideGuns, TwinBarrel}},
                         4};
    RenderFrame frame;
    frame.setOutput({1920, 1080}, ScalingMode::Fit);
    drawHud(frame, stage.world, {.mode = sim::GameMode::Expedition});
    for (const sim::Upgrade upgrade : {Mortar, BaseShield, SideGuns, TwinBarrel})
        CHECK(findSpriteIndices(frame.hudLayer, getUpgradeIcon(upgrade)).size() == 4);
    CHECK(findSpriteIndices(frame.hudLayer, getUpgradeIcon(RearGun)).empty());
}

TEST_CASE("a frenzied tank's glow pulses only if flashes are enabled", "[expedition]") {
    PresentedStage stage{{.upgrades = {sim::Upgrade::Frenzy}}};
    const auto findGlowColor = [&](int tick, bool areFlashesEnabled) -> std::optional<Color> {
        stage.world.tick = tick;
        for (const DrawCommand& command : stage.draw({true, areFlashesEnabled}).getCommands())
            if (command.color.withAlpha(255) == colors::red) return command.color;
        return std::nullopt;
    };
    CHECK_FALSE(findGlowColor(240, true));
    stage.getArsenal().tanks[0].rapidFireTicks = 60;
    CHECK(findGlowColor(240, false));
    CHECK(findGlowColor(240, false) == findGlowColor(250, false));
    CHECK(findGlowColor(240, true) != findGlowColor(250, true));
}
