#include "tankcity/io/file_metadata.hpp"

#include "tankcity/io/system_files.hpp"

namespace tankcity::io {

bool hasChanged(const FileMetadata& metadata) {
    const FileStatus status = queryFileStatus(metadata.path);
    return status.modified != metadata.modified || status.size != metadata.size;
}

FileMetadata readFileMetadata(const std::filesystem::path& file) {
    const FileStatus status = queryFileStatus(file);
    return {file, status.modified, status.size};
}

} // namespace tankcity::io
