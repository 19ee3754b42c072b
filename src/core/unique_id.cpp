#include "tankcity/core/unique_id.hpp"

#include <random>

namespace tankcity {

std::uint64_t generateUniqueId() {
    std::random_device device;
    return std::uniform_int_distribution<std::uint64_t>{0,
                                                        (std::uint64_t{1} << uniqueIdBitCount) - 1}(device);
}

} // namespace tankcity
