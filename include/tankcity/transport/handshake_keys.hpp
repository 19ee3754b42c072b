#pragma once

#include "tankcity/transport/handshake_packets.hpp"
#include "tankcity/transport/path_socket.hpp"

// What both sides of a handshake compute.
namespace tankcity::transport {

// An Endpoint's side of every handshake.
struct Identity {
    KeyPair keyPair;
    EncodedVersion version{};
};

// The result of a handshake.
struct Session {
    Side side = Side::Guest;
    Key key{};
    PublicKey peerKey{};
    bool isInvited = false;
    Reach reach = Reach::Internet;
    Path path{};
    std::vector<Path> otherPaths{};
    RoundTripEstimator roundTrip{};
};

// Binds the guest's nonce, both versions, both public keys and the secret, if there is one. It is the same on
// every path.
Key hashTranscript(const RequestPacket& request, const EncodedVersion& hostVersion, const PublicKey& hostKey,
                   const std::optional<Secret>& secret);
// Needs no key exchange, so a wrong secret is cheap to reject.
AuthenticationTag computeRequestProof(const Key& transcript, RequestPacket request);

Key deriveHandshakeKey(const Key& transcript, const Key& exchangedKey);
AuthenticationTag computeAcceptProof(const Key& handshakeKey, AcceptPacket accept);
Key deriveSessionKey(const Key& handshakeKey, const Nonce& hostNonce);

} // namespace tankcity::transport
