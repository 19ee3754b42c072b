#pragma once

#include "tankcity/core/format.hpp"

#include <array>
#include <string_view>

namespace tankcity {

// A short formatted string with inline storage, for text that is drawn on every frame. Longer text is
// truncated.
class FixedString {
public:
    // In bytes. It holds a line of 128 Cyrillic or 85 CJK characters, which is wider than the virtual screen.
    static constexpr std::size_t capacity = 256;

    FixedString() = default;

    template <class... Arguments>
    explicit FixedString(std::format_string<const Arguments&...> format, const Arguments&... arguments)
        : FixedString(vformat(format.get(), std::make_format_args(arguments...))) {}

    static FixedString vformat(std::string_view format, std::format_args arguments) {
        FixedString text;
        text.size_ = vformatInto(text.bytes_, format, arguments).size();
        return text;
    }

    std::string_view toView() const { return {bytes_.data(), size_}; }
    operator std::string_view() const { return toView(); }

private:
    std::array<char, capacity> bytes_{};
    std::size_t size_ = 0;
};

} // namespace tankcity
