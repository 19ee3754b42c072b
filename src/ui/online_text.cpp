#include "tankcity/ui/online_text.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/net/online_session.hpp"
#include "tankcity/ui/expedition_text.hpp"

#include <ranges>
#include <utility>

namespace tankcity::ui {
namespace {

using transport::ConnectFailure;
using transport::RelayState;

OnlineMessage makeMessage(std::string_view title, std::string_view text) {
    return {std::string{title}, {std::string{text}}};
}

std::string describeRelayAttempt(transport::Address relay, RelayState state) {
    const std::string address = toString(relay);
    switch (state) {
    case RelayState::Unused:
    case RelayState::Connecting: return translate("The relay {} did not answer.", address);
    case RelayState::Connected: return translate("The relay {} answered, but the host did not.", address);
    case RelayState::NoSuchRoom: return translate("The relay {} does not know this game.", address);
    case RelayState::Full: return translate("The relay {} is full.", address);
    }
    std::unreachable();
}

std::string_view getNoAnswerAdvice(const ConnectFailure& failure) {
    if (failure.relay) {
        if (failure.relayState == RelayState::Full)
            return translate("Try again later, or ask the host to name another relay.");
        if (failure.relayState == RelayState::Connected || failure.relayState == RelayState::NoSuchRoom)
            return translate("Check that the host's lobby is still open, and ask for its current code.");
        return translate("Check your connection, and ask the host whether the relay is running.");
    }
    if (std::ranges::all_of(failure.triedAddresses, transport::isLocalNetworkAddress,
                            &transport::Address::ip))
        return translate(
            "Check that the host's lobby is still open, and that no firewall blocks it. This code works only "
            "on the host's own network. From elsewhere, the host must forward its UDP port or name a relay.");
    return translate("Check that the host's lobby is still open. If it is, the host must forward its UDP "
                     "port or name a relay, and send you the new code.");
}

OnlineMessage createNoAnswerMessage(const ConnectFailure& failure) {
    OnlineMessage message{std::string{translate("The host did not answer")}, {}};
    std::vector<std::string> addresses;
    for (const transport::Address address : failure.triedAddresses) addresses.push_back(toString(address));
    if (!addresses.empty()) message.paragraphs.push_back(translate("Tried {}.", joinText(addresses, ", ")));
    if (failure.relay) message.paragraphs.push_back(describeRelayAttempt(*failure.relay, failure.relayState));
    message.paragraphs.emplace_back(getNoAnswerAdvice(failure));
    return message;
}

OnlineMessage createRoomFullMessage() {
    return makeMessage(translate("The game is full"), translate("Try again when somebody has left it."));
}

OnlineMessage createFailureMessage(const ConnectFailure& failure) {
    switch (failure.cause) {
    case ConnectFailure::Cause::NoAnswer: return createNoAnswerMessage(failure);
    case ConnectFailure::Cause::WrongCode:
        return makeMessage(translate("The host did not accept this code"),
                           translate("Each lobby has a new code. Ask the host for the current one."));
    case ConnectFailure::Cause::VersionMismatch:
        return makeMessage(translate("The versions differ"), describeVersionMismatch(failure.hostVersion));
    case ConnectFailure::Cause::Full: return createRoomFullMessage();
    }
    std::unreachable();
}

} // namespace

OnlineMessage createEndMessage(const net::SessionEnd& end) {
    using enum net::EndReason;
    switch (end.reason) {
    case PortUnavailable:
        return makeMessage(translate("No network port could be opened"),
                           translate("The UDP port is in use, or is not permitted. Close any other copy of "
                                     "Tank City, and try again."));
    case ConnectFailed: return createFailureMessage(end.connectFailure.value_or(ConnectFailure{}));
    case Declined:
        return makeMessage(translate("The host did not let you in"),
                           translate("Ask the host before you try again."));
    case RoomFull: return createRoomFullMessage();
    case Removed:
        return makeMessage(translate("The host removed you from the game"),
                           translate("You can come back only if the host lets you in."));
    case HostLeft:
        return makeMessage(translate("The host has left"),
                           translate("The game cannot go on without a host."));
    case HostLost:
        return makeMessage(
            translate("The connection to the host was lost"),
            translate("Check your connection. If the game is still open, the same code joins it again."));
    case InvalidData:
        return makeMessage(translate("The host sent data that cannot be used"),
                           translate("The error was: {}", sanitizeText(end.detail)));
    }
    std::unreachable();
}

FixedString formatMemberName(std::string_view name) {
    const std::size_t length = net::defaultMemberName.size();
    if (!name.starts_with(net::defaultMemberName) ||
        name.find_first_not_of(" 0123456789", length) != name.npos)
        return FixedString{"{}", name};
    return FixedString{"{}{}", translate(IN_CONTEXT("default name of an online player", "Player")),
                       name.substr(length)};
}

std::string formatGameTitle(const net::GameSummary& game) {
    if (game.expedition) return formatExpeditionTitle(*game.expedition);
    const auto& [name, kind, code] = game.title;
    switch (kind) {
    case net::TitleKind::UserText: return name;
    case net::TitleKind::BuiltIn: return std::string{level::translateStoredTitle(name)};
    case net::TitleKind::Story: return translate("Story {}: {}", code, level::translateStoredTitle(name));
    case net::TitleKind::Seed: return translate("Seed {}", code);
    case net::TitleKind::Daily: return std::string{translate("Today's run")};
    case net::TitleKind::Rotation:
        return translatePlural("{} arena in turn", "{} arenas in turn", game.stageCount);
    }
    std::unreachable();
}

std::string describeSessionEnd(const net::SessionEnd& end) {
    const OnlineMessage message = createEndMessage(end);
    return formatText("{}. {}", message.title, joinText(message.paragraphs, " "));
}

std::string_view describeInviteError(transport::InviteError error) {
    using enum transport::InviteError;
    switch (error) {
    case NotACode: return translate("That is not an invite code. Ask the host to copy it.");
    case Incomplete: return translate("The code is incomplete. Its end is missing.");
    case Mistyped: return translate("The code has a wrong character. Check it, or paste it.");
    case NewerVersion: return translate("The code is from a newer Tank City. Update yours.");
    }
    std::unreachable();
}

std::string describeVersionMismatch(const transport::Version& hostVersion) {
    const transport::Version localVersion = net::getLocalVersion();
    const auto formatVersion = [&](const transport::Version& version) {
        return hostVersion.release == localVersion.release
                   ? translate("{} (protocol {})", version.release, version.protocol)
                   : sanitizeText(version.release);
    };
    return hostVersion.protocol > localVersion.protocol
               ? translate("The host has Tank City {}, and you have {}. Update yours.",
                           formatVersion(hostVersion), formatVersion(localVersion))
               : translate("The host has Tank City {}, and you have {}. Ask the host to update.",
                           formatVersion(hostVersion), formatVersion(localVersion));
}

} // namespace tankcity::ui
