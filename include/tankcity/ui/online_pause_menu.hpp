#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/render/accessibility_options.hpp"
#include "tankcity/ui/menu.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::ui {

// The menu of an online game, in a stage or between two. It does not pause or resume the session itself.
class OnlinePauseMenu {
public:
    OnlinePauseMenu(SceneIo io, net::OnlineSession& session);

    // Returns nullopt if the player has closed the menu.
    std::optional<SceneTransition> update(std::optional<UiAction> action);
    // Returns the menu's panel.
    Rect draw(SceneFrame& frame, render::AccessibilityOptions accessibility = {}) const;

private:
    enum class Item : std::uint8_t {
        Resume,
        Join,
        Upgrades,
        Invite,
        Members,
        Options,
        HowToPlay,
        BackToLobby,
        Leave
    };

    bool canPause() const;
    SceneTransition confirmItem(std::string_view question, std::string_view label,
                                std::function<void()> onConfirm) const;
    SceneTransition openBuilds() const;
    FixedString formatStatus() const;
    std::vector<MenuItem<Item>> listItems() const;
    static Menu<Item> createMenu(std::vector<MenuItem<Item>> items);

    SceneIo io_;
    net::OnlineSession& session_;
    Menu<Item> menu_;
    int elapsedTicks_ = 0;
    bool isLeaving_ = false;
};

// Returns "Paused by NAME", translated, or an empty string unless the room is paused.
FixedString formatPauseOwner(const net::Room& room);

} // namespace tankcity::ui
