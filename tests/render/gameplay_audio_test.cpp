#include "render/mission_fixture.hpp"
#include "support/level_text.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/render/gameplay_audio.hpp"
#include "tankcity/render/rumble.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;
using enum render::SoundEffect;

namespace {

constexpr std::string_view walledBasePattern = "1..... ...... .####. .#E.#. .#..#. .####.";

AudioCommands pollAudio(WorldFixture& game) {
    AudioCommands audio;
    queueGameplayEffects(game.world, std::exchange(game.events, {}), audio);
    setEngineLoops(game.world, audio);
    return audio;
}

bool playsOnly(WorldFixture& game, std::initializer_list<SoundEffect> effects) {
    AudioCommands expected;
    for (const SoundEffect effect : effects) expected.play(effect);
    return pollAudio(game).effects == expected.effects;
}

bool isInDescendingPriority(std::initializer_list<SoundEffect> effects) {
    return std::ranges::is_sorted(effects, std::greater{},
                                  [](SoundEffect effect) { return soundEffectDefinitions[effect].priority; });
}

WorldFixture createMissionFixture(const MissionConfig& mission) {
    Level level = createLevel(walledBasePattern, "theme: town\nenemies: 1 basic\n");
    level.mission = mission;
    WorldFixture game = WorldFixture::createWithPlayers(level, 1);
    game.freezeEnemies();
    return game;
}

std::optional<BattleMusic> selectTownMusic(const WorldFixture& game) {
    return selectBattleMusic(game.world, createLevel(walledBasePattern, "theme: town\n"));
}

// Destroys the first active enemy of `kind`, and updates the mission with the resulting events.
void destroyFixture(EnemyKind kind, WorldFixture& game) {
    for (EnemyTank& enemy : game.world.enemies) {
        if (enemy.getKind() != kind || !enemy.isActive()) continue;
        enemy.takeDamage(enemy.countHitsToDestroy(), game.getPlayer().getId(), enemy.getCenter(), game.world,
                         game.events);
        updateMission(game.world, game.events);
        return;
    }
    FAIL("no active enemy of kind " << enemyTraits[kind].name);
}

} // namespace

TEST_CASE("a player's shot and its impact each play a sound", "[S11][S12][S14]") {
    const auto [wall, stars, impactEffect] = GENERATE(table<std::string, int, SoundEffect>(
        {{"##", 0, BrickHit}, {"@@", 3, BrickHit}, {"@@", 0, WallHit}, {"..", 0, WallHit}}));
    WorldFixture game{wall + " .. 1", {.stars = stars}};
    CHECK(playsOnly(game.fire(), {SoundEffect::Shot}));
    CHECK(playsOnly(game.runUntilBulletsStop(), {impactEffect}));
}

TEST_CASE("enemy shots, their hits on walls, spawning and stun are silent", "[S2]") {
    WorldFixture game{"1.2.@ ....@ @@@@@ ..#*.# ..#..# ..####"};
    game.addEnemy(EnemyKind::Power, {3, 3}).unfreezeEnemies().shoot(game.getPlayer(), 1).runTicks(400);
    REQUIRE(game.count(EventType::BrickBroken) > 0);
    CHECK(playsOnly(game, {}));
}

TEST_CASE("hits, kills and pickups each have their sound", "[S5][S6][S7][S8][S9][S10][S13][S15]") {
    WorldFixture game{"1"};
    game.addEnemy(EnemyKind::Armour, {8, 8}, 0, Cargo::PowerUp).addEnemy(EnemyKind::Basic, {12, 8}, 1);
    CHECK(playsOnly(game.shoot(game.getEnemy(0)), {ArmourHit, PowerUpAppears}));
    CHECK(playsOnly(game.shoot(game.getEnemy(1)), {EnemyExplosion}));
    CHECK(playsOnly(game.givePowerUp(PowerUpKind::Grenade), {Pickup, EnemyExplosion}));
    CHECK(playsOnly(game.givePowerUp(PowerUpKind::Tank), {Pickup, ExtraLife}));
    game.world.map[{1, 1}] = Tile{Terrain::Ice};
    CHECK(playsOnly(game.drive(Up, 1), {Skid}));
    CHECK(playsOnly(game.killEnemy(), {PlayerExplosion}));
    CHECK(playsOnly(game.shootBase(), {PlayerExplosion, BaseExplosion}));
}

