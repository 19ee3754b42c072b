#pragma once

#include <string>
#include <string_view>
#include <vector>

// A level of 13x13 blocks, to be written in other notations.
namespace tankcity::test {

inline std::vector<std::string> getSampleRows() {
    return {".............", ".#.#..@..#.#.", ".#.#.....#.#.", "%%...###...%%", "..~~.....~~..",
            "@..#.---.#..@", "...#.....#...", ".##...@...##.", ".............", ".#.%%...%%.#.",
            ".#.........#.", ".....###.....", ".....#E#....."};
}

inline constexpr std::string_view sampleSymbols = ".#@%~-E";

inline std::vector<std::string> getSampleDigits() {
    return {"0", "1", "2", "3", "4", "5", "9"};
}

inline std::string getDigitLegend() {
    return "0=ground, 1=brick, 2=steel, 3=forest, 4=water, 5=ice, 9=base";
}

struct GridStyle {
    std::string header{};
    std::string rowPrefix{};
    std::string cellSeparator{};
    std::string rowSuffix{};
    std::string rowSeparator = "\n";
    std::string footer = "\n";
};

// `symbols` has a replacement for each of sampleSymbols.
inline std::string formatSampleGrid(const GridStyle& style = {},
                                    const std::vector<std::string>& symbols = getSampleDigits(),
                                    const std::vector<std::string>& rows = getSampleRows()) {
    std::string text = style.header;
    for (const std::string& row : rows) {
        text += style.rowPrefix;
        for (const char& symbol : row)
            text += symbols[sampleSymbols.find(symbol)] + (&symbol == &row.back() ? "" : style.cellSeparator);
        text += style.rowSuffix + (&row == &rows.back() ? "" : style.rowSeparator);
    }
    return text + style.footer;
}

inline std::string formatNativeSample() {
    return formatSampleGrid({}, {".", "#", "@", "%", "~", "-", "E"});
}

} // namespace tankcity::test
