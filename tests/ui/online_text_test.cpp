#include "support/catch.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/online_text.hpp"

#include <set>

using namespace tankcity;
using transport::ConnectFailure;
using transport::RelayState;

TEST_CASE("each end of a session has a message of its own", "[online]") {
    using enum net::EndReason;
    std::set<std::string> titles;
    for (const net::EndReason reason :
         {PortUnavailable, ConnectFailed, Declined, RoomFull, Removed, HostLeft, HostLost, InvalidData}) {
        const ui::OnlineMessage message = ui::createEndMessage({.reason = reason});
        CHECK(titles.insert(message.title).second);
        CHECK_FALSE(message.paragraphs.empty());
    }
    CHECK(ui::describeSessionEnd({.reason = InvalidData, .detail = "/tick\nis -1"}).contains("/tick is -1"));
}

TEST_CASE("a failure to connect lists each address, and the state of the relay", "[online]") {
    const auto [state, expectedText] = GENERATE(table<RelayState, std::string>({
        {RelayState::Connecting, "The relay 203.0.113.9:27849 did not answer. Check your connection"},
        {RelayState::Connected, "The relay 203.0.113.9:27849 answered, but the host did not. Check that"},
        {RelayState::NoSuchRoom, "The relay 203.0.113.9:27849 does not know this game. Check that"},
        {RelayState::Full, "The relay 203.0.113.9:27849 is full. Try again later"},
    }));
    const ConnectFailure failure{.triedAddresses = {{transport::IpAddress{0xc0a80102}, 27850},
                                                    {transport::IpAddress{0xcb007107}, 4000}},
                                 .relay = transport::Address{transport::IpAddress{0xcb007109}, 27849},
                                 .relayState = state};
    const std::string text = ui::describeSessionEnd({net::EndReason::ConnectFailed, failure});
    CHECK(text.contains("Tried 192.168.1.2:27850, 203.0.113.7:4000."));
    CHECK(text.contains(expectedText));
}

TEST_CASE("a version mismatch tells two builds of one release apart, and says who must update", "[online]") {
    transport::Version hostVersion = net::getLocalVersion();
    const std::string localText = formatText("{} (protocol {})", hostVersion.release, hostVersion.protocol);
    hostVersion.protocol = 999;
    CHECK(ui::describeVersionMismatch(hostVersion) ==
          formatText("The host has Tank City {} (protocol 999), and you have {}. Update yours.",
                     hostVersion.release, localText));
    CHECK(ui::describeVersionMismatch({0, "0.9"}).ends_with("Ask the host to update."));
}
