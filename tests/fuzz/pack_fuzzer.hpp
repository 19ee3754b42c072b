#pragma once

#include <string_view>

// The targets of reader_fuzzer.cpp for what players pass to each other. Each throws FormatError or FileError
// for an input that is refused.
namespace tankcity::test {

void fuzzManifest(std::string_view bytes);
void fuzzZip(std::string_view bytes);
void fuzzLegendDraft(std::string_view bytes);

// A code's checksum rejects nearly every mutation, so these also take what it protects.
void fuzzShareCode(std::string_view bytes);
void fuzzLevelPayload(std::string_view bytes);
void fuzzAuthorProof(std::string_view bytes);

} // namespace tankcity::test
