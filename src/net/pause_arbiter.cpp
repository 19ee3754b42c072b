#include "tankcity/net/pause_arbiter.hpp"

namespace tankcity::net {
namespace {

constexpr transport::Time pauseCooldown = std::chrono::seconds{15};

} // namespace

void PauseArbiter::requestPause(Room& room, MemberId requester, transport::Time now) {
    std::erase_if(cooldownEndTimes_, [&](const auto& entry) { return entry.second <= now; });
    if (cooldownEndTimes_.contains(requester) || (room.pause && !room.pause->isEnding)) return;
    room.pause = Pause{requester};
    resumeTime_.reset();
}

void PauseArbiter::requestResume(Room& room, MemberId requester, transport::Time now) {
    if (!room.pause) return;
    room.pause->isEnding = true;
    if (room.pause->member != requester && room.pause->member != room.hostId)
        cooldownEndTimes_[room.pause->member] = now + pauseCooldown;
}

void PauseArbiter::update(Room& room, transport::Time now) {
    if (!room.pause) return;
    if (room.pause->isEnding && !resumeTime_) resumeTime_ = now + resumeCountdown;
    if (resumeTime_ && now >= *resumeTime_) {
        room.pause.reset();
        resumeTime_.reset();
    }
}

} // namespace tankcity::net
