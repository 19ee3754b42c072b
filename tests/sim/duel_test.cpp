#include "support/random_play.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/sim/stage_result.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// The players face each other, each in front of their base.
constexpr std::string_view arena = R"(
    E.#
    ..#
    ###
    ..
    2.
    ..
    ..
    ..
    1.
    ..
    ..
    ###
    E.#
    ..#)";

const VersusMode& getDuel(const World& world) {
    return requireNonNull(world.findModeState<VersusMode>());
}

Point rotateHalfTurn(Point topLeft, const TileMap& map) {
    return Point{map.getBounds().width - blockSize, map.getBounds().height - blockSize} - topLeft;
}

// Returns the arena rotated by 180 degrees, which swaps the players' sides.
Level rotateHalfTurn(const Level& level) {
    Level rotated = level;
    const TileMap& map = level.map;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        rotated.map[{map.getColumnCount() - 1 - cell.column, map.getRowCount() - 1 - cell.row}] = map[cell];
    });
    const auto rotateBlock = [&](Cell block) { return toCell(rotateHalfTurn(block.getTopLeft(), map)); };
    rotated.layout = {
        {rotateBlock(level.layout.bases[1]), rotateBlock(level.layout.bases[0])},
        {rotateBlock(level.layout.playerSpawnPoints[1]), rotateBlock(level.layout.playerSpawnPoints[0])},
        {}};
    return rotated;
}

Random createRandomForTieBreaker(TieBreaker tieBreaker) {
    for (Seed seed = 0;; ++seed)
        if (Random{seed}.rollOneIn(2) == (tieBreaker == TieBreaker::FirstPlayer)) return Random{seed};
}

bool isSymmetric(const World& world, const World& rotatedWorld) {
    for (int player = 0; player < world.players.size(); ++player) {
        const PlayerTank& tank = world.players[player];
        const PlayerTank& counterpart = rotatedWorld.players[1 - player];
        if (counterpart.getPosition() != rotateHalfTurn(tank.getPosition(), world.map) ||
            counterpart.getState() != tank.getState() ||
            counterpart.getPlayerState() != tank.getPlayerState() ||
            (world.getWinningTeam() == world.getTeam(player)) !=
                (rotatedWorld.getWinningTeam() == rotatedWorld.getTeam(1 - player)))
            return false;
    }
    return world.map.countBrickPieces() == rotatedWorld.map.countBrickPieces();
}

} // namespace

TEST_CASE("in an arena the lower base is player 1's, the players face each other, and no enemy comes",
          "[U1]") {
    WorldFixture game = WorldFixture::stage("", 2, 1, arena);
    game.runTicks(600);
    CHECK(game.world.layout.getBaseCell(TeamId::First) == Cell{0, 12});
    CHECK((game.getPlayer(0).getFacing() == Up && game.getPlayer(1).getFacing() == Down));
    CHECK(game.world.enemies.empty());
    CHECK(game.world.getOutcome(TeamId::First) == Outcome::Playing);
}

TEST_CASE("an opponent's shot scores a kill, and the victim respawns after a delay with no life lost",
          "[U2][U3][U9]") {
    WorldFixture game{
        arena, {.lives = 1, .stars = 2}, {GENERATE(FriendlyFire::Stun, FriendlyFire::PassThrough)}};
    game.fire(0).runUntil([&] { return game.getPlayer(1).getState() == TankState::Absent; });
    CHECK(getDuel(game.world).getKillCount(0) == 1);
    CHECK(game.getPlayer(0).getPlayerState().score == duelKillPoints);
    CHECK(game.runUntil([&] { return game.getPlayer(1).isSolid(); }) == respawnDelayTicks - 1);
    game.runUntil([&] { return game.getPlayer(1).isActive(); });
    CHECK(game.getPlayer(1).getPlayerState() == PlayerState{.lives = 1});
    CHECK(game.getPlayer(1).getShieldTicks() == spawnShieldTicks);
}

TEST_CASE("in a duel a power-up appears every twelve seconds, and is never a life", "[U4]") {
    WorldFixture game{arena};
    CHECK(game.runUntil([&] { return game.world.powerUp.has_value(); }) == 361 - 40);
    CHECK(game.runTicks(720 * 3).count(EventType::PowerUpAppeared) == 4);
    for (int draw = 0; draw < 100; ++draw) {
        dropPowerUp({}, game.world, game.events);
        REQUIRE(game.world.powerUp.value().kind != PowerUpKind::Tank);
    }
}

TEST_CASE("a clock stuns the opponent, a grenade hits them, and a shovel builds one's own wall", "[U4]") {
    const int player = GENERATE(0, 1);
    WorldFixture game{arena};
    CHECK(game.givePowerUp(PowerUpKind::Clock, player).getPlayer(1 - player).isStunned());
    CHECK_FALSE(game.getPlayer(player).isStunned());
    CHECK_FALSE(game.givePowerUp(PowerUpKind::Grenade, player).getPlayer(1 - player).isActive());
    game.givePowerUp(PowerUpKind::Shovel, player);
    CHECK((game.getTerrain({2, 12}) == Terrain::Steel) == (player == 0));
    CHECK((game.getTerrain({2, 0}) == Terrain::Steel) == (player == 1));
}

