#include "tankcity/core/format.hpp"

#include <utf8.h>

#include <cerrno>
#include <cstdio>
#include <iterator>
#include <system_error>

namespace tankcity {
namespace {

// A container for std::back_inserter that discards the bytes past its capacity.
struct TruncatingBuffer {
    using value_type = char;

    std::span<char> bytes;
    std::size_t size = 0;

    void push_back(char byte) { // NOLINT(readability-identifier-naming): std::back_inserter calls it
        if (size < bytes.size()) bytes[size++] = byte;
    }
};

} // namespace

std::string vformatText(std::string_view format, std::format_args arguments) {
    return std::vformat(format, arguments);
}

std::string_view vformatInto(std::span<char> buffer, std::string_view format, std::format_args arguments) {
    TruncatingBuffer output{buffer};
    std::vformat_to(std::back_inserter(output), format, arguments);
    const std::string_view text{buffer.data(), output.size};
    return {text.begin(), utf8::find_invalid(text.begin(), text.end())};
}

void writeOutput(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size())
        throw std::system_error{errno, std::generic_category(), "tankcity: cannot write the results"};
}

void writeError(std::string_view text) noexcept {
    static_cast<void>(std::fwrite(text.data(), 1, text.size(), stderr));
}

} // namespace tankcity
