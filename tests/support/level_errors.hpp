#pragma once

#include "support/catch.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/level/level_reader.hpp"

namespace tankcity::test {

// Returns "LINE:COLUMN: message", or "no error".
inline std::string captureParseError(const std::string& levelText) {
    try {
        level::readLevel(levelText, "file");
    } catch (const ParseError& error) {
        return formatText("{}:{}: {}", error.getLocation().line, error.getLocation().column, error.what());
    }
    return "no error";
}

inline void checkError(const std::string& levelText, const std::string& expectedPrefix) {
    CHECK(captureParseError(levelText).substr(0, expectedPrefix.size()) == expectedPrefix);
}

} // namespace tankcity::test
