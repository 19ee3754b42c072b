#include "support/catch.hpp"
#include "tankcity/core/format.hpp"

#include <array>

using namespace tankcity;

TEST_CASE("text that overflows its buffer is truncated at a code point boundary") {
    const std::string_view character = GENERATE("a", "ö", "河", "🚀");
    std::string text;
    for (int count = 0; count < 20; ++count) text += character;
    std::array<char, 16> buffer{};
    for (std::size_t capacity = 0; capacity <= buffer.size(); ++capacity)
        CHECK(vformatInto(std::span{buffer}.first(capacity), "{}", std::make_format_args(text)) ==
              text.substr(0, capacity / character.size() * character.size()));
}

TEST_CASE("joined values have the separator only between them") {
    CHECK(joinText(std::array{1, 2, 3}, ", ") == "1, 2, 3");
    CHECK(joinText(std::array{"{}"}, ", ") == "{}");
    CHECK(joinText(std::array<int, 0>{}, ", ").empty());
}
