#include "tankcity/core/format.hpp"
#include "tankcity/match/versioned_json.hpp"
#include "tankcity/store/progress.hpp"
#include "tankcity/store/score_keys.hpp"

namespace tankcity::store {
namespace {

constexpr match::FileFormat progressFormat{"progress", 3, 1'000'000};

// Up to version 2 a stage had one `cleared` for all player configs. It goes to those that scored on the
// stage. Only a bot teammate clears a stage on which no human scores.
void migrateClearedFlag(nlohmann::json& stage) {
    if (!stage.contains("cleared") || stage["cleared"] != true) return;
    std::vector<match::PlayerConfig> clearedBy;
    for (const match::PlayerConfig playerConfig : match::allPlayerConfigs)
        if (const auto record = stage.find(toString(playerConfig));
            record != stage.end() && record->contains("points") && (*record)["points"] != 0)
            clearedBy.push_back(playerConfig);
    if (clearedBy.empty()) clearedBy.push_back(match::PlayerConfig::WithBot);
    for (const match::PlayerConfig playerConfig : clearedBy)
        if (nlohmann::json& record = stage[std::string{toString(playerConfig)}];
            record.is_object() || record.is_null())
            record["cleared"] = true;
}

// Up to version 2 a table had no mode, and its name was an English heading. Only a duel's scores have
// `roundsLost`, which tells its table from that of a level whose own name starts with the prefix.
void migrateTableName(nlohmann::json& table) {
    constexpr std::string_view duelPrefix = "Duel in ";
    if (!table.is_object() || table.contains("mode")) return;
    const nlohmann::json::json_pointer roundsLost{"/scores/0/roundsLost"};
    const std::string name = match::findRawString(table, "name").value_or("");
    if (match::findRawString(table, "pack") == endlessPackId) {
        table["mode"] = toString(sim::GameMode::Endless);
        table["name"] = "";
    } else if (table.contains(roundsLost) && !table[roundsLost].is_null()) {
        table["mode"] = toString(sim::GameMode::Duel);
        if (name.starts_with(duelPrefix)) table["name"] = name.substr(duelPrefix.size());
    }
}

// Returns `stored` in the order that its functions require, without repeated entries or invalid dates.
ExpeditionProgress normalizeExpedition(ExpeditionProgress stored, std::vector<std::string>& errors) {
    for (int index = 0; ExpeditionResult& daily : stored.dailies) {
        if (!match::isValidDate(daily.dailyDate.value_or(0))) {
            errors.push_back(formatText("/expedition/dailies/{}/date is {}, expected a date as YYYYMMDD",
                                        index, match::toJson(daily.dailyDate).dump()));
            daily.dailyDate.reset(); // merge() skips it
        }
        ++index;
    }
    ExpeditionProgress normalized;
    normalized.merge(stored);
    return normalized;
}

} // namespace

io::PartialParseResult<Progress> readProgress(std::string_view bytes) {
    nlohmann::json json = match::parseVersionedJson(progressFormat, bytes);
    if (json.contains("stages")) std::ranges::for_each(json["stages"], migrateClearedFlag);
    if (json.contains("tables")) std::ranges::for_each(json["tables"], migrateTableName);
    io::PartialParseResult<Progress> result;
    match::JsonReader{json, &result.errors}.read(result.value);
    result.value.expedition = normalizeExpedition(std::move(result.value.expedition), result.errors);
    return result;
}

std::string writeProgress(const Progress& progress) {
    return match::addFormatHeader(progressFormat, match::toJson(progress)).dump(2) + '\n';
}

} // namespace tankcity::store
