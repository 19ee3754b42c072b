#include "tankcity/level/native_source.hpp"

#include "tankcity/level/author_time_line.hpp"
#include "tankcity/level/legend_pass.hpp"

namespace tankcity::level {

NativeSource parseNativeSource(NormalizedText& text) {
    const std::vector<TextSpan> rawLines = splitRawLines(text.getNormalized());
    std::vector<TextSpan> authorTimeValues = extractAuthorTimeValues(text, rawLines);
    const LegendSource legendSource = readLegend(rawLines, LegendSyntax::Basic);
    applyLegend(text, legendSource);
    try {
        LevelLines lines = classifyLevelLines(text, legendSource.values);
        GridSource grid = parseGrid(lines);
        return {legendSource.legend, std::move(lines), std::move(grid), std::move(authorTimeValues)};
    } catch (const ParseError&) {
        if (legendSource.deferredError) throw ParseError{*legendSource.deferredError};
        throw;
    }
}

} // namespace tankcity::level
