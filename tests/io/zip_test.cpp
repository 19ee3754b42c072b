#include "support/catch.hpp"
#include "support/string_utils.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/core/file_error.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/io/zip_limits.hpp"
#include "tankcity/io/zip_writer.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::test;
namespace fs = std::filesystem;

namespace {

std::string createZipOf(const std::vector<std::string>& names) {
    std::vector<io::ZipEntry> entries;
    entries.reserve(names.size());
    for (const std::string& name : names) entries.push_back({name, "content", io::Compression::None});
    return io::createZip(entries, "source");
}

std::set<std::string> listEntryNames(const fs::path& directory) {
    std::set<std::string> names;
    for (const auto& [path, type] : io::listVirtualDirectory(directory))
        names.insert(pathToUtf8(path.filename()) + (type == io::DirectoryEntry::Type::Directory ? "/" : ""));
    return names;
}

std::string captureZipError(const std::string& bytes) {
    TempDirectory directory;
    try {
        const fs::path file = directory.write("a.zip", bytes);
        for (const io::DirectoryEntry& entry : io::listVirtualDirectory(file))
            io::readVirtualFile(entry.path, 100);
    } catch (const FileError& error) {
        return error.getMessage();
    }
    return "no error";
}

// Overwrites a little-endian field of each record that starts with `signature`.
std::string patchZipField(std::string bytes, std::string_view signature, std::size_t offset,
                          std::uint32_t value, std::size_t byteCount = 4) {
    for (std::size_t start = bytes.find(signature); start != std::string::npos;
         start = bytes.find(signature, start + 1))
        for (std::size_t index = 0; index < byteCount; ++index)
            bytes[start + offset + index] = static_cast<char>(value >> (8 * index));
    return bytes;
}

constexpr std::string_view zipIndexRecord = "PK\1\2";
constexpr std::string_view zipEndRecord = "PK\5\6";

} // namespace

TEST_CASE("an archive is a directory, without its wrapper and the files that a system adds") {
    const std::string wrapper = GENERATE(as<std::string>{}, "", "My Pack/", "outer/inner/");
    std::string bytes = createZipOf({wrapper + "1.txt", wrapper + "skin/a.png", wrapper + "skin/.DS_Store",
                                     ".DS_Store", "__MACOSX/" + wrapper + "._1.txt", wrapper + "Thumbs.db"});
    if (GENERATE(false, true)) bytes = replaceAll(bytes, "/", "\\"); // as PowerShell 5 writes it
    TempDirectory directory;
    const fs::path file = directory.write(GENERATE("a.zip", "A.ZIP"), bytes);

    CHECK(io::isVirtualDirectory(file));
    CHECK(listEntryNames(file) == std::set<std::string>{"1.txt", "skin/"});
    CHECK(io::readVirtualFile(file / "skin" / "a.png", 7) == "content");
    CHECK(io::readVirtualMetadata(file / "1.txt").size == 7);
    CHECK(io::findArchive(file / "skin" / "a.png") == file);
    CHECK_FALSE(io::isVirtualFile(file / "skin"));
    CHECK_THROWS_WITH(io::readVirtualFile(file / "1.txt", 6), Catch::Contains("too large"));
}

TEST_CASE("a name in Windows's code page is read as UTF-8") {
    TempDirectory directory;
    const fs::path file = directory.write("a.zip", replaceAll(createZipOf({"Xber.txt"}), "Xber",
                                                              "\x9A"
                                                              "ber"));
    CHECK(listEntryNames(file) == std::set<std::string>{"Über.txt"});
}

TEST_CASE("a directory with the extension of an archive is a directory") {
    TempDirectory directory;
    const fs::path file = directory.write("a.zip/1.txt", "plain");
    CHECK_FALSE(io::findArchive(file));
    CHECK(io::readVirtualFile(file, 5) == "plain");
}

TEST_CASE("an archive that changes is read again") {
    TempDirectory directory;
    const fs::path file = directory.write("a.zip", createZipOf({"1.txt"}));
    CHECK(listEntryNames(file).size() == 1);
    directory.write("a.zip", createZipOf({"1.txt", "2.txt"}));
    CHECK(listEntryNames(file).size() == 2);
}

TEST_CASE("an archive with a path that leaves it is refused") {
    const std::string name =
        GENERATE(as<std::string>{}, "../x", "a/../../x", "..\\x", "C:/x", "C:x", "a/.. /x", "a/D:x");
    const std::string placeholder(name.size(), 'q');
    CHECK(contains(captureZipError(replaceAll(createZipOf({placeholder}), placeholder, name)),
                   "leads out of it"));
    CHECK_THROWS_AS(createZipOf({name}), FileError);
}

TEST_CASE("a path cannot leave an archive") {
    TempDirectory directory;
    directory.write("secret", "secret");
    const fs::path file =
        directory.write("a.zip", replaceAll(createZipOf({"qsecret", "b"}), "qsecret", "/secret"));
    CHECK(io::readVirtualFile(file / "secret", 100) == "content");
    CHECK_THROWS_AS(io::readVirtualFile(file / ".." / "secret", 100), FileError);
}

TEST_CASE("an archive beyond a limit is refused by what it declares") {
    const std::string bytes = createZipOf({"a", "b"});
    CHECK(captureZipError(bytes) == "no error");
    CHECK(contains(captureZipError(patchZipField(bytes, zipEndRecord, 10, io::maxZipEntryCount + 1, 2)),
                   "too many files"));
    CHECK(contains(captureZipError(patchZipField(bytes, zipIndexRecord, 24, io::maxZipBytes / 2 + 1)),
                   "too large"));
    const std::string padding(io::maxZipIndexBytes + 1, '\0');
    CHECK(
        contains(captureZipError(padding + patchZipField(bytes, zipEndRecord, 12, io::maxZipIndexBytes + 1)),
                 "too long"));

    std::string deepName;
    for (int depth = 0; depth < 250; ++depth) deepName += "/d";
    std::vector<std::string> names;
    for (int index = 0; index <= 100; ++index) names.push_back(std::to_string(index) + deepName);
    CHECK(contains(captureZipError(createZipOf(names)), "too many files"));
}

TEST_CASE("a damaged archive gives its cause") {
    const std::string bytes = createZipOf({"a"});
    CHECK(contains(captureZipError(bytes.substr(0, bytes.size() / 2)), "download it again"));
    CHECK(contains(captureZipError("<html>"), "not a zip archive"));
    CHECK(contains(captureZipError(replaceAll(bytes, "content", "contenT")), "damaged"));
    CHECK(contains(captureZipError(patchZipField(bytes, zipIndexRecord, 8, 1, 2)), "password"));

    const std::vector<io::ZipEntry> bomb{{"a", std::string(1'000'000, 'x')}};
    CHECK(contains(captureZipError(patchZipField(io::createZip(bomb, "source"), zipIndexRecord, 24, 50)),
                   "damaged"));
}