TEST_CASE("an absorbed hit, an enemy's pickup and wall removal each have their sound", "[S22]") {
    WorldFixture game{"1 . . . . .#### .#E.# .#..#", {.hull = Hull::Boat}, rules1990};
    game.addEnemy(EnemyKind::Basic, {12, 8});
    CHECK(playsOnly(game.killEnemy(), {HitAbsorbed}));
    CHECK(playsOnly(game.giveEnemyPowerUp(PowerUpKind::Shovel), {EnemyPickup, WallsDown}));
    CHECK(isInDescendingPriority({Alarm, HitAbsorbed, WallsDown, EnemyPickup, Countdown, PowerUpAppears}));
}

TEST_CASE("spotting a player and clearing a forest each play a sound", "[S23]") {
    WorldFixture hard{"1", {}, {.difficulty = Difficulty::Hard}};
    hard.addEnemy(EnemyKind::Basic, {10, 0}).unfreezeEnemies();
    hard.runUntil([&] { return hard.count(EventType::PlayerSpotted) > 0; });
    CHECK(playsOnly(hard, {EnemyAlert}));

    WorldFixture forest{".. %% .. .. 1", {.stars = 3, .clearsForest = true}, rules1990};
    CHECK(playsOnly(forest.fire().runUntilBulletsStop(), {SoundEffect::Shot, ForestCleared, WallHit}));
    CHECK(isInDescendingPriority({ArmourHit, EnemyAlert, ForestCleared, SoundEffect::Shot}));
}

TEST_CASE("the player's engine runs while a direction is held, even against a wall", "[S16]") {
    WorldFixture game{"1"};
    CHECK_FALSE(pollAudio(game.runTicks(1)).loops[LoopedSound::PlayerEngine]);
    CHECK(pollAudio(game.hold(Up).runTicks(1)).loops[LoopedSound::PlayerEngine]);
    CHECK_FALSE(pollAudio(game.shootBase().runTicks(40)).loops[LoopedSound::PlayerEngine]);
}

TEST_CASE("the enemy engine runs until the stage is cleared or lost", "[S17]") {
    WorldFixture game = WorldFixture::stage("enemies: 1 basic");
    CHECK(pollAudio(game.runTicks(60)).loops[LoopedSound::EnemyEngine]);
    if (GENERATE(false, true))
        game.shootBase();
    else
        game.givePowerUp(PowerUpKind::Grenade);
    CHECK(pollAudio(game.runTicks(38)).loops[LoopedSound::EnemyEngine]);
    CHECK_FALSE(pollAudio(game.runTicks(10)).loops[LoopedSound::EnemyEngine]);
}

TEST_CASE("the opening track depends on the mode, then the rule set, then the difficulty", "[S4]") {
    constexpr StageRules hard1990{.ruleSet = RuleSet::Tank1990, .difficulty = Difficulty::Hard};
    CHECK(getOpeningTrack(GameMode::Duel, hard1990) == MusicTrack::RoundStart);
    CHECK(getOpeningTrack(GameMode::Endless, hard1990) == MusicTrack::EndlessStart);
    CHECK(getOpeningTrack(GameMode::Campaign, hard1990) == MusicTrack::Start1990);
    CHECK(getOpeningTrack(GameMode::Campaign, {.difficulty = Difficulty::Hard}) == MusicTrack::HardStart);
    CHECK(getOpeningTrack(GameMode::Campaign, {.difficulty = Difficulty::Easy}) == MusicTrack::EasyStart);
    CHECK(getOpeningTrack(GameMode::Campaign, {}) == MusicTrack::StageStart);
}

