#pragma once

#include "tankcity/sim/world.hpp"

namespace tankcity::test {

// Sets the number that sim::Boss::visitFields() names `fieldName`.
inline void setBossField(sim::Boss& boss, std::string_view fieldName, int value) {
    auto visit = [=]<class Field>(std::string_view name, Field& field, const auto&... /*range*/) {
        if constexpr (std::is_arithmetic_v<Field>)
            if (name == fieldName) field = static_cast<Field>(value);
    };
    sim::Boss::visitFields(boss, visit);
}

} // namespace tankcity::test
