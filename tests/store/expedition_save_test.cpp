#include "match/expedition_fixtures.hpp"
#include "store/store_fixtures.hpp"
#include "support/random_play.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/match/expedition/offers.hpp"
#include "tankcity/match/json_serializer.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/sim/hash.hpp"

using namespace tankcity;
using namespace tankcity::store;
using namespace tankcity::test;

TEST_CASE("an expedition continues between stages and within one, and its replay verifies", "[R1]") {
    const TestPaths testPaths;
    const auto resumeSavedRun = [&] {
        UserStores stores{testPaths.paths};
        return stores.saves.resume(stores.saves.listIds().at(0)).value();
    };
    const match::GameSession pending = changeRunState(
        winRunStage(skipToRunStage(createRunSession(4, {.tier = level::maxTier}, twoHumans), 7)),
        [](match::SessionState& state, match::ExpeditionState& expedition) {
            expedition.base = {.hitPoints = 2, .lostPieces = {{1, 15}}};
            for (Random random{1}; PlayerState& player : state.playerStates)
                match::addRandomUpgrades(player.loadout, 14, random);
        });
    UserStores{testPaths.paths}.saves.save(pending, FriendlyFire::Stun);
    const ResumedGame between = resumeSavedRun();
    CHECK((isChoicePending(between.session) && !between.runner));
    CHECK(between.session.getStage().sourcePath.empty());

    const match::ExpeditionChoices choices{.votes = {{level::Road::Risky}}};
    const match::GameSession session = applyChoices(between.session, choices);
    const match::StageSetup setup = session.createStageSetup();
    CHECK(match::toJson(setup) == match::toJson(applyChoices(pending, choices).createStageSetup()));

    match::StageRunner runner{setup};
    RandomKeys keys{1};
    for (Events events; runner.getWorld().tick < 250;) runner.advance(keys.next(), events);
    UserStores{testPaths.paths}.saves.save(session, runner);
    const ResumedGame within = resumeSavedRun();
    CHECK(computeHash(within.runner.value().getWorld()) == computeHash(runner.getWorld()));
    CHECK(within.runner.value().getRewindableTicks() == runner.getRewindableTicks());
    CHECK(match::toJson(within.session.createStageSetup()) == match::toJson(setup));

    const match::Replay replay = match::readReplay(writeReplay(makeReplay(setup, runner.getInputLog(), 0)));
    CHECK(findFirstDifference(replay).value_or("").empty());
    CHECK(computeHash(replay.keyframes.back()) == computeHash(runner.getWorld()));
}

TEST_CASE("a saved expedition with an inconsistent field is refused, and the error names a field") {
    const auto toSaveJson = [](const match::GameSession& session) {
        return nlohmann::json::parse(
            writeSaveGame({.stats = {}, .levelId = {}, .setup = session.createStageSetup()}));
    };
    const nlohmann::json run = toSaveJson(winRunStage(createRunSession(1)));
    const nlohmann::json campaign = toSaveJson(createCampaign(1));
    struct Change {
        const nlohmann::json* file;
        const char* field;
        const char* value;
        const char* namedField = field;
    };
    for (const auto& [file, field, value, namedField] : std::initializer_list<Change>{
             {&run, "/billing/expedition", "null"},
             {&run, "/billing/stageCount", "16"},
             {&run, "/billing/stageNumber", "3"},
             {&run, "/billing/variant/difficulty", R"("easy")", "/billing/variant"},
             {&run, "/billing/expedition/route", "[]"},
             {&run, "/billing/expedition/route/0/road", R"("risky")"},
             {&run, "/billing/expedition/route/1/prize", "{}"},
             {&run, "/billing/expedition/route/1", R"({"road":"risky"})"},
             {&run, "/billing/expedition/route/1", R"({"road":"risky","prize":{}})", "isChoicePending"},
             {&run, "/billing/expedition/config/tier", "6"},
             {&run, "/billing/expedition/config/dailyDate", "20270230"},
             {&run, "/billing/expedition/base/hitPoints", "0"},
             {&run, "/standings/0/loadout/upgrades", R"(["ram","ram"])"},
             {&run, "/rules/ruleSet", R"("1990")"},
             {&run, "/rules/difficulty", R"("hard")"},
             {&run, "/rules/expedition/hazards", R"(["swarm","swarm"])"},
             {&run, "/rules/expedition/base/hitPoints", "1", "/rules/expedition/base"},
             {&run, "/state", "{}", "isChoicePending"},
             {&campaign, "/billing/expedition", "{}"},
             {&campaign, "/standings/0/loadout", R"({"chassis":"scout"})"},
             {&campaign, "/rules/expedition", R"({"hazards":["plating"]})"}}) {
        nlohmann::json changed = *file;
        changed[nlohmann::json::json_pointer{field}] = nlohmann::json::parse(value);
        std::string message;
        try {
            readSaveGame(changed.dump());
        } catch (const FormatError& error) {
            message = error.what();
        }
        CAPTURE(field, value, message);
        CHECK(contains(message, namedField));
    }
}