TEST_CASE("battle music follows the theme, and is urgent for the last three enemies", "[S24]") {
    const auto [keys, expected] = GENERATE(table<std::string, BattleMusic>(
        {{"theme: winter\nenemies: 4 basic\n", {BattleTrack::Winter, MusicIntensity::Normal}},
         {"theme: river\nenemies: 3 basic\n", {BattleTrack::River, MusicIntensity::Urgent}}}));
    const Level level =
        createLevel(GENERATE(as<std::string_view>{}, walledBasePattern, "1..... ...... ...... ..E..."), keys);
    CHECK(selectBattleMusic(World{level, createInitialPlayerStates(1), 1}, level) == expected);
}

TEST_CASE("battle music is urgent while the base's wall is breached, and stops at a loss", "[S24]") {
    const Level level = createLevel(walledBasePattern, "theme: town\nenemies: 9 basic\n");
    World world{level, createInitialPlayerStates(1), 1};
    Events events;
    world.removeBaseWall(defendingTeam, 10, events);
    CHECK(selectBattleMusic(world, level) == BattleMusic{BattleTrack::Town, MusicIntensity::Urgent});
    for (int tick = 0; tick < 20; ++tick) advanceWorld(world, {}, events);
    CHECK(selectBattleMusic(world, level) == BattleMusic{BattleTrack::Town, MusicIntensity::Normal});
    world.enterPhase(StagePhase::GameOver);
    CHECK_FALSE(selectBattleMusic(world, level).has_value());
}

TEST_CASE("each event of an ability, a strike, a boss or an objective has one sound and a rumble",
          "[S25][S26][S30][S31]") {
    const auto [type, expectedEffect, expectedRumble] = GENERATE(table<EventType, SoundEffect, Rumble>({
        {EventType::ShotDeflected, ShotDeflected, Rumble::None},
        {EventType::BrickCrushed, BrickCrush, Rumble::None},
        {EventType::BladePushed, BladePush, Rumble::Light},
        {EventType::BarrelLit, Fuse, Rumble::None},
        {EventType::BarrelBlasted, BarrelBlast, Rumble::Light},
        {EventType::MortarFired, MortarLaunch, Rumble::None},
        {EventType::MortarLanded, MortarBlast, Rumble::Light},
        {EventType::CannonCharged, CannonCharge, Rumble::None},
        {EventType::CannonFired, CannonShot, Rumble::Light},
        {EventType::BossRevved, BossRev, Rumble::None},
        {EventType::BossAdvanced, BossLurch, Rumble::Light},
        {EventType::BossPhaseChanged, BossPhaseChange, Rumble::Heavy},
        {EventType::BossDestroyed, BossDestroyed, Rumble::Heavy},
        {EventType::ObjectiveCompleted, ObjectiveCompleted, Rumble::None},
        {EventType::Burrowed, Burrow, Rumble::None},
        {EventType::ChargeAnnounced, ChargeWarning, Rumble::None},
        {EventType::ChargeEnded, ChargeCrash, Rumble::None},
        {EventType::FlameAnnounced, FlameWarning, Rumble::None},
        {EventType::FlameFired, FlameBurst, Rumble::None},
        {EventType::SwipeAnnounced, SwipeWarning, Rumble::None},
        {EventType::SwipeLanded, SwipeImpact, Rumble::Light},
        {EventType::EnemyRepaired, Repair, Rumble::None},
        {EventType::BossStunned, BossStunned, Rumble::Light},
        {EventType::AllyHit, AllyHit, Rumble::Light},
        {EventType::AllyDestroyed, AllyDestroyed, Rumble::Heavy},
    }));
    WorldFixture game{"1"};
    game.events = {{type, {}, {GENERATE(Side::Players, Side::Enemies), 0}}};
    CHECK(computeRumble(0, game.events) == expectedRumble);
    CHECK(playsOnly(game, {expectedEffect}));
}

