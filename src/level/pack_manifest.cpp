#include "tankcity/level/pack_manifest.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/level/foreign_files.hpp"
#include "tankcity/level/line_edits.hpp"
#include "tankcity/level/manifest_lines.hpp"

#include <algorithm>
#include <map>

namespace tankcity::level {
namespace {

struct ManifestTextKey {
    ManifestKey key;
    std::string PackManifest::* member;
};

constexpr auto manifestTextKeys = std::to_array<ManifestTextKey>({
    {ManifestKey::Id, &PackManifest::id},
    {ManifestKey::Title, &PackManifest::title},
    {ManifestKey::Author, &PackManifest::author},
    {ManifestKey::Version, &PackManifest::version},
    {ManifestKey::Description, &PackManifest::description},
});

std::string readManifestText(ManifestKey key, const std::vector<TextSpan>& values,
                             const NormalizedText& text) {
    constexpr std::size_t maxLength = 2'000;
    std::string result;
    std::size_t length = 0;
    for (const TextSpan value : values) {
        length += value.text.size();
        if (length > maxLength)
            value.throwError(translatePlural("'{1}' is too long (the limit is {0} character)",
                                             "'{1}' is too long (the limit is {0} characters)", maxLength,
                                             manifestKeyNames[key]));
        if (!result.empty()) result += ' ';
        result += readManifestValue(value, text);
    }
    return trimWhitespace(result);
}

// Quotes `value` unless it reads back as it is.
std::string formatManifestText(std::string_view value) {
    const std::u32string codePoints = decodeUtf8Lossy(value);
    const auto isSyntax = [](char32_t codePoint) {
        return std::u32string_view{U",;\""}.contains(normalizeCodePoint(codePoint));
    };
    return !codePoints.empty() && (isSyntax(codePoints.front()) || isSyntax(codePoints.back()))
               ? quoteManifestValue(value)
               : std::string{value};
}

std::string formatOrderEntry(std::string_view name) {
    const std::u32string codePoints = decodeUtf8Lossy(name);
    const auto isPlain = [](char32_t codePoint) {
        codePoint = normalizeCodePoint(codePoint);
        return isLetter(codePoint) || isDigit(codePoint) || std::u32string_view{U"-_./"}.contains(codePoint);
    };
    const bool isComment = !codePoints.empty() && normalizeCodePoint(codePoints.front()) == U'/';
    return std::ranges::all_of(codePoints, isPlain) && !isComment ? std::string{name}
                                                                  : quoteManifestValue(name);
}

std::vector<std::string> readManifestOrder(const std::vector<TextSpan>& values, const NormalizedText& text) {
    constexpr std::size_t maxEntryCount = 25'000;
    constexpr std::size_t maxEntryLength = 512;
    std::vector<std::string> order;
    for (const TextSpan value : values)
        for (const TextSpan item : splitManifestList(value, text)) {
            if (item.text.size() > maxEntryLength)
                item.throwError(translatePlural("this name is too long (the limit is {} character)",
                                                "this name is too long (the limit is {} characters)",
                                                maxEntryLength));
            if (order.size() == maxEntryCount)
                item.throwError(translatePlural("the order is too long (the limit is {} name)",
                                                "the order is too long (the limit is {} names)",
                                                maxEntryCount));
            if (std::string name = readManifestValue(item, text); !name.empty())
                order.push_back(std::move(name));
        }
    return order;
}

using KeyLines = std::vector<std::u32string>;

PerManifestKey<KeyLines> formatManifestKeys(const PackManifest& manifest) {
    PerManifestKey<KeyLines> lines{};
    const auto setLine = [&](ManifestKey key, const std::string& value) {
        lines[key] = {
            decodeUtf8(formatText("{}:{}{}", manifestKeyNames[key], value.empty() ? "" : " ", value))};
    };
    for (const auto& [key, member] : manifestTextKeys)
        setLine(key, formatManifestText(trimWhitespace(sanitizeText(manifest.*member))));
    setLine(ManifestKey::Legend, manifest.legend.toString());
    setLine(ManifestKey::Order, "");
    for (const std::string& name : manifest.order)
        lines[ManifestKey::Order].push_back(decodeUtf8("  " + formatOrderEntry(sanitizeText(name))));
    return lines;
}

std::string replaceChangedKeys(std::string_view original, const PerManifestKey<KeyLines>& newKeys) {
    const PerManifestKey<KeyLines> oldKeys = formatManifestKeys(parseManifest(original).manifest);
    const NormalizedText text{original};
    const ManifestLines lines = classifyManifestLines(text);

    LineReplacements replacements;
    const std::string_view lineEnd = original.contains("\r\n") ? "\r\n" : "\n";
    std::string addedLines;
    for (int index = 0; index < manifestKeyNames.size(); ++index) {
        const auto key = static_cast<ManifestKey>(index);
        if (oldKeys[key] == newKeys[key]) continue;
        for (const TextSpan value : lines.values[key]) replacements[value.location.line] = {};
        if (!lines.values[key].empty())
            replacements[lines.values[key].front().location.line] = newKeys[key];
        else
            for (const std::u32string& line : newKeys[key])
                addedLines.append(encodeUtf8(line)).append(lineEnd);
    }
    std::string result = replaceLines(original, replacements);
    if (!addedLines.empty() && !result.empty() && !result.ends_with('\n')) result += lineEnd;
    return result + addedLines;
}

bool hasKeys(std::string_view bytes, const PerManifestKey<KeyLines>& keys) {
    try {
        return formatManifestKeys(parseManifest(bytes).manifest).values == keys.values;
    } catch (const ParseError&) {
        return false;
    }
}

std::string commentOutLines(std::string_view bytes) {
    const std::u32string text = decodeUtf8Lossy(bytes);
    LineReplacements replacements;
    for (const TextSpan line : splitLines(text))
        if (!line.text.starts_with(U"//"))
            replacements[line.location.line] = {U"// " + std::u32string{line.text}};
    return replaceLines(bytes, replacements);
}

} // namespace

ParsedManifest parseManifest(std::string_view bytes) {
    checkForBinarySignature(bytes);
    const NormalizedText text{bytes};
    ManifestLines lines = classifyManifestLines(text);
    for (const std::vector<TextSpan>& values : lines.values)
        for (const TextSpan value : values)
            if (value.text.contains(replacementCharacter) && !isValidUtf8(bytes))
                requireUtf8Line(bytes, value.location.line);

    PackManifest manifest;
    for (const auto& [key, member] : manifestTextKeys)
        manifest.*member = readManifestText(key, lines.values[key], text);
    for (const TextSpan value : lines.values[ManifestKey::Legend])
        if (!value.empty()) manifest.legend.addEntries(value);
    manifest.order = readManifestOrder(lines.values[ManifestKey::Order], text);
    return {std::move(manifest), std::move(lines.warnings)};
}

std::string rewriteManifest(std::string_view original, const PackManifest& manifest) {
    const PerManifestKey<KeyLines> keys = formatManifestKeys(manifest);
    std::string result = replaceChangedKeys(original, keys);
    if (hasKeys(result, keys)) return result;
    // A rewritten key has changed how the lines after it are read, as in a spreadsheet's form.
    return replaceChangedKeys(commentOutLines(original), keys);
}

} // namespace tankcity::level
