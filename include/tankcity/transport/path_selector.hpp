#pragma once

#include "tankcity/transport/handshake_keys.hpp"
#include "tankcity/transport/rate_limiter.hpp"

namespace tankcity::transport {

// Random for each path, so that only a peer that receives there can confirm it.
using ProbeToken = ByteArray<8>;

struct Probe {
    Path path;
    ProbeToken token{};
};

// Chooses the path of one connection. The guest decides, and the host follows the guest's packets, so the two
// cannot settle on different paths. Neither uses a path until its own probe has been answered there.
class PathSelector {
public:
    // `network` must outlive this object.
    PathSelector(Network& network, const Session& session, Time now);

    const Path& getPath() const { return current_; }
    // Returns every path that has worked, the current one included.
    std::vector<Path> listConfirmedPaths() const;

    // Each of these is for an authentic packet.
    void handleProbe(const Path& path, Time now);
    void handleProbeReply(const Path& path, ByteSpan token, Time now);
    // For the newest of the other packets. `isPeerReceiving` is false if it has a NotReceiving
    // frame.
    void handleTraffic(const Path& path, bool isPeerReceiving, Time now);

    std::vector<Probe> takeDueProbes(Time now);

private:
    struct Candidate {
        Path path;
        ProbeToken token{};
        bool isPermanent = false; // it is from the handshake or the invite, and is never evicted
        bool isConfirmed = false;
        bool isProbeRequested = false; // the peer has used it, and it is not confirmed
        int probeCount = 0;            // since the latest change of path
        std::optional<Time> lastProbeTime{};
        Time lastActiveTime{};
        int failureCount = 0;
        Time holdDownEndTime = Time::min(); // until then it is used only if the current path fails
    };

    Candidate& findOrAddCandidate(const Path& path, Time now);
    Candidate& recordActivity(const Path& path, Time now);
    void addIntroducedPaths(Time now);
    bool isCurrentPathSilent(Time now) const;
    bool isUpgrade(const Candidate& candidate, Time now) const;
    std::optional<Time> findProbeInterval(const Candidate& candidate, Time now) const;
    void recordFailure(Time now);
    void switchPath(const Path& path, Time now);

    Network& network_;
    Side side_;
    Reach reach_;
    std::vector<Candidate> candidates_;
    Path current_;
    Path peerPath_; // of the peer's newest packet
    Time switchTime_;
    Time lastTrafficTime_; // on current_
    RateLimiter probeLimiter_;
};

} // namespace tankcity::transport