TEST_CASE("the first base to be hit loses the round, whoever hit it, and the other is then safe",
          "[U5][U9]") {
    const int loser = GENERATE(0, 1);
    WorldFixture game{arena};
    const auto shootBase = [&](int owner, int shooter) {
        game.world.bullets.insert(
            {.position = game.world.layout.getBaseCell(game.world.getTeam(owner)).getBlockRect().getCenter(),
             .owner = game.getPlayer(shooter).getId(),
             .speed = BulletSpeed::Fast});
        game.runUntilBulletsStop();
    };
    shootBase(loser, GENERATE(0, 1));
    shootBase(1 - loser, loser);
    CHECK(game.world.bases[game.world.getTeam(1 - loser)].isAlive());

    game.runUntil([&] { return game.world.isOver(); });
    const TeamId losingTeam = game.world.getTeam(loser);
    CHECK(game.world.getOutcome(losingTeam) == Outcome::Lost);
    CHECK(game.world.getOutcome(game.world.getTeam(1 - loser)) == Outcome::Won);
    CHECK(std::ranges::count(game.events, losingTeam, &Event::baseTeam) == 1);
    const StageResult result{game.world};
    CHECK(result.winningTeam == game.world.getTeam(1 - loser));
    CHECK(result.round.value().result.winningTeam == result.winningTeam);
    CHECK(result.playerStates[1 - loser].score == roundPoints + 119 * pointsPerSecondLeft);
    CHECK(result.playerStates[loser].score == 0);
}

TEST_CASE("both walls fall with 30 seconds left, and then time decides: by kills, or else by ground",
          "[U6]") {
    WorldFixture game{arena};
    game.drive(Up, 8, 0);
    const bool hasKill = GENERATE(false, true);
    if (hasKill) game.fire(1).runTicks(200).drive(Up, 8, 0);

    game.world.tick = roundTicks - wallsDownTicks - 1;
    CHECK(game.runTicks(1).world.map.countBrickPieces() > 0);
    CHECK(game.runTicks(1).world.map.countBrickPieces() == 0);
    game.world.tick = roundTicks - 2;
    CHECK(getDuel(game.world).computeTimeoutResult(game.world).winningTeam ==
          (hasKill ? TeamId::Second : TeamId::First));
    CHECK_FALSE(game.runTicks(1).world.getWinningTeam());
    CHECK(game.runTicks(1).world.getWinningTeam() == (hasKill ? TeamId::Second : TeamId::First));
    CHECK(StageResult{game.runTicks(clearedTicks).world}.round.value().result.reason ==
          (hasKill ? WinReason::Kills : WinReason::Ground));
}

TEST_CASE("the tie-breaker decides a tied round, a race to a power-up and two bases hit at once", "[U7]") {
    const auto tie = GENERATE(
        as<std::function<int(WorldFixture&)>>{},
        [](WorldFixture& game) {
            game.world.tick = roundTicks - 1;
            CHECK(getDuel(game.runTicks(1).world).getRoundResult().value().reason == WinReason::TieBreaker);
            return toIndex(game.world.getWinningTeam().value());
        },
        [](WorldFixture& game) {
            game.hold(Up, 0).hold(Down, 1).runTicks(7).world.powerUp = {PowerUpKind::Star, {0, 6}};
            return game.runTicks(1).getPlayer(1).getPlayerState().stars;
        },
        [](WorldFixture& game) {
            game.hold(Down, 0).hold(Up, 1).inputs[0].trigger = game.inputs[1].trigger = Trigger::Held;
            game.runUntil([&] { return game.world.getWinningTeam().has_value(); });
            return toIndex(game.world.getWinningTeam().value());
        });
    int wins = 0;
    for (Seed seed = 0; seed < 100; ++seed) {
        WorldFixture game{arena};
        game.world.random = Random{seed};
        wins += tie(game);
    }
    CHECK(std::abs(wins - 50) <= 15);
}

TEST_CASE("a rotated duel with swapped inputs and tie-breakers stays exactly symmetric", "[U7][property]") {
    const Seed seed = GENERATE(range(0U, 24U));
    const match::StageSetup setup = generateRandomDuelSetup(seed);
    World world{setup.level, createInitialPlayerStates(2), seed, setup.rules};
    World rotatedWorld{rotateHalfTurn(setup.level), createInitialPlayerStates(2), seed, setup.rules};
    RandomKeys keys{seed};
    Random random{seed};
    for (Events events; !world.isOver() && world.tick < 2000;) {
        const bool isFirstPlayerFirst = random.rollOneIn(2);
        world.random = createRandomForTieBreaker(isFirstPlayerFirst ? TieBreaker::FirstPlayer
                                                                    : TieBreaker::SecondPlayer);
        rotatedWorld.random = createRandomForTieBreaker(isFirstPlayerFirst ? TieBreaker::SecondPlayer
                                                                           : TieBreaker::FirstPlayer);
        Inputs inputs = keys.next();
        advanceWorld(world, inputs, events);
        for (Input& input : inputs.values) input.heading = getOpposite(input.heading);
        advanceWorld(rotatedWorld, {{inputs[1], inputs[0]}}, events);

        if (world.powerUp)
            rotatedWorld.powerUp = {world.powerUp->kind,
                                    toCell(rotateHalfTurn(world.powerUp->block.getTopLeft(), world.map))};
        if (!isSymmetric(world, rotatedWorld)) FAIL("seed " << seed << " diverges at tick " << world.tick);
    }
    CHECK(rotatedWorld.phase == world.phase);
}
