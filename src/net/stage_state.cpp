#include "tankcity/net/stage_state.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/core/json_parser.hpp"
#include "tankcity/core/parse_error.hpp"
#include "tankcity/match/json_serializer.hpp"
#include "tankcity/match/stage_json.hpp"
#include "tankcity/net/session_types.hpp"

namespace tankcity::net {
namespace {

constexpr std::size_t maxLevelTextLength = 500;
constexpr std::size_t maxStateJsonBytes = std::size_t{256} << 10U;
constexpr std::size_t maxStageListJsonBytes = std::size_t{8} << 20U;

// A level's name can fill a level file.
sim::Level limitLevelTexts(sim::Level level) {
    for (std::string* text : {&level.name, &level.author, &level.description})
        if (text->size() > maxLevelTextLength) *text = limitText(*text, maxLevelTextLength);
    return level;
}

std::string compressJson(const match::Json& json) {
    return compressGzip(json.dump() + '\n');
}

nlohmann::json decompressJson(std::string_view bytes, std::size_t maxBytes) {
    return parseJson(GzipLineReader{bytes, maxBytes}.next(maxBytes).value_or(""));
}

} // namespace

std::string writeStageState(const match::GameSession& session, const sim::World& world) {
    match::StageSetup setup = session.createStageSetup(world.rules.friendlyFire);
    setup.level = limitLevelTexts(std::move(setup.level));
    match::SessionStats stats = session.getStats();
    stats.id = 0;

    match::Json json = match::toJson(setup);
    json["log"] = match::toJson(stats);
    if (world.tick > 0) json["state"] = match::writeWorld(world);
    return compressJson(json);
}

StageState readStageState(std::string_view bytes, PendingChoice pendingChoice) {
    const nlohmann::json json = decompressJson(bytes, maxStateJsonBytes);
    match::StageSetup setup;
    match::SessionStats stats;
    match::JsonReader{json}.read(setup);
    match::JsonReader{json}("log", stats);
    match::completeSetup(json, setup);
    match::checkStageNumber(setup.matchInfo, hasListedStages(setup.matchInfo.mode) ? maxOnlineStageCount
                                                                                   : match::maxStageCount);
    if (setup.matchInfo.expedition && setup.matchInfo.expedition->isChoicePending &&
        (pendingChoice == PendingChoice::Refused || json.contains("state")))
        throw FormatError{"/billing/expedition/isChoicePending is true, expected false for a stage in play"};

    match::GameSession session{
        match::SessionState{.matchInfo = setup.matchInfo,
                            .seed = setup.seed,
                            .playerStates = setup.playerStates,
                            .stats = stats,
                            .stage = {std::make_shared<const sim::Level>(setup.level)}}};
    const sim::World initialWorld = session.createStageSetup(setup.rules.friendlyFire).createWorld();
    const sim::World world =
        match::readWorld(json, "state", initialWorld, session.getPlayers()).value_or(initialWorld);
    if (match::toJson(world.rules) != match::toJson(initialWorld.rules))
        throw FormatError{"/state/rules differs from /rules"};
    return {std::move(session), world};
}

std::string writeStageList(const match::GameSession& session) {
    match::Json levels = match::Json::array();
    for (const match::Stage& stage : session.getStageSequence().getStages())
        levels.push_back(match::toJson(limitLevelTexts(*stage.level)));
    return compressJson(levels);
}

std::vector<match::Stage> readStageList(std::string_view bytes, const match::GameSession& session) {
    const nlohmann::json json = decompressJson(bytes, maxStageListJsonBytes);
    const int expectedCount = hasListedStages(session.getMode()) ? session.getStageCount() : 0;
    if (!json.is_array() || std::ssize(json) != expectedCount)
        throw FormatError{
            formatText("the stage list is not an array of {}", match::formatEntryCount(expectedCount))};

    std::vector<match::Stage> stages;
    for (const nlohmann::json& levelJson : json) {
        auto level = std::make_shared<sim::Level>();
        match::JsonReader{levelJson}.read(*level);
        match::checkLevel(*level);
        if (level->getMode() != session.getLevel().getMode())
            throw FormatError{formatText("stage {} of the list is for another mode", stages.size() + 1)};
        stages.push_back({std::move(level)});
    }
    return stages;
}

match::GameSession adoptSession(const match::GameSession& session, match::SessionId id,
                                const match::StageSequence& stages) {
    match::SessionState state{session.getMatchInfo(), session.getSeed(),  session.getPlayerStates(),
                              session.getStats(),     session.getStage(), stages};
    state.stats.id = id;
    if (!stages.getStages().empty()) state.contentId = computeContentId(stages.getStages());
    return match::GameSession{std::move(state)};
}

} // namespace tankcity::net
