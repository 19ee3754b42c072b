#include "render/draw_list_queries.hpp"
#include "render/mission_fixture.hpp"
#include "support/string_utils.hpp"
#include "support/world_fixture.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/hud_messages.hpp"
#include "tankcity/render/sprites.hpp"

#include <map>

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

// While it exists, every translated message is 40% longer.
class LengthenedCatalog final : public MessageCatalog {
public:
    LengthenedCatalog() { setMessageCatalog(this); }
    LengthenedCatalog(const LengthenedCatalog&) = delete;
    LengthenedCatalog& operator=(const LengthenedCatalog&) = delete;
    ~LengthenedCatalog() override { setMessageCatalog(nullptr); }

    std::string_view findMessage(std::string_view message) const override {
        const std::string padding((message.size() * 2 + 4) / 5, 'e');
        return messages_.try_emplace(std::string{message}, std::string{message} + padding).first->second;
    }
    std::string_view findPlural(std::string_view /*singular*/, std::string_view plural,
                                std::int64_t /*count*/) const override {
        return findMessage(plural);
    }

private:
    mutable std::map<std::string, std::string> messages_;
};

WorldFixture createDuelAtTick(int tick) {
    WorldFixture game = WorldFixture::stage("", 2, 1, "E...1 . . . . . . . E...2");
    REQUIRE(game.world.mode == GameMode::Duel);
    return game.runTicks(tick);
}

constexpr int wallsFallTick = roundTicks - wallsDownTicks;

HudInfo createDuelInfo() {
    return {.mode = GameMode::Duel, .roundNumber = 4, .roundsWon = {{1, 2}}, .botFlags = {{false, true}}};
}

RenderFrame drawHudToFrame(const World& world, const HudInfo& info) {
    RenderFrame frame;
    drawHud(frame, world, info);
    return frame;
}

void checkTextFitsPanels(const DrawList& list, const HudLayout& layout) {
    std::vector panels{layout.stagePanel, layout.enemyPanel, layout.sparePanel.value_or(Rect{})};
    panels.append_range(layout.playerPanels);
    for (const DrawCommand& command : list.getCommands()) {
        const auto* block = command.getIf<TextBlock>();
        if (block == nullptr) continue;
        CAPTURE(list.getText(*block));
        CHECK_FALSE(block->isTruncated);
        CHECK(std::ranges::any_of(panels,
                                  [&](const Rect& panel) { return panel.contains(command.destination); }));
    }
}

} // namespace

TEST_CASE("the HUD shows the stage, the enemy count, and each player's score, lives, stars and timers",
          "[G1][E14]") {
    WorldFixture game = WorldFixture::stage("", 2);
    game.runTicks(40)
        .givePowerUp(PowerUpKind::Star, 1)
        .givePowerUp(PowerUpKind::Clock, 1)
        .givePowerUp(PowerUpKind::Tank, 0);
    const RenderFrame frame =
        drawHudToFrame(game.world, {.stageNumber = 3, .stageCount = 9, .levelName = FixedString{"Name"}});
    CHECK(joinTextCommands(frame.backgroundLayer) == "STAGE|3|of 9|Name|");
    CHECK(joinTextCommands(frame.hudLayer) == "ENEMIES|20|1P|000500|Spare|3|Stars|2P|001000|Spare|2|Stars|");
    CHECK(findSpriteIndices(frame.hudLayer, getIconSprite(Icon::Enemy)).size() == 20);
    CHECK(findSpriteIndices(frame.hudLayer, getIconSprite(Icon::Star)).size() == 1);
    for (const auto& [type, timerCount] :
         {std::pair{PowerUpKind::Helmet, 2U}, {PowerUpKind::Clock, 2U}, {PowerUpKind::Shovel, 0U}})
        CHECK(findSpriteIndices(frame.hudLayer, getPowerUpIcon(type)).size() == timerCount);
}

TEST_CASE("a long level name is truncated in the narrow font") {
    const RenderFrame frame = drawHudToFrame(
        WorldFixture::stage("", 2).world,
        {.levelName = FixedString{"A name that is far too long for the small panel at the left"}});
    const TextBlock& name = requireNonNull(frame.backgroundLayer.getCommands().back().getIf<TextBlock>());
    CHECK(name.isTruncated);
    CHECK(name.box.font == Font::Narrow);
}

TEST_CASE("a one-player HUD shows the best score, and an endless one its seed") {
    const RenderFrame frame =
        drawHudToFrame(WorldFixture::stage("").world,
                       {.mode = GameMode::Endless, .endlessSeed = 42, .bestScore = {700, true}});
    CHECK(joinTextCommands(frame.backgroundLayer) == "STAGE|1|#42|");
    CHECK(contains(joinTextCommands(frame.hudLayer), "TIME|0:00|best 700|"));
    CHECK_FALSE(
        contains(joinTextCommands(drawHudToFrame(WorldFixture::stage("").world, {}).hudLayer), "best"));
}

