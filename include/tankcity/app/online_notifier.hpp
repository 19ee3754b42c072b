#pragma once

#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/scene.hpp"

namespace tankcity::app {

// Shows the toasts about a room's members and applicants, on any scene.
class OnlineNotifier {
public:
    explicit OnlineNotifier(ui::SceneIo io) : io_(io) {}

    // Call it on every tick.
    void update(const net::OnlineSession& session, const net::SessionUpdate& update);

    // Call it on entering the room. It says so if the host had fewer tanks than `requestedPlayerCount`.
    void reportMissingTanks(const net::OnlineSession& session, int requestedPlayerCount) const;

private:
    void showEvent(const net::SessionEvent& event, net::MemberId localId) const;
    void updateApplicantPrompt(const std::vector<net::Applicant>& applicants);

    ui::SceneIo io_;
    std::optional<transport::ConnectionId> promptedApplicant_;
    int ticksSincePrompt_ = 0;
};

} // namespace tankcity::app
