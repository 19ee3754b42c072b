#include "support/temp_directory.hpp"

#include "tankcity/io/virtual_files.hpp"

#include <fstream>
#include <random>

namespace tankcity::test {

namespace fs = std::filesystem;

TempDirectory::TempDirectory() : path_(fs::temp_directory_path() / u8"tankcity Jörg Ωμέγα ") {
    path_ += std::to_string(std::random_device{}());
    fs::create_directory(path_);
}

TempDirectory::~TempDirectory() {
    io::closeArchives(); // under Wine a removed file stays while it is open, and remove_all() would never end
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

fs::path TempDirectory::write(const fs::path& name, std::string_view bytes) {
    fs::path file = path_ / name;
    fs::create_directories(file.parent_path());
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

} // namespace tankcity::test
