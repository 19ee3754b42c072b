#pragma once

#include "tankcity/transport/crypto.hpp"
#include "tankcity/transport/packet_codec.hpp"
#include "tankcity/transport/round_trip_estimator.hpp"
#include "tankcity/transport/wire_text.hpp"

// The packets of the handshake, in their order (docs/online-protocol.md). No answer is longer than its
// request.
namespace tankcity::transport {

using Nonce = ByteArray<16>;

// Its layout never changes.
struct HelloPacket {
    static constexpr PacketType type = PacketType::Hello;

    Nonce guestNonce{};
    EncodedVersion guestVersion{};
    ByteArray<77> padding{};

    void visitFields(this auto& self, auto visit) { visit(self.guestNonce, self.guestVersion, self.padding); }
};

// How the ChallengePacket of every release starts.
struct ChallengePrefix {
    static constexpr PacketType type = PacketType::Challenge;

    Nonce guestNonce{};
    EncodedVersion hostVersion{};

    void visitFields(this auto& self, auto visit) { visit(self.guestNonce, self.hostVersion); }
};

// Proves that a guest receives on its path, without any state in the host.
struct Cookie {
    std::uint32_t issueSecond = 0;
    AuthenticationTag tag{};
};

struct ChallengePacket {
    static constexpr PacketType type = PacketType::Challenge;

    Nonce guestNonce{};
    EncodedVersion hostVersion{};
    PublicKey hostKey{};
    Cookie cookie{};

    void visitFields(this auto& self, auto visit) {
        visit(self.guestNonce, self.hostVersion, self.hostKey, self.cookie.issueSecond, self.cookie.tag);
    }
};

enum class Credential : std::uint8_t { None, InviteSecret };

struct RequestPacket {
    static constexpr PacketType type = PacketType::Request;

    Nonce guestNonce{};
    EncodedVersion guestVersion{};
    PublicKey guestKey{};
    Credential credential{};
    Cookie cookie{};
    Timestamp timestamp = 0;
    AuthenticationTag proof{};

    void visitFields(this auto& self, auto visit) {
        visit(self.guestNonce, self.guestVersion, self.guestKey, self.credential, self.cookie.issueSecond,
              self.cookie.tag, self.timestamp, self.proof);
    }
};

struct AcceptPacket {
    static constexpr PacketType type = PacketType::Accept;

    Nonce guestNonce{};
    Nonce hostNonce{};
    Timing timing{};
    AuthenticationTag proof{};

    void visitFields(this auto& self, auto visit) {
        visit(self.guestNonce, self.hostNonce, self.timing.timestamp, self.timing.echo, self.proof);
    }
};

enum class RejectReason : std::uint8_t { WrongSecret, Full };

struct RejectPacket {
    static constexpr PacketType type = PacketType::Reject;

    Nonce guestNonce{};
    RejectReason reason{};

    void visitFields(this auto& self, auto visit) { visit(self.guestNonce, self.reason); }
};

} // namespace tankcity::transport