TEST_CASE("a warning outranks every impact of a strike and the player's shots", "[S25][S30]") {
    const SoundEffect warning = GENERATE(BladePush, CannonCharge, MortarLaunch, BossRev, Fuse, ChargeWarning,
                                         BossChargeWarning, FlameWarning, SwipeWarning, BridgeCreak);
    CHECK(isInDescendingPriority({Alarm, warning, BarrelBlast, SwipeImpact, CannonShot, MineBlast,
                                  MortarBlast, ChargeCrash, BossLurch, FlameBurst, EnemyExplosion,
                                  ShotDeflected, SoundEffect::Shot, BrickCrush}));
}

TEST_CASE("a group of barrels plays one fuse, then one blast", "[S25][S26]") {
    WorldFixture game{"1"};
    game.world.map.fill(Cell{12, 12}.getBlockRect(), Terrain::Barrel);
    lightBarrel({12, 12}, game.getPlayer().getId(), barrelFuseTicks, game.world, game.events);
    CHECK(playsOnly(game, {Fuse}));
    CHECK(playsOnly(game.runTicks(barrelFuseTicks - 1), {}));
    REQUIRE(game.runTicks(1).count(EventType::BarrelBlasted) > 1);
    CHECK(playsOnly(game, {BarrelBlast}));
}

TEST_CASE("the last ten seconds of a Survive objective play the countdown", "[S27]") {
    MissionConfig mission;
    mission.surviveSeconds = 12;
    WorldFixture game = createMissionFixture(mission);
    std::vector<int> countdownTicks;
    while (game.world.tick < 13 * ticksPerSecond)
        if (pollAudio(game.runTicks(1)).isPlaying(Countdown)) countdownTicks.push_back(game.world.tick);
    CHECK(countdownTicks == std::vector{120, 180, 240, 300, 360, 420, 480, 540, 600, 660});
}

TEST_CASE("the Survive countdown stops when the base is destroyed", "[S27]") {
    MissionConfig mission;
    mission.surviveSeconds = 8;
    WorldFixture game = createMissionFixture(mission);
    game.world.destroyBase(defendingTeam, {Side::Enemies, 0}, {}, game.events);
    int countdownCount = 0;
    while (game.world.tick < 3 * ticksPerSecond)
        if (pollAudio(game.runTicks(1)).isPlaying(Countdown)) ++countdownCount;
    CHECK(countdownCount == 0);
}

TEST_CASE("a daylight theme plays the battle track of its chapter", "[S24]") {
    const auto [themeName, expectedTrack] =
        GENERATE(table<std::string, BattleTrack>({{"village", BattleTrack::Town},
                                                  {"meadow", BattleTrack::River},
                                                  {"snowfield", BattleTrack::Winter},
                                                  {"dunes", BattleTrack::Desert}}));
    const Level level = createLevel(walledBasePattern, "theme: " + themeName + "\nenemies: 9 basic\n");
    CHECK(selectBattleMusic(World{level, createInitialPlayerStates(1), 1}, level) ==
          BattleMusic{expectedTrack, MusicIntensity::Normal});
}

TEST_CASE("Survive music is urgent for the last 15 seconds, regardless of the enemy count", "[S28]") {
    MissionConfig mission;
    mission.surviveSeconds = 16;
    WorldFixture game = createMissionFixture(mission);
    game.runTicks(ticksPerSecond - 1 - game.world.tick);
    REQUIRE(game.world.countRemainingEnemies() <= 3);
    CHECK(selectTownMusic(game) == BattleMusic{BattleTrack::Town, MusicIntensity::Normal});
    CHECK(selectTownMusic(game.runTicks(1)) == BattleMusic{BattleTrack::Town, MusicIntensity::Urgent});
}

