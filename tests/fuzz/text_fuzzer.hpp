#pragma once

#include <string_view>

// The targets of reader_fuzzer.cpp for text from the clipboard, the environment and other players.
namespace tankcity::test {

void fuzzPastedText(std::string_view bytes);

// A name or a description, which is searched, wrapped and drawn, and read as a locale name.
void fuzzUserText(std::string_view bytes);

// A baked .glyphs file.
void fuzzBitmapFont(std::string_view bytes);

} // namespace tankcity::test
