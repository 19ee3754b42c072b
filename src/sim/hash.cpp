#include "tankcity/sim/hash.hpp"

#include "tankcity/sim/world.hpp"

#include <bit>
#include <type_traits>

namespace tankcity::sim {
namespace {

class Hasher {
public:
    std::uint64_t result() const { return Random::mixBits(hash_); }

    template <class T>
    void operator()(std::string_view name, const T& value, ValueRange /*range*/ = {}) {
        if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
            add(static_cast<std::uint64_t>(value));
        } else if constexpr (requires { value.has_value(); }) {
            (*this)(name, value.has_value());
            if (value) (*this)(name, *value);
        } else if constexpr (requires { value.begin(); }) {
            (*this)(name, value.size());
            for (const auto& item : value) (*this)(name, item);
        } else {
            T::visitFields(value, *this);
        }
    }

private:
    // FNV's multiplier, with a rotation that brings the high bits back down.
    void add(std::uint64_t value) { hash_ = std::rotl((hash_ ^ value) * 0x100000001b3U, 29); }

    std::uint64_t hash_ = 0xcbf29ce484222325U;
};

} // namespace

std::uint64_t computeHash(const World& world) {
    Hasher hasher;
    World::visitFields(world, hasher);
    return hasher.result();
}

} // namespace tankcity::sim
