#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <stdexcept>
#include <string>

namespace tankcity::bake {

// An error in the current line. readLines() adds the file name and the line number.
class LineError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

using Tokens = std::span<const std::string>;

// A comment and the end of the file are passed to `onLine` as lines without tokens.
void readLines(const std::filesystem::path& file, const std::function<void(Tokens)>& onLine);

} // namespace tankcity::bake
