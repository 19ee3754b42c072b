#pragma once

#include "tankcity/app/cli/commands.hpp"
#include "tankcity/bot/skill.hpp"
#include "tankcity/transport/address.hpp"

// `tankcity host` and `tankcity join`.
namespace tankcity::app {

inline constexpr int defaultHeadlessPlayerCount = 2;

// What both commands take.
struct MemberOptions {
    std::optional<std::string> name;
    std::optional<std::filesystem::path> replayFile;
    bool isHeadless = false;
    bot::SkillLevel skill = bot::SkillLevel::Best;
    bool isJson = false;
};

struct HostOptions {
    MemberOptions member;
    PlayOptions game;                    // without `players` and `partner`
    std::optional<int> startPlayerCount; // the humans of all members
    std::optional<transport::Port> port;
    std::optional<transport::HostAndPort> relay;
    std::optional<transport::HostAndPort> publicAddress; // its port is 0 if none was given
    bool usesUpnp = false;
};

ExitCode runHostCommand(const HostOptions& options);

struct JoinOptions {
    MemberOptions member;
    PlayOptions window; // only the window's size and language
    std::string codeText;
    std::optional<transport::HostAndPort> address; // its port is 0 if none was given
    bool isSpectator = false;
};

ExitCode runJoinCommand(const JoinOptions& options);

} // namespace tankcity::app
