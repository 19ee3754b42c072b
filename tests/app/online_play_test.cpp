#include "app/online_match_fixture.hpp"
#include "render/draw_list_queries.hpp"
#include "support/catch.hpp"
#include "tankcity/io/text_file.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::PlayerAction;
using render::SoundEffect;

namespace {

const sim::PlayerTank& getConfirmedTank(AppDriver& game, int playerIndex) {
    return getOnlineStage(game).getConfirmedWorld().players[playerIndex];
}

bool hasFieldLabel(const AppDriver& game, std::string_view text) {
    return joinTextCommands(game.getFrame().entityLayer).contains(text);
}

Point findDrawnTank(const AppDriver& game, int playerIndex) {
    constexpr int framesPerSkin = (sim::maxStars + 1) * render::tankPoseCount;
    for (const render::DrawCommand& command : game.getFrame().entityLayer.getCommands())
        if (const auto* sprite = command.getIf<render::Sprite>();
            sprite != nullptr && sprite->id == render::SpriteId::PlayerTank &&
            sprite->frame / framesPerSkin == playerIndex)
            return command.destination.getTopLeft();
    throw std::logic_error{"the frame has no tank of that player"};
}

// Returns whether the playfield has a marker's central dot at `position`.
bool hasMarkerAt(const AppDriver& game, Point position) {
    return std::ranges::contains(game.getFrame().entityLayer.getCommands(),
                                 Rect{position.x - 1, position.y - 1, 2, 2},
                                 &render::DrawCommand::destination);
}

} // namespace

TEST_CASE("an online stage opens with its card, and names the players", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    joinHost(guest, hostLevels(host, host.levels.getPath() / "campaign"), "Bob");
    startWhenReady(host).runTicks(40);
    for (const AppDriver* game : {&host, &guest}) {
        CHECK(game->containsLabels({"STAGE 1", "Alpha"}));
        CHECK(game->countPlays(render::MusicTrack::StageStart) == 1);
    }

    runUntilOnlineSpawn(host);
    CHECK(joinTextCommands(host.getFrame().entityLayer) == "YOU|Bob|");
    CHECK(joinTextCommands(guest.getFrame().entityLayer) == "Ann|YOU|");
    for (const AppDriver* game : {&host, &guest}) {
        for (const char* text : {"Ann", "Bob", " ms"}) CHECK(game->containsText(text));
        CHECK(game->output.audio.battleMusic.has_value());
    }
}

TEST_CASE("a lone guest has the first player's controls and options, and cannot rewind", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    guest.getSettings().players[0].turbo = true;
    guest.getSettings().speed = 50;
    pair.startStalemate();
    const Point hostStart = getConfirmedTank(host, 0).getPosition();

    for (const int layoutIndex : {0, 1}) {
        const int startY = getConfirmedTank(host, 1).getPosition().y;
        guest.hold(PlayerAction::Up, layoutIndex)
            .runTicks(20)
            .release(PlayerAction::Up, layoutIndex)
            .runTicks(30);
        CHECK(getConfirmedTank(host, 1).getPosition().y == startY - 15);
    }
    CHECK(getConfirmedTank(host, 0).getPosition() == hostStart);

    const int startTick = getOnlineStage(guest).getConfirmedWorld().tick;
    guest.hold(PlayerAction::Rewind).sendEvent(input::FocusEvent{false}).runTicks(60);
    CHECK(getOnlineStage(guest).getConfirmedWorld().tick > startTick + 50);
    CHECK(guest.output.tickRate == 100);
    const sim::Inputs lastInputs = getOnlineStage(host).createRunner().getInputLog().back();
    CHECK(lastInputs[0].turbo == sim::Turbo::Off);
    CHECK(lastInputs[1].turbo == sim::Turbo::On);
}

TEST_CASE("a second person at a guest's keyboard joins by pressing fire", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    guest.tap(PlayerAction::Up)
        .tap(PlayerAction::Fire)
        .tap(PlayerAction::Fire, 1)
        .runUntilText("3P has joined");
    guest.runTicks(90);
    CHECK(host.containsText("Bob 2"));

    const Point secondStart = getConfirmedTank(host, 1).getPosition();
    guest.hold(PlayerAction::Left, 1).runTicks(30);
    CHECK(getConfirmedTank(host, 2).getFacing() == Direction::Left);
    CHECK(getConfirmedTank(host, 1).getPosition() == secondStart);
}

