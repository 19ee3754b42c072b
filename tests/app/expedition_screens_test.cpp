#include "app/expedition_screens.hpp"
#include "render/draw_list_queries.hpp"
#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "tankcity/render/upgrade_sprites.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/store/daily_seed.hpp"
#include "tankcity/ui/offer_view.hpp"
#include "tankcity/ui/road_view.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::PlayerAction;
using input::UiAction;

namespace {

constexpr std::uint64_t runTestTime = 1'800'000'000;

store::SaveGamePtr loadOnlyRun(AppDriver& game) {
    store::SaveStore& saves = game.getStores().saves;
    REQUIRE(saves.listIds().size() == 1);
    return saves.load(saves.listIds().front());
}

match::ExpeditionState getSavedExpedition(const store::SaveGame& save) {
    return save.setup.matchInfo.expedition.value_or(match::ExpeditionState{});
}

std::string_view getOfferTitle(const match::GameSession& session, int playerIndex, match::Pick pick) {
    return getUpgradeInfo(createIntermission(session).offers[playerIndex][pick]).text.title;
}

} // namespace

TEST_CASE("an expedition is played by keys, and continues from each point", "[expedition]") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Expedition).confirm();
    SECTION("the setup refuses a locked chassis and a locked tier") {
        CHECK(game.tap(PlayerAction::Right).confirm().containsText("Win 1 run to unlock."));
        game.tap(PlayerAction::Left).tap(PlayerAction::Down).tap(PlayerAction::Right).confirm();
        CHECK(game.runTicks(30).containsText("Win tier 1 to unlock."));
        game.tap(PlayerAction::Left).typeText("4242").confirm().runUntilText("Act 1 of 3");
        CHECK(getSavedExpedition(*loadOnlyRun(game.escape())).seed == 4242);
    }
    SECTION("a won stage leads to the choices, and they lead to the next stage") {
        playCorridorStage(game, createRunAfterWins(game, 0)).winStage();
        const match::GameSession saved{createSessionState(*loadOnlyRun(game))};
        REQUIRE(isChoicePending(saved));
        const std::string_view title = getOfferTitle(saved, 0, match::Pick::Third);
        CHECK(game.containsText(title));

        game.runTicks(30).escape().tap(PlayerAction::Down).confirm().runTicks(2);
        REQUIRE(game.isTitleShown());
        game.relaunch()
            .selectTitleEntry(TitleEntry::Expedition)
            .confirm()
            .runTicks(ui::ChoiceInput::idleTicks);
        CHECK(game.containsText(title));
        chooseWithKeys(game, PlayerAction::Right).runUntilText("CHOOSE A ROAD");
        CHECK(game.countPlays(render::SoundEffect::UpgradePicked) == 1);
        chooseWithKeys(game, PlayerAction::Right).runUntilText("Act 1 of 3");

        game.relaunch().confirm().runUntilLabels({"STAGE 2"});
        CHECK(getSavedExpedition(*loadOnlyRun(game)).getCurrentStep().road == level::Road::Risky);
        CHECK(game.escape().clickText("UPGRADES").containsText(title));
    }
}

TEST_CASE("fire that is held or tapped since the stage picks nothing", "[expedition]") {
    const int humanCount = GENERATE(1, 2);
    const int intervalTicks = GENERATE(0, 8, 30, 90);
    CAPTURE(humanCount, intervalTicks);
    AppDriver game;
    startRun(game.hold(PlayerAction::Fire), createRunAfterWins(game, 1, {.humanCount = humanCount}));
    for (int count = 0; count < 4; ++count) {
        if (intervalTicks < ui::ChoiceInput::idleTicks) game.tap(PlayerAction::Left);
        if (intervalTicks > 0) game.release(PlayerAction::Fire).tap(PlayerAction::Fire);
        game.runTicks(intervalTicks > 0 ? intervalTicks : 30);
    }
    CHECK(game.countPlays(render::SoundEffect::UpgradePicked) == 0);
    CHECK(game.containsText("Release fire") == (intervalTicks < ui::ChoiceInput::idleTicks));
    chooseWithKeys(game.release(PlayerAction::Fire).runTicks(ui::ChoiceInput::idleTicks + 1),
                   PlayerAction::Left);
    CHECK(game.runTicks(1).countPlays(render::SoundEffect::UpgradePicked) == 1);
    CHECK_FALSE(game.containsText("Release fire"));
}

