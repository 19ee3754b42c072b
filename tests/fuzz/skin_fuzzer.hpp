#pragma once

#include <string_view>

// The targets of reader_fuzzer.cpp for a skin's files. Each throws FormatError for an input that is refused.
namespace tankcity::test {

// The checksums of PNG chunks and Ogg pages would reject nearly every mutation, so these recompute them.
void fuzzSkinImage(std::string_view bytes);
void fuzzSkinEffect(std::string_view bytes);
void fuzzSkinMusic(std::string_view bytes);

void fuzzSheetIndex(std::string_view bytes);

} // namespace tankcity::test
