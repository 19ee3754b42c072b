#pragma once

#include "tankcity/store/save_store.hpp"
#include "tankcity/store/settings_store.hpp"
#include "tankcity/ui/session_factory.hpp"

#include <functional>

namespace tankcity::ui {

// What the menus of Expedition use.
struct ExpeditionServices {
    SessionFactory& sessions;
    store::SettingsStore& settings;
    store::ScoreStore& scores;
    store::SaveStore& saves;
    std::function<match::DayNumber()> getToday;

    const store::ExpeditionProgress& getProgress() const { return scores.getProgress().expedition; }

    // At the highest unlocked tier, with a new seed.
    match::GameSession createDefaultSession() const {
        return sessions.createExpeditionSession({.tier = getProgress().getUnlockedTierCount()},
                                                sessions.generateShortSeed());
    }
};

} // namespace tankcity::ui
