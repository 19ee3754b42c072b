#include "tankcity/render/debug_view.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/render/text.hpp"

namespace tankcity::render {

void drawDebugOverlay(RenderFrame& frame, const sim::World& world, std::chrono::microseconds frameTime) {
    const Rect bounds = world.map.getBounds();
    DrawList& list = frame.entityLayer;
    const Color gridColor = colors::frost.withAlpha(40);
    for (int x = 0; x < bounds.width; x += cellSize) list.fillRect({x, 0, 1, bounds.height}, gridColor);
    for (int y = 0; y < bounds.height; y += cellSize) list.fillRect({0, y, bounds.width, 1}, gridColor);

    for (const sim::TeamId team : world.layout.listBaseTeams())
        list.drawOutline(world.layout.getBaseCell(team).getBlockRect(), colors::untinted);
    for (const sim::EnemyTank& enemy : world.enemies)
        if (enemy.isSolid()) list.drawOutline(enemy.getHitbox(), colors::red);
    for (const sim::PlayerTank& player : world.players)
        if (player.isSolid()) list.drawOutline(player.getHitbox(), colors::mint);
    for (const sim::Bullet& bullet : world.bullets)
        if (bullet.isFlying())
            list.drawOutline(Rect{bullet.position.x, bullet.position.y, 0, 0}.inflate(2), colors::yellow);

    const double milliseconds = std::chrono::duration<double, std::milli>{frameTime}.count();
    drawOutlinedText(frame.overlayLayer, {playfieldViewport.getRight() - 3, playfieldViewport.y + 2},
                     translateFixed("tick {}  frame {:.2f} ms", world.tick, milliseconds),
                     {Font::Text, colors::untinted, Align::Right, playfieldViewport.width - 6});
}

} // namespace tankcity::render
