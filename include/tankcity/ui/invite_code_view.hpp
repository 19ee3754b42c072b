#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/net/session_types.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// Shows a host's invite code, and copies it. It does neither while the code can still change.
class InviteCodeView {
public:
    InviteCodeView(SceneIo io, input::Clipboard& clipboard) : io_(io), clipboard_(clipboard) {}

    // Call it once on each tick.
    void update() { confirmationTicksLeft_ = std::max(confirmationTicksLeft_ - 1, 0); }

    // A failure shows a warning.
    void copyCode(const net::HostRoutes& routes);

    // While it is true, the scene shows getCopiedText(). A toast would cover the code.
    bool isJustCopied() const { return confirmationTicksLeft_ > 0; }
    static std::string_view getCopiedText();

    // Draws the whole code, centered in `bounds` and in the largest font that fits.
    void draw(DrawList& list, const Rect& bounds, const net::HostRoutes& routes) const;

private:
    SceneIo io_;
    input::Clipboard& clipboard_;
    int confirmationTicksLeft_ = 0;
};

// Breaks `code` after hyphens, into lines of at most `columnCount` characters. `code` must be ASCII.
std::vector<std::string_view> splitInviteCode(std::string_view code, int columnCount);

} // namespace tankcity::ui
