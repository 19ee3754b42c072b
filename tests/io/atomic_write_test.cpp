#include "support/catch.hpp"
#include "support/operating_system.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/directory_handle.hpp"
#include "tankcity/io/stored_file.hpp"

using namespace tankcity;
namespace fs = std::filesystem;

TEST_CASE("an atomic write replaces a file, also through a symbolic link, and leaves no temporary file") {
    test::TempDirectory directory;
    const fs::path file = directory.write("file", "old and longer");
    const fs::path link = test::isWindows ? file : directory.getPath() / "link";
    if (link != file) fs::create_symlink("file", link);
    io::writeFileAtomically(link, "new");
    CHECK(io::readFile(file, 100) == "new");
    CHECK_THROWS_AS(io::writeFileAtomically(directory.getPath(), "new"), FileError);
    CHECK(std::distance(fs::directory_iterator{directory.getPath()}, {}) == (link == file ? 1 : 2));
}

#ifndef _WIN32 // libstdc++ has no symbolic links there
TEST_CASE("a write keeps a symbolic link, even one that is dangling or cyclic") {
    const test::TempDirectory directory;
    fs::create_symlink("second", directory.getPath() / "first");
    fs::create_symlink("file", directory.getPath() / "second");
    io::writeFileAtomically(directory.getPath() / "first", "new");
    CHECK(io::readFile(directory.getPath() / "file", 100) == "new");
    fs::create_symlink("cycle", directory.getPath() / "cycle");
    CHECK_THROWS_AS(io::writeFileAtomically(directory.getPath() / "cycle", "new"), FileError);
    for (const char* link : {"first", "second", "cycle"}) CHECK(fs::is_symlink(directory.getPath() / link));
}
#endif

TEST_CASE("a stored file is not written if it would be too large to read back") {
    test::TempDirectory directory;
    const fs::path file = directory.write("file", "old");
    CHECK_THROWS_AS(io::writeStoredFile(file, "12345", 4), FileError);
    CHECK(io::readFile(file, 100) == "old");
}

TEST_CASE("a lock excludes other handles of its directory, by any path, until it is released") {
    const test::TempDirectory directory;
    const test::TempDirectory otherDirectory;
    const io::DirectoryHandle second{directory.getPath() / "."};
    {
        const io::DirectoryHandle first{directory.getPath()};
        REQUIRE((first.tryLockId(1) && first.tryLockId(1) && first.tryLockId(2)));
        CHECK_FALSE(first.isIdLockedByOther(1));
        CHECK(second.isIdLockedByOther(1));
        CHECK_FALSE(second.tryLockId(1));
        CHECK(io::DirectoryHandle{otherDirectory.getPath()}.tryLockId(1));
        first.unlockId(2);
        CHECK(second.tryLockId(2));
    }
    CHECK(second.tryLockId(1));
}
