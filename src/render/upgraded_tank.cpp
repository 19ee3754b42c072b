#include "tankcity/render/upgraded_tank.hpp"

#include "tankcity/render/upgrade_looks.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"

namespace tankcity::render {
namespace {

using AttachmentSet = EnumArray<Attachment, bool, attachmentCount>;

// The centers of the pods on a tank that faces up. They leave the turret and the side guns in view.
constexpr auto podMounts = makeEnumArray<int, Point>({{-9, 5}, {9, 5}, {-9, -5}, {9, -5}, {-6, 9}, {6, 9}});

bool isInState(SystemState state, sim::Upgrade upgrade, const sim::TankSystems& systems) {
    constexpr int firingTicks = 12;
    switch (state) {
    case SystemState::CoolingDown: return !systems.isReady(upgrade);
    case SystemState::Charged: return systems.isCharged();
    case SystemState::Parked: return systems.isParked();
    case SystemState::Sprinting: return systems.isSprinting();
    case SystemState::RapidFire: return systems.rapidFireTicks > 0;
    case SystemState::Firing: return systems.ticksSinceShot < firingTicks;
    }
    std::unreachable();
}

std::optional<Attachment> selectAttachment(const UpgradeLook& look, const TankAppearance& appearance) {
    constexpr int frameTicks = 3;
    if (!look.active || appearance.systems == nullptr ||
        !isInState(look.active->state, look.id, *appearance.systems))
        return look.attachment;
    return static_cast<Attachment>(static_cast<int>(look.active->firstFrame) +
                                   appearance.tick / frameTicks % look.active->frameCount);
}

AttachmentSet selectAttachments(const sim::Loadout& loadout, const TankAppearance& appearance) {
    AttachmentSet attachments{};
    for (const sim::Upgrade upgrade : loadout.upgrades)
        if (const std::optional<Attachment> attachment =
                selectAttachment(getUpgradeLook(upgrade), appearance))
            attachments[*attachment] = true;
    if (hasMastery(loadout, sim::UpgradeFamily::Barrage)) { // which adds a barrel
        attachments[Attachment::TripleBarrel] = attachments[Attachment::TwinBarrel];
        attachments[Attachment::TwinBarrel] = !attachments[Attachment::TripleBarrel];
    }
    return attachments;
}

// Once the mounts are full, a new pod replaces the oldest.
void drawPods(DrawList& list, const sim::Loadout& loadout, Point center, Direction facing) {
    EnumArray<int, std::optional<Pod>, podMounts.size()> pods{};
    int podCount = 0;
    for (const sim::Upgrade upgrade : loadout.upgrades)
        if (const std::optional<Pod> pod = getUpgradeLook(upgrade).pod) pods[podCount++ % pods.size()] = pod;
    for (int index = pods.size() - 1; index >= 0; --index) {
        const Point offset = toUnitVector(rotateClockwise(facing, 1)) * podMounts[index].x -
                             toUnitVector(facing) * podMounts[index].y;
        if (const std::optional<Pod> pod = pods[index])
            list.drawSpriteCentered(getSprite(SpriteId::Pod, static_cast<int>(*pod)), center + offset);
    }
}

// A tint only darkens, so the red comes from the first player's hull, which is yellow.
void drawFrenziedHull(DrawList& list, sim::Chassis chassis, Point center, TankPose pose) {
    constexpr Color frenzyTint{0xff, 0x38, 0x38, 0xc0};
    list.drawSpriteCentered(getChassisSprite(chassis, 0, pose), center, frenzyTint);
}

} // namespace

bool isFrenzied(const sim::TankSystems& systems) {
    constexpr int maxDugInTicks = 2; // of the rapid fire that sim::Upgrade::DigIn renews on each tick
    return systems.rapidFireTicks > maxDugInTicks;
}

Sprite getChassisSprite(sim::Chassis chassis, int playerIndex, TankPose pose) {
    constexpr int standardStarCount = 1; // its gun is fast, as that tank's is
    if (chassis == sim::Chassis::Standard) return getPlayerSprite(playerIndex, standardStarCount, pose);
    return getSprite(SpriteId::ChassisTank, pose.getFrame((static_cast<int>(chassis) - 1) * playerSkinCount +
                                                          getSkinIndex(playerIndex)));
}

void drawUpgradedTank(DrawList& list, const sim::Loadout& loadout, int playerIndex, Point center,
                      TankPose pose) {
    drawLiveUpgradedTank(list, loadout, playerIndex, center, {.pose = pose});
}

void drawLiveUpgradedTank(DrawList& list, const sim::Loadout& loadout, int playerIndex, Point center,
                          const TankAppearance& appearance) {
    const Direction facing = appearance.pose.facing;
    const AttachmentSet attachments = selectAttachments(loadout, appearance);
    const auto drawAttachments = [&](int firstIndex, int endIndex) {
        for (int index = firstIndex; index < endIndex; ++index)
            if (attachments[static_cast<Attachment>(index)])
                list.drawSpriteCentered(getSprite(SpriteId::Attachment, index * 4 + static_cast<int>(facing)),
                                        center);
    };
    // The hull covers the pods and the first attachments, so that a full loadout keeps its player's color.
    constexpr int firstIndexOverHull = static_cast<int>(Attachment::DozerBlade);
    drawPods(list, loadout, center, facing);
    drawAttachments(0, firstIndexOverHull);
    list.drawSpriteCentered(getChassisSprite(loadout.chassis, playerIndex, appearance.pose), center);
    if (appearance.paint != Paint::None)
        list.drawSpriteCentered(getPaintSprite(appearance.paint, facing), center);
    if (appearance.systems != nullptr && isFrenzied(*appearance.systems))
        drawFrenziedHull(list, loadout.chassis, center, appearance.pose);
    drawAttachments(firstIndexOverHull, attachmentCount);
}

} // namespace tankcity::render
