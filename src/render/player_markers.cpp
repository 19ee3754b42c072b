#include "tankcity/render/player_markers.hpp"

#include "tankcity/render/arsenal_view.hpp"
#include "tankcity/render/rect_edges.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/text.hpp"

namespace tankcity::render {
namespace {

constexpr int spawnLabelTicks = 90;              // after the tank appears
constexpr int maxLabelWidth = 4 * blockSize - 2; // less than the distance between two spawn points

bool isUnderForest(const sim::Tank& tank, const sim::TileMap& map) {
    bool isCovered = false;
    forEachCellUnder(tank.getHitbox().inflate(-pieceSize),
                     [&](Cell cell) { isCovered |= map[cell].getTerrain() == sim::Terrain::Forest; });
    return isCovered;
}

// Draws the flag, and a bracket in the team's color at each corner of the tank.
void drawTeamMark(DrawList& list, const sim::PlayerTank& player, sim::TeamId team) {
    forEachCornerBracket(player.getHitbox().inflate(2), [&](std::span<const Rect> arms) {
        for (const Rect& arm : arms) list.fillRect(arm, getPlayerColor(toIndex(team)));
    });
    list.drawSprite(getSprite(SpriteId::TeamFlag, toIndex(team)), player.getPosition() + Point{10, -4});
}

// With every human eliminated, forest has nobody to hide the bots from.
bool areOnlyBotsLeft(const sim::World& world, const BotFlags& botFlags) {
    return world.mode == sim::GameMode::FreeForAll &&
           std::ranges::all_of(world.players, [&](const sim::PlayerTank& player) {
               return botFlags[player.getIndex()] || sim::VersusMode::isEliminated(player.getIndex(), world);
           });
}

// Players 3 and 4 start beside players 1 and 2, where only short labels fit side by side.
bool needsSecondLabelLine(const sim::World& world, int playerIndex, std::string_view text) {
    if (playerIndex < 2 || measureText(text, Font::Bold) <= blockSize) return false;
    return std::ranges::any_of(world.players, [&](const sim::PlayerTank& other) {
        const Point offset = other.getPosition() - world.players[playerIndex].getPosition();
        return other.getIndex() < 2 && other.isSolid() && std::abs(offset.x) < maxLabelWidth &&
               std::abs(offset.y) < cellSize;
    });
}

} // namespace

bool hasTeamFlags(const sim::World& world) {
    const sim::GameModeDefinition& mode = world.getModeDefinition();
    return mode.isCompetitive() && world.players.size() > mode.teamCount;
}

// A helmet's shield passes through the same range, so the tank must also be near its spawn point.
bool hasJustSpawned(const sim::PlayerTank& player, const sim::World& world) {
    constexpr int maxDistance = spawnLabelTicks; // a tank covers under a pixel a tick
    const int shieldAge = sim::spawnShieldTicks - player.getShieldTicks();
    return !player.isActive() ||
           (0 <= shieldAge && shieldAge < spawnLabelTicks &&
            isWithinChebyshevDistance(std::min(shieldAge + cellSize, maxDistance), player.getPosition(),
                                      world.layout.playerSpawnPoints[player.getIndex()].getTopLeft()));
}

void drawPlayerArrow(DrawList& list, const sim::World& world, int playerIndex) {
    constexpr int rowCount = 4;
    const Rect tank = world.players[playerIndex].getHitbox();
    const bool isAbove = tank.y >= rowCount + 3;
    const auto getRow = [&](int rowIndex) { // from the tip
        return Rect{tank.getCenter().x - 1 - rowIndex,
                    isAbove ? tank.y - 3 - rowIndex : tank.getBottom() + 2 + rowIndex, 2 + 2 * rowIndex, 1};
    };
    for (int rowIndex = 0; rowIndex < rowCount; ++rowIndex)
        list.fillRect(getRow(rowIndex).inflate(1), colors::ink);
    for (int rowIndex = 0; rowIndex < rowCount; ++rowIndex)
        list.fillRect(getRow(rowIndex), getPlayerColor(playerIndex));
}

void drawPlayerLabel(DrawList& list, const sim::World& world, int playerIndex, std::string_view text) {
    constexpr int labelHeight = 20;
    const Rect tank = world.players[playerIndex].getHitbox();
    const int fieldWidth = world.map.getBounds().width;
    const int lineOffset = needsSecondLabelLine(world, playerIndex, text) ? textLineHeight : 0;
    const bool isAbove = tank.y >= labelHeight + lineOffset;
    TextStyle style{Font::Bold, getPlayerColor(playerIndex), Align::Center,
                    std::min(fieldWidth - 2, maxLabelWidth)};
    if (measureText(text, Font::Narrow) > style.maxWidth) { // a name that a player has chosen
        style.font = Font::Narrow;
        style.overflow = TextOverflow::Truncate;
    }
    const int top = (isAbove ? tank.y - labelHeight + 3 - lineOffset : tank.getBottom() + 10 + lineOffset) +
                    getCenteringOffset(style.font, Font::Bold);
    list.drawSpriteCentered(getIconSprite(isAbove ? Icon::ArrowDown : Icon::ArrowUp),
                            {tank.getCenter().x, isAbove ? tank.y - 4 : tank.getBottom() + 4}, style.color);
    drawFieldLabel(list, {tank.getCenter().x, top}, text, style, fieldWidth);
}

void drawPlayerMarkers(DrawList& list, const sim::World& world, const PlayerLabels& labels) {
    const BotFlags& botFlags = labels.botFlags;
    const std::size_t commandCount = list.getCommands().size();
    for (const sim::PlayerTank& player : world.players) {
        if (!player.isSolid()) continue;
        const int index = player.getIndex();
        const bool isHidden = isUnderForest(player, world.map);
        if (hasTeamFlags(world) && player.isActive() && !isHidden)
            drawTeamMark(list, player, world.getTeam(index));
        if (isHidden && player.isActive() && (!botFlags[index] || areOnlyBotsLeft(world, botFlags)))
            list.drawSprite(getSprite(SpriteId::TankOutline, static_cast<int>(player.getFacing())),
                            player.getPosition(), getPlayerColor(index));
        if (!botFlags[index] && hasJustSpawned(player, world))
            drawPlayerLabel(list, world, index, getPlayerName(index, labels));
    }
    if (list.getCommands().size() > commandCount) drawHostileBullets(list, world); // no marker may hide one
}

} // namespace tankcity::render
