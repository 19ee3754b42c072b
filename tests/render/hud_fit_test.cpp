#include "render/mission_fixture.hpp"
#include "support/bitmap_fonts.hpp"
#include "support/boss_fields.hpp"
#include "support/catch.hpp"
#include "support/label_set.hpp"
#include "support/text_fit.hpp"
#include "tankcity/match/stage_setup.hpp"
#include "tankcity/render/ally_view.hpp"
#include "tankcity/render/hud.hpp"

#include <functional>

using namespace tankcity;
using namespace tankcity::render;
using namespace tankcity::test;

namespace {

constexpr Size panelsOutputSize{1920, 1080};
constexpr Size barOutputSize{800, 1000};

// An expedition has more hazards than a bar shows, which leaves the other segments their least width.
World createHudWorld(const Level& level, GameMode mode, int playerCount, int firstPlayerLives = 21) {
    match::StageSetup setup =
        match::createInitialSetup(level, match::createMatchConfig(mode, {.humanCount = playerCount}, {}, 1));
    using enum sim::Hazard;
    if (mode == GameMode::Expedition)
        setup.rules.expedition.hazards = {FastShots, Tactics, Plating, Volatile, Bombardment};
    for (sim::PlayerState& state : setup.playerStates) {
        state.lives = 21;
        state.score = 888'800;
    }
    setup.playerStates[0].lives = firstPlayerLives;
    return setup.createWorld();
}

// Adds a copy of `world` for each phase of its boss, stunned and not.
void addBossPhaseWorlds(std::vector<World>& worlds, World world) {
    if (!world.mission.boss) return;
    sim::Boss& boss = *world.mission.boss;
    for (int index = 0; index < 2 * std::ssize(boss.getDefinition().phases); ++index) {
        setBossField(boss, "phaseIndex", index / 2);
        setBossField(boss, "stunTicks", index % 2);
        worlds.push_back(world);
    }
}

// Returns a world for each text of each objective.
std::vector<World> listObjectiveWorlds(GameMode mode, int playerCount) {
    std::vector<World> worlds;
    for (const Level& level : {createLevel(""), createSurvivalLevel(maxMissionSeconds), createRaidLevel(),
                               createAllyLevel(AllyKind::Outpost), createAllyLevel(AllyKind::Convoy)})
        worlds.push_back(createHudWorld(level, mode, playerCount));

    WorldFixture convoy = WorldFixture::createWithPlayers(createAllyLevel(AllyKind::Convoy), 1);
    const Direction direction = convoy.world.mission.convoyRoute[0];
    convoy.addEnemy(EnemyKind::Basic, Cell{20, 6}.getNeighbor(direction).getNeighbor(direction));
    World blocked = worlds.back();
    blocked.enemies = convoy.world.enemies;
    blocked.tick = 10 * convoyCellTicks;
    REQUIRE(isConvoyBlocked(blocked));
    worlds.push_back(blocked);
    worlds.push_back(createHudWorld(createRaidLevel(), mode, playerCount));
    worlds.back().mission.isCompleted = true;
    for (int kindIndex = 0; kindIndex < std::ssize(bossDefinitions); ++kindIndex)
        addBossPhaseWorlds(
            worlds, createHudWorld(createBossLevel(static_cast<BossKind>(kindIndex)), mode, playerCount));
    return worlds;
}

// Returns a world of a raid in which player 1 is out, and can borrow a life from any other player.
World createBorrowingWorld(GameMode mode, int playerCount) {
    WorldFixture game = WorldFixture::stage("");
    game.world = createHudWorld(createRaidLevel(), mode, playerCount, 0);
    REQUIRE(game.runTicks(1).getPlayer().isOut());
    return game.world;
}

HudInfo createOnlineInfo(GameMode mode, std::string_view name) {
    HudInfo info{.mode = mode, .stageNumber = 15, .stageCount = 15};
    for (int index = 0; index < sim::maxPlayers; ++index) {
        info.names[index] = name;
        info.statuses[index] = PlayerStatus{.label = {}, .pingMilliseconds = 120};
    }
    return info;
}

void forEachHudConfig(const std::function<void(GameMode, int)>& action) {
    for (const GameMode mode : {GameMode::Campaign, GameMode::Expedition})
        for (int playerCount = 1; playerCount <= sim::maxPlayers; ++playerCount) {
            CAPTURE(toString(mode), playerCount);
            action(mode, playerCount);
        }
}

// Returns the fit errors of both layouts in the language of `catalog`, one on each line.
std::string describeHudErrors(const World& world, const HudInfo& info, const TracingCatalog& catalog) {
    std::string lines;
    RenderFrame frame;
    setMessageCatalog(&catalog);
    for (const Size outputSize : {panelsOutputSize, barOutputSize}) {
        frame.clear();
        frame.setOutput(outputSize, ScalingMode::Fit);
        const bool isBar = drawHud(frame, world, info).isBar();
        if (isBar != (outputSize == barOutputSize)) lines += "unexpected layout\n";
        for (const TextFitError& error : findTextFitErrors(frame, catalog))
            lines += formatText("{}: {} ({})\n", toString(catalog.getLanguage()), error.summary,
                                error.measurements);
    }
    return lines;
}

} // namespace

TEST_CASE("each objective fits both layouts of the HUD for 1 to 4 players in every language", "[text]") {
    const BitmapFonts fonts;
    forEachHudConfig([](GameMode mode, int playerCount) {
        const std::vector<World> worlds = listObjectiveWorlds(mode, playerCount);
        const World borrowingWorld = createBorrowingWorld(mode, playerCount);
        std::string errors;
        for (const LanguageInfo& language : languageInfos) {
            const TracingCatalog catalog{language.language};
            for (const World& world : worlds) errors += describeHudErrors(world, {.mode = mode}, catalog);
            for (const World* world : {&worlds.back(), &borrowingWorld})
                for (const std::string_view name : {"", "欧阳娜娜"})
                    errors += describeHudErrors(*world, createOnlineInfo(mode, name), catalog);
        }
        INFO(errors);
        CHECK(errors.empty());
    });
}

TEST_CASE("the HUD shows a name of four Chinese characters or eight letters whole", "[text]") {
    const BitmapFonts fonts;
    const std::string_view name = GENERATE("王小明", "欧阳娜娜", "Мирослав", "Mohammed");
    const Size outputSize = GENERATE(panelsOutputSize, barOutputSize);
    CAPTURE(name, outputSize.width);
    forEachHudConfig([&](GameMode mode, int playerCount) {
        RenderFrame frame;
        frame.setOutput(outputSize, ScalingMode::Fit);
        const HudLayout layout =
            drawHud(frame, createHudWorld(createLevel(""), mode, playerCount), createOnlineInfo(mode, name));
        int wholeNameCount = 0;
        forEachLabel(frame, [&](std::string_view text, const TextBlock& block) {
            CHECK_FALSE(block.isTruncated);
            wholeNameCount += text == name ? 1 : 0;
        });
        const bool hasNames = !layout.isBar() || playerCount <= (mode == GameMode::Expedition ? 2 : 3);
        CHECK(wholeNameCount == (hasNames ? playerCount : 0));
    });
}
