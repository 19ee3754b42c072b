#pragma once

#include <filesystem>
#include <string_view>

namespace tankcity::test {

// Writes the seed inputs of `readerName` to `outputDirectory`, and returns their number. They are derived
// from the files of the checkout, which must be the working directory.
int writeReaderCorpus(std::string_view readerName, const std::filesystem::path& outputDirectory);

} // namespace tankcity::test
