#pragma once

#include "tankcity/core/text_scanner.hpp"

#include <filesystem>

namespace tankcity {

// An error in a file. what() has the form of a compiler diagnostic: `FILE:LINE:COLUMN: error: message`.
class FileError : public std::runtime_error {
public:
    FileError(const std::filesystem::path& file, std::optional<SourceLocation> location,
              std::string_view message, SourceSnippet snippet = {});

    const std::filesystem::path& getFile() const { return file_; }
    std::optional<SourceLocation> getLocation() const { return location_; }
    const std::string& getMessage() const { return message_; }

    // As what(), without the directory.
    const std::string& getShortMessage() const { return shortMessage_; }

    const SourceSnippet& getSnippet() const { return snippet_; }

private:
    std::filesystem::path file_;
    std::optional<SourceLocation> location_;
    std::string message_;
    std::string shortMessage_;
    SourceSnippet snippet_;
};

// Returns `path` as UTF-8 that is safe to print or draw.
std::string formatPath(const std::filesystem::path& path);

// Returns `FILE:LINE:COLUMN`, or `FILE` without a `location`.
std::string formatFileLocation(const std::filesystem::path& file, std::optional<SourceLocation> location);

} // namespace tankcity