TEST_CASE("a duel's HUD shows the round, the clock, the kills and each team's won rounds", "[U6][U8]") {
    const RenderFrame frame = drawHudToFrame(createDuelAtTick(0).world, createDuelInfo());
    CHECK(joinTextCommands(frame.backgroundLayer) == "ROUND|4|first to 3|");
    CHECK(joinTextCommands(frame.hudLayer) ==
          "TIME|2:00|Walls fall at 0:30|1P|000000|Kills|0|Stars|CPU|000000|Kills|0|Stars|");
    CHECK(findSpriteIndices(frame.hudLayer, getSprite(SpriteId::Pip, 1)).size() == 1);
    CHECK(findSpriteIndices(frame.hudLayer, getSprite(SpriteId::Pip, 2)).size() == 2);

    WorldFixture game = createDuelAtTick(wallsFallTick);
    game.shoot(game.getPlayer(0), 1);
    CHECK(contains(joinTextCommands(drawHudToFrame(game.world, createDuelInfo()).hudLayer),
                   "0:30|At 0:00|WINS|most kills|"));
}

TEST_CASE("translations that are 40% longer fit their panels without truncation") {
    const LengthenedCatalog catalog;
    WorldFixture outOfLives{"1...2", {.lives = 1}};
    outOfLives.givePowerUp(PowerUpKind::Tank, 1).killEnemy(0).runTicks(60);
    REQUIRE(outOfLives.getPlayer(0).isOut());
    WorldFixture duelWithKill = createDuelAtTick(wallsFallTick);
    duelWithKill.shoot(duelWithKill.getPlayer(0), 1);

    const auto checkHud = [](const World& world, const HudInfo& info) {
        RenderFrame frame;
        const HudLayout layout = drawHud(frame, world, info);
        checkTextFitsPanels(frame.backgroundLayer, layout);
        checkTextFitsPanels(frame.hudLayer, layout);
        frame.hudLayer.clear();
        drawBreachWarning(frame, 0, {});
        drawRewindGauge(frame, 1, 2);
        checkTextFitsPanels(frame.hudLayer, layout);
        CHECK(std::ranges::count(joinTextCommands(frame.hudLayer), 'e') == 7 + 3);
    };
    checkHud(WorldFixture::stage("").world, {.stageCount = 35, .bestScore = {700, true}});
    checkHud(outOfLives.world, {.isAssisted = true});
    checkHud(createDuelAtTick(0).world, createDuelInfo());
    checkHud(createDuelAtTick(wallsFallTick).world, createDuelInfo());
    checkHud(duelWithKill.world, createDuelInfo());
    checkHud(WorldFixture::stage("", 4).world, {.botFlags = {{false, false, true, true}}});
    checkHud(WorldFixture::createWithPlayers(createFourBaseArena(), 4).world, {.mode = GameMode::FreeForAll});
}

TEST_CASE("an objective's translation that is 40% longer fits its panel", "[story-render]") {
    const LengthenedCatalog catalog;
    for (const Level& level :
         {createSurvivalLevel(maxMissionSeconds), createRaidLevel(), createBossLevel()}) {
        RenderFrame frame;
        const HudLayout layout = drawHud(frame, WorldFixture::createWithPlayers(level, 1).world, {});
        checkTextFitsPanels(frame.hudLayer, layout);
    }
}

TEST_CASE("the breach warning changes color 3 times per second, or never if flashes are off", "[S21]") {
    const bool areFlashesEnabled = GENERATE(false, true);
    const World world = WorldFixture::stage("").world;
    const auto getBackgroundColor = [&](int elapsedTicks) {
        RenderFrame frame = drawHudToFrame(world, {});
        frame.hudLayer.clear();
        drawBreachWarning(frame, elapsedTicks, {.areFlashesEnabled = areFlashesEnabled});
        const DrawList& list = frame.hudLayer;
        REQUIRE(list.getCommands().front().destination == frame.hudMessageRect);
        REQUIRE(joinTextCommands(list) == "THE BASE IS OPEN!|");
        return list.getCommands().front().color;
    };
    int changeCount = 0;
    for (int tick = 0; tick < 120; ++tick)
        changeCount += getBackgroundColor(tick) != getBackgroundColor(tick + 1) ? 1 : 0;
    CHECK(changeCount == (areFlashesEnabled ? 6 : 0));
}
