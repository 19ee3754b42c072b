#pragma once

#include "tankcity/transport/packet_cipher.hpp"
#include "tankcity/transport/path_selector.hpp"
#include "tankcity/transport/reliable_stream.hpp"

namespace tankcity::transport {

enum class ConnectionState : std::uint8_t {
    Unconfirmed, // on the host, until the guest's first Data packet
    Open,
    Closing, // it only repeats its Close frame
    Ended,
};

// One side of a connection, from the end of its handshake.
class Connection {
public:
    // `network` and `socket` must outlive this object.
    Connection(Network& network, PathSocket& socket, ConnectionId id, const Session& session);

    ConnectionState getState() const { return state_; }
    Side getSide() const { return side_; }
    bool isInvited() const { return isInvited_; }
    ConnectionInfo getInfo(Time now) const;

    // Returns false unless `packet` is an authentic packet of this connection.
    bool handlePacket(const ReceivedPacket& packet, PollTime time, std::vector<EndpointEvent>& events);
    void checkLimits(Time now, std::vector<EndpointEvent>& events);

    void queueMessage(Delivery delivery, ByteSpan message);
    // Sends the messages, acknowledgements, keep-alives and probes that are due.
    void transmit(Time now);
    // Transmits the queued messages once, and starts closing. `code` is absent if a limit was exceeded.
    void close(std::optional<CloseCode> code, Time now);
    // Sends one more copy of the Close frame, if the connection is closing.
    void repeatClose(Time now);

private:
    void handleProbeFrame(const Path& path, const Frame& frame, Time now);
    // Returns false if the peer has exceeded a limit.
    bool handleMessageFrame(Frame& frame, Time now, std::vector<EndpointEvent>& events);
    void disconnect(Time now, std::vector<EndpointEvent>& events);
    void transmitTraffic(Time now);
    bool isKeepAliveDue(Time now) const;
    void sendFrames(const Path& path, std::span<const Frame> frames, Time now);

    PathSocket& socket_;
    ConnectionId id_;
    Side side_;
    PublicKey peerKey_;
    bool isInvited_;
    Reach reach_;
    ConnectionState state_;
    PacketCipher cipher_;
    PathSelector pathSelector_;
    RoundTripEstimator roundTrip_;
    ReliableSender sender_;
    ReliableReceiver receiver_;
    RateLimiter receiveLimiter_;
    std::vector<Frame> queuedMessages_; // the unreliable ones
    int acknowledgementCopyCount_ = 0;  // still to send
    bool isSendLimitExceeded_ = false;
    Time lastReceiveTime_;
    Time lastTrafficTime_; // of a received packet other than a probe or its reply
    // Probes are excluded, since one on a faster path can overtake every keep-alive.
    std::uint32_t newestTrafficCounter_ = 0;
    Time lastSendTime_{};
    std::optional<Path> lastSendPath_; // absent if the next packet is due at once
    Frame closeFrame_{.type = FrameType::Close};
    Time closeTime_{};
    std::int64_t sentBytes_ = 0;
};

} // namespace tankcity::transport
