#pragma once

#include "tankcity/core/enum_array.hpp"
#include "tankcity/level/normalized_text.hpp"

// The syntax of a pack's manifest. This header is private to `level`.
namespace tankcity::level {

enum class ManifestKey : std::uint8_t { Id, Title, Author, Version, Description, Legend, Order };

template <class Row>
using PerManifestKey = EnumArray<ManifestKey, Row, static_cast<std::size_t>(ManifestKey::Order) + 1>;

inline constexpr PerManifestKey<std::string_view> manifestKeyNames{
    {"id", "title", "author", "version", "description", "legend", "order"}};

struct ManifestLines {
    // For each key, a span of normalized text for its own line and for each that continues it.
    PerManifestKey<std::vector<TextSpan>> values{};
    std::vector<std::string> warnings;
};

// Throws ParseError for a repeated key.
ManifestLines classifyManifestLines(const NormalizedText& text);

// Returns a value of `text` without its quotes, and without the empty spreadsheet cells after it.
std::string readManifestValue(TextSpan value, const NormalizedText& text);

// Splits `value` at the commas, semicolons and tabs that are outside quotes, up to a comment.
std::vector<TextSpan> splitManifestList(TextSpan value, const NormalizedText& text);

// Returns `value` in quotes, with each of its own doubled.
std::string quoteManifestValue(std::string_view value);

} // namespace tankcity::level
