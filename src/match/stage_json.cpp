#include "tankcity/match/stage_json.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/match/expedition/setup_validation.hpp"
#include "tankcity/match/replay.hpp"
#include "tankcity/match/roster.hpp"
#include "tankcity/sim/validation.hpp"

namespace tankcity::match {
namespace {

void throwIfError(const std::optional<sim::ValidationError>& error, std::string_view parentPath) {
    if (error) throw FormatError{error->toString(parentPath)};
}

// What "billing" has in place of the mode and the slots, up to version 2.
struct LegacyMatchInfo {
    std::optional<sim::GameMode> mode;
    PlayerConfig playerConfig = PlayerConfig::Solo;

    static void visitFields(auto& self, auto& visit) {
        visit("mode", self.mode);
        visit("crew", self.playerConfig);
    }
};

void migrateMatchInfo(const nlohmann::json& json, StageSetup& setup) {
    LegacyMatchInfo legacy;
    JsonReader{json}("billing", legacy);
    if (legacy.mode) return;

    MatchInfo& matchInfo = setup.matchInfo;
    matchInfo.mode = matchInfo.endlessSeed ? sim::GameMode::Endless : setup.level.getMode();
    matchInfo.players = createPlayerSlots(
        matchInfo.mode, Roster{.humanCount = legacy.playerConfig == PlayerConfig::Pair ? 2 : 1,
                               .partnerCount = legacy.playerConfig == PlayerConfig::WithBot ? 1 : 0});
    const std::string storedName = formatText("\"{}\"", toString(legacy.playerConfig));
    if (matchInfo.getPlayerConfig() != legacy.playerConfig)
        throwFieldError("/billing/crew", storedName, R"("pair" or "withComputer" in an arena)");
    if (setup.playerStates.size() != matchInfo.players.size())
        throw FormatError{formatText("/standings has {}, but /billing/crew {} requires {}",
                                     formatEntryCount(setup.playerStates.size()), storedName,
                                     matchInfo.players.size())};
}

void checkMode(const StageSetup& setup) {
    const MatchInfo& matchInfo = setup.matchInfo;
    const bool isEndless = sim::getStageSource(matchInfo.mode) == sim::StageSource::Generator;
    if (isEndless != matchInfo.endlessSeed.has_value())
        throwFieldError("/billing/endlessSeed", toJson(matchInfo.endlessSeed).dump(),
                        formatText(R"({} when /billing/mode is "{}")", isEndless ? "an integer" : "null",
                                   toString(matchInfo.mode)));
    if (sim::gameModeDefinitions[matchInfo.mode].teamCount != setup.level.layout.bases.size())
        throwFieldError(
            "/billing/mode", toJson(matchInfo.mode).dump(),
            formatText(R"("{}" to match the bases of /level/layout)", toString(setup.level.getMode())));
}

void checkPlayers(const StageSetup& setup) {
    const MatchInfo& matchInfo = setup.matchInfo;
    const PlayerSlots& players = matchInfo.players;
    if (setup.playerStates.size() > players.size())
        throw FormatError{formatText("/standings has {}, but /billing/players requires at most {}",
                                     formatEntryCount(setup.playerStates.size()), players.size())};
    for (int index = 0; index < players.size(); ++index)
        if (const sim::TeamId team = getDefaultTeam(matchInfo.mode, index); players[index].team != team)
            throwFieldError(formatText("/billing/players/{}/team", index), toJson(players[index].team).dump(),
                            toJson(team).dump());
    throwIfError(sim::validateTeams(setup.level, matchInfo.mode, setup.listPlayerTeams()), {});
}

} // namespace

void checkTimestamp(std::uint64_t timestamp) {
    if (timestamp > maxTimestamp)
        throwFieldError("/date", formatText("{}", timestamp), formatText("at most {}", maxTimestamp));
}

void checkLevel(const sim::Level& level) {
    throwIfError(sim::validateLevel(level), "/level");
}

void checkStageNumber(const MatchInfo& matchInfo, int maxCount) {
    if (matchInfo.stageNumber < 1 || matchInfo.stageNumber > matchInfo.stageCount ||
        matchInfo.stageCount > maxCount)
        throw FormatError{
            formatText("/billing has stage {} of {}, expected 1 <= stageNumber <= stageCount <= {}",
                       matchInfo.stageNumber, matchInfo.stageCount, maxCount)};
    if (sim::getStageSource(matchInfo.mode) == sim::StageSource::Generator &&
        matchInfo.stageCount != matchInfo.stageNumber)
        throwFieldError("/billing/stageCount", formatText("{}", matchInfo.stageCount),
                        formatText("{} (equal to stageNumber in an endless game)", matchInfo.stageNumber));
}

void completeSetup(const nlohmann::json& json, StageSetup& setup) {
    checkLevel(setup.level);
    migrateMatchInfo(json, setup);
    checkMode(setup);
    checkPlayers(setup);
    checkExpeditionSetup(setup);
}

Json writeWorld(const sim::World& world) {
    Json json = toJson(world);
    // readWorld() takes what never changes during a stage from the initial world.
    json.erase("mode");
    json["layout"] = {{"starts", toJson(world.layout.playerSpawnPoints)}};
    for (const char* key : {"arrivals", "pace", "limits"}) json["spawner"].erase(key);
    return json;
}

std::optional<sim::World> readWorld(const nlohmann::json& json, std::string_view key,
                                    const sim::World& initialWorld, const PlayerSlots& players) {
    if (!json.contains(key)) return std::nullopt;
    sim::World world = initialWorld;
    JsonReader{json}(key, world);
    throwIfError(sim::validateWorld(world, initialWorld), formatText("/{}", key));
    if (world.players.size() > players.size())
        throw FormatError{formatText("/{}/players has {}, but /billing/players requires at most {}", key,
                                     formatEntryCount(world.players.size()), players.size())};
    return world;
}

} // namespace tankcity::match
