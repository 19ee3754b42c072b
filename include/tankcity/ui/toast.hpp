#pragma once

#include "tankcity/render/render_frame.hpp"
#include "tankcity/ui/common_types.hpp"

#include <algorithm>
#include <string>

namespace tankcity::ui {

// A message that appears over any scene for a few seconds, and takes no input. Its strings are already
// translated.
class Toast {
public:
    // A Warning, such as a failed write, outlasts scene changes and later successes. An Error answers one
    // command of the player, and is obsolete after the next.
    enum class Type : std::uint8_t { Warning, Prompt, Info, Report, Error };

    explicit Toast(AudioCommands& audio) : audio_(audio) {}

    // Replaces any toast. With an empty `text` it has one line.
    void show(Type type, std::string_view title, std::string text);

    // Both replace any toast, and play the error sound.
    void showWarning(std::string_view title, std::string text);
    void showError(std::string_view title, std::string text);

    // Does nothing while a warning or a prompt is visible.
    void showUnlessImportant(Type type, std::string_view title, std::string text);
    void showInfo(std::string_view title, std::string text) {
        showUnlessImportant(Type::Info, title, std::move(text));
    }

    bool isShowing(Type type) const { return ticksLeft_ > 0 && type_ == type; }

    void dismiss() { ticksLeft_ = 0; }

    // Keeps a toast with another title, which may not have been read yet.
    void dismissByTitle(std::string_view title) {
        if (title_ == title) dismiss();
    }

    // Dismisses the toast if it has been visible for long enough to read.
    void dismissIfRead();

    // Call on a scene change. Keeps an Error from the current tick, since that explains the change.
    void dismissStaleError();

    void update() { ticksLeft_ = std::max(ticksLeft_ - 1, 0); }

    void draw(DrawList& overlayLayer) const;

    // For gameplay: only the title, beside the playfield.
    void drawCompact(render::RenderFrame& frame) const;

private:
    int getVisibleTicks() const;

    AudioCommands& audio_;
    Type type_ = Type::Warning;
    std::string title_;
    std::string text_;
    int ticksLeft_ = 0;
};

} // namespace tankcity::ui
