#pragma once

#include "tankcity/store/pack_export.hpp"

namespace tankcity::test {

inline store::PackArchive archiveDirectory(const std::filesystem::path& directory) {
    return store::buildPackArchive(directory, store::listPackFiles(directory));
}

} // namespace tankcity::test