TEST_CASE("both pages of the choices say to release fire only if it is held", "[expedition]") {
    AppDriver game;
    CHECK_FALSE(startRun(game, createRunAfterWins(game, 1)).runTicks(20).containsText("Release fire"));
    game.hold(PlayerAction::Fire).click(ui::getOfferCardRect(match::Pick::First).getCenter());
    game.runUntilText("CHOOSE A ROAD");
    CHECK(game.containsText("Release fire"));
}

TEST_CASE("each offer and each prize of an upgrade describes it, and says if it is a gun", "[expedition]") {
    const auto level = std::make_shared<const sim::Level>(createLevel(""));
    for (const sim::Upgrade upgrade : sim::allUpgrades) {
        CAPTURE(toString(upgrade));
        const sim::UpgradeInfo& info = getUpgradeInfo(upgrade);
        render::DrawList list;
        const auto checkAndClearList = [&] {
            const std::string text = joinTextCommands(list);
            CHECK(text.contains(info.text.description));
            CHECK(text.contains(info.text.drawback));
            CHECK(text.contains("One main gun only") == (info.slot == sim::UpgradeSlot::Gun));
            CHECK(countSprites(list, render::getUpgradePicture(upgrade)) > 0);
            list.clear();
        };
        ui::OfferState offer{
            .loadout = {}, .upgrades = {{upgrade, upgrade, upgrade}}, .focus = match::Pick::First};
        drawOfferCards(list, offer);
        checkAndClearList();
        for (const int rowCount : {2, 3, 4}) {
            for (offer.tick = 0; offer.tick < 300; offer.tick += 100) // a short row alternates its notes
                drawOfferRow(list, ui::getOfferRowRect(0, rowCount), offer, {});
            checkAndClearList();
        }
        match::Intermission intermission;
        intermission.roads = {{match::RoadOffer{level, {}, {}},
                               {level,
                                {sim::Hazard::Swarm, sim::Hazard::Blitz},
                                match::Prize{match::PrizeKind::BonusUpgrade, upgrade}}}};
        ui::drawRoadOffers(list, intermission, {});
        checkAndClearList();
    }
}

TEST_CASE("the pause screen shows each upgrade of each player in both layouts of the HUD", "[expedition]") {
    const auto [humanCount, ownedCount] = GENERATE(table<int, int>({{1, 15}, {2, 16}, {3, 6}, {4, 24}}));
    AppDriver game;
    match::SessionState state = createRunAfterWins(game, 0, {.humanCount = humanCount}).getState();
    const auto upgrades = std::span{sim::allUpgrades}.first(static_cast<std::size_t>(ownedCount));
    for (PlayerState& player : state.playerStates)
        for (const sim::Upgrade upgrade : upgrades) player.loadout.add(upgrade);
    playCorridorStage(game, match::GameSession{state}).escape();
    for (const Size outputSize : {Size{1920, 1080}, Size{800, 600}}) {
        game.outputSize = outputSize;
        const ui::SceneFrame& frame = game.runTicks(0).getFrame();
        for (const sim::Upgrade upgrade : upgrades) {
            CAPTURE(humanCount, outputSize.width, toString(upgrade));
            const render::Sprite icon = render::getUpgradeIcon(upgrade);
            CHECK(std::max(countSprites(frame.hudLayer, icon), countSprites(frame.overlayLayer, icon)) ==
                  humanCount);
        }
    }
}

