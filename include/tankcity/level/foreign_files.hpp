#pragma once

#include "tankcity/core/text_scanner.hpp"

// Explains a file that is not a level. Each function throws ParseError if it recognizes the file's type, and
// none of them affects how a level is read. This header is private to `level`.
namespace tankcity::level {

// An archive, a document, audio, an image, or UTF-16 text.
void checkForBinarySignature(std::string_view bytes);

// For `bytes` that failed to parse: other binary data, or markup.
void diagnoseFileType(std::string_view bytes);

// For normalized `lines` that failed to parse: a grid of digits, or of another game's letters.
void diagnoseForeignGrid(const std::vector<TextSpan>& lines);

// `description` is a translated clause such as "this is an XML file".
[[noreturn]] void throwUnsupportedFormat(std::string_view description, SourceLocation location = {});

} // namespace tankcity::level
