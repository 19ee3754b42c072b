#include "tankcity/bot/escort.hpp"

namespace tankcity::bot {
namespace {

using namespace sim;

constexpr int guardZonePixels = 7 * cellSize;
constexpr int followZonePixels = 8 * cellSize;
constexpr int escortPostCells = 4; // from the anchor, on the longer axis

Point getAnchorPosition(const World& world, BotConfig config) {
    return config.order == Order::Follow ? world.players[config.leaderIndex].getPositionOrSpawnPoint(world)
                                         : config.getBaseCell(world).getTopLeft();
}

} // namespace

bool isInOrderedZone(Point point, const World& world, BotConfig config) {
    return config.order == Order::Attack ||
           isWithinChebyshevDistance(config.order == Order::Follow ? followZonePixels : guardZonePixels,
                                     point, makeBlockRect(getAnchorPosition(world, config)).getCenter());
}

void addEscortPosts(DistanceFieldBuilder& search, const World& world, BotConfig config, int initialCost) {
    const Cell anchor = getNearestBlock(getAnchorPosition(world, config));
    const Ray leaderLine{anchor.getTopLeft(), world.players[config.leaderIndex].getFacing()};
    forEachCellUnder(anchor.getRect().inflate(escortPostCells * cellSize), [&](Cell block) {
        const Point position = block.getTopLeft();
        const bool isTooNear =
            isWithinChebyshevDistance((escortPostCells - 1) * cellSize, position, anchor.getTopLeft());
        const bool isInLeaderLine = config.order == Order::Follow &&
                                    leaderLine.getForwardDistance(position) > 0 &&
                                    leaderLine.getLateralDistance(position) < blockSize;
        if (!isTooNear && !isInLeaderLine) search.addGoal(block, initialCost);
    });
}

} // namespace tankcity::bot
