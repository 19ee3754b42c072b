#include "tankcity/io/text_file.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/system_error_text.hpp"
#include "tankcity/io/system_files.hpp"

#include <array>
#include <cerrno>
#include <system_error>

namespace tankcity::io {

std::string readFile(const std::filesystem::path& file, std::size_t maxBytes) {
    const FilePtr stream = openForReading(file);
    std::string bytes;
    std::array<char, 16384> chunk{};
    while (stream && std::feof(stream.get()) == 0 && std::ferror(stream.get()) == 0 &&
           bytes.size() <= maxBytes)
        bytes.append(chunk.data(), std::fread(chunk.data(), 1, chunk.size(), stream.get()));
    if (bytes.size() > maxBytes) throwFileTooLarge(file, maxBytes);
    if (!stream || std::ferror(stream.get()) != 0)
        throw FileError{file, {}, translate("cannot read it: {}", describeErrno())};
    return bytes;
}

void throwFileTooLarge(const std::filesystem::path& file, std::size_t maxBytes) {
    throw FileError{file, {}, translate("the file is too large (the limit is {} MiB)", maxBytes >> 20U)};
}

} // namespace tankcity::io
