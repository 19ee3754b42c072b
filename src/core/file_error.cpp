#include "tankcity/core/file_error.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"

namespace tankcity {

namespace {

std::string formatDiagnostic(const std::filesystem::path& file, std::optional<SourceLocation> location,
                             std::string_view message) {
    // TRANSLATORS: a file's name with any line and column, then the error's sentence
    return translate("{}: error: {}", formatFileLocation(file, location), message);
}

} // namespace

FileError::FileError(const std::filesystem::path& file, std::optional<SourceLocation> location,
                     std::string_view message, SourceSnippet snippet)
    : std::runtime_error(formatDiagnostic(file, location, message)), file_(file), location_(location),
      message_(message),
      shortMessage_(formatDiagnostic(file.has_filename() ? file.filename() : file, location, message)),
      snippet_(std::move(snippet)) {}

std::string formatPath(const std::filesystem::path& path) {
    return sanitizeText(pathToUtf8(path));
}

std::string formatFileLocation(const std::filesystem::path& file, std::optional<SourceLocation> location) {
    return location ? formatText("{}:{}:{}", formatPath(file), location->line, location->column)
                    : formatPath(file);
}

} // namespace tankcity
