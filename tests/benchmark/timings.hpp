#pragma once

#include "tankcity/core/format.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>
#include <vector>

namespace tankcity::test {

// A row has the mean, the 99.9th percentile and the maximum, in microseconds.
class Timings {
public:
    void measure(auto action) {
        const auto start = std::chrono::steady_clock::now();
        action();
        microseconds_.push_back(
            std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - start).count());
    }

    // For repeatable work: the minimum of three samples excludes scheduling noise.
    void measureMinimum(auto action) {
        for (int sampleIndex = 0; sampleIndex < 3; ++sampleIndex) measure(action);
        const double minimum = *std::min_element(microseconds_.end() - 3, microseconds_.end());
        microseconds_.resize(microseconds_.size() - 2);
        microseconds_.back() = minimum;
    }

    double getTotal() const { return std::accumulate(microseconds_.begin(), microseconds_.end(), 0.0); }

    void printRow(std::string_view description) {
        std::ranges::sort(microseconds_);
        printOutput("{:10.1f} {:10.1f} {:10.1f}  {}\n",
                    getTotal() / static_cast<double>(microseconds_.size()),
                    microseconds_[microseconds_.size() * 999 / 1000], microseconds_.back(), description);
    }

private:
    std::vector<double> microseconds_;
};

} // namespace tankcity::test
