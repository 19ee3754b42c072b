#include "support/catch.hpp"
#include "support/online_room.hpp"
#include "support/seed_count.hpp"

namespace tankcity::test {
namespace {

// One stage with random links, and at random times a join, a kill, a departure, an outage or a pause.
class RandomMatch {
public:
    explicit RandomMatch(Seed seed) : random_(~seed), room_(seed) {
        net::GameOffer offer = createTimedOffer(10, seed);
        offer.roster.partnerCount = random_.rollOneIn(8) ? 1 : 0;
        room_.addHost(offer);
        for (int count = 1 + random_.nextInt(3); count > 0; --count) addGuest();
    }

    // Returns what went wrong, if anything did.
    std::optional<std::string> play() {
        if (!room_.startGame()) return "the game did not start";
        const auto hasStage = [](const OnlinePeer& peer) {
            return !peer.session || (peer.session->findStage() != nullptr && peer.getStage().hasStageList());
        };
        room_.runUntil([&] { return std::ranges::all_of(room_.getPeers(), hasStage); });
        room_.runFrames(random_.nextInt(net::stageIntroTicks + 120));
        if (room_.getHost().getStage().getConfirmedWorld().phase == sim::StagePhase::Fighting)
            injectIncident();
        if (!room_.runUntilFinished()) return "a peer did not finish";
        return room_.findDisagreement();
    }

private:
    void addGuest() {
        LinkConfig link = makeLink(random_.nextInt(300));
        link.jitter = link.delay * random_.nextInt(50) / 100;
        link.lossPercent = random_.nextInt(random_.rollOneIn(4) ? 31 : 11);
        link.meanBurstLength = 1 + random_.nextInt(3);
        link.duplicatePercent = random_.nextInt(10);
        const bool isSpectator = room_.getPeers().size() > 1 && random_.rollOneIn(5);
        room_.addGuest({.name = {}, .playerCount = isSpectator ? 0 : 1, .target = {}}).machine.setLink(link);
    }

    void injectIncident() {
        std::deque<OnlinePeer>& peers = room_.getPeers();
        OnlinePeer& peer = peers[static_cast<std::size_t>(random_.nextInt(static_cast<int>(peers.size())))];
        switch (random_.nextInt(6)) {
        case 0: addGuest(); break;
        case 1: peer.kill(); break;
        case 2: peer.session.reset(); break;
        case 3:
            peer.machine.setConnected(false);
            room_.runFrames(random_.nextInt(5 * sim::ticksPerSecond));
            peer.machine.setConnected(true);
            break;
        case 4:
            peer.session->sendRequest(net::SetPaused{});
            room_.runFrames(random_.nextInt(sim::ticksPerSecond));
            peer.session->sendRequest(net::SetPaused{false});
            break;
        default: break;
        }
    }

    Random random_;
    OnlineRoom room_;
};

void playRandomMatches(Seed firstSeed, Seed matchCount) {
    for (Seed seed = firstSeed; seed < firstSeed + matchCount; ++seed) {
        const std::string error = RandomMatch{seed}.play().value_or("");
        CAPTURE(seed);
        CHECK(error == "");
    }
}

} // namespace

TEST_CASE("all peers of random online matches end with one hash, which their replays verify") {
    playRandomMatches(0, scaleSeedCount(30));
}

TEST_CASE("a thousand random online matches end with one hash each") {
    playRandomMatches(1000, 1000);
}

TEST_CASE("a thousand random online matches end with one hash each, on further seeds") {
    playRandomMatches(2000, 1000);
}

} // namespace tankcity::test
