#include "tankcity/render/base_view.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/pulse.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/render/upgrade_looks.hpp"
#include "tankcity/sim/upgrades/targeting.hpp"

namespace tankcity::render {
namespace {

enum class GearState : std::uint8_t { Absent, Spent, Ready };

constexpr int baseGearCount = getSpriteDefinition(SpriteId::BaseGear).frames / 2;
using GearStates = EnumArray<BaseGear, GearState, baseGearCount>;

// Gear is ready if it is for any player.
GearStates getGearStates(const sim::World& world, const sim::Arsenal& arsenal) {
    GearStates states{};
    for (const sim::PlayerTank& player : world.players) {
        for (const sim::Upgrade upgrade : player.getPlayerState().loadout.upgrades) {
            const std::optional<BaseGear> gear = getUpgradeLook(upgrade).baseGear;
            if (!gear) continue;
            const bool isReady = arsenal.tanks[player.getIndex()].isReady(upgrade);
            states[*gear] = std::max(states[*gear], isReady ? GearState::Ready : GearState::Spent);
        }
    }
    return states;
}

Sprite getBaseGearSprite(BaseGear gear, int variant) {
    return getSprite(SpriteId::BaseGear, static_cast<int>(gear) * 2 + variant);
}

} // namespace

void drawHeartRow(DrawList& list, Point topLeft, int hitPoints) {
    for (int index = 0; index < sim::maxBaseHitPoints; ++index)
        list.drawSprite(getSprite(SpriteId::Heart, index < hitPoints ? 0 : 1),
                        topLeft + Point{index * heartAdvance, 0});
}

void drawBaseGear(DrawList& list, const sim::World& world, const sim::ExpeditionMode& expedition) {
    if (!world.bases[sim::defendingTeam].isAlive()) return;
    const Point center = sim::getBaseCenter(world);
    if (const int hitPoints = expedition.getBaseHitPoints(); hitPoints < sim::maxBaseHitPoints)
        list.drawSpriteCentered(getBaseGearSprite(BaseGear::Damage, hitPoints == 1 ? 1 : 0), center);
    const GearStates states = getGearStates(world, expedition.arsenal);
    for (const BaseGear gear : {BaseGear::Crane, BaseGear::Coil, BaseGear::Siren, BaseGear::Dome})
        if (states[gear] != GearState::Absent)
            list.drawSpriteCentered(getBaseGearSprite(gear, states[gear] == GearState::Spent ? 1 : 0),
                                    center);
    if (expedition.getBaseGraceTicks() > 0)
        list.drawSpriteCentered(getSprite(SpriteId::Shield, world.tick / 2 % 2), center);
}

// The border shows in the corner of the eye, wherever the player is looking.
void drawBaseHitAlert(DrawList& list, const sim::World& world, const sim::ExpeditionMode& expedition,
                      int ageTicks, AccessibilityOptions accessibility) {
    constexpr int alertTicks = 120;
    constexpr int fieldFlashTicks = 8;
    constexpr int borderWidth = 4;
    // A rollback can undo the hit, and then the base has no grace time.
    if (ageTicks < 0 || ageTicks >= alertTicks || expedition.getBaseGraceTicks() == 0) return;
    const Rect field = world.map.getBounds();
    if (accessibility.areFlashesEnabled && ageTicks < fieldFlashTicks)
        list.fillRect(field, colors::danger.withAlpha(12 * (fieldFlashTicks - ageTicks)));
    const Color borderColor = colors::danger.withAlpha(Pulse{255, 120, 30}.getValue(ageTicks, accessibility));
    for (const Direction side : allDirections) {
        list.fillRect(getEdgeRect(field, side, borderWidth), borderColor);
        list.fillRect(getEdgeRect(field.inflate(-borderWidth), side), colors::untinted);
    }

    const std::string_view label = translate("BASE HIT!");
    const TextStyle style{Font::Bold, colors::untinted, Align::Center, field.width - 2 * cellSize};
    const int width = std::max(measureFittedText(label, style), heartRowWidth) + cellSize;
    const Point base = sim::getBaseCenter(world);
    const Rect box{std::max(std::min(base.x - width / 2, field.width - width), 0), std::max(base.y - 46, 0),
                   width, 24};
    list.fillRect(box, colors::dimming); // translucent, so that no tank is hidden
    list.drawOutline(box, colors::danger);
    drawText(list, {box.getCenter().x, box.y + 4}, label, style);
    drawHeartRow(list, {box.getCenter().x - heartRowWidth / 2, box.y + 14}, expedition.getBaseHitPoints());
}

} // namespace tankcity::render
