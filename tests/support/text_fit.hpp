#pragma once

#include "support/tracing_catalog.hpp"
#include "tankcity/render/render_frame.hpp"

#include <string>
#include <vector>

namespace tankcity::test {

struct TextFitError {
    std::string summary;      // "KIND: TEXT", which is the same wherever the text is drawn
    std::string measurements; // in pixels
};

// Returns the text of `frame` that is truncated, breaks within a word, overlaps, leaves its panel or the
// canvas, or lacks a glyph. `catalog` is the one that drew the frame. A user's text may be truncated.
std::vector<TextFitError> findTextFitErrors(const render::RenderFrame& frame, const TracingCatalog& catalog);

} // namespace tankcity::test
