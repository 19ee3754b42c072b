#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/net/session_types.hpp"

#include <string>
#include <vector>

// The translated messages of online play, for the window and for the command line.
namespace tankcity::ui {

struct OnlineMessage {
    std::string title;
    std::vector<std::string> paragraphs;
};

// Says what happened, what was tried, and what to do.
OnlineMessage createEndMessage(const net::SessionEnd& end);

// Returns createEndMessage() as one line.
std::string describeSessionEnd(const net::SessionEnd& end);

std::string_view describeInviteError(transport::InviteError error);

// Names both versions. It adds the protocol numbers if the releases are equal.
std::string describeVersionMismatch(const transport::Version& hostVersion);

// Translates the default name, with any number that makes it unique, and returns another name unchanged.
FixedString formatMemberName(std::string_view name);

std::string formatGameTitle(const net::GameSummary& game);

} // namespace tankcity::ui
