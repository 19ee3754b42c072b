#include "tankcity/app/cli/online_commands.hpp"

#include "tankcity/app/cli/headless_member.hpp"
#include "tankcity/app/cli/play.hpp"
#include "tankcity/app/cli/room_launcher.hpp"
#include "tankcity/app/game_offer.hpp"
#include "tankcity/io/signals.hpp"
#include "tankcity/io/terminal.hpp"
#include "tankcity/transport/udp_network.hpp"
#include "tankcity/ui/online_text.hpp"

#include <random>

namespace tankcity::app {
namespace {

transport::HostAndPort applyDefaultPort(transport::HostAndPort name, transport::Port defaultPort) {
    if (name.port == 0) name.port = defaultPort;
    return name;
}

net::HostConfig createHostConfig(const HostOptions& options, std::string name) {
    const bool isForInternet = options.relay || options.usesUpnp || options.publicAddress;
    return {.name = std::move(name),
            .port = options.port,
            .reach = isForInternet ? transport::Reach::Internet : transport::Reach::LocalNetwork,
            .lanListing = options.member.isHeadless ? net::LanListing::Hidden : net::LanListing::Listed,
            .portMapping = options.usesUpnp ? net::PortMappingMode::Upnp : net::PortMappingMode::Off,
            .relay = options.relay,
            .publicAddress = options.publicAddress.transform([&](const transport::HostAndPort& address) {
                return applyDefaultPort(address, options.port.value_or(transport::defaultGamePort));
            })};
}

// Blocks while it resolves the name in --address.
transport::ConnectTarget createConnectTarget(const JoinOptions& options) {
    const auto invite = transport::parseInviteCode(options.codeText);
    if (!invite)
        throw std::runtime_error{formatText("tankcity: {}", ui::describeInviteError(invite.error()))};
    transport::ConnectTarget target = toConnectTarget(*invite);
    if (!options.address) return target;

    const transport::HostAndPort name = applyDefaultPort(
        *options.address, invite->addresses.empty() ? transport::defaultGamePort : invite->addresses[0].port);
    const std::optional<transport::Address> address =
        transport::createUdpNetwork()->resolveAddress(name).get();
    if (!address || !isUnicast(*address))
        throw std::runtime_error{formatText(
            "tankcity: --address: '{}' is not one machine's IPv4 address or name. Check its spelling.",
            name.host)};
    target.addresses = {*address};
    return target;
}

net::JoinConfig createJoinConfig(const JoinOptions& options, transport::ConnectTarget target,
                                 std::string name) {
    return {.name = std::move(name), .playerCount = options.isSpectator ? 0 : 1, .target = target};
}

void installHeadlessHandlers() {
    io::reopenClosedStandardStreams();
    io::installSignalHandlers();
    io::installTerminationHandlers();
}

// As createRequestedSession(). Throws FileError for a pack that is too large.
std::optional<match::GameSession>
createHostedSession(ui::SessionFactory& sessions, const PlayOptions& options, Seed seed, ui::Toast* toast) {
    std::optional<match::GameSession> game = createRequestedSession(sessions, options, seed, toast);
    if (game && game->getStageCount() > net::maxOnlineStageCount)
        throw FileError{store::findPackDirectory(game->getStage().sourcePath),
                        {},
                        formatText("this folder has {} levels, and an online game takes at most {}",
                                   game->getStageCount(), net::maxOnlineStageCount)};
    return game;
}

ExitCode hostHeadless(const HostOptions& options, Seed seed, StageRecorder& recorder) {
    store::Settings settings;
    overrideSettings(settings, options.game);
    ui::SessionFactory sessions{settings, seed};
    std::optional<match::GameSession> game = createHostedSession(sessions, options.game, seed, nullptr);
    if (!game) return ExitCode::UsageError;

    installHeadlessHandlers();
    const std::unique_ptr<transport::Network> network = transport::createUdpNetwork();
    net::GameTitle title = makeOfferTitle(*game, getShippedPaths(), io::getUnixTime());
    net::OnlineSession session{*network,
                               createHostConfig(options, options.member.name.value_or("Host")),
                               {.session = std::move(*game), .title = std::move(title)}};
    selectOfferedChassis(session);
    RoomLauncher launcher{options.startPlayerCount.value_or(defaultHeadlessPlayerCount)};
    runHeadlessMember(session, options.member, recorder, [&] { launcher.update(session); });
    return ExitCode::Success;
}

ExitCode hostInWindow(const HostOptions& options, Seed seed, StageRecorder& recorder) {
    std::optional launcher{RoomLauncher{options.startPlayerCount}}; // for the first room only
    const auto openLobby = [&](App& app) {
        std::optional<match::GameSession> game =
            createHostedSession(app.getSessions(), options.game, seed, &app.getToast());
        if (!game) return ExitCode::UsageError;
        app.handleRequest(
            ui::HostRoom{createHostConfig(options, options.member.name.value_or("")), std::move(game)});
        if (app.findOnlineSession() == nullptr)
            throw std::runtime_error{ui::describeSessionEnd({.reason = net::EndReason::PortUnavailable})};
        return ExitCode::Success;
    };
    return runInWindow(options.game, seed, openLobby, [&](App& app) {
        net::OnlineSession* session = app.findOnlineSession();
        if (session == nullptr) {
            launcher.reset();
            return;
        }
        if (launcher) launcher->update(*session);
        recorder.pollSession(*session);
    });
}

void joinHeadless(const JoinOptions& options, const transport::ConnectTarget& target,
                  StageRecorder& recorder) {
    installHeadlessHandlers();
    const std::unique_ptr<transport::Network> network = transport::createUdpNetwork();
    net::OnlineSession session{*network,
                               createJoinConfig(options, target, options.member.name.value_or("Guest"))};
    runHeadlessMember(session, options.member, recorder, [] {});
}

ExitCode joinInWindow(const JoinOptions& options, const transport::ConnectTarget& target,
                      StageRecorder& recorder) {
    const auto openLobby = [&](App& app) {
        app.handleRequest(ui::JoinRoom{createJoinConfig(options, target, options.member.name.value_or(""))});
        return ExitCode::Success;
    };
    return runInWindow(options.window, std::random_device{}(), openLobby, [&](App& app) {
        if (const net::OnlineSession* session = app.findOnlineSession()) recorder.pollSession(*session);
    });
}

} // namespace

ExitCode runHostCommand(const HostOptions& options) {
    const Seed seed = options.game.seed ? *options.game.seed : std::random_device{}();
    StageRecorder recorder{options.member.replayFile};
    const ExitCode exitCode = options.member.isHeadless ? hostHeadless(options, seed, recorder)
                                                        : hostInWindow(options, seed, recorder);
    recorder.finishWrite();
    return exitCode;
}

ExitCode runJoinCommand(const JoinOptions& options) {
    const transport::ConnectTarget target = createConnectTarget(options);
    StageRecorder recorder{options.member.replayFile};
    ExitCode exitCode = ExitCode::Success;
    if (options.member.isHeadless)
        joinHeadless(options, target, recorder);
    else
        exitCode = joinInWindow(options, target, recorder);
    recorder.finishWrite();
    return exitCode;
}

} // namespace tankcity::app
