#include "tankcity/match/versioned_json.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/json_parser.hpp"
#include "tankcity/core/translation.hpp"

namespace tankcity::match {

Json addFormatHeader(FileFormat format, const Json& fields) {
    Json json{{"format", formatText("Tank City {}", format.name)}, {"version", format.version}};
    json.update(fields);
    return json;
}

void checkFormatHeader(FileFormat format, const nlohmann::json& json) {
    if (!json.contains("format") || json["format"] != formatText("Tank City {}", format.name))
        // TRANSLATORS: the argument is the English name of a file format, such as "settings" or "replay"
        throw FormatError{translate("this is not a Tank City {} file", format.name)};
    if (!json.contains("version")) throwFieldError("/version", "missing", "a positive integer");
    int version = 0;
    JsonReader{json}("version", version, {.min = 1});
    if (version > format.version) {
        throw UnsupportedFileError{translate("this {} file is from a newer release (its format is version "
                                             "{}, and this release reads up to {}: update Tank City)",
                                             format.name, version, format.version)};
    }
}

nlohmann::json parseVersionedJson(FileFormat format, std::string_view bytes) {
    if (bytes.empty()) throw FormatError{translate("the file is empty")};
    requireUtf8(bytes);
    nlohmann::json json = parseJson(stripComments(bytes), format.maxValueCount);
    checkFormatHeader(format, json);
    return json;
}

std::optional<std::string> findRawString(const nlohmann::json& json, const char* key) {
    if (!json.contains(key) || !json[key].is_string()) return std::nullopt;
    return json[key].get<std::string>();
}

} // namespace tankcity::match
