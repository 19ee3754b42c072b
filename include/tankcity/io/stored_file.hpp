#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/io/task_queue.hpp"
#include "tankcity/io/text_file.hpp"

// Reading and writing one file of the user data directory.
namespace tankcity::io {

inline constexpr std::string_view cleanupErrorHeading = markTranslatable("Leftover files were not removed");

// The file was read, and its content is invalid. Any other FileError says nothing about the content.
class DamagedFileError : public FileError {
public:
    using FileError::FileError;
};

// Returns the file's bytes, or nullopt if it does not exist. Throws FileError if it is not a regular file,
// cannot be read, or exceeds `maxBytes`.
std::optional<std::string> readStoredBytes(const std::filesystem::path& file, std::size_t maxBytes);

// As readStoredBytes, with the bytes passed to `parse`. Throws DamagedFileError if they are invalid, and
// FileError if they are from a newer release or past a limit.
auto readStoredFile(const std::filesystem::path& file, std::size_t maxBytes, auto parse)
    -> std::optional<decltype(parse(std::string_view{}))> {
    const std::optional<std::string> bytes = readStoredBytes(file, maxBytes);
    if (!bytes) return std::nullopt;
    try {
        return parse(*bytes);
    } catch (const UnsupportedFileError& error) {
        throw FileError{file, {}, error.what()};
    } catch (const ParseError& error) {
        throw DamagedFileError{file, error.getLocation(), error.what()};
    } catch (const FormatError& error) {
        throw DamagedFileError{file, {}, error.what()};
    }
}

// Renames a damaged file to an unused backup name, and reports that. Throws FileError.
void moveDamagedFile(const std::filesystem::path& file, const DamagedFileError& error,
                     BackgroundTaskQueue& queue);

// Writes atomically, and creates the directory. Throws FileError, also if `bytes` could not be read back
// within `maxBytes`.
void writeStoredFile(const std::filesystem::path& file, std::string_view bytes, std::size_t maxBytes);

} // namespace tankcity::io
