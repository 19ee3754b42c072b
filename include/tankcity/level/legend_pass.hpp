#pragma once

#include "tankcity/level/legend.hpp"
#include "tankcity/level/level_rows.hpp"
#include "tankcity/level/normalized_text.hpp"

// The pass that precedes the classification of a native level's lines.
namespace tankcity::level {

struct LegendSource {
    Legend legend;
    std::vector<TextSpan> values;              // one for each valid line of the legend
    LegendSyntax syntax = LegendSyntax::Basic; // that those lines need

    // Of the first invalid line that seems to declare a symbol. Such a line may be prose, so this is reported
    // only if the grid cannot be read.
    std::optional<ParseError> deferredError;
};

// Skips each of `lines` that needs more than `maxSyntax`.
LegendSource readLegend(const std::vector<TextSpan>& lines, LegendSyntax maxSyntax);

// Replaces the symbols of `source` with canonical ones in the normalized copy of each line of `text` that
// resembles a grid row.
void applyLegend(NormalizedText& text, const LegendSource& source);

// Whether one of `spans`, which are in order, is in line `lineNumber`.
bool containsLine(const std::vector<TextSpan>& spans, int lineNumber);

// `legendValues` is LegendSource::values.
bool isKeyOrCommentLine(TextSpan line, const NormalizedText& text, CellSeparator separator,
                        const std::vector<TextSpan>& legendValues);

} // namespace tankcity::level
