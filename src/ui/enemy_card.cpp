#include "tankcity/ui/enemy_card.hpp"

#include "tankcity/render/drawing.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/kill_rows.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

constexpr int enemyCardWidth = 340;
constexpr int enemyCardHeadingHeight = 32;
constexpr int enemyCardRowHeight = 30;
constexpr int maxEnemyCardRows = 5;

// Untranslated. It is empty for a kind that is never introduced.
constexpr auto enemyHints = makeEnumArray<sim::EnemyKind, std::string_view>({
    std::string_view{},
    markTranslatable("Twice as quick. Fire before it gets there."),
    markTranslatable("Its shots are fast. Do not meet it head on."),
    markTranslatable("It takes four hits."),
    markTranslatable("Its blade stops shots. Hit its side or its back."),
    markTranslatable("It cannot fight back, but it takes four hits."),
    std::string_view{},
    std::string_view{},
    markTranslatable("It crosses water, and takes two hits."),
    markTranslatable("It is unseen until it aims. Watch for tracks."),
    markTranslatable("Its flame lights forest. It takes two hits."),
    markTranslatable("Leave its marked lane. Hit it while it is dazed."),
    markTranslatable("It dives, and comes up nearer your base."),
    markTranslatable("It is fast, and drops mines. A shot clears one."),
    markTranslatable("It mends brick and enemies. Destroy it first."),
    markTranslatable("It lobs shells over walls. Leave the red marks."),
    markTranslatable("It fires on sight. It takes three hits."),
    std::string_view{},
});
static_assert(enemyHints.size() == sim::enemyTraits.size(), "each enemy type needs a row");

} // namespace

void drawEnemyCard(DrawList& list, const store::EnemyKinds& kinds) {
    const int rowCount = std::min(kinds.size(), maxEnemyCardRows);
    const Rect panel =
        centerIn(virtualScreen, {enemyCardWidth, enemyCardHeadingHeight + rowCount * enemyCardRowHeight + 4});
    const int textWidth = panel.width - 50;
    drawPanel(list, panel);
    drawText(list, {panel.getCenter().x, panel.y + 9},
             rowCount == 1 ? translate("NEW ENEMY") : translate("NEW ENEMIES"),
             {Font::Headline, colors::headlineGold, Align::Center, textWidth});
    for (int index = 0; index < rowCount; ++index) {
        const Point origin{panel.x + 12, panel.y + enemyCardHeadingHeight + index * enemyCardRowHeight};
        list.fillRect({origin.x, origin.y, 22, 22}, colors::slate);
        list.drawSprite(getKillRowSprite(kinds[index], blockSize), origin + Point{3, 3});
        drawText(list, origin + Point{29, 1}, getEnemyName(kinds[index]),
                 {Font::Bold, colors::yellow, Align::Left, textWidth});
        drawText(list, origin + Point{29, textLineHeight}, translate(enemyHints[kinds[index]]),
                 {.color = colors::untinted, .maxWidth = textWidth});
    }
}

} // namespace tankcity::ui
