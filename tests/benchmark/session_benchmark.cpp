// Prints the cost of a rollback and of a snapshot, and how online sessions fare on simulated links, for a
// level or a directory of levels (by default, the campaign).
#include "benchmark/timings.hpp"
#include "support/online_room.hpp"
#include "tankcity/match/bot_input_source.hpp"
#include "tankcity/net/stage_state.hpp"
#include "tankcity/store/stage_files.hpp"

namespace tankcity::test {
namespace {

constexpr Seed firstSessionSeed = 9001;
constexpr int maxMeasuredTicks = 3 * 60 * sim::ticksPerSecond;

match::GameSession createBotSession(std::vector<match::Stage> stages, Seed seed) {
    const match::Roster roster{.humanCount = 0, .partnerCount = sim::maxPlayers};
    return match::GameSession{match::createMatchConfig(sim::GameMode::Campaign, roster, {}, seed),
                              std::move(stages)};
}

// On every tick, the oldest of the last 30 inputs turns out to be mispredicted.
void reportRollbacks(const std::vector<match::Stage>& stages) {
    Timings rollbacks;
    Timings snapshotWrites;
    Timings snapshotReads;
    for (const match::Stage& stage : stages) {
        const match::GameSession session = createBotSession({stage}, firstSessionSeed);
        sim::World world = session.createStageSetup().createWorld();
        net::RollbackSession rollback{world};
        match::BotInputSource bots{session.getPlayers(), firstSessionSeed};
        net::InputTable inputs;
        for (sim::Events events; !world.hasOutcome() && world.tick < maxMeasuredTicks;) {
            sim::Inputs tickInputs = bots.getInputs(world.tick, world);
            tickInputs[0].cornerAssist = world.tick % 2 == 0 ? sim::CornerAssist::On : sim::CornerAssist::Off;
            advanceWorld(world, tickInputs, events);
            for (int index = 0; index < sim::maxPlayers; ++index) {
                inputs.append(index, tickInputs[index]);
                rollback.getFinalInputs().extend(index, inputs, world.tick - net::inputWindowTicks);
            }
            net::RollbackOutput output;
            rollbacks.measure([&] {
                rollback.synchronize(output);
                rollback.advance(output);
            });
        }
        std::string bytes;
        snapshotWrites.measure([&] { bytes = net::writeStageState(session, world); });
        snapshotReads.measure([&] { net::readStageState(bytes); });
    }
    const match::GameSession session = createBotSession(stages, firstSessionSeed);
    Timings listWrites;
    Timings listReads;
    std::string list;
    listWrites.measure([&] { list = net::writeStageList(session); });
    listReads.measure([&] { net::readStageList(list, session); });

    printOutput("      mean      99.9%    maximum  (microseconds)\n");
    rollbacks.printRow("a tick with a rollback of 30 ticks");
    snapshotWrites.printRow("writing a snapshot");
    snapshotReads.printRow("reading a snapshot");
    listWrites.printRow(formatText("writing the list of {} stages, {} bytes", stages.size(), list.size()));
    listReads.printRow("reading it");
}

// A host and three guests on `link`, after the intro. The computer drives every tank as its member would.
void startBotPlayers(OnlineRoom& room, const net::GameOffer& offer, const LinkConfig& link) {
    room.addHost(offer);
    for (int count = 1; count < sim::maxPlayers; ++count) room.addGuest().machine.setLink(link);
    for (OnlinePeer& peer : room.getPeers()) {
        const auto bots =
            std::make_shared<match::BotInputSource>(offer.session.getPlayers(), offer.session.getSeed());
        peer.generateInputs = [&peer, bots](const net::OnlineStage& stage) {
            sim::Inputs inputs{};
            const sim::World& world = stage.getPredictedWorld();
            for (const int index : peer.session->listLocalSlots())
                inputs[index] = bots->getInput(index, world.tick, world);
            return inputs;
        };
    }
    if (!room.startGame()) throw std::runtime_error{"a guest did not connect"};
    room.runFrames(net::stageIntroTicks);
}

void reportLink(std::string_view description, const LinkConfig& link,
                const std::vector<match::Stage>& stages) {
    net::NetworkStats worst;
    int frameCount = 0;
    int failureCount = 0;
    std::int64_t maxHostRate = 0;
    std::int64_t maxGuestRate = 0;
    for (Seed seed = firstSessionSeed; const match::Stage& stage : stages) {
        OnlineRoom room{++seed};
        startBotPlayers(room, {createBotSession({stage}, seed), {"Benchmark"}}, link);
        if (!room.runUntilFinished(1, maxMeasuredTicks)) continue;
        failureCount += room.findDisagreement() ? 1 : 0;
        const int tickCount = room.getHost().getStage().getConfirmedWorld().tick;
        frameCount += tickCount;
        for (const OnlinePeer& peer : room.getPeers()) {
            const net::NetworkStats stats = peer.getStage().getStats();
            worst = {std::max(worst.maxRollbackTicks, stats.maxRollbackTicks),
                     worst.stallTicks + stats.stallTicks, worst.resyncCount + stats.resyncCount,
                     std::max(worst.inputDelayTicks, stats.inputDelayTicks)};
            const std::int64_t rate =
                peer.session->getSentBytes() * sim::ticksPerSecond / (tickCount + net::stageIntroTicks);
            if (peer.session->isHost())
                maxHostRate = std::max(maxHostRate, rate / (sim::maxPlayers - 1));
            else
                maxGuestRate = std::max(maxGuestRate, rate);
        }
    }
    printOutput("{}: {} minutes; input delay {}, deepest rollback {}, stalled ticks {}, resyncs {}, "
                "disagreements {}; "
                "at most {} bytes a second to a guest, and {} from one\n",
                description, frameCount / (60 * sim::ticksPerSecond), worst.inputDelayTicks,
                worst.maxRollbackTicks, worst.stallTicks, worst.resyncCount, failureCount, maxHostRate,
                maxGuestRate);
}

bool isDrivenByMember(const OnlinePeer& host, const OnlinePeer& member) {
    const net::SlotIndices slots = member.session->listLocalSlots();
    return !slots.empty() && member.session->getStatus() == net::SessionStatus::Connected &&
           host.getStage().getRollback().getFinalInputs().getInputs(slots[0]).back().turbo == sim::Turbo::On;
}

// `injectFault` returns the frames that the recovery took.
void reportRecovery(std::string_view description, const LinkConfig& link, auto injectFault) {
    std::vector<int> frameCounts;
    for (Seed seed = firstSessionSeed; seed < firstSessionSeed + 50; ++seed) {
        OnlineRoom room{seed};
        room.addHost(createSafeOffer(120));
        for (int count = 1; count < sim::maxPlayers; ++count) room.addGuest().machine.setLink(link);
        sim::Input input;
        input.turbo = sim::Turbo::On; // which no bot sets
        for (OnlinePeer& peer : room.getPeers())
            peer.generateInputs = [input](const net::OnlineStage& /*stage*/) {
                return sim::Inputs{{input, input, input, input}};
            };
        room.startGame();
        room.runFrames(400 + static_cast<int>(seed % net::checkpointIntervalTicks));
        frameCounts.push_back(injectFault(room).value_or(maxMeasuredTicks));
    }
    std::ranges::sort(frameCounts);
    const auto toSeconds = [](int frameCount) {
        return static_cast<double>(frameCount) / sim::ticksPerSecond;
    };
    printOutput("{}: median {:.2f} s, worst of {} {:.2f} s\n", description,
                toSeconds(frameCounts[frameCounts.size() / 2]), frameCounts.size(),
                toSeconds(frameCounts.back()));
}

void reportRecoveries(const LinkConfig& link) {
    for (const int seconds : {5, 20})
        reportRecovery(formatText("Back in the tank after an outage of {} s", seconds), link,
                       [&](OnlineRoom& room) {
                           const OnlinePeer& guest = room.getPeers()[1];
                           guest.machine.setConnected(false);
                           room.runFrames(seconds * sim::ticksPerSecond);
                           guest.machine.setConnected(true);
                           return room.runUntil([&] { return isDrivenByMember(room.getPeers()[0], guest); });
                       });
    reportRecovery("All play again after the host has vanished", link, [](OnlineRoom& room) {
        room.getPeers()[0].kill();
        return room.runUntil([&] {
            return std::ranges::all_of(room.getPeers(), [&](const OnlinePeer& peer) {
                return !peer.session || (!peer.listEvents<net::HostChanged>().empty() &&
                                         isDrivenByMember(room.getHost(), peer));
            });
        });
    });
    reportRecovery("A desync is healed", link, [](OnlineRoom& room) {
        const OnlinePeer& guest = room.getPeers()[1];
        const_cast<sim::World&>(guest.getStage().getConfirmedWorld()).enemyShotsAreFast = true;
        return room.runUntil([&] { return !guest.listEvents<net::DesyncHealed>().empty(); });
    });
}

} // namespace
} // namespace tankcity::test

int main(int argc, char** argv) try {
    using namespace tankcity;
    using namespace tankcity::test;
    const std::vector<store::LevelFile> files =
        store::readLevelFiles(argc > 1 ? argv[1] : TANKCITY_CHECKOUT "/levels/campaign");
    for (const store::LevelFile& file : files)
        if (file.error) throw FileError{*file.error};
    const std::vector<match::Stage> stages = store::toStages(files);
    reportRollbacks(stages);

    const LinkConfig poorLink = makeLink(250, 30, 10, 3);
    LinkConfig lossyLink = makeLink(250, 50, 30);
    lossyLink.duplicatePercent = 10;
    reportLink("LAN", makeLink(1), stages);
    reportLink("150 ms", makeLink(150, 10, 1), stages);
    reportLink("250 ms, 30 ms of jitter, 10% loss in bursts", poorLink, stages);
    reportLink("250 ms, 50 ms of jitter, 30% loss, 10% duplicates", lossyLink, stages);
    printOutput("At 250 ms, with 30 ms of jitter and 10% loss in bursts:\n");
    reportRecoveries(poorLink);
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
