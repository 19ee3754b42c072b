#include "tankcity/match/participation.hpp"

namespace tankcity::match {

Participation createLocalParticipation(const GameSession& session) {
    Participation participation;
    for (int index = 0; index < session.getPlayers().size(); ++index) {
        participation.isLocal[index] = !session.getPlayers()[index].isBot();
        if (const int tick = session.getStats().takeoverTicks[index]; tick > 0)
            participation.absences[index].push_back({0, tick});
    }
    return participation;
}

} // namespace tankcity::match
