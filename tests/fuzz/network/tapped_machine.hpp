#pragma once

#include "support/simulated_network.hpp"

#include <deque>
#include <utility>

namespace tankcity::fuzz {

struct CapturedDatagram {
    transport::Address sender;
    transport::Address recipient{};
    transport::Bytes bytes;
};

// A simulated machine with one socket, whose sent datagrams are captured and whose received ones can be
// injected. Its random bytes depend only on `seed`, so its keys do not depend on the other machines.
class TappedMachine final : public transport::Network {
public:
    TappedMachine(test::SimulatedNetwork::Machine& machine, Seed seed) : machine_(machine), random_(seed) {}

    std::vector<CapturedDatagram> takeSentDatagrams() { return std::exchange(sent_, {}); }
    void setConnected(bool isConnected) { machine_.setConnected(isConnected); }

    void injectDatagram(transport::Address sender, transport::ByteSpan bytes) {
        const transport::ByteSpan content = bytes.first(std::min(bytes.size(), transport::maxDatagramBytes));
        injected_.push_back({.sender = sender, .bytes = {std::from_range, content}});
    }

    transport::Address getAddress(transport::Port port) const {
        return {.ip = listLocalAddresses().front(), .port = port};
    }

    transport::Time getTime() const override { return machine_.getTime(); }
    std::vector<transport::IpAddress> listLocalAddresses() const override {
        return machine_.listLocalAddresses();
    }
    std::unique_ptr<transport::PortMapping> mapPort(transport::Port port) override {
        return machine_.mapPort(port);
    }

    std::future<std::optional<transport::Address>>
    resolveAddress(const transport::HostAndPort& name) override {
        return machine_.resolveAddress(name);
    }

    void fillRandom(std::span<std::uint8_t> bytes) override {
        for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random_.nextInt(256));
    }

    std::unique_ptr<transport::Socket> openSocket(transport::Port port) override {
        auto socket = machine_.openSocket(port);
        return socket ? std::make_unique<TappedSocket>(*this, std::move(socket)) : nullptr;
    }

private:
    class TappedSocket final : public transport::Socket {
    public:
        TappedSocket(TappedMachine& owner, std::unique_ptr<Socket> socket)
            : owner_(owner), socket_(std::move(socket)) {}

        transport::Port getPort() const override { return socket_->getPort(); }

        void send(transport::Address recipient, transport::ByteSpan bytes) override {
            owner_.sent_.push_back({.sender = owner_.getAddress(getPort()),
                                    .recipient = recipient,
                                    .bytes = {std::from_range, bytes}});
            socket_->send(recipient, bytes);
        }

        std::optional<transport::Datagram> receive() override {
            if (owner_.injected_.empty()) return socket_->receive();
            current_ = std::move(owner_.injected_.front());
            owner_.injected_.pop_front();
            return transport::Datagram{.sender = current_.sender, .bytes = current_.bytes};
        }

    private:
        TappedMachine& owner_;
        std::unique_ptr<Socket> socket_;
        CapturedDatagram current_;
    };

    test::SimulatedNetwork::Machine& machine_;
    Random random_;
    std::vector<CapturedDatagram> sent_;
    std::deque<CapturedDatagram> injected_;
};

} // namespace tankcity::fuzz
