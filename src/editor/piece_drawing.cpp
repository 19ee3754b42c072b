#include "tankcity/editor/piece_drawing.hpp"

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/render/text.hpp"

namespace tankcity::ui::editor {

void drawPiece(DrawList& list, const Piece& piece, Color tint) {
    if (const auto* bossKind = std::get_if<sim::BossKind>(&piece.type))
        render::drawInitialBoss(list, *bossKind, piece.cell.getTopLeft(), tint);
    else
        list.drawSprite(getPieceIcon(piece.type), piece.cell.getTopLeft(), tint);
}

render::Sprite getPieceIcon(PieceType type) {
    if (const auto* bossKind = std::get_if<sim::BossKind>(&type)) return render::getBossPortrait(*bossKind);
    if (const auto* powerUpKind = std::get_if<sim::PowerUpKind>(&type))
        return render::getPowerUpSprite(*powerUpKind);
    if (const auto* allyKind = std::get_if<sim::AllyKind>(&type)) return render::getAllySprite(*allyKind);
    return std::holds_alternative<TurretType>(type) ? render::getTurretSprite() : getSprite(SpriteId::Depot);
}

render::Sprite getArrowSprite(Direction direction) {
    constexpr EnumArray<Direction, Icon, 4> icons{
        {Icon::ArrowUp, Icon::ArrowRight, Icon::ArrowDown, Icon::ArrowLeft}};
    return getIconSprite(icons[direction]);
}

void drawEntryBadge(DrawList& list, Point topLeft, int entryIndex, Color color) {
    list.fillRect({topLeft.x, topLeft.y, entryBadgeSize.width, entryBadgeSize.height}, colors::ink);
    drawText(list, topLeft + Point{1, -1}, FixedString{"{}", entryIndex + 1},
             {.color = color, .maxWidth = entryBadgeSize.width});
}

} // namespace tankcity::ui::editor
