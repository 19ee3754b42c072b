#pragma once

#include "tankcity/store/achievement_store.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

inline constexpr Size announcementSize{78, 24};

// Draws the card of `achievement` as it is `tick` ticks after it appeared.
void drawAnnouncement(DrawList& list, Point topLeft, const match::AchievementInfo& achievement, int tick);

// Shows each newly earned achievement on a card in a top corner of the screen. It takes no input. A card
// waits for as long as it would cover a playfield, a panel, an icon or a text.
class AchievementAnnouncer {
public:
    AchievementAnnouncer(store::AchievementStore& store, AudioCommands& audio)
        : store_(store), audio_(audio) {}

    void update(InputMode mode);

    // Call it after the scenes have drawn `frame`.
    void draw(render::RenderFrame& frame);

private:
    struct Card {
        Rect rect;
        const match::AchievementInfo* achievement = nullptr;
        int visibleTicks = 0;
        bool isBlocked = true; // in the last frame
    };

    store::AchievementStore& store_;
    AudioCommands& audio_;
    std::array<Card, 2> cards_{{{{virtualScreen.width - announcementSize.width - 1, 0, announcementSize.width,
                                  announcementSize.height}},
                                {{1, 0, announcementSize.width, announcementSize.height}}}};
    bool isSuspended_ = false; // by the input mode
    int delayTicks_ = 0;       // until the next card can appear
};

} // namespace tankcity::ui
