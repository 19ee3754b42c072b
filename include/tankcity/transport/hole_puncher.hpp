#pragma once

#include "tankcity/transport/packet_type.hpp"
#include "tankcity/transport/path_socket.hpp"

#include <map>
#include <utility>

namespace tankcity::transport {

// Sends a few one-byte datagrams to each address, which the recipient ignores.
class HolePuncher {
public:
    void addAddress(Address address) {
        if (isUnicast(address) && targets_.size() < maxTargetCount)
            targets_[address].remainingCount = datagramCount;
    }

    void transmit(PathSocket& socket, Time now) {
        for (auto& [address, target] : targets_) {
            if (now < target.dueTime) continue;
            socket.send({.address = address}, std::array{std::to_underlying(PacketType::HolePunch)});
            target.dueTime = now + interval;
            --target.remainingCount;
        }
        std::erase_if(targets_, [](const auto& entry) { return entry.second.remainingCount == 0; });
    }

private:
    static constexpr std::size_t maxTargetCount = 128;
    static constexpr int datagramCount = 5;
    static constexpr Time interval = std::chrono::milliseconds{100};

    struct Target {
        int remainingCount = 0;
        Time dueTime = Time::min();
    };

    std::map<Address, Target> targets_;
};

} // namespace tankcity::transport
