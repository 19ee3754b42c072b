#include "tankcity/ui/kill_rows.hpp"

#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/ui/mission_text.hpp"

#include <algorithm>
#include <vector>

namespace tankcity::ui {
namespace {

bool isFieldedByBoss(sim::BossKind boss, sim::EnemyKind kind) {
    return std::ranges::any_of(sim::bossDefinitions[boss].phases, [kind](
                                                                      const sim::BossPhaseDefinition& phase) {
        return phase.partKind == kind ||
               (phase.launchedKind == kind && std::ranges::contains(phase.attacks, sim::BossAttack::Launch));
    });
}

bool hasEnemyKind(const sim::Level& level, sim::EnemyKind kind) {
    return store::hasPlacedEnemy(level, kind) ||
           (level.mission.boss && isFieldedByBoss(level.mission.boss->kind, kind));
}

render::Sprite getEnemyKindSprite(sim::EnemyKind kind, sim::BossKind boss) {
    if (kind == sim::EnemyKind::Turret) return render::getTurretSprite();
    if (kind == sim::EnemyKind::BossPart) return render::getBossPortrait(boss);
    if (kind == sim::EnemyKind::Depot) return getSprite(SpriteId::Depot);
    if (kind == sim::EnemyKind::BossTread) return getSprite(SpriteId::SiegeTread);
    if (kind == sim::EnemyKind::BossGun) return getSprite(SpriteId::SiegeGun, 1);
    return render::getEnemySprite(kind);
}

} // namespace

store::EnemyKinds listTallyKinds(const sim::Level& level) {
    store::EnemyKinds kinds;
    for (const sim::EnemyTraits& enemy : sim::enemyTraits)
        if (hasEnemyKind(level, enemy.kind) || (enemy.kind <= sim::EnemyKind::Armour && !hasBriefing(level)))
            kinds.add(enemy.kind);
    return kinds;
}

KillRows groupKillRows(const store::EnemyKinds& kinds, const sim::PerEnemyKind<int>& killCounts) {
    std::vector<sim::EnemyKind> listedKinds(kinds.begin(), kinds.end());
    if (kinds.size() > maxKillRowCount)
        std::erase_if(listedKinds, [&](sim::EnemyKind kind) { return killCounts[kind] == 0; });
    const auto getPoints = [&](sim::EnemyKind kind) {
        return killCounts[kind] * sim::enemyTraits[kind].points;
    };
    KillRow mergedRow;
    if (std::ssize(listedKinds) > maxKillRowCount) {
        while (std::ssize(listedKinds) >= maxKillRowCount) {
            const auto lowest = std::ranges::min_element(listedKinds, {}, getPoints);
            mergedRow.add(*lowest);
            listedKinds.erase(lowest);
        }
    }
    KillRows rows;
    for (const sim::EnemyKind kind : listedKinds) rows.add(KillRow{kind});
    if (!mergedRow.empty()) rows.add(mergedRow);
    return rows;
}

render::Sprite getKillRowSprite(sim::EnemyKind kind, int maxHeight, sim::BossKind boss) {
    const render::Sprite sprite = getEnemyKindSprite(kind, boss);
    const int height = std::min(maxHeight, blockSize);
    return sprite.getPart({0, (sprite.height - height) / 2, blockSize, height});
}

} // namespace tankcity::ui
