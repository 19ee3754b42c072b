#include "tankcity/ui/statistics_pages.hpp"

#include "tankcity/render/upgrade_sprites.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/kill_rows.hpp"

namespace tankcity::ui {
namespace {

using store::Statistic;

constexpr int statisticRowHeight = 16;

constexpr auto playCategoryLabels =
    makeEnumArray<store::PlayCategory, std::pair<std::string_view, render::Sprite>>({
        {markTranslatable("Classic"), getBadgeSprite(render::ModeIcon::Campaign)},
        {markTranslatable("Story"), getBadgeSprite(render::ModeIcon::Story)},
        {markTranslatable("Expedition"), getBadgeSprite(render::ModeIcon::Expedition)},
        {markTranslatable("Endless"), getBadgeSprite(render::ModeIcon::Endless)},
        {markTranslatable("Versus"), getBadgeSprite(render::ModeIcon::Duel)},
        {markTranslatable("Home-made"), getIconSprite(Icon::Folder)},
    });
static_assert(playCategoryLabels.size() == store::playCategoryCount);

// Each weapon, with an upgrade whose icon stands for it.
constexpr auto weaponLabels = makeEnumArray<sim::Weapon, std::pair<std::string_view, sim::Upgrade>>({
    {IN_CONTEXT("cause of a kill", "Gun"), sim::Upgrade::HeavyShell},
    {markTranslatable("Trick shots"), sim::Upgrade::Ricochet},
    {markTranslatable("Fragments"), sim::Upgrade::Shrapnel},
    {markTranslatable("Mirror"), sim::Upgrade::Mirror},
    {markTranslatable("Drones"), sim::Upgrade::Drone},
    {markTranslatable("Turrets"), sim::Upgrade::Sentry},
    {markTranslatable("Beam"), sim::Upgrade::Railgun},
    {markTranslatable("Blasts"), sim::Upgrade::Explosive},
    {markTranslatable("Mines"), sim::Upgrade::Mines},
    {IN_CONTEXT("cause of a kill", "Flames"), sim::Upgrade::Flamethrower},
    {markTranslatable("Ramming"), sim::Upgrade::Ram},
    {markTranslatable("Blades"), sim::Upgrade::Sawblades},
    {markTranslatable("Lightning"), sim::Upgrade::Lightning},
});
static_assert(weaponLabels.values.size() == enumNames<sim::Weapon>.size());

// At most five digits, or four and a unit.
FixedString formatStatistic(std::uint64_t count) {
    if (count < 100'000) return FixedString{"{}", count};
    // TRANSLATORS: thousands; {}M is millions, and {}G thousands of millions
    if (count < 10'000'000) return translateFixed("{}k", count / 1000);
    if (count < 10'000'000'000) return translateFixed("{}M", count / 1'000'000);
    return translateFixed("{}G", std::min<std::uint64_t>(count / 1'000'000'000, 9999));
}

FixedString formatPlayTime(std::uint64_t ticks) {
    const std::uint64_t seconds = ticks / sim::ticksPerSecond;
    if (seconds < 3600) return translateFixed("{}m {:02}s", seconds / 60, seconds % 60);
    if (seconds < 360'000) return translateFixed("{}h {:02}m", seconds / 3600, seconds / 60 % 60);
    return translateFixed("{} h", formatStatistic(seconds / 3600).toView());
}

template <class Enum>
std::uint64_t sumStatistic(const store::Statistics& statistics, Statistic statistic) {
    std::uint64_t sum = 0;
    for (const std::string_view name : enumNames<Enum>) sum += statistics.getCount(statistic, name);
    return sum;
}

// Returns the values of `Enum` whose count is above 0, the highest first.
template <class Enum>
std::vector<std::pair<Enum, std::uint64_t>> rankStatistic(const store::Statistics& statistics,
                                                          Statistic statistic) {
    std::vector<std::pair<Enum, std::uint64_t>> ranking;
    for (std::size_t index = 0; index < enumNames<Enum>.size(); ++index)
        if (const std::uint64_t count = statistics.getCount(statistic, enumNames<Enum>[index]); count > 0)
            ranking.emplace_back(static_cast<Enum>(index), count);
    std::ranges::stable_sort(ranking, std::greater{}, [](const auto& entry) { return entry.second; });
    return ranking;
}

// A count of 0 is dimmed.
void drawStatisticValue(DrawList& list, Point topRight, std::uint64_t count, std::string_view text,
                        int maxWidth = 36) {
    drawText(list, topRight, text,
             {Font::Text, count > 0 ? colors::untinted : colors::iron, Align::Right, maxWidth});
}

// Draws the row at the top of `area`, and removes it from `area`.
void drawStatisticRow(DrawList& list, Rect& area, std::string_view label, std::uint64_t count,
                      std::string_view text = {}) {
    drawText(list, area.getTopLeft(), label, {.color = colors::steel, .maxWidth = area.width - 34});
    drawStatisticValue(list, {area.getRight(), area.y}, count,
                       text.empty() ? formatStatistic(count).toView() : text);
    area.y += statisticRowHeight;
}

void drawStatisticBar(DrawList& list, Rect rect, std::uint64_t count, std::uint64_t maxCount) {
    list.fillRect(rect, colors::charcoal);
    if (count == 0) return;
    rect.width = std::max(static_cast<int>(static_cast<std::uint64_t>(rect.width) * count / maxCount), 1);
    list.fillRect(rect, count == maxCount ? colors::yellow : colors::sky);
}

// Returns the area inside it.
Rect drawStatisticsPanel(DrawList& list, int left, int width) {
    const Rect panel{statisticsPageRect.x + left, statisticsPageRect.y, width, statisticsPageRect.height};
    drawPanel(list, panel);
    return panel.inflate(-7);
}

void drawPlayTable(DrawList& list, const Rect& area, const store::Statistics& statistics) {
    const std::array rights{area.getRight() - 82, area.getRight() - 38, area.getRight()};
    const auto drawHeading = [&](std::size_t column, std::string_view text) {
        drawText(list, {rights[column], area.y}, text, {Font::Text, colors::steel, Align::Right, 37});
    };
    drawHeading(0, translate("time"));
    drawHeading(1, translate(IN_CONTEXT("column heading", "stages")));
    drawHeading(2, translate(IN_CONTEXT("column heading", "won")));
    const auto drawRow = [&](int y, std::string_view label, Color color, auto getCount) {
        drawText(list, {area.x + 16, y}, label, {.color = color, .maxWidth = 62});
        const std::uint64_t ticks = getCount(Statistic::Ticks);
        const std::uint64_t stageCount = getCount(Statistic::Stages);
        const std::uint64_t winCount = getCount(Statistic::Wins);
        drawStatisticValue(list, {rights[0], y}, ticks, formatPlayTime(ticks), 46);
        drawStatisticValue(list, {rights[1], y}, stageCount, formatStatistic(stageCount));
        drawStatisticValue(list, {rights[2], y}, winCount, formatStatistic(winCount));
    };
    for (int index = 0; index < store::playCategoryCount; ++index) {
        const auto category = static_cast<store::PlayCategory>(index);
        const auto& [label, badge] = playCategoryLabels[category];
        const int y = area.y + 16 + index * 18;
        list.drawSpriteCentered(badge, {area.x + 6, y + 6});
        drawRow(y, translate(label), colors::silver,
                [&](Statistic statistic) { return statistics.getCount(statistic, toString(category)); });
    }
    list.fillRect({area.x, area.y + 123, area.width, 1}, colors::slate);
    list.drawSpriteCentered(getIconSprite(Icon::Clock), {area.x + 6, area.y + 134});
    drawRow(area.y + 128, translate("In all"), colors::yellow,
            [&](Statistic statistic) { return sumStatistic<store::PlayCategory>(statistics, statistic); });
}

void drawFavoriteUpgrades(DrawList& list, const Rect& area, const store::Statistics& statistics) {
    constexpr std::size_t slotCount = 3;
    const auto ranking = rankStatistic<sim::Upgrade>(statistics, Statistic::UpgradeStages);
    drawText(list, area.getTopLeft(), translate("Favourite upgrades"),
             {.color = colors::yellow, .maxWidth = area.width});
    const int slotWidth = area.width / int{slotCount};
    for (std::size_t index = 0; index < slotCount; ++index) {
        const Rect slot{area.x + static_cast<int>(index) * slotWidth, area.y + 14, slotWidth, 32};
        const Rect picture = centerIn(slot, {32, 32});
        if (index >= ranking.size()) {
            drawIconTile(list, picture.inflate(-1), Icon::Plus, colors::iron);
            continue;
        }
        const auto& [upgrade, stageCount] = ranking[index];
        list.drawSprite(render::getUpgradePicture(upgrade), picture.getTopLeft());
        drawParagraph(list, {slot.x + 1, slot.getBottom() + 1, slot.width - 2, 2 * textLineHeight},
                      translate(sim::getUpgradeInfo(upgrade).text.title),
                      {Font::Narrow, colors::silver, Align::Center});
    }
    if (ranking.empty())
        drawParagraph(list, {area.x, area.y + 50, area.width, 2 * textLineHeight},
                      translate("The upgrades that you carry furthest will be here."),
                      {Font::Text, colors::steel, Align::Center});
}

void drawWeaponRanking(DrawList& list, const Rect& area, const store::Statistics& statistics) {
    constexpr std::size_t rowCount = 7;
    auto ranking = rankStatistic<sim::Weapon>(statistics, Statistic::WeaponKills);
    // Unused weapons fill the list, to show what there is to try.
    for (std::size_t index = 0; ranking.size() < rowCount; ++index)
        if (statistics.getCount(Statistic::WeaponKills, enumNames<sim::Weapon>[index]) == 0)
            ranking.emplace_back(static_cast<sim::Weapon>(index), 0);
    drawText(list, area.getTopLeft(), translate("Kills by weapon"),
             {.color = colors::yellow, .maxWidth = area.width});
    for (std::size_t index = 0; index < rowCount; ++index) {
        const auto& [weapon, killCount] = ranking[index];
        const auto& [label, upgrade] = weaponLabels[weapon];
        Rect row{area.x + 16, area.y + 14 + static_cast<int>(index) * 18, area.width - 16, 0};
        list.drawSprite(render::getUpgradeIcon(upgrade), {area.x, row.y + 2},
                        killCount > 0 ? Color{} : colors::steel);
        drawStatisticBar(list, {row.x, row.y + 12, row.width, 2}, killCount, ranking[0].second);
        drawStatisticRow(list, row, translate(label), killCount);
    }
}

} // namespace

void drawOverviewPage(DrawList& list, const store::Statistics& statistics) {
    drawPlayTable(list, drawStatisticsPanel(list, 0, 222), statistics);
    Rect area = drawStatisticsPanel(list, 224, 148);
    const auto drawRow = [&](std::string_view label, Statistic statistic) {
        drawStatisticRow(list, area, label, statistics.getCount(statistic));
    };
    const std::uint64_t shotCount = statistics.getCount(Statistic::Shots);
    const std::uint64_t hitCount = std::min(statistics.getCount(Statistic::ShotHits), shotCount);
    drawStatisticRow(list, area, translate("Kills"),
                     sumStatistic<sim::EnemyKind>(statistics, Statistic::Kills) +
                         statistics.getCount(Statistic::RivalKills));
    drawRow(translate("Tanks lost"), Statistic::Deaths);
    drawRow(translate("Bosses beaten"), Statistic::Bosses);
    drawRow(translate("Shots fired"), Statistic::Shots);
    drawStatisticRow(list, area, translate("Accuracy"), shotCount,
                     translateFixed("{}%", shotCount == 0 ? 0 : hitCount * 100 / shotCount));
    drawRow(translate("Bricks broken"), Statistic::Bricks);
    drawRow(translate("Blocks driven"), Statistic::BlocksDriven);
    drawRow(translate("Power-ups"), Statistic::PowerUps);
    drawRow(translate("Stages online"), Statistic::OnlineStages);
}

void drawEnemiesPage(DrawList& list, const store::Statistics& statistics) {
    struct Tile {
        std::string_view label;
        render::Sprite sprite;
        std::uint64_t killCount;
    };
    std::vector<Tile> tiles;
    for (const sim::EnemyTraits& traits : sim::enemyTraits)
        if (!isBossPart(traits.kind))
            tiles.push_back({getEnemyName(traits.kind), getKillRowSprite(traits.kind, blockSize),
                             statistics.getCount(Statistic::Kills, toString(traits.kind))});
    tiles.push_back(
        {translate("rival"), render::getPlayerSprite(1, 0), statistics.getCount(Statistic::RivalKills)});

    constexpr int columnCount = 4;
    const Rect area = drawStatisticsPanel(list, 0, statisticsPageRect.width);
    const int rowCount = (static_cast<int>(tiles.size()) + columnCount - 1) / columnCount;
    const Size size{area.width / columnCount, area.height / rowCount};
    const std::uint64_t maxKillCount = std::ranges::max(tiles, {}, &Tile::killCount).killCount;
    for (int index = 0; const Tile& tile : tiles) {
        const Point corner{area.x + 2 + index % columnCount * size.width,
                           area.y + 3 + index / columnCount * size.height};
        const int textWidth = size.width - 28;
        const bool hasKills = tile.killCount > 0;
        list.fillRect({corner.x, corner.y + 2, 22, 25}, colors::charcoal);
        list.drawSpriteCentered(tile.sprite, corner + Point{11, 14}, hasKills ? Color{} : colors::steel);
        drawText(list, corner + Point{25, 0}, tile.label, {.color = colors::steel, .maxWidth = textWidth});
        drawText(list, corner + Point{25, 13}, formatStatistic(tile.killCount),
                 {Font::Bold, hasKills ? colors::untinted : colors::iron, Align::Left, textWidth});
        drawStatisticBar(list, {corner.x + 25, corner.y + 25, textWidth - 2, 2}, tile.killCount,
                         maxKillCount);
        ++index;
    }
}

void drawExpeditionPage(DrawList& list, const store::Statistics& statistics) {
    Rect area = drawStatisticsPanel(list, 0, 222);
    drawStatisticRow(list, area, translate("Expeditions finished"),
                     statistics.getCount(Statistic::ExpeditionRuns));
    drawStatisticRow(list, area, translate("Expeditions won"),
                     statistics.getCount(Statistic::ExpeditionWins));
    drawStatisticRow(list, area, translate("Risky roads taken"), statistics.getCount(Statistic::RiskyRoads));
    drawStatisticRow(list, area, translate("Upgrades tried, out of {}", sim::upgradeCount),
                     rankStatistic<sim::Upgrade>(statistics, Statistic::UpgradeStages).size());
    list.fillRect({area.x, area.y, area.width, 1}, colors::slate);
    area.y += 4;
    drawFavoriteUpgrades(list, area, statistics);
    drawWeaponRanking(list, drawStatisticsPanel(list, 224, 148), statistics);
}

} // namespace tankcity::ui
