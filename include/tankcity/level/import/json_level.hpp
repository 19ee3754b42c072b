#pragma once

#include "tankcity/core/json_parser.hpp"
#include "tankcity/level/level_markers.hpp"
#include "tankcity/level/level_reader.hpp"

#include <nlohmann/json.hpp>

// Shared by the readers of the two JSON level formats. This header is private to `level`.
namespace tankcity::level {

// A parsed file, whose errors can be reported with a source location.
class JsonLevel {
public:
    using Value = nlohmann::json;

    explicit JsonLevel(std::string_view text) : text_(text), root_(parseJson(text)) {}

    const Value& getRoot() const { return root_; }

    SourceLocation getLocation(const Value& value) const { return locateJsonValue(text_, root_, value); }
    [[noreturn]] void throwError(const Value& value, const std::string& message) const {
        throw ParseError{getLocation(value), message};
    }

    // Returns null if `key` is absent.
    const Value& getField(const Value& object, const char* key) const;

    // Returns an empty value if `key` is absent.
    const Value& getList(const Value& object, const char* key) const;

    std::string_view getString(const Value& value, std::string_view description) const;

    // Returns the normalized text of a string that holds keywords or symbols.
    std::u32string readSymbols(const Value& value, std::string_view description) const;

    // Returns the string at the top-level `key`, or "" if there is none.
    std::string findText(const char* key) const;

    int getInteger(const Value& object, const char* key, ValueRange range) const;

    // As resolveMarkers. `sources` has the value of each marker, whose location is computed only on an error.
    sim::SpawnLayout resolveLayout(const std::vector<Marker>& markers,
                                   const std::vector<const Value*>& sources, const sim::TileMap& map) const;

private:
    std::string_view text_;
    Value root_;
};

// Both complete `parsed`, whose level has its default pace. They throw ParseError.
void readTokenJson(const JsonLevel& file, ParsedLevel& parsed);
void readRectangleJson(const JsonLevel& file, ParsedLevel& parsed);

} // namespace tankcity::level
