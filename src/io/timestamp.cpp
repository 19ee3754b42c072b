#include "tankcity/io/timestamp.hpp"

#include <chrono>
#include <iomanip>
#include <sstream>

namespace tankcity::io {

std::uint64_t getUnixTime() {
    return static_cast<std::uint64_t>(std::chrono::system_clock::to_time_t(std::chrono::system_clock::now()));
}

std::tm toLocalTime(std::uint64_t timestamp) {
    const auto seconds = static_cast<std::time_t>(timestamp);
    const std::tm* parts = std::localtime(&seconds);
    return parts != nullptr ? *parts : std::tm{};
}

std::string formatLocalTime(std::uint64_t timestamp, const char* pattern) {
    const std::tm parts = toLocalTime(timestamp);
    return (std::ostringstream{} << std::put_time(&parts, pattern)).str();
}

} // namespace tankcity::io
