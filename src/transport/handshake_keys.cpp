#include "tankcity/transport/handshake_keys.hpp"

namespace tankcity::transport {

Key hashTranscript(const RequestPacket& request, const EncodedVersion& hostVersion, const PublicKey& hostKey,
                   const std::optional<Secret>& secret) {
    return deriveKey("tankcity transcript",
                     {request.guestNonce, request.guestVersion, hostVersion, request.guestKey, hostKey,
                      secret ? ByteSpan{*secret} : ByteSpan{}});
}

AuthenticationTag computeRequestProof(const Key& transcript, RequestPacket request) {
    request.proof = {};
    return deriveTag("tankcity request", {transcript, encodePacket(request)});
}

Key deriveHandshakeKey(const Key& transcript, const Key& exchangedKey) {
    return deriveKey("tankcity handshake", {transcript, exchangedKey});
}

AuthenticationTag computeAcceptProof(const Key& handshakeKey, AcceptPacket accept) {
    accept.proof = {};
    return deriveTag("tankcity accept", {handshakeKey, encodePacket(accept)});
}

Key deriveSessionKey(const Key& handshakeKey, const Nonce& hostNonce) {
    return deriveKey("tankcity session", {handshakeKey, hostNonce});
}

} // namespace tankcity::transport
