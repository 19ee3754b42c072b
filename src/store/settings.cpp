#include "tankcity/store/settings.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/match/versioned_json.hpp"

namespace tankcity::store {
namespace {

constexpr match::FileFormat settingsFormat{"settings", 3};

// Version 1 has no order button, and may use the default one for another action.
void migrateOrderButton(const nlohmann::json& json, input::GamepadBindings& buttons) {
    if (json.contains(nlohmann::json::json_pointer{"/buttons/order"})) return;
    input::GamepadButton& button = buttons[input::PlayerAction::Order];
    for (int index = 0; std::ranges::count(buttons.inputs, button) > 1; ++index)
        button = static_cast<input::GamepadButton>(index);
}

// Resets all the buttons, since the default of a single one might conflict with the others.
void resetInvalidButtons(io::PartialParseResult<Settings>& result) {
    const auto& buttons = result.value.buttons.inputs;
    for (const input::PlayerAction action : input::allPlayerActions) {
        if (!input::isReserved(buttons[action]) && std::ranges::count(buttons, buttons[action]) == 1)
            continue;
        result.errors.push_back(
            formatText(R"(/buttons/{} is "{}", expected an unused button other than start and select)",
                       toString(action), toString(buttons[action])));
        result.value.buttons = Settings{}.buttons;
        return;
    }
}

} // namespace

io::PartialParseResult<Settings> readSettings(std::string_view bytes) {
    const nlohmann::json json = match::parseVersionedJson(settingsFormat, bytes);
    io::PartialParseResult<Settings> result;
    match::JsonReader{json, &result.errors}.read(result.value);
    for (input::PlayerSettings& player : result.value.players.values)
        for (std::string& key : player.keys.inputs.values) key = toLowerCase(decodeUtf8(key));
    migrateOrderButton(json, result.value.buttons);
    resetInvalidButtons(result);
    return result;
}

std::string writeSettings(const Settings& settings) {
    return match::addFormatHeader(settingsFormat, match::toJson(settings)).dump(2) + '\n';
}

Settings mergeSettings(const Settings& stored, const Settings& before, const Settings& after) {
    nlohmann::json mergedJson = match::toJson(stored);
    const match::Json afterJson = match::toJson(after);
    for (const match::Json& change : match::Json::diff(match::toJson(before), afterJson)) {
        // The window's size is merged as one value, since `stored` may have none.
        const std::string path = change["path"].get<std::string>();
        const match::Json::json_pointer pointer{path.starts_with("/window") ? "/window" : path};
        mergedJson[pointer] = afterJson[pointer];
    }
    Settings merged = stored;
    match::JsonReader{mergedJson}.read(merged);
    return merged;
}

} // namespace tankcity::store
