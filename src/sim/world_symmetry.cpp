#include "tankcity/sim/world_symmetry.hpp"

namespace tankcity::sim {
namespace {

TileMap transformMap(const TileMap& map, Symmetry symmetry) {
    const Size size{map.getColumnCount(), map.getRowCount()};
    TileMap result{symmetry.apply(size).width, symmetry.apply(size).height};
    for (int row = 0; row < size.height; ++row) {
        for (int column = 0; column < size.width; ++column) {
            const Rect target = symmetry.apply(Rect{column, row, 1, 1}, size);
            result[{target.x, target.y}] = map[{column, row}].applySymmetry(symmetry);
        }
    }
    return result;
}

} // namespace

void applySymmetry(World& world, Symmetry symmetry) {
    const Size size = getSize(world.map.getBounds());
    const auto transformBlock = [&](Cell& block) {
        block = toCell(symmetry.apply(block.getBlockRect(), size).getTopLeft());
    };
    world.map = transformMap(world.map, symmetry);
    std::ranges::for_each(world.layout.bases, transformBlock);
    std::ranges::for_each(world.layout.playerSpawnPoints, transformBlock);
    for (std::optional<Cell>& spawnPoint : world.layout.extraSpawnPoints.values)
        if (spawnPoint) transformBlock(*spawnPoint);
    if (world.powerUp) transformBlock(world.powerUp->block);
    for (Strike& strike : world.mission.strikes) strike.area = symmetry.apply(strike.area, size);
    for (PlayerTank& player : world.players) player.applySymmetry(symmetry, size);
    for (Bullet& bullet : world.bullets) {
        bullet.position = symmetry.apply(Rect{bullet.position.x, bullet.position.y, 0, 0}, size).getTopLeft();
        bullet.direction = symmetry.apply(bullet.direction);
    }
}

} // namespace tankcity::sim
