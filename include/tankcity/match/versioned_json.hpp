#pragma once

#include "tankcity/match/json_serializer.hpp"

// The format name and version that every stored JSON file starts with. All that reads throws FormatError.
namespace tankcity::match {

struct FileFormat {
    std::string_view name;
    int version; // the one that is written, and the newest that is read
    std::size_t maxValueCount = 100'000;
};

// Returns an object with the format's name and version, followed by `fields`.
Json addFormatHeader(FileFormat format, const Json& fields);
void checkFormatHeader(FileFormat format, const nlohmann::json& json);

// Parses a whole file, and checks its format header.
nlohmann::json parseVersionedJson(FileFormat format, std::string_view bytes);

// Returns the string at `key` unchanged. JsonReader would replace its control characters with spaces.
std::optional<std::string> findRawString(const nlohmann::json& json, const char* key);

} // namespace tankcity::match
