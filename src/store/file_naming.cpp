#include "tankcity/store/file_naming.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/directory_handle.hpp"
#include "tankcity/io/directory_scan.hpp"
#include "tankcity/io/files.hpp"

#include <algorithm>
#include <array>

namespace tankcity::store {

namespace fs = std::filesystem;

namespace {

// The names that have a meaning in a pack, and Windows's devices.
bool isReservedStem(std::string_view stem) {
    constexpr auto reservedStems =
        std::to_array<std::string_view>({"pack", "skin", "levels", "con", "prn", "aux", "nul"});
    const bool isPort = stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")) &&
                        isDigit(static_cast<unsigned char>(stem.back()));
    return isPort || std::ranges::contains(reservedStems, stem);
}

} // namespace

std::string makeFileStem(std::string_view name) {
    constexpr std::size_t maxLength = 40;
    std::u32string stem;
    for (const char32_t codePoint : decodeUtf8Lossy(name)) {
        if (stem.size() == maxLength) break;
        if (isLetter(codePoint) || isDigit(codePoint))
            stem += codePoint;
        else if (!stem.empty() && stem.back() != U'-')
            stem += U'-';
    }
    if (stem.ends_with(U'-')) stem.pop_back();
    if (stem.empty()) return "level";
    const std::string text = toLowerCase(stem);
    return io::isIgnoredFile(pathFromUtf8(text)) || isReservedStem(text) ? "level-" + text : text;
}

std::string getLowerCaseName(const fs::path& path) {
    return toLowerCase(decodeUtf8Lossy(pathToUtf8(path.filename())));
}

fs::path findUnusedPath(const fs::path& directory, std::string_view stem, std::string_view extension) {
    fs::path path = directory / pathFromUtf8(formatText("{}{}", stem, extension));
    for (int number = 2; io::pathExists(path); ++number)
        path = directory / pathFromUtf8(formatText("{}-{}{}", stem, number, extension));
    return path;
}

fs::path writeNewLevelFile(const fs::path& directory, std::string_view levelName, std::string_view text) {
    io::createDirectories(directory);
    const io::DirectoryHandle handle{directory};
    std::ignore = handle.lock(); // where locks are unsupported, the stores report that
    fs::path file = findUnusedPath(directory, makeFileStem(levelName), ".txt");
    io::writeFileAtomically(file, text);
    return file;
}

} // namespace tankcity::store
