#include "tankcity/app/cli/room_launcher.hpp"

#include "tankcity/app/cli/online_report.hpp"
#include "tankcity/core/format.hpp"

namespace tankcity::app {
namespace {

// The lobby updates its code when a slow router has answered. A printed code cannot change, so it waits
// longer.
constexpr int maxMappingWaitTicks = 20 * sim::ticksPerSecond;

bool isMappingPending(const net::HostRoutes& routes) {
    return routes.portMapping && routes.portMapping->state == transport::PortMappingState::Pending;
}

} // namespace

void RoomLauncher::update(net::OnlineSession& session) {
    if (!session.isHost() || session.getEnd()) return;
    if (!hasPrintedCode_) {
        const net::HostRoutes& routes = session.getHostRoutes();
        if (!routes.isSettled || (isMappingPending(routes) && ++mappingWaitTicks_ < maxMappingWaitTicks))
            return;
        hasPrintedCode_ = true;
        writeError(formatHostRoutes(routes));
        writeOutputLine(transport::formatInviteCode(routes.invite));
    }
    const net::Room& room = session.getRoom();
    if (room.phase != net::RoomPhase::Lobby) startPlayerCount_.reset();
    if (startPlayerCount_ && room.countPlayers() >= *startPlayerCount_) session.startGame();
}

} // namespace tankcity::app
