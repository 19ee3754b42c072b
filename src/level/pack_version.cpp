#include "tankcity/level/pack_version.hpp"

#include <algorithm>
#include <vector>

namespace tankcity::level {
namespace {

constexpr std::string_view versionDigits = "0123456789";

// Returns each number without its leading zeros. They are text, since a number can have any length.
std::vector<std::string_view> listVersionNumbers(std::string_view version) {
    if (version.find_first_of(versionDigits) == std::string_view::npos) return {"1"};
    std::vector<std::string_view> numbers;
    for (std::size_t start = version.find_first_of(versionDigits); start != std::string_view::npos;) {
        const std::size_t end = std::min(version.find_first_not_of(versionDigits, start), version.size());
        start = std::min(version.find_first_not_of('0', start), end);
        numbers.push_back(version.substr(start, end - start));
        start = version.find_first_of(versionDigits, end);
    }
    while (!numbers.empty() && numbers.back().empty()) numbers.pop_back();
    return numbers;
}

} // namespace

std::weak_ordering compareVersions(std::string_view left, std::string_view right) {
    const std::vector<std::string_view> leftNumbers = listVersionNumbers(left);
    const std::vector<std::string_view> rightNumbers = listVersionNumbers(right);
    return std::lexicographical_compare_three_way(
        leftNumbers.begin(), leftNumbers.end(), rightNumbers.begin(), rightNumbers.end(),
        [](std::string_view first, std::string_view second) {
            return std::pair{first.size(), first} <=> std::pair{second.size(), second};
        });
}

std::string incrementVersion(std::string_view version) {
    std::string next{version};
    std::size_t index = next.find_last_of(versionDigits);
    if (index == std::string::npos) return next.empty() ? "2" : next + " 2";
    for (; next[index] == '9'; --index) {
        next[index] = '0';
        if (index == 0 || !versionDigits.contains(next[index - 1])) return next.insert(index, 1, '1');
    }
    ++next[index];
    return next;
}

} // namespace tankcity::level
