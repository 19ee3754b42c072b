#include "tankcity/match/json_serializer.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/sim/terrain_dynamics.hpp"
#include "tankcity/sim/validation.hpp"

#include <ranges>
#include <utility>

namespace tankcity::match {
namespace {

constexpr char partialBrickSymbolBase = 'a' - 1; // plus a cell's subtile mask, 1 to 14
constexpr char ageSeparator = '|';               // between a row's symbols and its ages
constexpr std::string_view ageDigits = "0123456789abcdef";

static_assert(ageDigits.size() == sim::maxTileAge + 1, "each age needs a digit");
static_assert(sim::terrainSymbols.find_first_of("abcdefghijklmn|") == std::string_view::npos,
              "a terrain symbol must differ from the partial brick symbols and from ageSeparator");

// Returns 0 for a terrain that has no age.
int getMaxAge(sim::Terrain terrain) {
    switch (terrain) {
    case sim::Terrain::Bridge: return sim::lastBridgeAge;
    case sim::Terrain::BrokenBridge:
    case sim::Terrain::IceHole: return sim::lastOpeningAge;
    case sim::Terrain::Fire: return sim::lastFireAge;
    case sim::Terrain::ThinIce: return sim::lastThinIceAge;
    case sim::Terrain::Mine: return sim::lastMineAge;
    case sim::Terrain::Piston: return sim::pistonSlamAge;
    case sim::Terrain::OpenGate: return sim::lastOpenGateAge;
    default: return 0;
    }
}

char toTileSymbol(sim::Tile tile) {
    if (tile.isPartBrick())
        return static_cast<char>(partialBrickSymbolBase + static_cast<int>(tile.getPieces()));
    return sim::terrainSymbols[static_cast<std::size_t>(tile.getTerrain())];
}

std::optional<sim::Tile> parseTileSymbol(char symbol) {
    if (const std::size_t terrain = sim::terrainSymbols.find(symbol); terrain != std::string_view::npos)
        return sim::Tile{static_cast<sim::Terrain>(terrain)};
    const auto mask = static_cast<sim::Pieces>(symbol - partialBrickSymbolBase);
    if (mask == 0 || mask >= sim::allPieces) return std::nullopt;
    return sim::Tile{sim::Terrain::Brick}.without(~mask);
}

std::string_view getRowSymbols(std::string_view rowText) {
    return rowText.substr(0, rowText.find(ageSeparator));
}

std::string describeJsonValue(const nlohmann::json& json) {
    if (json.is_array()) return "an array of " + formatEntryCount(std::ssize(json));
    return json.is_object() ? "an object" : formatJsonValue(json);
}

} // namespace

JsonObjectBuilder::JsonObjectBuilder() {
    constexpr std::size_t typicalFieldCount = 20;
    fields_.reserve(typicalFieldCount);
}

JsonObjectBuilder::~JsonObjectBuilder() = default;

void JsonObjectBuilder::addField(std::string_view name, Json&& value) {
    fields_.emplace_back(name, std::move(value));
}

Json JsonObjectBuilder::finish() {
    Json json = Json::object();
    auto& object = json.get_ref<Json::object_t&>();
    object.reserve(fields_.size());
    for (auto& [name, value] : fields_) object.emplace_back(std::move(name), std::move(value));
    return json;
}

Json mapToJson(const sim::TileMap& map) {
    Json rows = Json::array();
    for (int row = 0; row < map.getRowCount(); ++row) {
        std::string symbols(static_cast<std::size_t>(map.getColumnCount()), ' ');
        std::string ages = symbols;
        for (std::size_t index = 0; index < symbols.size(); ++index) {
            const sim::Tile tile = map[{static_cast<int>(index), row}];
            symbols[index] = toTileSymbol(tile);
            ages[index] = ageDigits[static_cast<std::size_t>(tile.getAge())];
        }
        if (ages.find_first_not_of('0') != std::string::npos) symbols += ageSeparator + ages;
        rows.push_back(std::move(symbols));
    }
    return rows;
}

std::string formatJsonValue(const nlohmann::json& json) {
    constexpr std::size_t maxLength = 80;
    const std::string text = json.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
    return text.size() > maxLength ? text.substr(0, maxLength) + "..." : text;
}

std::string formatEntryCount(std::int64_t count) {
    return formatText("{} {}", count, count == 1 ? "entry" : "entries");
}

void throwFieldError(std::string field, std::string value, std::string expected) {
    throw FormatError{
        sim::ValidationError{std::move(field), std::move(value), std::move(expected)}.toString()};
}

std::int64_t JsonReader::readInteger(std::int64_t min, std::int64_t max) const {
    // A double holds every integer in the range exactly, and does not wrap one that is outside it.
    const bool isInRange = json_.is_number_integer() && json_.get<double>() >= static_cast<double>(min) &&
                           json_.get<double>() <= static_cast<double>(max);
    if (!isInRange) fail(formatText("an integer from {} to {}", min, max));
    return json_.get<std::int64_t>();
}

std::string_view JsonReader::readString() const {
    require(json_.is_string(), "a string");
    return json_.get_ref<const std::string&>();
}

std::size_t JsonReader::readEnumIndex(std::span<const std::string_view> names) const {
    const auto found = json_.is_string() ? std::ranges::find(names, readString()) : names.end();
    if (found == names.end() || found->empty()) {
        std::vector<std::string_view> validNames{std::from_range, names};
        std::erase(validNames, "");
        fail("one of " + joinText(validNames, ", "));
    }
    return static_cast<std::size_t>(found - names.begin());
}

sim::TileMap JsonReader::readMap() const {
    require(json_.is_array() && sim::isFieldSide(std::ssize(json_)), "an array of 16 to 64 rows");
    const auto columnCount = std::ssize(getRowSymbols(getElement(0).readString()));
    getElement(0).require(sim::isFieldSide(columnCount), "16 to 64 cells");

    sim::TileMap map{static_cast<int>(columnCount), static_cast<int>(json_.size())};
    for (int row = 0; row < map.getRowCount(); ++row)
        getElement(static_cast<std::size_t>(row)).readMapRow(map, row);
    return map;
}

void JsonReader::readMapRow(sim::TileMap& map, int row) const {
    const std::string_view symbols = getRowSymbols(readString());
    if (std::ssize(symbols) != map.getColumnCount())
        fail(formatText("{} cells, as in the first row", map.getColumnCount()));
    std::string_view ages = readString().substr(symbols.size());
    if (!ages.empty()) {
        ages.remove_prefix(1);
        if (ages.size() != symbols.size()) fail(formatText("{} age digits after '|'", symbols.size()));
    }
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        const std::optional<sim::Tile> tile = parseTileSymbol(symbols[index]);
        if (!tile) fail(formatText("a terrain symbol at index {}", index));
        const std::size_t age = ages.empty() ? 0 : ageDigits.find(ages[index]);
        if (const int maxAge = getMaxAge(tile->getTerrain()); std::cmp_greater(age, maxAge))
            fail(formatText("an age of at most {} for '{}' at index {}", maxAge, symbols[index], index));
        map[{static_cast<int>(index), row}] = age == 0 ? *tile : tile->withAge(static_cast<int>(age));
    }
}

void JsonReader::requireArray(std::size_t maxSize) const {
    if (!json_.is_array() || json_.size() > maxSize)
        fail("an array of at most " + formatEntryCount(static_cast<std::int64_t>(maxSize)));
}

void JsonReader::failOnSlot(int slot, int slotCount) const {
    throwFieldError(getPath(), formatText("in slot {}", slot),
                    formatText("an unused slot below {}", slotCount));
}

void JsonReader::fail(std::string_view expected) const {
    throwFieldError(getPath(), describeJsonValue(json_), std::string{expected});
}

std::string JsonReader::getPath() const {
    std::string path;
    for (const JsonReader* reader = this; reader->parent_ != nullptr; reader = reader->parent_)
        path.insert(0, !reader->key_.empty() ? formatText("/{}", reader->key_)
                                             : formatText("/{}", reader->index_));
    return path.empty() ? "the JSON value" : path;
}

} // namespace tankcity::match
