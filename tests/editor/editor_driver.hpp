#pragma once

#include "app/app_driver.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/store/level_file.hpp"

namespace tankcity::test {

inline constexpr input::KeyModifiers withControl{.control = true};

inline input::PointerPosition toPointerPosition(Cell cell) {
    return {.onScreen = {-1, -1}, .onPlayfield = cell.getRect().getCenter()};
}

// The application, with the editor open on a file that holds `text`.
struct EditorDriver : AppDriver {
    explicit EditorDriver(const std::string& text = createEmptyRows(26))
        : file(data.write("levels/mine.txt", text)) {
        getApp().handleRequest(ui::OpenEditor{file});
        runTicks(1);
    }

    EditorDriver& queueKey(input::ButtonPhase phase, const std::string& key) {
        queueEvent(input::KeyEvent{phase, key});
        return *this;
    }

    EditorDriver& queueMouseButton(input::ButtonPhase phase, Cell cell,
                                   input::MouseButton button = input::MouseButton::Left) {
        queueEvent(input::MouseButtonEvent{phase, button, toPointerPosition(cell)});
        return *this;
    }

    EditorDriver& queueMouseMove(Cell cell) {
        queueEvent(input::MouseMoveEvent{toPointerPosition(cell)});
        return *this;
    }

    EditorDriver& tapKeys(std::initializer_list<std::string_view> keys, input::KeyModifiers modifiers = {}) {
        for (const std::string_view key : keys) tapKey(key, modifiers);
        return *this;
    }

    EditorDriver& sendActions(std::initializer_list<input::UiAction> actions) {
        for (const input::UiAction action : actions) sendAction(action);
        return *this;
    }

    EditorDriver& clickCell(Cell cell, input::MouseButton button = input::MouseButton::Left) {
        return drag(cell, cell, button);
    }

    // The whole drag is delivered in one tick.
    EditorDriver& drag(Cell from, Cell to, input::MouseButton button = input::MouseButton::Left) {
        queueMouseButton(input::ButtonPhase::Press, from, button)
            .queueMouseMove(to)
            .queueMouseButton(input::ButtonPhase::Release, to, button)
            .runTicks(1);
        return *this;
    }

    sim::Level saveAndReload() {
        tapKey("s", withControl);
        return *store::loadLevel(file);
    }

    std::string readFileText() const { return io::readFile(file, 1 << 20); }

    std::filesystem::path file;
};

} // namespace tankcity::test