TEST_CASE("Raid music is urgent for the last depot or a breached wall, regardless of the enemy count",
          "[S28]") {
    MissionConfig mission;
    mission.targets = {Cell{10, 10}, Cell{14, 10}};
    WorldFixture game = createMissionFixture(mission);
    REQUIRE(game.world.countRemainingEnemies() <= 3);
    CHECK(selectTownMusic(game) == BattleMusic{BattleTrack::Town, MusicIntensity::Normal});
    if (GENERATE(false, true))
        destroyFixture(EnemyKind::Depot, game);
    else
        game.world.removeBaseWall(defendingTeam, 10, game.events);
    CHECK(selectTownMusic(game) == BattleMusic{BattleTrack::Town, MusicIntensity::Urgent});
}

TEST_CASE("a boss's music follows its phase, and stops at its destruction", "[S26][S28]") {
    MissionConfig mission;
    mission.boss = BossPlacement{.cell = {10, 8}};
    WorldFixture game = createMissionFixture(mission);
    destroyFixture(EnemyKind::BossTread, game);
    CHECK(selectTownMusic(game) == BattleMusic{BattleTrack::SiegeTank, MusicIntensity::Normal});
    destroyFixture(EnemyKind::BossTread, game);
    CHECK(pollAudio(game).isPlaying(BossPhaseChange));
    CHECK(selectTownMusic(game) == BattleMusic{BattleTrack::SiegeTank, MusicIntensity::Urgent});
    destroyFixture(EnemyKind::BossGun, game);
    CHECK(playsOnly(game, {EnemyExplosion, BossDestroyed, ObjectiveCompleted}));
    CHECK_FALSE(selectTownMusic(game).has_value());
}

TEST_CASE("many cells that change to one terrain on a tick play one sound, without a rumble", "[S29]") {
    const auto [terrain, expectedEffect] = GENERATE(table<Terrain, SoundEffect>({
        {Terrain::Bridge, BridgeCreak},
        {Terrain::BrokenBridge, BridgeCollapse},
        {Terrain::ThinIce, IceCrack},
        {Terrain::IceHole, IceBreak},
        {Terrain::Fire, FireCrackle},
        {Terrain::Mine, MineLaid},
        {Terrain::Piston, PistonSlam},
        {Terrain::OpenGate, GateOpen},
        {Terrain::Gate, GateClose},
        {Terrain::Brick, Repair},
    }));
    WorldFixture game{"1"};
    forEachCellUnder(Cell{12, 12}.getBlockRect(),
                     [&](Cell cell) { changeTerrain(cell, Tile{terrain}, game.world, game.events); });
    CHECK(computeRumble(0, game.events) == Rumble::None);
    CHECK(playsOnly(game, {expectedEffect}));
}

TEST_CASE("a mine that a player shoots plays its blast", "[S29]") {
    WorldFixture game{".. .. .. .. .. .. 1"};
    game.world.mission.hasStoryPieces = true;
    game.world.map.fill(Cell{0, 1}.getBlockRect(), Terrain::Mine);
    CHECK(playsOnly(game.fire().runUntilBulletsStop(), {SoundEffect::Shot, MineBlast}));
}

TEST_CASE("a tank that terrain destroys plays a splash only if it sinks", "[S29]") {
    const auto [terrain, isSplashExpected] = GENERATE(table<Terrain, bool>({{Terrain::BrokenBridge, true},
                                                                            {Terrain::IceHole, true},
                                                                            {Terrain::Fire, false},
                                                                            {Terrain::Mine, false},
                                                                            {Terrain::Piston, false}}));
    WorldFixture game{"1"};
    game.events = {{.type = EventType::TerrainHit, .position = {}, .source = {}, .terrain = terrain}};
    CHECK(pollAudio(game).isPlaying(Splash) == isSplashExpected);
}

TEST_CASE("recurring terrain sounds rank below the player's shot", "[S29]") {
    CHECK(isInDescendingPriority(
        {SoundEffect::Shot, Repair, MineLaid, IceBreak, IceCrack, PistonSlam, FireCrackle}));
}

