#include "tankcity/level/level_order.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/core/utf8.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <ranges>
#include <unordered_map>

namespace tankcity::level {
namespace {

std::string_view removeDirectory(std::string_view name) {
    return name.substr(name.find_last_of("/\\") + 1);
}

std::string_view removeExtension(std::string_view name) {
    return name.substr(0, name.rfind('.'));
}

std::string_view removeListMarker(std::string_view entry) {
    const std::size_t markerLength = entry.find(' ');
    const std::string_view marker = entry.substr(0, markerLength);
    const bool isMarker =
        marker == "•" || (marker.find_first_not_of("0123456789.)-*+") == std::string_view::npos);
    return isMarker && markerLength != std::string_view::npos ? entry.substr(markerLength + 1) : entry;
}

// "The Moat!" and "the-moat" have one key.
std::string makeLooseKey(std::string_view name) {
    std::u32string key = decodeUtf8Lossy(foldText(name));
    std::erase_if(key, [](char32_t codePoint) { return !isLetter(codePoint) && !isDigit(codePoint); });
    return encodeUtf8(key);
}

class FileNameIndex {
public:
    explicit FileNameIndex(std::span<const std::string> fileNames) : fileNames_(fileNames) {
        for (std::size_t index = 0; index < fileNames.size(); ++index)
            exactIndices_.emplace(fileNames[index], index);
    }

    // Returns each file that `entry` could name.
    std::vector<std::size_t> findFiles(std::string_view entry) {
        if (const auto exact = exactIndices_.find(entry); exact != exactIndices_.end())
            return {exact->second};
        if (foldedIndices_.empty()) indexInexactNames();
        for (const std::string_view name :
             {removeDirectory(entry), removeDirectory(removeListMarker(entry))}) {
            if (const auto found = foldedIndices_.find(foldText(name)); found != foldedIndices_.end())
                return found->second;
            if (const auto found = looseIndices_.find(makeLooseKey(name)); found != looseIndices_.end())
                return found->second;
        }
        return {};
    }

private:
    using IndexMap = std::unordered_map<std::string, std::vector<std::size_t>>;

    void indexInexactNames() {
        const auto addIndex = [](IndexMap& map, const std::string& key, std::size_t index) {
            constexpr std::size_t ambiguousCount = 2;
            if (!key.empty() && map[key].size() < ambiguousCount) map[key].push_back(index);
        };
        for (std::size_t index = 0; index < fileNames_.size(); ++index) {
            const std::string_view name = removeDirectory(fileNames_[index]);
            addIndex(foldedIndices_, foldText(name), index);
            addIndex(looseIndices_, makeLooseKey(removeExtension(name)), index);
        }
    }

    std::span<const std::string> fileNames_;
    std::unordered_map<std::string_view, std::size_t> exactIndices_;
    IndexMap foldedIndices_;
    IndexMap looseIndices_;
};

// Returns the files of an entry such as "a.txt b.txt", or none unless each word names exactly one.
std::vector<std::size_t> findFilesByWord(std::string_view entry, FileNameIndex& index) {
    std::vector<std::size_t> fileIndices;
    for (const auto word : entry | std::views::split(' ')) {
        if (word.empty()) continue;
        const std::vector<std::size_t> matches = index.findFiles(std::string_view{word});
        if (matches.size() != 1) return {};
        fileIndices.push_back(matches.front());
    }
    return fileIndices;
}

} // namespace

std::string foldText(std::string_view text) {
    const std::string valid = sanitizeText(text);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> folded{
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(valid.c_str())), std::free};
    if (!folded) throw std::bad_alloc{};
    return reinterpret_cast<const char*>(folded.get());
}

LevelOrder resolveLevelOrder(std::span<const std::string> entries, std::span<const std::string> fileNames) {
    constexpr std::size_t maxWarningCount = 10;
    constexpr std::size_t maxExtraProblemCount = 100; // beyond one for each file, since each costs a search
    LevelOrder order;
    std::size_t problemCount = 0;
    const auto addWarning = [&](std::string warning) {
        if (++problemCount <= maxWarningCount) order.warnings.push_back(std::move(warning));
    };
    FileNameIndex index{fileNames};
    std::vector<bool> isListed(fileNames.size());
    for (const std::string& entry : entries) {
        if (problemCount > fileNames.size() + maxExtraProblemCount) {
            order.warnings.emplace_back(
                translate("the rest of the order is ignored, since too much of it names no file"));
            break;
        }
        std::vector<std::size_t> matches = index.findFiles(entry);
        if (matches.size() > 1) {
            addWarning(translate("'{}' in the order could be '{}' or '{}' (write the whole name)", entry,
                                 sanitizeText(fileNames[matches[0]]), sanitizeText(fileNames[matches[1]])));
            continue;
        }
        if (matches.empty()) matches = findFilesByWord(entry, index);
        if (matches.empty()) addWarning(translate("'{}' in the order is not a file of this pack", entry));
        for (const std::size_t fileIndex : matches) {
            if (isListed[fileIndex])
                addWarning(translate("'{}' is in the order twice, and is played once", entry));
            else
                order.fileIndices.push_back(fileIndex);
            isListed[fileIndex] = true;
        }
    }
    return order;
}

} // namespace tankcity::level
