#pragma once

#include <filesystem>
#include <string_view>

namespace tankcity::test {

// A new directory that the destructor removes. Its name is not ASCII, like many users' home directories.
class TempDirectory {
public:
    TempDirectory();
    TempDirectory(const TempDirectory&) = delete;
    TempDirectory& operator=(const TempDirectory&) = delete;
    ~TempDirectory();

    const std::filesystem::path& getPath() const { return path_; }

    // Creates the parent directories too, and returns the file's path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes);

private:
    std::filesystem::path path_;
};

} // namespace tankcity::test
