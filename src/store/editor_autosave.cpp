#include "tankcity/store/editor_autosave.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/hex.hpp"
#include "tankcity/match/stage_json.hpp"
#include "tankcity/match/versioned_json.hpp"

namespace tankcity::store {
namespace {

constexpr match::FileFormat autosaveFormat{"draft", 3};

// A JSON string must be UTF-8, but a path or a file's content need not be. From version 3, such bytes are
// stored in hexadecimal, under the key with this suffix.
constexpr std::string_view hexKeySuffix = "Hex";

void storeBytes(match::Json& json, std::string key, std::string_view bytes) {
    if (isValidUtf8(bytes)) {
        json[key] = bytes;
        return;
    }
    json[key.append(hexKeySuffix)] = encodeHex(bytes);
}

std::optional<std::string> loadBytes(const nlohmann::json& json, const char* key) {
    const std::string hexKey = formatText("{}{}", key, hexKeySuffix);
    const std::optional<std::string> hex = match::findRawString(json, hexKey.c_str());
    if (!hex) return match::findRawString(json, key);
    std::optional<std::string> bytes = decodeHex(*hex);
    if (!bytes)
        match::throwFieldError("/" + hexKey, match::formatJsonValue(json[hexKey]),
                               "pairs of hexadecimal digits");
    return bytes;
}

std::vector<level::AuthorTime> loadAuthorTimes(const nlohmann::json& json) {
    std::vector<level::AuthorTime> authorTimes;
    for (const nlohmann::json& value : json.value("authorTimes", nlohmann::json::array())) {
        if (!value.is_string())
            match::throwFieldError("/authorTimes", match::formatJsonValue(value), "a list of strings");
        const std::u32string text = decodeUtf8(value.get<std::string>());
        authorTimes.push_back(level::parseAuthorTime({text, {}}));
    }
    return authorTimes;
}

} // namespace

EditorAutosave readEditorAutosave(std::string_view bytes) {
    const nlohmann::json json = match::parseVersionedJson(autosaveFormat, bytes);
    EditorAutosave autosave;
    match::JsonReader{json}.read(autosave);
    match::checkLevel(autosave.level);
    match::checkTimestamp(autosave.timestamp);
    if (const std::optional<std::string> file = loadBytes(json, "file"))
        autosave.sourceFile = {pathFromUtf8(*file), loadBytes(json, "fileText")};
    autosave.directory = pathFromUtf8(loadBytes(json, "directory").value_or(""));
    autosave.authorTimes = loadAuthorTimes(json);
    return autosave;
}

std::string writeEditorAutosave(const EditorAutosave& autosave) {
    match::Json json = match::addFormatHeader(autosaveFormat, match::toJson(autosave));
    if (autosave.sourceFile) storeBytes(json, "file", pathToUtf8(autosave.sourceFile->file));
    if (autosave.sourceFile && autosave.sourceFile->text)
        storeBytes(json, "fileText", *autosave.sourceFile->text);
    if (!autosave.directory.empty()) storeBytes(json, "directory", pathToUtf8(autosave.directory));
    for (const level::AuthorTime& authorTime : autosave.authorTimes)
        json["authorTimes"].push_back(level::formatAuthorTime(authorTime));
    return json.dump(-1, ' ', false, match::Json::error_handler_t::replace) + '\n';
}

} // namespace tankcity::store
