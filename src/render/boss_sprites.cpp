#include "tankcity/render/boss_sprites.hpp"

#include "tankcity/render/siege_tank_sprites.hpp"

namespace tankcity::render {
namespace {

constexpr int hullFramesPerPhase = 2;
constexpr int framesPerBossPart = 4;

struct BossSpriteIds {
    SpriteId hull;
    SpriteId part;
};

constexpr auto bossSpriteIds = makeEnumArray<sim::BossKind, BossSpriteIds>({
    {SpriteId::SiegeHull, SpriteId::SiegeTread},
    {SpriteId::Gunboat, SpriteId::GunboatPart},
    {SpriteId::Logger, SpriteId::LoggerPart},
    {SpriteId::Icebreaker, SpriteId::IcebreakerPart},
    {SpriteId::Scorpion, SpriteId::ScorpionPart},
    {SpriteId::Factory, SpriteId::FactoryPart},
    {SpriteId::Citadel, SpriteId::CitadelPart},
});
static_assert(bossSpriteIds.size() == sim::bossDefinitions.size(), "each boss needs a row");

const sim::BossPhaseDefinition& getPhaseDefinition(sim::BossKind kind, int phaseIndex) {
    return sim::bossDefinitions[kind].phases[static_cast<std::size_t>(phaseIndex)];
}

} // namespace

Sprite getBossHullSprite(sim::BossKind kind, int phaseIndex, int animationFrame) {
    return getSprite(bossSpriteIds[kind].hull, phaseIndex * hullFramesPerPhase + animationFrame);
}

Sprite getBossWreckSprite(sim::BossKind kind) {
    const SpriteId id = bossSpriteIds[kind].hull;
    return getSprite(id, getSpriteDefinition(id).frames - 1);
}

Sprite getBossPartSprite(sim::BossKind kind, int phaseIndex, int partIndex, BossPartFrame frame) {
    for (int index = 0; index < phaseIndex; ++index)
        partIndex += getPhaseDefinition(kind, index).getPartCount();
    return getSprite(bossSpriteIds[kind].part, partIndex * framesPerBossPart + static_cast<int>(frame));
}

void drawBossPose(DrawList& list, sim::BossKind kind, Point topLeft, const BossPose& pose, Color tint) {
    list.drawSprite(getBossHullSprite(kind, pose.phaseIndex, pose.animationFrame), topLeft, tint);
    forEachPartOffset(getPhaseDefinition(kind, pose.phaseIndex), [&](int partIndex, Point offset) {
        list.drawSprite(getBossPartSprite(kind, pose.phaseIndex, partIndex, pose.parts[partIndex]),
                        topLeft + offset, tint);
    });
}

void drawInitialBoss(DrawList& list, sim::BossKind kind, Point topLeft, Color tint) {
    if (kind == sim::BossKind::SiegeTank)
        drawSiegeTank(list, topLeft, {}, tint);
    else
        drawBossPose(list, kind, topLeft, {}, tint);
}

Sprite getBossPortrait(sim::BossKind kind) {
    return getSprite(bossSpriteIds[kind].hull).getPart(makeBlockRect({blockSize, blockSize}));
}

} // namespace tankcity::render
