#pragma once

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/text_scanner.hpp"

#include <filesystem>

namespace tankcity::io {

// Never reads past the limit, so an infinite or huge file is refused at once. Throws FileError.
std::string readFile(const std::filesystem::path& file, std::size_t maxBytes);

[[noreturn]] void throwFileTooLarge(const std::filesystem::path& file, std::size_t maxBytes);

// Passes `bytes`, the content of `file`, to `parse`, and rethrows its errors as FileError.
auto parseFileContent(const std::filesystem::path& file, const std::string& bytes, auto parse) {
    try {
        return parse(bytes);
    } catch (const ParseError& error) {
        throw FileError{file, error.getLocation(), error.what(), extractSnippet(bytes, error.getLocation())};
    } catch (const FormatError& error) {
        throw FileError{file, {}, error.what()};
    }
}

// Reads a file and passes its bytes to `parse`. Throws FileError.
auto parseFile(const std::filesystem::path& file, std::size_t maxBytes, auto parse) {
    return parseFileContent(file, readFile(file, maxBytes), parse);
}

} // namespace tankcity::io
