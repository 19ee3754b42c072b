#include "tankcity/level/import/json_level.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/normalized_text.hpp"

#include <cmath>

namespace tankcity::level {

const JsonLevel::Value& JsonLevel::getField(const Value& object, const char* key) const {
    static const Value absent;
    if (!object.is_object() && !object.is_null())
        throwError(object, translate("this must be an object, as in {{\"{}\": ...}}", key));
    const auto found = object.find(key);
    return found == object.end() ? absent : *found;
}

const JsonLevel::Value& JsonLevel::getList(const Value& object, const char* key) const {
    const Value& value = getField(object, key);
    if (!value.is_array() && !value.is_null())
        throwError(value, translate("'{}' must be a list, in [ ]", key));
    return value;
}

std::string_view JsonLevel::getString(const Value& value, std::string_view description) const {
    // TRANSLATORS: the argument is a key, or a noun phrase such as "a row"
    if (!value.is_string()) throwError(value, translate("{} must be text, in quotes", description));
    return value.get_ref<const std::string&>();
}

std::u32string JsonLevel::readSymbols(const Value& value, std::string_view description) const {
    return std::u32string{NormalizedText{getString(value, description)}.getNormalized()};
}

std::string JsonLevel::findText(const char* key) const {
    const Value& value = getField(root_, key);
    return value.is_string() ? sanitizeText(getString(value, key)) : "";
}

int JsonLevel::getInteger(const Value& object, const char* key, ValueRange range) const {
    const Value& value = getField(object, key);
    if (value.is_null()) throwError(object, translate("'{}' is missing here (add it)", key));
    const double number = value.is_number() ? value.get<double>() : std::nan("");
    if (number != std::floor(number) || number < range.min || number > range.max)
        throwError(value,
                   value.is_string()
                       ? translate("'{}' must be a whole number from {} to {}, not in quotes", key, range.min,
                                   range.max)
                       : translate("'{}' must be a whole number from {} to {}", key, range.min, range.max));
    return static_cast<int>(number);
}

sim::SpawnLayout JsonLevel::resolveLayout(const std::vector<Marker>& markers,
                                          const std::vector<const Value*>& sources,
                                          const sim::TileMap& map) const {
    try {
        return resolveMarkers(markers, map);
    } catch (const ParseError&) {
        // Each location costs a pass over the file, but the error is among the first few distinct markers.
        std::vector<Marker> located;
        for (std::size_t index = 0;
             index < markers.size() && located.size() < 2 * std::size_t{sim::maxEntries}; ++index) {
            const Marker& marker = markers[index];
            const auto isSame = [&](const Marker& other) {
                return other.kind == marker.kind && other.cell == marker.cell;
            };
            if (std::ranges::none_of(located, isSame))
                located.emplace_back(marker).location = getLocation(*sources[index]);
        }
        resolveMarkers(located, map);
        throw;
    }
}

} // namespace tankcity::level
