#pragma once

#include "support/random_play.hpp"
#include "tankcity/bot/bot_match.hpp"
#include "tankcity/sim/level_warnings.hpp"

#include <functional>
#include <span>

// Random levels of many kinds that draw no warning, on which the computer player must never time out.
namespace tankcity::test {

// Returns a terrain other than Base, with probability proportional to its entry in `weights`.
inline sim::Terrain pickRandomTerrain(std::span<const int> weights, Random& random) {
    int ticket = random.nextInt(std::ranges::fold_left(weights, 0, std::plus{}));
    std::size_t index = 0;
    while ((ticket -= weights[index]) >= 0) ++index;
    return static_cast<sim::Terrain>(index);
}

// Covers up to 90% of `map` with single cells, aligned blocks, rectangles or long strips.
inline void scatterTerrain(sim::TileMap& map, Random& random) {
    enum class Shape : std::uint8_t { Cell, Block, Rectangle, Strip };
    std::array<int, 6> weights{1};
    for (int& weight : weights) weight += random.rollOneIn(3) ? 0 : random.nextInt(10);
    const auto shape = static_cast<Shape>(random.nextInt(4));
    for (int cellsLeft = map.getColumnCount() * map.getRowCount() * random.nextInt(90) / 100;
         cellsLeft > 0;) {
        Rect rect{random.nextInt(map.getColumnCount()), random.nextInt(map.getRowCount()), 1, 1}; // in cells
        if (shape == Shape::Block) rect = {rect.x / 2 * 2, rect.y / 2 * 2, 2, 2};
        if (shape == Shape::Rectangle) rect = {rect.x, rect.y, 1 + random.nextInt(6), 1 + random.nextInt(6)};
        if (shape == Shape::Strip) {
            rect = {rect.x, rect.y, 1 + random.nextInt(2), 3 + random.nextInt(24)};
            if (random.rollOneIn(2)) std::swap(rect.width, rect.height);
        }
        map.fill(map.getBounds().clip(
                     {rect.x * cellSize, rect.y * cellSize, rect.width * cellSize, rect.height * cellSize}),
                 pickRandomTerrain(weights, random));
        cellsLeft -= rect.width * rect.height;
    }
}

inline void chipBricks(sim::TileMap& map, Random& random) {
    forEachCellUnder(map.getBounds(), [&](Cell cell) {
        if (map[cell].getTerrain() == sim::Terrain::Brick)
            map[cell] = map[cell].without(static_cast<sim::Pieces>(random.nextInt(sim::allPieces)));
    });
}

// Returns a level of any size and density, with classic or random markers, a base wall of brick, of steel or
// of neither, and 1 to 12 enemies.
inline sim::Level generateVariedLevel(Random& random) {
    sim::Level level = generateRandomLevel(random);
    if (!random.rollOneIn(5)) {
        level.map.fill(level.map.getBounds(), sim::Terrain::Empty);
        scatterTerrain(level.map, random);
    }
    if (random.rollOneIn(2)) level.layout = createClassicLayout(level.map);
    if (!random.rollOneIn(5))
        level.map.fill(getClippedWallRect(level.layout.bases[0], level.map),
                       random.rollOneIn(2) ? sim::Terrain::Brick : sim::Terrain::Steel);
    if (random.rollOneIn(8)) chipBricks(level.map, random);
    forEachCellUnder(level.map.getBounds(), [&](Cell cell) {
        if (level.map[cell].getTerrain() == sim::Terrain::Base) level.map[cell] = {};
    });
    applyLayout(level.layout, level.map);
    for (const int maxCount = 1 + random.nextInt(12); level.wave.arrivals.size() > maxCount;)
        level.wave.arrivals.removeLast();
    return level;
}

struct VariedTrial {
    sim::Level level;
    bot::BotMatchConfig config;
};

// Returns the first level from `seed` that draws no warning. Consecutive seeds cycle through the
// difficulties, and every fifth has two players. The level chooses the rule set.
inline VariedTrial generateVariedTrial(Seed seed) {
    Random random{Random::mixBits(seed)};
    VariedTrial trial{
        generateVariedLevel(random),
        {seed % 5 == 4 ? 2 : 1, bot::SkillLevel::Best, {{}, static_cast<sim::Difficulty>(seed % 3)}}};
    while (!findWarnings(trial.level).empty()) trial.level = generateVariedLevel(random);
    return trial;
}

} // namespace tankcity::test
