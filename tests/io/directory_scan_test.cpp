#include "support/catch.hpp"
#include "support/operating_system.hpp"
#include "support/string_utils.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/io/directory_scan.hpp"

using namespace tankcity;

TEST_CASE("a directory scan stops at the depth limit, and reports the first directory past it") {
    test::TempDirectory root;
    std::filesystem::path directory;
    for (int depth = 0; depth < 100; ++depth, directory /= "d") root.write(directory / "level.txt", "");
    if (!test::isWindows) std::filesystem::create_directory_symlink("..", root.getPath() / "d" / "cycle");

    const std::vector<std::filesystem::path> files = io::listLevelFiles(root.getPath());
    REQUIRE(files.size() == io::maxDirectoryDepth + 2);
    CHECK(test::contains(io::describeSkippedDirectory(files.back()), "nested more than 32 deep"));
}
