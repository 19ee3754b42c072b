#pragma once

#include "tankcity/net/room.hpp"

#include <map>

namespace tankcity::net {

// Lets any player pause for all, but lets no guest keep the others waiting.
class PauseArbiter {
public:
    void requestPause(Room& room, MemberId requester, transport::Time now);
    void requestResume(Room& room, MemberId requester, transport::Time now);
    // Ends the pause after its countdown. Only a request starts that, since the other players may be away.
    void update(Room& room, transport::Time now);

private:
    std::optional<transport::Time> resumeTime_;
    std::map<MemberId, transport::Time> cooldownEndTimes_; // of guests whose pause another player has ended
};

} // namespace tankcity::net