TEST_CASE("a second person at one machine does not get another member's name", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    joinHost(guest, hostLevels(host, host.levels.write("stalemate", createStalemateLevel())), "Ann");
    runUntilOnlineSpawn(startWhenReady(host));
    host.tap(PlayerAction::Up).tap(PlayerAction::Fire).tap(PlayerAction::Fire, 1).runTicks(120);
    for (const AppDriver* game : {&host, &guest})
        CHECK((game->containsText("Ann 2") && game->containsText("Ann 3")));
}

TEST_CASE("a guest's order reaches the computer partner", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    host.setRoster({.partnerCount = 2});
    pair.startStalemate();
    guest.tap(PlayerAction::Order).runTicks(40);
    for (const AppDriver* game : {&host, &guest}) CHECK(hasFieldLabel(*game, "follow"));
}

TEST_CASE("a remote tank that reverses is drawn without a jump", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    guest.machine.setLink({.delay = std::chrono::milliseconds{120}});
    pair.startStalemate();
    host.hold(PlayerAction::Up).runTicks(60).release(PlayerAction::Up);

    const auto getPredicted = [&] {
        return getOnlineStage(guest).getPredictedWorld().players[0].getPosition();
    };
    int maxPredictedStep = 0;
    int maxDrawnStep = 0;
    for (int turn = 0; turn < 6; ++turn) {
        const PlayerAction action = turn % 2 == 0 ? PlayerAction::Down : PlayerAction::Up;
        host.hold(action);
        for (int tick = 0; tick < 30; ++tick) {
            const Point predicted = getPredicted();
            const Point drawn = findDrawnTank(guest, 0);
            host.runTicks(1);
            maxPredictedStep = std::max(maxPredictedStep, std::abs(getPredicted().y - predicted.y));
            maxDrawnStep = std::max(maxDrawnStep, std::abs(findDrawnTank(guest, 0).y - drawn.y));
        }
        host.release(action);
    }
    CHECK(maxPredictedStep >= 6);
    CHECK(maxDrawnStep <= 3);
    guest.runTicks(60);
    CHECK(findDrawnTank(guest, 0) == getConfirmedTank(host, 0).getPosition());
}

TEST_CASE("a click or the rewind key marks a spot for everyone", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    guest.runUntilText("set marker");

    const Point spot{100, 60};
    guest.click(guest.getFrame().playfieldRect.getTopLeft() + spot);
    CHECK(hasMarkerAt(guest, spot));
    CHECK_FALSE(guest.containsText("set marker"));
    CHECK(hasMarkerAt(host.runTicks(30), spot));

    host.tap(PlayerAction::Rewind).runTicks(30);
    CHECK(hasMarkerAt(guest, {getConfirmedTank(host, 0).getCenter().x, pieceSize}));
    host.runTicks(120);
    for (const AppDriver* game : {&host, &guest}) {
        CHECK_FALSE(hasMarkerAt(*game, spot));
        CHECK(game->countPlays(SoundEffect::Marker) == 2);
    }
}

TEST_CASE("any player pauses and resumes for all, and no menu causes a resync", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();

    for (const char* item : {"PLAYERS", "OPTIONS", "HOW TO PLAY"}) {
        for (auto [pauser, resumer] : {std::pair{&guest, &host}, std::pair{&host, &guest}}) {
            CAPTURE(item, pauser == &host);
            pauser->escape().runTicks(40);
            CHECK(resumer->containsText(pauser == &host ? "Paused by Ann" : "Paused by Bob"));
            CHECK(host.containsText("BACK TO THE LOBBY"));
            CHECK_FALSE(guest.containsText("BACK TO THE LOBBY"));
            CHECK_FALSE(host.containsText("RESTART"));

            const int pausedTick = getOnlineStage(*pauser).getPredictedWorld().tick;
            pauser->clickText(item).runTicks(20);
            CHECK_FALSE(pauser->containsText("RESUME"));
            resumer->clickText("RESUME").runTicks(25);
            CHECK(pauser->getInput().mode == input::InputMode::Play);
            CHECK(pauser->containsLabels({"3"}));
            CHECK(getOnlineStage(*pauser).getPredictedWorld().tick == pausedTick);
            CHECK(getOnlineStage(pauser->runTicks(900)).getPredictedWorld().tick > pausedTick);
        }
    }
    for (AppDriver* game : {&host, &guest}) CHECK(getOnlineStage(*game).getStats().resyncCount == 0);
}

