#include "tankcity/render/playfield_view.hpp"

#include "tankcity/sim/world.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

void fillBossFloor(sim::TileMap& map, sim::BossKind kind, const Rect& body) {
    map.fill(map.getBounds().clip(body), sim::bossDefinitions[kind].wake);
}

void pressSwitchesIfGateIsOpen(sim::TileMap& map) {
    if (!std::ranges::contains(map.getTiles(), sim::Terrain::OpenGate, &sim::Tile::getTerrain)) return;
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (map[cell].getTerrain() == sim::Terrain::Switch) map[cell] = map[cell].withAge(1);
    });
}

} // namespace

void addMissionTerrain(PlayfieldView& playfield, const sim::Mission& mission) {
    playfield.marksClearedForest = true;
    if (mission.boss) fillBossFloor(playfield.map, mission.boss->getKind(), mission.boss->getBodyRect());
    pressSwitchesIfGateIsOpen(playfield.map);
}

PlayfieldView createLevelView(const sim::Level& level) {
    PlayfieldView playfield{.map = level.map, .theme = level.theme};
    if (const std::optional<sim::BossPlacement>& boss = level.mission.boss)
        fillBossFloor(playfield.map, boss->kind, boss->getBodyRect());
    return playfield;
}

} // namespace tankcity::render
