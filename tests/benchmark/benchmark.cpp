// Prints the cost of ticks, frames and bots on a level or a directory of levels, or that of the menus.
#include "benchmark/menu_workload.hpp"
#include "benchmark/timings.hpp"
#include "support/offscreen.hpp"
#include "support/wildest_scene.hpp"
#include "tankcity/bot/bot.hpp"
#include "tankcity/bot/bot_match.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/world_renderer.hpp"
#include "tankcity/store/level_file.hpp"
#include "tankcity/ui/hud_info.hpp"

namespace {

using namespace tankcity;
using test::Timings;
using Levels = std::vector<sim::LevelPtr>;

constexpr std::size_t maxPlayedLevelCount = 35;

match::StageSetup createTwoPlayerSetup(const sim::Level& level, sim::GameOptions options) {
    return match::createInitialSetup(
        level, match::createMatchConfig(sim::GameMode::Campaign, match::Roster{.humanCount = 2}, options, 1));
}

void reportTicks(const Levels& levels) {
    Timings timings;
    bot::BotMatchStats sum;
    for (const sim::LevelPtr& level : levels)
        for (Seed seed = 1; seed <= 200; ++seed)
            timings.measure([&] { sum += bot::runBotMatch(*level, {1, bot::SkillLevel::Random}, seed); });
    printOutput("{:.0f} ticks a second, with random keys\n\n",
                static_cast<double>(sum.ticks) * 1e6 / timings.getTotal());
}

void reportFrames(const Levels& levels) {
    test::Offscreen output{test::benchmarkOutputSize};
    render::RenderFrame frame;
    frame.setOutput(test::benchmarkOutputSize, ScalingMode::Fit);
    Timings botUpdates;
    Timings frames;
    Timings firstFrames;
    Timings emptyFrames;
    for (const sim::LevelPtr& level : levels) {
        const match::StageSetup setup = createTwoPlayerSetup(*level, {});
        sim::World world = setup.createWorld();
        std::array bots{bot::Bot{{.playerIndex = 0}}, bot::Bot{{.playerIndex = 1}}};
        sim::Inputs inputs{};
        render::WorldRenderer worldRenderer;
        for (sim::Events events; !world.hasOutcome() && world.tick < bot::progressTimeoutTicks;) {
            botUpdates.measureMinimum([&, before = bots] {
                bots = before;
                inputs = {{bots[0].computeInput(world), bots[1].computeInput(world)}};
            });
            advanceWorld(world, inputs, events);
            worldRenderer.handleEvents(world, events);
            (world.tick == 1 ? firstFrames : frames).measure([&] {
                frame.clear();
                render::drawHud(frame, world, ui::makeHudInfo(setup.matchInfo, *level));
                worldRenderer.draw(frame, world, *level);
                output.render(frame);
            });
        }
    }
    for (int frameIndex = 0; frameIndex < 2000; ++frameIndex)
        emptyFrames.measure([&] {
            frame.clear();
            output.render(frame);
        });

    printOutput("{:>10} {:>10} {:>10}  microseconds for\n", "mean", "99.9%", "worst");
    botUpdates.printRow("two computer players' thinking on one tick");
    frames.printRow("a frame in play, at 1152x648 on the software renderer");
    firstFrames.printRow("the first frame of a stage");
    emptyFrames.printRow("an empty frame");
}

void reportWildestScene() {
    test::Offscreen output{test::benchmarkOutputSize};
    render::RenderFrame frame;
    frame.setOutput(test::benchmarkOutputSize, ScalingMode::Fit);
    const match::StageSetup setup = test::createWildestSetup();
    sim::World world = setup.createWorld();
    render::WorldRenderer worldRenderer;
    Timings ticks;
    Timings frames;
    for (sim::Events events; const sim::Inputs& inputs : test::createWildestInputs()) {
        ticks.measure([&] { advanceWorld(world, inputs, events); });
        frames.measure([&] {
            worldRenderer.handleEvents(world, events);
            frame.clear();
            render::drawHud(frame, world, ui::makeHudInfo(setup.matchInfo, setup.level));
            worldRenderer.draw(frame, world, setup.level);
            output.render(frame);
        });
    }
    ticks.printRow("a tick of an expedition, with four tanks that have every upgrade");
    frames.printRow("a frame of it");
}

void reportFourBots(const Levels& levels) {
    Timings botUpdates;
    for (const sim::LevelPtr& level : levels) {
        sim::World world{*level, sim::createInitialPlayerStates(sim::maxPlayers), 1,
                         sim::GameOptions{}.getStageRules(*level)};
        std::array bots{bot::Bot{{.playerIndex = 0}}, bot::Bot{{.playerIndex = 1}},
                        bot::Bot{{.playerIndex = 2}}, bot::Bot{{.playerIndex = 3}}};
        sim::Inputs inputs{};
        for (sim::Events events; !world.hasOutcome() && world.tick < bot::progressTimeoutTicks;) {
            botUpdates.measureMinimum([&, before = bots] {
                bots = before;
                for (std::size_t index = 0; index < bots.size(); ++index)
                    inputs.values[index] = bots[index].computeInput(world);
            });
            advanceWorld(world, inputs, events);
        }
    }
    botUpdates.printRow("four computer players' thinking on one tick");
}

void reportPlay(const std::filesystem::path& path) {
    Levels levels;
    for (const store::LevelFile& file : store::readLevelFiles(path)) {
        if (file.error) throw FileError{*file.error};
        if (levels.size() < maxPlayedLevelCount) levels.push_back(file.level);
    }
    reportTicks(levels);
    reportFrames(levels);
    reportWildestScene();
    reportFourBots(levels);
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments{argv + 1, argv + argc};
    if (arguments.size() == 2 && arguments[0] == "play") {
        reportPlay(arguments[1]);
        return 0;
    }
    for (const test::MenuWorkload& workload : test::menuWorkloads) {
        if (arguments.size() != 3 || arguments[0] != "menus" || arguments[1] != workload.name) continue;
        reportMenus(workload, std::stoull(arguments[2]));
        return 0;
    }
    std::fputs(
        "Usage: tankcity-benchmark play LEVELS\n       tankcity-benchmark menus usual|large|extreme SEED\n",
        stderr);
    return 2;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