TEST_CASE("driving and firing into another player's pause does not leave the game", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    host.escape().runTicks(60);
    guest.tap(input::PlayerAction::Up).runTicks(20);
    for (int count = 0; count < 4; ++count) guest.tap(input::PlayerAction::Fire).runTicks(20);
    CHECK(guest.getApp().findOnlineSession() != nullptr);
}

TEST_CASE("the host's menu shows the invite code during a stage", "[online]") {
    OnlinePair pair;
    pair.startStalemate();
    CHECK(pair.host.escape().runTicks(30).clickText("INVITE FRIENDS").runTicks(30).containsText("TANK-"));
    CHECK_FALSE(pair.guest.containsText("INVITE FRIENDS"));
}

TEST_CASE("the menu says so when the host refuses a second pause", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    guest.escape().runTicks(30);
    host.escape().runTicks(120);
    CHECK(guest.escape().runTicks(60).containsText("The game is not paused"));
}

TEST_CASE("a key that is held in the menu does not drive the tank", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    const Point start = getConfirmedTank(host, 1).getPosition();
    guest.escape().hold(PlayerAction::Up).runTicks(40).release(PlayerAction::Up).escape().runTicks(150);
    CHECK(getConfirmedTank(host, 1).getPosition() == start);
}

TEST_CASE("a spectator's menu pauses nothing, and lets them join in", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate(0);
    guest.runUntilText("WATCHING");
    guest.tap(PlayerAction::Fire).escape().runTicks(40);
    CHECK_FALSE(getOnlineSession(host).getRoom().pause);
    CHECK(getOnlineSession(host).getRoom().countPlayers() == 1);

    host.escape().runTicks(30);
    CHECK(guest.escape().containsText("Paused by Ann"));
    CHECK(getOnlineSession(host.runTicks(30)).getRoom().pause.has_value());
    host.escape().runTicks(120);

    guest.escape().clickText("JOIN IN").runTicks(60);
    CHECK_FALSE(guest.containsText("WATCHING"));
    CHECK(hasFieldLabel(guest, "YOU"));
}

TEST_CASE("a guest's gamepad rumbles once for its own tank's kill, and not for the host's", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    guest.connectGamepads(1);
    host.connectGamepads(1);
    pair.start(host.levels.write(
        "lane", formatLevelText("*.@ ..@ ..@ ..@ ..@ 2.@ ..@ @@@ E. .. 1", "enemies: 1 basic")));
    host.tapButton(input::GamepadButton::Left);
    guest.queueEvent(input::GamepadButtonEvent{.button = input::GamepadButton::A});
    int hostRumbleCount = 0;
    int guestRumbleCount = 0;
    runUntilTrue(guest, [&] {
        hostRumbleCount += host.output.rumbles[0] == render::Rumble::None ? 0 : 1;
        guestRumbleCount += guest.output.rumbles[0] == render::Rumble::None ? 0 : 1;
        return guest.containsText("CLEAR");
    });
    CHECK(hostRumbleCount == 0);
    CHECK(guestRumbleCount == 1);
    for (const AppDriver* game : {&host, &guest}) CHECK(game->countPlays(SoundEffect::EnemyExplosion) == 1);
}

TEST_CASE("a healed desync leaves a report", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    // No input can cause a desync.
    const_cast<sim::World&>(getOnlineStage(guest).getConfirmedWorld()).enemyShotsAreFast = true;
    guest.runUntilText("Back in sync");
    CHECK(io::readFile(guest.data.getPath() / "desyncs/desync-000001.txt", 1 << 20)
              .contains("enemyShotsAreFast"));
}

TEST_CASE("both sides show a lost connection, until it returns", "[online]") {
    OnlinePair pair;
    auto& [host, guest] = pair;
    pair.startStalemate();
    guest.machine.setConnected(false);
    guest.runUntilText("Reconnecting...");
    host.runUntilText("CPU drives");
    CHECK(hasFieldLabel(host, "CPU"));
    CHECK(guest.escape().containsText("LEAVE"));
    guest.escape();

    guest.machine.setConnected(true);
    guest.runTicks(180);
    CHECK_FALSE(guest.containsText("Reconnecting..."));
    CHECK_FALSE(host.containsText("CPU drives"));
}
