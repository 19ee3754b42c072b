#include "tankcity/ui/option_table.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/viewport.hpp"
#include "tankcity/ui/display_text.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

using input::InputDevice;
using render::virtualScreen;
using store::Settings;

constexpr int percentDelta = 10;

FixedString formatToggle(bool isOn) {
    return isOn ? translateFixed("on") : translateFixed("off");
}

template <class Enum>
void cycleEnum(Enum& value, int delta) {
    value = static_cast<Enum>(
        input::wrapIndex(static_cast<int>(value), delta, static_cast<int>(enumNames<Enum>.size())));
}

template <bool Settings::* Member>
constexpr Option makeToggleOption(std::string_view name, std::string_view helpText) {
    return {
        name, helpText, [](const OptionState& state) { return formatToggle(state.settings.*Member); },
        [](const OptionState& state, int /*delta*/) { state.settings.*Member = !(state.settings.*Member); }};
}

template <int Settings::* Member, ValueRange Range>
constexpr Option makePercentOption(std::string_view name, std::string_view helpText) {
    return {name, helpText,
            [](const OptionState& state) { return translateFixed("{}%", state.settings.*Member); },
            [](const OptionState& state, int delta) {
                int& value = state.settings.*Member;
                value = std::clamp(value + delta * percentDelta, Range.min, Range.max);
            },
            [](const OptionState& state, int delta) {
                return state.settings.*Member != (delta < 0 ? Range.min : Range.max);
            }};
}

template <int PlayerIndex>
constexpr Option makeTurboOption(std::string_view name) {
    return {name, markTranslatable("Holding fire shoots as fast as the gun allows, not twice a second."),
            [](const OptionState& state) { return formatToggle(state.settings.players[PlayerIndex].turbo); },
            [](const OptionState& state, int /*delta*/) {
                bool& isOn = state.settings.players[PlayerIndex].turbo;
                isOn = !isOn;
            }};
}

FixedString formatDevice(const OptionState& state, int playerIndex) {
    const InputDevice device = state.settings.players[playerIndex].device;
    if (const std::optional<int> index = toGamepadIndex(device))
        return state.gamepads.getName(*index) ? translateFixed("pad {}", *index + 1)
                                              : translateFixed("pad {}: out", *index + 1);
    if (device == InputDevice::Keyboard) return translateFixed("keys only");
    return translateFixed("automatic");
}

// A gamepad controls one tank, so any other player who had selected it loses it.
void changeDevice(input::PlayerSettingsList& players, int playerIndex, int delta) {
    InputDevice device = players[playerIndex].device;
    cycleEnum(device, delta);
    for (input::PlayerSettings& player : players.values)
        if (player.device == device && toGamepadIndex(device)) player.device = InputDevice::Automatic;
    players[playerIndex].device = device;
}

template <int PlayerIndex>
constexpr Option makeDeviceOption(std::string_view name) {
    return {name,
            markTranslatable("Reserves a pad for this player, whose keys then work too. Otherwise each pad "
                             "takes the next free tank."),
            [](const OptionState& state) { return formatDevice(state, PlayerIndex); },
            [](const OptionState& state, int delta) {
                changeDevice(state.settings.players, PlayerIndex, delta);
            }};
}

// Returns the next integer multiple of the virtual screen that fits the desktop.
Size getNextWindowSize(const PlatformInfo& platform, int delta) {
    const int maxScale = std::max(1, std::min(platform.desktopSize.width / virtualScreen.width,
                                              platform.desktopSize.height / virtualScreen.height));
    const int width = platform.windowSize.width;
    const int scale = std::clamp(
        delta > 0 ? width / virtualScreen.width + 1 : (width - 1) / virtualScreen.width, 1, maxScale);
    return {scale * virtualScreen.width, scale * virtualScreen.height};
}

// The system's language comes before the first one.
void cycleLanguage(std::optional<Language>& language, int delta) {
    const int index =
        input::wrapIndex(language ? static_cast<int>(*language) + 1 : 0, delta, languageInfos.size() + 1);
    language = index > 0 ? std::optional{static_cast<Language>(index - 1)} : std::nullopt;
}

FixedString formatLanguage(const OptionState& state) {
    if (const std::optional<Language> language = state.settings.language)
        return FixedString{"{}", languageInfos[*language].nativeName};
    // TRANSLATORS: the value of the Language option that follows the operating system
    return translateFixed(IN_CONTEXT("language", "system"));
}