TEST_CASE("a boss's charge has its own warning, and rumbles at its end", "[S30][S31]") {
    MissionFixture fixture{createBossLevel(BossKind::Icebreaker)};
    fixture.runUntilEvent(EventType::ChargeAnnounced);
    AudioCommands audio;
    queueGameplayEffects(fixture.game.world, fixture.lastEvents, audio);
    CHECK(audio.isPlaying(BossChargeWarning));
    CHECK_FALSE(audio.isPlaying(ChargeWarning));
    CHECK(computeRumble(0, {{EventType::ChargeEnded, {}, bossId}}) == Rumble::Light);
}

TEST_CASE("each boss has its own track, which is urgent only in its last phase", "[S28][S33]") {
    const auto [kind, expectedTrack] = GENERATE(table<BossKind, BattleTrack>({
        {BossKind::Gunboat, BattleTrack::Gunboat},
        {BossKind::Logger, BattleTrack::Logger},
        {BossKind::Icebreaker, BattleTrack::Icebreaker},
        {BossKind::Scorpion, BattleTrack::Scorpion},
        {BossKind::Factory, BattleTrack::Factory},
        {BossKind::Citadel, BattleTrack::Citadel},
    }));
    MissionFixture fixture{createBossLevel(kind)};
    fixture.runTicks(1);
    const auto phases = bossDefinitions[kind].phases;
    for (const BossPhaseDefinition& phase : phases) {
        const MusicIntensity expectedIntensity =
            &phase == &phases.back() ? MusicIntensity::Urgent : MusicIntensity::Normal;
        CHECK(selectBattleMusic(fixture.game.world, fixture.level) ==
              BattleMusic{expectedTrack, expectedIntensity});
        forEachBossPart(fixture.game.world.enemies, [&](EnemyTank& part) {
            part.setShielded(false);
            part.takeDamage(part.countHitsToDestroy(), fixture.game.getPlayer().getId(), part.getCenter(),
                            fixture.game.world, fixture.game.events);
        });
        updateMission(fixture.game.world, fixture.game.events);
        fixture.runTicks(ticksPerSecond);
    }
    CHECK_FALSE(selectBattleMusic(fixture.game.world, fixture.level).has_value());
}

TEST_CASE("the music is urgent once an ally has a third of its hits left", "[S32]") {
    const auto [kind, urgentHitCount] =
        GENERATE(table<AllyKind, int>({{AllyKind::Convoy, 4}, {AllyKind::Outpost, 2}}));
    Level level = createLevel(walledBasePattern, "theme: town\nenemies: 9 basic\n");
    level.mission.ally = AllyPlacement{kind, {20, 6}};
    World world{level, createInitialPlayerStates(1), 1};
    Events events;
    for (int hitCount = 0; hitCount < urgentHitCount; ++hitCount) {
        CHECK(selectBattleMusic(world, level) == BattleMusic{BattleTrack::Town, MusicIntensity::Normal});
        world.tick += 10 * ticksPerSecond; // longer than the ally's recovery time
        if (world.mission.ally) world.mission.ally->takeHit({Side::Enemies, 0}, world, events);
    }
    CHECK(selectBattleMusic(world, level) == BattleMusic{BattleTrack::Town, MusicIntensity::Urgent});
}

TEST_CASE("the last three enemies make the music urgent under Hold, but not under Escort", "[S32]") {
    const auto [kind, expectedIntensity] = GENERATE(table<AllyKind, MusicIntensity>(
        {{AllyKind::Outpost, MusicIntensity::Urgent}, {AllyKind::Convoy, MusicIntensity::Normal}}));
    MissionConfig mission;
    mission.ally = AllyPlacement{kind, {20, 6}};
    CHECK(selectTownMusic(createMissionFixture(mission)) ==
          BattleMusic{BattleTrack::Town, expectedIntensity});
}
