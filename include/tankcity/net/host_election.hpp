#pragma once

#include "tankcity/net/connection.hpp"
#include "tankcity/net/session_context.hpp"

#include <map>

namespace tankcity::net {

// The first player in the room takes over this long after the host was last heard.
inline constexpr transport::Time takeoverDelay = std::chrono::seconds{3};

// Finds a new host while the room's is silent. The players are candidates in the order in which they joined.
// Each listens, and every member calls those ahead of it, so that the connections are ready at the takeover.
class HostElection {
public:
    // `standby` has this member's secret, and the relay that it was invited through. `lossTime` is when the
    // host was last heard.
    HostElection(SessionContext& context, transport::Endpoint& endpoint,
                 const transport::ListenConfig& standby, Hello hello, transport::Time lossTime);
    HostElection(const HostElection&) = delete;
    HostElection& operator=(const HostElection&) = delete;
    // Closes the connections that it still has.
    ~HostElection();

    // Returns the connection of `event`, and gives it up, if that is from a candidate that has taken over.
    std::optional<Connection> handleEvent(const transport::EndpointEvent& event);
    void update();

    transport::Time getElapsedTime() const { return context_.getTime() - lossTime_; }
    // The first candidate takes over even alone. A later one does only if a member has called it.
    bool shouldTakeOver() const;
    // For the new HostRole: the events of the members that have called. The endpoint then goes on listening.
    std::vector<transport::EndpointEvent> releaseCallers();

private:
    struct Call {
        transport::ConnectTarget target;
        Connection connection;
    };

    SessionContext& context_;
    transport::Endpoint& endpoint_;
    Hello hello_;
    transport::Time lossTime_;
    transport::Time nextPunchTime_{};
    std::optional<int> rank_; // absent unless this member is a candidate
    std::vector<Call> calls_;
    std::map<transport::ConnectionId, std::optional<transport::MessageReceived>> callers_; // with their Hello
};

} // namespace tankcity::net
