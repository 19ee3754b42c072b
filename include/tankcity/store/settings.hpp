#pragma once

#include "tankcity/bot/skill.hpp"
#include "tankcity/core/language.hpp"
#include "tankcity/core/scaling_mode.hpp"
#include "tankcity/input/bindings.hpp"
#include "tankcity/io/partial_parse_result.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/game_mode.hpp"
#include "tankcity/store/tank_paint.hpp"

#include <string>

// What the player has chosen: settings.json (docs/saved-files.md).
namespace tankcity::store {

inline constexpr std::size_t maxSettingsBytes = std::size_t{1} << 20U;

inline constexpr ValueRange windowWidthRange{384, 16'384};
inline constexpr ValueRange windowHeightRange{216, 16'384};

struct WindowSize {
    int width = 1152;
    int height = 648;

    friend bool operator==(WindowSize, WindowSize) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("width", self.width, windowWidthRange);
        visit("height", self.height, windowHeightRange);
    }
};

inline constexpr ValueRange volumeRange{0, 100};
inline constexpr ValueRange speedRange{50, 100};

struct OnlineSettings {
    std::string name;
    int playerCount = 1; // at this machine
    bool isListedOnLan = true;
    bool isInternet = false; // the next three apply only if it is true
    bool usesUpnp = true;
    std::string relay; // HOST or HOST:PORT, as is the next
    std::string publicAddress;

    friend bool operator==(const OnlineSettings&, const OnlineSettings&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("name", self.name);
        visit("players", self.playerCount, ValueRange{1, sim::maxPlayers});
        visit("listed", self.isListedOnLan);
        visit("internet", self.isInternet);
        visit("upnp", self.usesUpnp);
        visit("relay", self.relay);
        visit("publicAddress", self.publicAddress);
    }
};

struct Settings {
    std::optional<Language> language; // absent: the system's
    std::optional<WindowSize> window; // absent: one that suits the desktop
    bool fullScreen = false;
    ScalingMode scaling = ScalingMode::Fit;
    int musicVolume = volumeRange.max;
    int effectsVolume = volumeRange.max;
    bool battleMusic = true;
    int speed = speedRange.max;
    bool cornerAssist = true;
    sim::FriendlyFire friendlyFire = sim::FriendlyFire::Stun;
    bot::PartnerSkill partnerSkill = bot::PartnerSkill::Regular;
    bool shake = true;
    bool flashes = true;
    bool rumble = true;
    TankPaint paint = TankPaint::None;
    bool hasSeenStoryOpening = false; // and the offer of the tutorial
    sim::GameOptions gameOptions{};
    sim::GameOptions duelOptions{}; // separate, since a duel's difficulty is the bot's skill
    OnlineSettings online{};
    std::string authorName{}; // the last one that was typed for a level or a pack

    input::PlayerSettingsList players{{
        input::PlayerSettings{{{{"w", "d", "s", "a", "space", "f", "r", "q"}}}},
        input::PlayerSettings{
            {{{"up", "right", "down", "left", "return", "right ctrl", "backspace", "right shift"}}}},
        input::PlayerSettings{{{{"i", "l", "k", "j", "h"}}}},
        input::PlayerSettings{{{{"keypad 8", "keypad 6", "keypad 5", "keypad 4", "keypad 0"}}}},
    }};
    input::Bindings<input::GamepadButton> buttons{
        {{input::GamepadButton::Up, input::GamepadButton::Right, input::GamepadButton::Down,
          input::GamepadButton::Left, input::GamepadButton::A, input::GamepadButton::B,
          input::GamepadButton::LeftShoulder, input::GamepadButton::Y}}};

    auto& getGameOptions(this auto& self, sim::GameMode mode) {
        return sim::gameModeDefinitions[mode].isCompetitive() ? self.duelOptions : self.gameOptions;
    }

    friend bool operator==(const Settings&, const Settings&) = default;

    static void visitFields(auto& self, auto& visit) {
        visit("language", self.language);
        visit("window", self.window);
        visit("fullScreen", self.fullScreen);
        visit("scaling", self.scaling);
        visit("musicVolume", self.musicVolume, volumeRange);
        visit("effectsVolume", self.effectsVolume, volumeRange);
        visit("battleMusic", self.battleMusic);
        visit("speed", self.speed, speedRange);
        visit("cornerAssist", self.cornerAssist);
        visit("partnerHits", self.friendlyFire);
        visit("partnerSkill", self.partnerSkill);
        visit("shake", self.shake);
        visit("flashes", self.flashes);
        visit("rumble", self.rumble);
        visit("paint", self.paint);
        visit("storyOpeningSeen", self.hasSeenStoryOpening);
        visit("variant", self.gameOptions);
        visit("duelVariant", self.duelOptions);
        visit("online", self.online);
        visit("author", self.authorName);
        visit("players", self.players);
        visit("buttons", self.buttons);
    }
};

// Throws FormatError if `bytes` are not a settings file, or are from a newer release.
io::PartialParseResult<Settings> readSettings(std::string_view bytes);
std::string writeSettings(const Settings& settings);

// Returns `stored`, with each setting that differs between `before` and `after` as in `after`.
Settings mergeSettings(const Settings& stored, const Settings& before, const Settings& after);

} // namespace tankcity::store
