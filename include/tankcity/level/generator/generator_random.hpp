#pragma once

#include "tankcity/core/random.hpp"

#include <initializer_list>
#include <iterator>

namespace tankcity::level::generator {

// Compilers evaluate arguments and operands in different orders, so never call it twice in one expression.
class GeneratorRandom : public Random {
public:
    using Random::Random;

    int nextIntInRange(int minValue, int maxValue) { return minValue + nextInt(maxValue - minValue + 1); }

    auto pickFrom(const auto& choices) {
        return *std::next(std::begin(choices), nextInt(static_cast<int>(std::size(choices))));
    }

    template <class Choice>
    Choice pickRandom(std::initializer_list<Choice> choices) {
        return pickFrom(choices);
    }
};

} // namespace tankcity::level::generator
