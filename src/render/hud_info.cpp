#include "tankcity/render/hud_info.hpp"

namespace tankcity::render {

FixedVector<PowerUpTimer, 4> listPowerUpTimers(const sim::World& world, int playerIndex,
                                               const HudInfo& info) {
    FixedVector<PowerUpTimer, 4> timers;
    const auto addIfRunning = [&](const PowerUpTimer& timer) {
        if (timer.ticksLeft > 0) timers.add(timer);
    };
    addIfRunning({sim::PowerUpKind::Helmet, world.players[playerIndex].getShieldTicks(), sim::fullHelmetTicks,
                  colors::sky});
    if (info.botFlags[playerIndex] && info.statuses[playerIndex]) return timers;
    const sim::Base& base = world.bases[world.getTeam(playerIndex)];
    const bool hasEnemies = world.getModeDefinition().hasEnemies;
    if (hasEnemies)
        addIfRunning({sim::PowerUpKind::Clock, world.clockTicks, sim::fullClockTicks, colors::silver});
    addIfRunning({sim::PowerUpKind::Shovel, base.getShovelTicks(), sim::fullShovelTicks, colors::orange});
    if (hasEnemies)
        addIfRunning(
            {sim::PowerUpKind::Shovel, base.getWallRemovedTicks(), sim::wallRemovalTicks, colors::red});
    return timers;
}

void drawSignalBars(DrawList& list, Point topLeft, std::optional<int> pingMilliseconds) {
    constexpr std::array maxPingsOfBars{200, 100}; // of the second and third bar
    constexpr EnumArray<int, Color, 3> barColors{{colors::salmon, colors::yellow, colors::mint}};
    const auto lastLitIndex = static_cast<int>(
        std::ranges::count_if(maxPingsOfBars, [&](int maxPing) { return pingMilliseconds <= maxPing; }));
    for (int index = 0; index < barColors.size(); ++index) {
        const int height = 3 + 2 * index;
        list.fillRect({topLeft.x + 3 * index, topLeft.y + 7 - height, 2, height},
                      pingMilliseconds && index <= lastLitIndex ? barColors[lastLitIndex] : colors::slate);
    }
}

void drawStatusIcon(DrawList& list, Point topLeft, const PlayerStatus& status) {
    if (status.pingMilliseconds)
        drawSignalBars(list, topLeft, status.pingMilliseconds);
    else
        list.drawSprite(getIconSprite(status.icon), topLeft);
}

int countLivingEnemies(const sim::World& world) {
    int count = world.countRemainingEnemies();
    for (const sim::EnemyTank& enemy : world.enemies) count -= enemy.isSolid() ? 0 : 1;
    return count;
}

bool isPlayerOut(const sim::World& world, int playerIndex) {
    return world.players[playerIndex].isOut() ||
           (world.getModeDefinition().isCompetitive() && sim::VersusMode::isEliminated(playerIndex, world));
}

bool canBorrowLife(const sim::World& world, int playerIndex, const HudInfo& info) {
    const sim::PlayerTank& player = world.players[playerIndex];
    return player.isOut() && !world.isLost() && !info.botFlags[playerIndex] &&
           (player.hasHelp() || std::ranges::any_of(world.players, &sim::PlayerTank::hasLifeToSpare));
}

FixedString formatRoundClock(const sim::World& world) {
    return formatClock(sim::VersusMode::getTicksLeft(world) + sim::ticksPerSecond - 1);
}

} // namespace tankcity::render
