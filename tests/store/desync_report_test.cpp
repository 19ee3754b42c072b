#include "support/catch.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/store/desync_report.hpp"

using namespace tankcity;

TEST_CASE("desync reports are limited in number and size, and other files stay", "[online]") {
    test::TempDirectory data;
    const store::GamePaths paths{{}, data.getPath()};
    const std::filesystem::path notes = data.write("desyncs/desync-notes.txt", "mine");
    const std::filesystem::path first = saveDesyncReport(paths, "/tick differs");
    CHECK(std::filesystem::file_size(first) == 13);

    std::filesystem::path last;
    for (int count = 0; count < store::maxDesyncReportCount; ++count)
        last = saveDesyncReport(paths, std::string(store::maxDesyncReportBytes + 1, 'x'));
    CHECK(std::filesystem::file_size(last) == store::maxDesyncReportBytes);
    CHECK_FALSE(io::pathExists(first));
    CHECK(io::pathExists(notes));
    CHECK(io::listFiles(notes.parent_path()).size() == store::maxDesyncReportCount + 1);
}
