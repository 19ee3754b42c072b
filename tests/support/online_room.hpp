#pragma once

#include "support/random_play.hpp"
#include "support/simulated_network.hpp"
#include "tankcity/net/messages.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/relay/relay_server.hpp"

#include <deque>

namespace tankcity::test {

// A member's machine, and what its session has reported.
struct OnlinePeer {
    SimulatedNetwork::Machine& machine;
    RandomKeys keys;
    std::unique_ptr<net::OnlineSession> session{}; // null once it has left or was killed
    // Replaces the random keys.
    std::function<sim::Inputs(const net::OnlineStage&)> generateInputs{};
    std::vector<net::SessionEvent> events{};
    net::RollbackOutput lastOutput{};

    template <class Event>
    std::vector<Event> listEvents() const {
        std::vector<Event> matches;
        for (const net::SessionEvent& event : events)
            if (const Event* match = std::get_if<Event>(&event)) matches.push_back(*match);
        return matches;
    }

    // Throws std::logic_error if there is none.
    const net::OnlineStage& getStage() const;
    int getClock() const; // of its stage, or less than any clock
    bool hasFinished(std::size_t stageCount = 1) const;
    // Ends the session without a word to the others.
    void kill();
};

// Real sessions and a real relay on a simulated network, which run at 60 frames a second.
class OnlineRoom {
public:
    explicit OnlineRoom(Seed seed = 1);

    SimulatedNetwork network;

    // The default machine is a new one on a LAN that all such machines share.
    OnlinePeer& addHost(const net::GameOffer& offer, net::HostConfig config = {},
                        SimulatedNetwork::Machine* machine = nullptr);
    // With the current host's code, unless `config` has a target. Its default name is unique.
    OnlinePeer& addGuest(net::JoinConfig config = {}, SimulatedNetwork::Machine* machine = nullptr);
    SimulatedNetwork::Machine& addMachine() { return network.addMachine(lan_); }
    // Starts a relay, and returns a configuration that uses it.
    net::HostConfig startRelay();

    std::deque<OnlinePeer>& getPeers() { return peers_; }
    // Of several, returns the first. Throws std::logic_error if there is none.
    OnlinePeer& getHost();

    void runFrames(int frameCount);
    // Returns the number of frames that it took, or nullopt if `condition` stayed false for `maxFrameCount`.
    std::optional<int> runUntil(const std::function<bool()>& condition, int maxFrameCount = 7200);
    // Waits for every guest to be in the room, and starts the game. Returns whether that happened.
    bool startGame();
    // Returns whether every peer that has a session has finished that many stages in time.
    bool runUntilFinished(std::size_t stageCount = 1, int maxFrameCount = 7200);
    // Describes the first difference between those peers' last results, or a replay that fails to verify.
    std::optional<std::string> findDisagreement() const;

private:
    OnlinePeer& addPeer(SimulatedNetwork::Machine* machine);

    Seed seed_;
    SimulatedNetwork::LanId lan_;
    std::unique_ptr<transport::Socket> relaySocket_;
    std::unique_ptr<relay::RelayServer> relay_;
    std::deque<OnlinePeer> peers_;
};

// A game of `stageCount` random levels, each of which ends after about `seconds` at the latest.
net::GameOffer createTimedOffer(int seconds, Seed seed = 1, int stageCount = 1);
// A stage that nobody can lose, and that is won after `seconds`.
net::GameOffer createSafeOffer(int seconds, int stageCount = 1);
// A saved expedition of two humans at stage `stageNumber`, from 2 on, whose level is createSafeOffer()'s.
net::GameOffer createSafeRunOffer(int seconds, int stageNumber);

// For a guest whose host has a perfect link. The jitter and the loss apply in each direction.
LinkConfig makeLink(int roundTripMilliseconds, int jitterMilliseconds = 0, int lossPercent = 0,
                    int meanBurstLength = 1);

} // namespace tankcity::test
