#include "tankcity/render/rumble.hpp"

#include "tankcity/sim/boss.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

Rumble getEventRumble(const sim::Event& event, sim::TankId player) {
    using enum sim::EventType;
    const Rumble rumbleIfSource = event.source == player ? Rumble::Light : Rumble::None;
    switch (event.type) {
    case BossPhaseChanged:
    case BossDestroyed:
    case AllyDestroyed:
    case BaseHit:
    case BaseDestroyed: return Rumble::Heavy;
    case PlayerDestroyed: return event.target == player ? Rumble::Heavy : rumbleIfSource;
    case HitAbsorbed: return event.target == player ? Rumble::Light : Rumble::None;
    case BladePushed:
    case BarrelBlasted:
    case MortarLanded:
    case CannonFired:
    case SwipeLanded:
    case BossStunned:
    case AllyHit:
    case BaseShielded:
    case BossAdvanced: return Rumble::Light;
    case ChargeEnded: return event.source == sim::bossId ? Rumble::Light : Rumble::None;
    case BeamFired:
    case ShockwaveSpread:
    case BulletReflected:
    case Rammed:
    case EnemyDestroyed:
    case PowerUpTaken: return rumbleIfSource;
    default: return Rumble::None;
    }
}

} // namespace

Rumble computeRumble(int playerIndex, const sim::Events& events) {
    const sim::TankId player{sim::Side::Players, static_cast<std::uint8_t>(playerIndex)};
    Rumble rumble = Rumble::None;
    for (const sim::Event& event : events) rumble = std::max(rumble, getEventRumble(event, player));
    return rumble;
}

} // namespace tankcity::render
