#pragma once

#include "tankcity/transport/network.hpp"

#include <map>

namespace tankcity::transport {

struct EventRate {
    int perSecond = 1;
    int burstCount = 1;
};

// It is stored as the time at which it is full again. Each call gets the same `rate`.
class TokenBucket {
public:
    bool isFull(Time now) const { return fullTime_ <= now; }

    bool hasTokens(Time now, std::size_t tokenCount, EventRate rate) const {
        return std::max<Instant>(fullTime_, now) + getRefillTime(tokenCount, rate) <=
               now + getRefillTime(static_cast<std::size_t>(rate.burstCount), rate);
    }

    // The balance can become negative.
    void consumeTokens(Time now, std::size_t tokenCount, EventRate rate) {
        fullTime_ = std::max<Instant>(fullTime_, now) + getRefillTime(tokenCount, rate);
    }

    bool tryConsumeTokens(Time now, std::size_t tokenCount, EventRate rate) {
        if (!hasTokens(now, tokenCount, rate)) return false;
        consumeTokens(now, tokenCount, rate);
        return true;
    }

private:
    using Instant = std::chrono::nanoseconds; // a byte can take less than a microsecond

    static Instant getRefillTime(std::size_t tokenCount, EventRate rate) {
        return Instant{std::chrono::seconds{tokenCount}} / rate.perSecond;
    }

    Instant fullTime_ = Instant::min();
};

// A TokenBucket with its rate.
class RateLimiter {
public:
    explicit RateLimiter(EventRate rate) : rate_(rate) {}

    bool hasToken(Time now) const { return bucket_.hasTokens(now, 1, rate_); }
    void consumeTokens(Time now, std::size_t tokenCount) { bucket_.consumeTokens(now, tokenCount, rate_); }
    bool tryConsumeToken(Time now) { return bucket_.tryConsumeTokens(now, 1, rate_); }

private:
    EventRate rate_;
    TokenBucket bucket_;
};

// Limits each sender, and all together. An event over its sender's limit does not count towards the total.
class SenderRateLimiter {
public:
    SenderRateLimiter(EventRate senderRate, EventRate totalRate)
        : senderRate_(senderRate), total_(totalRate) {}

    bool tryConsumeToken(Time now, IpAddress sender) {
        if (!total_.hasToken(now)) return false;
        if (senders_.size() >= maxSenderCount) senders_.clear();
        return senders_.try_emplace(sender, senderRate_).first->second.tryConsumeToken(now) &&
               total_.tryConsumeToken(now);
    }

private:
    static constexpr std::size_t maxSenderCount = 1024;

    EventRate senderRate_;
    RateLimiter total_;
    std::map<IpAddress, RateLimiter> senders_;
};

} // namespace tankcity::transport
