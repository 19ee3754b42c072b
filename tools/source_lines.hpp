#pragma once

#include "tankcity/core/format.hpp"

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>

namespace tankcity::bake {

// Calls `onLine` with each line and its location, as FILE:LINE, and prefixes that location to any error that
// it throws. The end of the file is passed as an empty line.
void forEachLine(const std::filesystem::path& file, const auto& onLine) {
    std::ifstream input(file);
    if (!input) throw std::runtime_error(formatText("{}: cannot be read", file.string()));

    std::string location;
    try {
        int lineNumber = 0;
        for (std::string line; std::getline(input, line);) {
            location = formatText("{}:{}", file.string(), ++lineNumber);
            onLine(line, location);
        }
        onLine(std::string{}, location);
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(formatText("{}: {}", location, error.what()));
    }
}

} // namespace tankcity::bake
