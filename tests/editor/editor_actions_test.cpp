#include "support/catch.hpp"
#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/sim/enum_names.hpp"

using namespace tankcity;
using namespace tankcity::ui::editor;

namespace {

std::optional<EditorAction> findActionForKey(std::string scancodeName, std::optional<char> letter,
                                             input::KeyModifiers modifiers = {}) {
    return findEditorAction(
        input::KeyEvent{input::ButtonPhase::Press, std::move(scancodeName), letter, modifiers});
}

} // namespace

TEST_CASE("a letter shortcut follows the keyboard layout, and falls back to the scancode name") {
    CHECK(findActionForKey("y", 'z', {.control = true}) == EditorAction{EditorCommand::Undo});
    CHECK(findActionForKey("z", 'y', {.control = true}) == EditorAction{EditorCommand::Redo});
    CHECK(findActionForKey("z", std::nullopt, {.control = true}) == EditorAction{EditorCommand::Undo});
}

TEST_CASE("Shift changes a shortcut only together with Control, and Alt disables it") {
    CHECK(findActionForKey("3", std::nullopt, {.shift = true}) ==
          EditorAction{PaletteItem{sim::Terrain::Steel}});
    CHECK(findActionForKey("z", 'z', {.control = true, .shift = true}) == EditorAction{EditorCommand::Redo});
    CHECK_FALSE(findActionForKey("s", 's', {.control = true, .shift = true}).has_value());
    CHECK_FALSE(findActionForKey("tab", std::nullopt, {.alt = true}).has_value());
}

TEST_CASE("an action without a key or a button matches no input") {
    CHECK_FALSE(findActionForKey("", std::nullopt).has_value());
    CHECK_FALSE(findEditorAction(input::GamepadButton::Up).has_value());
}

TEST_CASE("the palette holds every piece and every terrain that a level can have") {
    for (int index = 0; index < sim::terrainTraits.size(); ++index) {
        const auto terrain = static_cast<sim::Terrain>(index);
        CHECK(std::ranges::count(itemPalette, PaletteItem{terrain}, &ItemEntry::item) ==
              (terrain == sim::Terrain::Base || isTransient(terrain) ? 0 : 1));
    }
    const auto countEntries = [](PieceType type) {
        return std::ranges::count(itemPalette, PaletteItem{type}, &ItemEntry::item);
    };
    CHECK(countEntries(DepotType{}) == 1);
    for (int index = 0; index < sim::powerUpTraits.size(); ++index)
        CHECK(countEntries(static_cast<sim::PowerUpKind>(index)) == 1);
    for (std::size_t index = 0; index < enumNames<sim::BossKind>.size(); ++index)
        CHECK(countEntries(static_cast<sim::BossKind>(index)) == 1);
}

TEST_CASE("stepping by rows keeps an item's horizontal position, and wraps") {
    CHECK(cycleItemRow(sim::Terrain::Brick, 1) == PaletteItem{sim::Terrain::Ice});
    CHECK(cycleItemRow(sim::Terrain::Brick, -1) == PaletteItem{sim::PowerUpKind::Helmet});
    CHECK(cycleItemRow(sim::PowerUpKind::Gun, 1) == PaletteItem{sim::Terrain::Water});
}

TEST_CASE("X mirrors the brush, and flips a selection") {
    const input::KeyEvent event{input::ButtonPhase::Press, "x", 'x'};
    CHECK(findEditorAction(event, ShortcutContext::Drawing) == EditorAction{SymmetryMode::LeftRight});
    CHECK(findEditorAction(event, ShortcutContext::Selection) == EditorAction{ToolCommand::FlipLeftRight});
    CHECK(isShortcutActive(ToolCommand::FlipLeftRight, input::DeviceType::Keyboard,
                           ShortcutContext::Selection));
    CHECK_FALSE(
        isShortcutActive(ToolCommand::FlipLeftRight, input::DeviceType::Keyboard, ShortcutContext::Drawing));
}