constexpr std::array displayOptions{
    Option{
        .name = markTranslatable("Language"),
        .helpText = markTranslatable("The language of all text in the game. At first it is the system's."),
        .formatValue = formatLanguage,
        .change = [](const OptionState& state, int delta) { cycleLanguage(state.settings.language, delta); },
        .symbol = languageSymbol},
    Option{markTranslatable("Window"), markTranslatable("You can also drag the window to any size."),
           [](const OptionState& state) {
               return FixedString{"{}x{}", state.platform.windowSize.width, state.platform.windowSize.height};
           },
           [](const OptionState& state, int delta) {
               const Size size = getNextWindowSize(state.platform, delta);
               state.settings.window = {size.width, size.height};
           },
           [](const OptionState& state, int delta) {
               return getNextWindowSize(state.platform, delta) != state.platform.windowSize;
           }},
    makeToggleOption<&Settings::fullScreen>(markTranslatable("Full screen"),
                                            markTranslatable("F11 and Alt+Enter do this on any screen.")),
    Option{markTranslatable("Scaling"),
           markTranslatable("Whole keeps pixels even, on all but some big fields. Fitted makes the picture "
                            "as large as the window allows."),
           [](const OptionState& state) {
               return state.settings.scaling == ScalingMode::Integer ? translateFixed("whole")
                                                                     : translateFixed("fitted");
           },
           [](const OptionState& state, int delta) { cycleEnum(state.settings.scaling, delta); }},
    makeToggleOption<&Settings::shake>(markTranslatable("Shake"),
                                       markTranslatable("The field jolts at an explosion.")),
    makeToggleOption<&Settings::flashes>(
        markTranslatable("Flashes"),
        markTranslatable("Guns flash, and so does the alarm when your base's wall is breached.")),
};

constexpr std::array soundOptions{
    makePercentOption<&Settings::musicVolume, store::volumeRange>(
        markTranslatable("Music"), markTranslatable("The volume of the tunes and jingles.")),
    makePercentOption<&Settings::effectsVolume, store::volumeRange>(
        markTranslatable("Effects"), markTranslatable("The volume of shots, engines and menus.")),
    Option{markTranslatable("In battle"),
           markTranslatable("What you hear behind the shots: each theme's own music, or engines only."),
           [](const OptionState& state) {
               return state.settings.battleMusic ? translateFixed("music") : translateFixed("engines");
           },
           [](const OptionState& state, int /*delta*/) {
               state.settings.battleMusic = !state.settings.battleMusic;
           }},
};

constexpr std::array playOptions{
    makePercentOption<&Settings::speed, store::speedRange>(
        markTranslatable("Game speed"),
        markTranslatable("Slows play down. A game that is played below 100% is marked as assisted.")),
    makeToggleOption<&Settings::cornerAssist>(
        markTranslatable("Corner assist"),
        markTranslatable("Your tank slips into a gap that you only just miss.")),
    Option{markTranslatable("Partner hits"),
           markTranslatable("What your shots do to your teammates. A change counts from the next stage."),
           [](const OptionState& state) {
               return state.settings.friendlyFire == sim::FriendlyFire::Stun ? translateFixed("stun")
                                                                             : translateFixed("harmless");
           },
           [](const OptionState& state, int delta) { cycleEnum(state.settings.friendlyFire, delta); }},
    Option{markTranslatable("Partner's skill"),
           markTranslatable("How quickly your computer partners react and fire."),
           [](const OptionState& state) {
               return FixedString{"{}", getPartnerSkillName(state.settings.partnerSkill)};
           },
           [](const OptionState& state, int delta) { cycleEnum(state.settings.partnerSkill, delta); }},
};

constexpr std::array controlOptions{
    makeToggleOption<&Settings::rumble>(markTranslatable("Rumble"),
                                        markTranslatable("A pad shakes at a kill, a power-up and a loss.")),
    makeTurboOption<0>(markTranslatable("1P turbo fire")),
    makeTurboOption<1>(markTranslatable("2P turbo fire")),
    makeTurboOption<2>(markTranslatable("3P turbo fire")),
    makeTurboOption<3>(markTranslatable("4P turbo fire")),
    makeDeviceOption<0>(markTranslatable("1P device")),
    makeDeviceOption<1>(markTranslatable("2P device")),
    makeDeviceOption<2>(markTranslatable("3P device")),
    makeDeviceOption<3>(markTranslatable("4P device")),
};

constexpr OptionLink skinLink{
    markTranslatable("Skin and music..."),
    markTranslatable(
        "Replace any sprite, sound or tune, on all levels. A pack's own skin wins over this one."),
    []() -> AppRequest { return OpenSkin{}; }};

constexpr OptionLink bindingsLink{
    markTranslatable("Keys and buttons..."),
    markTranslatable("Choose the keys and pad buttons that drive, fire, rewind and give orders."),
    []() -> AppRequest { return OpenScreen{ScreenId::Bindings}; }};

constexpr auto optionSections = std::to_array<OptionSection>({
    {markTranslatable("DISPLAY"), displayOptions},
    {markTranslatable("SOUND"), soundOptions, &skinLink},
    {IN_CONTEXT("options section", "PLAY"), playOptions},
    {markTranslatable("CONTROLS"), controlOptions, &bindingsLink},
});
static_assert(std::ranges::all_of(optionSections,
                                  [](const OptionSection& section) {
                                      return section.options.size() < maxOptionRowCount;
                                  }),
              "the options scene has no row for this option");

} // namespace

std::span<const OptionSection> getOptionSections() {
    return optionSections;
}

} // namespace tankcity::ui
