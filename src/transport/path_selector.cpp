#include "tankcity/transport/path_selector.hpp"

namespace tankcity::transport {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t maxCandidateCount = 10;
constexpr Time pathSilenceTimeout = 500ms;

constexpr EventRate probeRate{.perSecond = 40, .burstCount = 20};
constexpr Time fastProbeInterval = 200ms;
constexpr int fastProbeCount = 15;
constexpr Time slowProbeInterval = 5s; // shorter than the lifetime of a NAT's binding
constexpr Time fastRecoveryDuration = 10s;
constexpr Time slowRecoveryProbeInterval = 1s;

// A path that fails this soon after its selection is held down, for twice as long each time.
constexpr Time minStableDuration = 5s;
constexpr Time initialHoldDown = 4s;
constexpr int maxHoldDownDoublings = 5;

// In the order of preference.
enum class PathRank : std::uint8_t { LocalNetwork, Internet, Relay };

PathRank getRank(const Path& path) {
    if (!path.isDirect()) return PathRank::Relay;
    return path.isLocal() ? PathRank::LocalNetwork : PathRank::Internet;
}

} // namespace

PathSelector::PathSelector(Network& network, const Session& session, Time now)
    : network_(network), side_(session.side), reach_(session.reach), current_(session.path),
      peerPath_(session.path), switchTime_(now), lastTrafficTime_(now), probeLimiter_(probeRate) {
    findOrAddCandidate(session.path, now).isConfirmed = true;
    for (const Path& path : session.otherPaths) findOrAddCandidate(path, now);
    for (Candidate& candidate : candidates_) candidate.isPermanent = true;
}

std::vector<Path> PathSelector::listConfirmedPaths() const {
    std::vector<Path> paths;
    for (const Candidate& candidate : candidates_)
        if (candidate.isConfirmed) paths.push_back(candidate.path);
    return paths;
}

void PathSelector::handleProbe(const Path& path, Time now) {
    recordActivity(path, now);
}

void PathSelector::handleProbeReply(const Path& path, ByteSpan token, Time now) {
    Candidate& candidate = recordActivity(path, now);
    if (!std::ranges::equal(token, candidate.token)) return;
    candidate.isConfirmed = true;
    candidate.isProbeRequested = false;
    if (path == current_) return;

    if (side_ == Side::Host) {
        if (path == peerPath_) switchPath(path, now);
    } else if (isCurrentPathSilent(now)) {
        recordFailure(now);
        switchPath(path, now);
    } else if (isUpgrade(candidate, now)) {
        switchPath(path, now);
    }
}

void PathSelector::handleTraffic(const Path& path, bool isPeerReceiving, Time now) {
    peerPath_ = path;
    const bool isConfirmed = recordActivity(path, now).isConfirmed;
    if (side_ == Side::Host && isConfirmed && path != current_) switchPath(path, now);
    if (path == current_ && isPeerReceiving) lastTrafficTime_ = now;
}

std::vector<Probe> PathSelector::takeDueProbes(Time now) {
    if (reach_ == Reach::Internet) addIntroducedPaths(now);
    std::vector<Probe> probes;
    for (Candidate& candidate : candidates_) {
        const std::optional<Time> interval = findProbeInterval(candidate, now);
        if (!interval || (candidate.lastProbeTime && now - *candidate.lastProbeTime < *interval)) continue;
        if (!probeLimiter_.tryConsumeToken(now)) break;
        candidate.lastProbeTime = now;
        candidate.isProbeRequested = false;
        ++candidate.probeCount;
        probes.push_back({.path = candidate.path, .token = candidate.token});
    }
    return probes;
}

PathSelector::Candidate& PathSelector::findOrAddCandidate(const Path& path, Time now) {
    const auto found = std::ranges::find(candidates_, path, &Candidate::path);
    if (found != candidates_.end()) return *found;
    if (candidates_.size() >= maxCandidateCount) {
        candidates_.erase(std::ranges::min_element(candidates_, {}, [&](const Candidate& candidate) {
            return candidate.isPermanent || candidate.path == current_ ? Time::max()
                                                                       : candidate.lastActiveTime;
        }));
    }
    return candidates_.emplace_back(Candidate{
        .path = path, .token = generateRandomBytes<sizeof(ProbeToken)>(network_), .lastActiveTime = now});
}

PathSelector::Candidate& PathSelector::recordActivity(const Path& path, Time now) {
    Candidate& candidate = findOrAddCandidate(path, now);
    candidate.lastActiveTime = now;
    candidate.isProbeRequested = !candidate.isConfirmed;
    return candidate;
}

// Both sides probe the address at which the relay sees the other, which opens both NATs.
void PathSelector::addIntroducedPaths(Time now) {
    std::vector<Address> addresses;
    for (const Candidate& candidate : candidates_) {
        if (candidate.path.isDirect()) continue;
        const std::optional<Address> address = candidate.path.findPeerAddress();
        if (address && isUnicast(*address)) addresses.push_back(*address);
    }
    for (const Address address : addresses) findOrAddCandidate({.address = address}, now);
}

bool PathSelector::isCurrentPathSilent(Time now) const {
    return now - lastTrafficTime_ >= pathSilenceTimeout;
}

bool PathSelector::isUpgrade(const Candidate& candidate, Time now) const {
    return getRank(candidate.path) < getRank(current_) && now >= candidate.holdDownEndTime;
}

// Returns nullopt if there is no reason to probe `candidate`.
std::optional<Time> PathSelector::findProbeInterval(const Candidate& candidate, Time now) const {
    if (candidate.path == current_) return std::nullopt;
    if (candidate.isProbeRequested) return fastProbeInterval;
    if (isCurrentPathSilent(now))
        return now - lastTrafficTime_ < fastRecoveryDuration ? fastProbeInterval : slowRecoveryProbeInterval;
    // A probe through the relay tells the host which of the room's guests this is.
    const bool isUnconfirmedRelay = !candidate.path.isDirect() && !candidate.isConfirmed;
    if (!isUpgrade(candidate, now) && !isUnconfirmedRelay) return std::nullopt;
    return candidate.probeCount < fastProbeCount ? fastProbeInterval : slowProbeInterval;
}

void PathSelector::recordFailure(Time now) {
    Candidate& failed = findOrAddCandidate(current_, now);
    if (lastTrafficTime_ - switchTime_ >= minStableDuration) {
        failed.failureCount = 0;
        return;
    }
    failed.holdDownEndTime = now + initialHoldDown * (1U << static_cast<unsigned>(failed.failureCount));
    failed.failureCount = std::min(failed.failureCount + 1, maxHoldDownDoublings);
}

void PathSelector::switchPath(const Path& path, Time now) {
    current_ = path;
    switchTime_ = now;
    lastTrafficTime_ = now;
    for (Candidate& candidate : candidates_) candidate.probeCount = 0;
}

} // namespace tankcity::transport
