#include "tankcity/ui/medal_view.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/ui/mission_text.hpp"

#include <utility>

namespace tankcity::ui {

bool hasMedal(sim::Medals medals, MedalKind kind) {
    switch (kind) {
    case MedalKind::Win: return medals.hasWon;
    case MedalKind::NoTankLost: return medals.lostNoTank;
    case MedalKind::Challenge: return medals.metChallenge;
    }
    std::unreachable();
}

render::Sprite getMedalSprite(MedalKind kind, sim::Medals medals) {
    return getSprite(SpriteId::StoryMedal, 2 * static_cast<int>(kind) + (hasMedal(medals, kind) ? 1 : 0));
}

FixedString formatMedalCondition(MedalKind kind, const sim::MissionConfig& mission) {
    switch (kind) {
    case MedalKind::Win: return translateFixed("Win the stage");
    case MedalKind::NoTankLost: return translateFixed("Lose no tank");
    case MedalKind::Challenge: return mission.challenge ? formatChallenge(*mission.challenge) : FixedString{};
    }
    std::unreachable();
}

} // namespace tankcity::ui
