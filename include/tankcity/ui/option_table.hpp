#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/input/gamepad_mapper.hpp"
#include "tankcity/render/sprite.hpp"
#include "tankcity/store/settings.hpp"
#include "tankcity/ui/app_request.hpp"
#include "tankcity/ui/platform_info.hpp"

#include <optional>
#include <span>

namespace tankcity::ui {

// Leads to the language option in a language that the player cannot read. As text, it would load a bitmap
// font in every language.
inline constexpr render::Sprite languageSymbol = render::getSprite(render::SpriteId::LanguageSymbol);

// What options read and change.
struct OptionState {
    store::Settings& settings;
    const PlatformInfo& platform;
    const input::GamepadMapper& gamepads;
};

// One row of the options scene. `delta` is -1 or 1.
struct Option {
    std::string_view name;     // untranslated
    std::string_view helpText; // untranslated
    FixedString (*formatValue)(const OptionState& state);
    void (*change)(const OptionState& state, int delta);
    bool (*canChange)(const OptionState& state, int delta) = [](const OptionState& /*state*/, int /*delta*/) {
        return true;
    };
    std::optional<render::Sprite> symbol{}; // precedes the name
};

// A row that opens another screen.
struct OptionLink {
    std::string_view name;     // untranslated
    std::string_view helpText; // untranslated
    AppRequest (*createRequest)();
};

// The options under one heading.
struct OptionSection {
    std::string_view heading; // untranslated
    std::span<const Option> options;
    const OptionLink* link = nullptr; // follows the options
};

inline constexpr std::size_t maxOptionRowCount = 10; // of a section; limited by the scene's layout

std::span<const OptionSection> getOptionSections();

} // namespace tankcity::ui
