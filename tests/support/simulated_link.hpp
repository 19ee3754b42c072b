#pragma once

#include "support/simulated_network.hpp"

namespace tankcity::test {

// The loss, duplication and delay of one direction of a link. Bursts follow the Gilbert model.
class SimulatedLink {
public:
    void setConfig(const LinkConfig& config) {
        config_ = config;
        isInBurst_ = false;
    }

    // Returns how many copies of the next datagram arrive: 0, 1 or 2.
    int drawCopyCount(Random& random) {
        if (drawLoss(random)) return 0;
        return config_.duplicatePercent > 0 && random.nextInt(100) < config_.duplicatePercent ? 2 : 1;
    }

    transport::Time drawDelay(Random& random) const {
        const int jitter = static_cast<int>(config_.jitter.count());
        if (jitter == 0) return config_.delay;
        const transport::Time offset{random.nextInt(2 * jitter + 1) - jitter};
        return std::max(config_.delay + offset, transport::Time{});
    }

private:
    bool drawLoss(Random& random) {
        const int percent = config_.lossPercent;
        if (percent <= 0 || percent >= 100) return percent > 0;
        if (config_.meanBurstLength <= 1) return random.nextInt(100) < percent;
        isInBurst_ = isInBurst_ ? !random.rollOneIn(config_.meanBurstLength)
                                : random.nextInt(config_.meanBurstLength * (100 - percent)) < percent;
        return isInBurst_;
    }

    LinkConfig config_;
    bool isInBurst_ = false;
};

} // namespace tankcity::test
