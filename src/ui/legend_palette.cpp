#include "tankcity/ui/legend_palette.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/level/grid_symbols.hpp"
#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/ui/list_navigation.hpp"

namespace tankcity::ui {
namespace {

struct LegendItem {
    char32_t canonicalSymbol;
    std::string_view name;
};

constexpr LegendItem makeLegendItem(sim::Terrain terrain, std::string_view name) {
    return {level::getTerrainSymbol(terrain), name};
}

constexpr LegendItem makeLegendItem(sim::PowerUpKind kind, std::string_view name) {
    return {level::getPowerUpSymbol(kind), name};
}

constexpr int legendColumnCount = 7;
constexpr int legendItemPitch = blockSize + 1;

// The first row has all that most grids need.
constexpr auto legendItems = std::to_array<LegendItem>({
    {U'.', markTranslatable("Ground")},
    {U'#', markTranslatable("Brick")},
    {U'@', markTranslatable("Steel")},
    {U'%', markTranslatable("Forest")},
    {U'~', markTranslatable("Water")},
    {U'-', markTranslatable("Ice")},
    {U'E', markTranslatable("Base")},
    {U'*', markTranslatable("Enemy entry")},
    {U'1', markTranslatable("Player 1")},
    {U'2', markTranslatable("Player 2")},
    {level::firstHalfBlockSymbol, markTranslatable("Top brick")},
    {level::firstHalfBlockSymbol + 1, markTranslatable("Right brick")},
    {level::firstHalfBlockSymbol + 2, markTranslatable("Low brick")},
    {level::firstHalfBlockSymbol + 3, markTranslatable("Left brick")},
    makeLegendItem(sim::Terrain::Sand, markTranslatable("Sand")),
    {U'3', markTranslatable("Player 3")},
    {U'4', markTranslatable("Player 4")},
    {level::firstHalfBlockSymbol + 4, markTranslatable("Top steel")},
    {level::firstHalfBlockSymbol + 5, markTranslatable("Right steel")},
    {level::firstHalfBlockSymbol + 6, markTranslatable("Low steel")},
    {level::firstHalfBlockSymbol + 7, markTranslatable("Left steel")},
    makeLegendItem(sim::Terrain::Barrel, markTranslatable("Barrel")),
    makeLegendItem(sim::Terrain::Bridge, markTranslatable("Bridge")),
    makeLegendItem(sim::Terrain::ThinIce, markTranslatable("Thin ice")),
    makeLegendItem(sim::Terrain::CurrentUp, markTranslatable("Flow up")),
    makeLegendItem(sim::Terrain::CurrentRight, markTranslatable("Flow right")),
    makeLegendItem(sim::Terrain::CurrentDown, markTranslatable("Flow down")),
    makeLegendItem(sim::Terrain::CurrentLeft, markTranslatable("Flow left")),
    makeLegendItem(sim::Terrain::Piston, markTranslatable("Piston")),
    makeLegendItem(sim::Terrain::Gate, markTranslatable("Gate")),
    makeLegendItem(sim::Terrain::Switch, markTranslatable("Switch")),
    makeLegendItem(sim::Terrain::BeltUp, markTranslatable("Belt up")),
    makeLegendItem(sim::Terrain::BeltRight, markTranslatable("Belt right")),
    makeLegendItem(sim::Terrain::BeltDown, markTranslatable("Belt down")),
    makeLegendItem(sim::Terrain::BeltLeft, markTranslatable("Belt left")),
    makeLegendItem(sim::PowerUpKind::Star, markTranslatable("Star")),
    makeLegendItem(sim::PowerUpKind::Grenade, markTranslatable("Grenade")),
    makeLegendItem(sim::PowerUpKind::Helmet, markTranslatable("Helmet")),
    makeLegendItem(sim::PowerUpKind::Clock, markTranslatable("Clock")),
    makeLegendItem(sim::PowerUpKind::Shovel, markTranslatable("Shovel")),
    makeLegendItem(sim::PowerUpKind::Tank, markTranslatable("Life")),
    makeLegendItem(sim::PowerUpKind::Boat, markTranslatable("Boat")),
    makeLegendItem(sim::PowerUpKind::Gun, markTranslatable("Big gun")),
    {level::depotSymbol, markTranslatable("Depot")},
    {level::turretSymbol, markTranslatable("Turret")},
    {level::convoySymbol, markTranslatable("Convoy")},
    {level::outpostSymbol, markTranslatable("Outpost")},
    {level::bossSymbol, markTranslatable("Boss")},
});
constexpr int legendItemCount = legendItems.size();

// Returns legendItemCount if `canonicalSymbol` is no item.
int findLegendItemIndex(char32_t canonicalSymbol) {
    return static_cast<int>(std::ranges::find(legendItems, canonicalSymbol, &LegendItem::canonicalSymbol) -
                            legendItems.begin());
}

render::Sprite getLegendMarkerSprite(char32_t symbol) {
    switch (symbol) {
    case U'E': return getSprite(SpriteId::Base);
    case U'*': return render::getEnemySprite(sim::EnemyKind::Basic, {Direction::Down});
    case level::depotSymbol: return getSprite(SpriteId::Depot);
    case level::turretSymbol: return render::getTurretSprite();
    case level::convoySymbol: return render::getAllySprite(sim::AllyKind::Convoy);
    case level::outpostSymbol: return render::getAllySprite(sim::AllyKind::Outpost);
    case level::bossSymbol: return render::getBossPortrait(sim::BossKind::SiegeTank);
    default: break;
    }
    if (isDigit(symbol)) return render::getPlayerSprite(static_cast<int>(symbol - U'1'), 0);
    return render::getPowerUpSprite(static_cast<sim::PowerUpKind>(symbol - level::firstPowerUpSymbol));
}

} // namespace

std::string_view getLegendItemName(char32_t canonicalSymbol) {
    return translate(legendItems.at(static_cast<std::size_t>(findLegendItemIndex(canonicalSymbol))).name);
}

void drawLegendItem(DrawList& list, Point topLeft, char32_t canonicalSymbol) {
    const std::optional<sim::Terrain> terrain = level::parseTerrainSymbol(canonicalSymbol);
    const bool isTerrain = terrain && terrain != sim::Terrain::Base;
    render::drawTerrainSample(list, topLeft, isTerrain ? *terrain : sim::Terrain::Empty);
    const Rect block = makeBlockRect(topLeft);
    if (const std::optional<level::HalfBlock> half = level::findHalfBlock(canonicalSymbol))
        list.drawTiled(getSprite(half->terrain == sim::Terrain::Brick ? SpriteId::Brick : SpriteId::Steel),
                       half->getRect(block), topLeft);
    else if (!isTerrain)
        list.drawSpriteCentered(getLegendMarkerSprite(canonicalSymbol), block.getCenter());
}

char32_t LegendPalette::getItem() const {
    return legendItems[static_cast<std::size_t>(cursor_)].canonicalSymbol;
}

void LegendPalette::selectItem(char32_t canonicalSymbol) {
    cursor_ = findLegendItemIndex(canonicalSymbol);
}

bool LegendPalette::moveCursor(Direction direction) {
    constexpr int rowCount = (legendItemCount + legendColumnCount - 1) / legendColumnCount;
    const Point step = toUnitVector(direction);
    const int column = std::clamp(cursor_ % legendColumnCount + step.x, 0, legendColumnCount - 1);
    const int row = wrapIndex(cursor_ / legendColumnCount, step.y, rowCount);
    const int next = std::min(row * legendColumnCount + column, legendItemCount - 1);
    return std::exchange(cursor_, next) != next;
}

std::optional<char32_t> LegendPalette::findItemAt(std::optional<Point> pointer) const {
    return findIndexAt(pointer, legendItemCount, [this](int index) { return getItemRect(index).inflate(1); })
        .transform([](int index) { return legendItems[static_cast<std::size_t>(index)].canonicalSymbol; });
}

void LegendPalette::draw(DrawList& list, bool hasFocus) const {
    const Rect panel{topLeft_.x, topLeft_.y, panelSize.width, panelSize.height};
    drawPanel(list, panel);
    for (int index = 0; const LegendItem& item : legendItems) {
        const Rect rect = getItemRect(index++);
        list.drawOutline(rect.inflate(1), colors::slate);
        drawLegendItem(list, rect.getTopLeft(), item.canonicalSymbol);
    }
    if (!hasFocus) return;
    for (const int margin : {0, 1}) list.drawOutline(getItemRect(cursor_).inflate(margin), colors::yellow);
    drawText(list, {panel.getCenter().x, panel.y + 6}, getLegendItemName(getItem()),
             {Font::Text, colors::yellow, Align::Center, panel.width - 12});
}

Rect LegendPalette::getItemRect(int index) const {
    return makeBlockRect(topLeft_ + Point{7, 22} +
                         Point{index % legendColumnCount, index / legendColumnCount} * legendItemPitch);
}

} // namespace tankcity::ui