TEST_CASE("the mouse alone repairs the base and chooses a road", "[expedition]") {
    AppDriver game;
    match::SessionState state = createRunAfterWins(game, 1).getState();
    openRunChoices(game, match::GameSession{state}).clickText("Repair").runTicks(60);
    CHECK(game.containsText("No damage"));

    if (state.matchInfo.expedition) state.matchInfo.expedition->base = {1, {{allPieces}}};
    openRunChoices(game, match::GameSession{state}).clickText("Repair").runUntilText("CHOOSE A ROAD");
    game.runTicks(20).clickText("SAFE ROAD").runUntilText("Act 1 of 3");
    const store::SaveGamePtr save = loadOnlyRun(game);
    CHECK(getSavedExpedition(*save).base.isIntact());
    CHECK(save->setup.playerStates[0].loadout.upgrades.empty());
}

TEST_CASE("four players choose at once, each with their own device", "[expedition]") {
    AppDriver game;
    const match::GameSession session = createRunAfterWins(game, 1, {.humanCount = 4});
    const match::Intermission intermission = createIntermission(session);
    openRunChoices(game, session);
    for (int index = 0; index < 3; ++index)
        for (int count = 0; count <= index; ++count) game.tap(PlayerAction::Right, index);
    for (int index = 0; index < 3; ++index) {
        const sim::Upgrade upgrade = intermission.offers[index][static_cast<match::Pick>(index)];
        CHECK(game.containsText(getUpgradeInfo(upgrade).text.description));
        game.hold(PlayerAction::Fire, index).release(PlayerAction::Fire, index);
    }
    CHECK_FALSE(game.runTicks(120).containsText("CHOOSE A ROAD"));
    game.click(ui::getOfferTileRect(ui::getOfferRowRect(3, 4), match::Pick::First).getCenter());
    game.runUntilText("CHOOSE A ROAD");
    chooseWithKeys(game, PlayerAction::Right, 3)
        .runTicks(60)
        .tap(PlayerAction::Left, 3)
        .tap(PlayerAction::Fire, 3);
    game.runUntilText("Act 1 of 3");

    const store::SaveGamePtr save = loadOnlyRun(game);
    CHECK(getSavedExpedition(*save).getCurrentStep().road == level::Road::Risky);
    for (int index = 0; index < 4; ++index)
        CHECK(save->setup.playerStates[index].loadout.contains(
            intermission.offers[index][static_cast<match::Pick>(index % 3)]));
}

TEST_CASE("two players see every title, a partner's repair, their spare lives and a tie", "[expedition]") {
    AppDriver game;
    match::SessionState state = createRunAfterWins(game, 1, {.humanCount = 2, .partnerCount = 1}).getState();
    if (state.matchInfo.expedition) state.matchInfo.expedition->base = {1, {{allPieces}}};
    state.playerStates[0].lives = 80;
    const match::GameSession session{state};
    openRunChoices(game, session);
    for (int index = 0; index < 2; ++index)
        for (const match::Pick pick : {match::Pick::First, match::Pick::Second, match::Pick::Third})
            CHECK(game.containsText(getOfferTitle(session, index, pick)));
    CHECK(game.tap(PlayerAction::Right).tap(PlayerAction::Left).containsText("Or the CPU will"));
    chooseWithKeys(game, PlayerAction::Right, 2).runUntilText("CHOOSE A ROAD");
    CHECK(game.containsText("79"));
    game.tap(PlayerAction::Left, 0).tap(PlayerAction::Right, 1);
    game.tap(PlayerAction::Fire, 0).tap(PlayerAction::Fire, 1).runUntilText("A tie");
    game.runUntilText("Act 1 of 3");
    CHECK(getSavedExpedition(*loadOnlyRun(game)).base.isIntact());
}

TEST_CASE("the choices after a boss name its act", "[expedition]") {
    AppDriver game;
    CHECK(openRunChoices(game, createRunAfterWins(game, level::stagesPerAct)).containsText("ACT 1 CLEAR"));
}

