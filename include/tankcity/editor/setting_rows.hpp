#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/core/serialization.hpp"
#include "tankcity/editor/number_entry.hpp"
#include "tankcity/sim/level.hpp"

#include <span>
#include <variant>

namespace tankcity::ui::editor {

struct TextSetting {
    std::string sim::Level::* member;
    std::string_view placeholderValue{}; // a value that typing replaces rather than extends
    bool isRequired = false;
    int maxLength = 40; // in code points
};

struct NumberSetting {
    ValueRange range;
    int (*getValue)(const sim::Level&);
    void (*setValue)(sim::Level&, int);
    FixedString (*formatValue)(const sim::Level&, int) = nullptr; // translated; null displays the number
    int (*getStep)(const sim::Level&) = nullptr;                  // null is a step of 1
    int (*getMax)(const sim::Level&) = nullptr;                   // replaces range.max
    NumberFormat (*getFormat)(const sim::Level&) = nullptr;       // for a number that has formatValue

    ValueRange getRange(const sim::Level& level) const {
        return {range.min, getMax != nullptr ? getMax(level) : range.max};
    }

    // Returns nullopt for a choice among names, which cannot be typed.
    std::optional<NumberSpec> findSpec(const sim::Level& level) const;
};

// A row that opens another scene.
enum class SettingLink : std::uint8_t { WaveSchedule, EnemyList, AuthorTime };

enum class SettingPage : std::uint8_t { Level, Mission, Enemies };

// A row of the level settings scene. Its strings are untranslated.
struct SettingRow {
    SettingPage page;
    std::string_view name;
    std::string_view helpText;
    std::variant<TextSetting, NumberSetting, SettingLink> control;

    // Returns the translated reason why the row is read-only for a level, or an empty string. May be null.
    std::string_view (*getDisabledReason)(const sim::Level&) = nullptr;
};

// In display order, with each page's rows together.
std::span<const SettingRow> getSettingRows();

inline constexpr int secondsStep = 5;

// Returns the next multiple of `step` after `value`, in the direction of the sign of `step`, clamped to
// `range`.
int stepValue(int value, int step, ValueRange range);

} // namespace tankcity::ui::editor