TEST_CASE("a gamepad that joins during a stage chooses after it", "[expedition]") {
    using input::GamepadButton;
    AppDriver game;
    playCorridorStage(game.connectGamepads(1), createRunAfterWins(game, 0)).tap(PlayerAction::Up);
    game.tapButton(GamepadButton::A).winStage().runTicks(ui::ChoiceInput::idleTicks + 1);
    chooseWithKeys(game, PlayerAction::Left).tapButton(GamepadButton::Right).tapButton(GamepadButton::B);
    game.runUntilText("CHOOSE A ROAD"); // B fires, and does not also ask to quit
    CHECK(game.tapButton(GamepadButton::Start).containsText("SAVE AND QUIT"));
}

TEST_CASE("a won run unlocks a tier and a chassis, which the next setup accepts", "[expedition]") {
    AppDriver game;
    CHECK(winLastRunStage(game).containsText("Unlocked: tier 2, Scout"));
    CHECK_FALSE(game.getStores().saves.hasSavedGame());
    game.runTicks(80).confirm().tap(PlayerAction::Right).confirm().runUntilText("Act 1 of 3");
    const match::ExpeditionConfig config = getSavedExpedition(*loadOnlyRun(game.escape())).config;
    CHECK(config.tier == 2);
    CHECK(config.chassis[0] == Chassis::Scout);
    CHECK(game.relaunch().selectTitleEntry(TitleEntry::Expedition).containsText("Won in"));
}

TEST_CASE("a daily expedition counts its first try, and cannot be undone", "[expedition]") {
    AppDriver game;
    game.unixTime = runTestTime;
    const match::DayNumber today = store::getLocalDate(runTestTime);
    const auto openDaily = [&]() -> AppDriver& {
        return game.relaunch().selectTitleEntry(TitleEntry::Expedition).clickText("DAILY");
    };
    CHECK(openDaily().containsText("Your first try counts."));
    SECTION("in play") {
        game.confirm().confirm().runTicks(20).confirm().runTicks(100).hold(PlayerAction::Rewind).runTicks(40);
        CHECK_FALSE(game.output.audio.loops[render::LoopedSound::Rewind]);
        CHECK(game.release(PlayerAction::Rewind).runTicks(30).containsText("No rewind in a daily run"));
        CHECK_FALSE(game.runTicks(60).containsText("No rewind"));
        CHECK(game.escape().containsText("RESUME"));
        CHECK_FALSE(game.containsText("RESTART STAGE"));
        CHECK_FALSE(game.sendAction(UiAction::Debug).containsText("take it back"));
        CHECK(openDaily().containsText("A new run is practice."));
        CHECK(game.confirm().containsText("PAUSED"));
        CHECK(openDaily().clickText("PRACTISE").containsText("DAILY PRACTICE"));
        game.confirm().runUntilText("Practice run");
    }
    SECTION("at its end") {
        game.getSettings().speed = 50;
        loseRun(game, createRunAfterWins(game, 0, {}, {.dailyDate = today}));
        CHECK(game.containsText("The base was destroyed by"));
        CHECK(game.containsText("A streak of 1 day"));
        CHECK(game.containsText("assisted"));
        const std::string result = game.runTicks(80).confirm().clipboard.text;
        CHECK(result.contains(match::formatDayNumber(today)));

        CHECK(loseRun(game, createRunAfterWins(game, 0, {}, {.dailyDate = today}))
                  .containsText("This was practice."));
        game.unixTime = runTestTime + std::uint64_t{24} * 60 * 60;
        CHECK(openDaily().containsText("Your first try counts."));
        CHECK(game.containsText("Daily streak: 1 day"));
        game.clipboard.text.clear();
        CHECK(game.tap(PlayerAction::Left).clickText("COPY RESULT").clipboard.text == result);
        game.unixTime = runTestTime + std::uint64_t{3} * 24 * 60 * 60;
        CHECK(openDaily().containsText("Daily streak: 0 days"));
        game.runUntilText("Longest streak: 1 day");
    }
}
