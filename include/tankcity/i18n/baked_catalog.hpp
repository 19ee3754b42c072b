#pragma once

#include <cstdint>
#include <span>
#include <string_view>

// The tables that tools/bake_catalog generates from a .po file.
namespace tankcity::i18n {

// 64-bit FNV-1a of gettext's key. A catalog stores only this hash, so that the English text is in the
// executable once. The baker fails if two messages have the same one.
constexpr std::uint64_t hashMessage(std::string_view context, std::string_view message) {
    std::uint64_t hash = 0xcbf29ce484222325;
    for (const std::string_view part : {context, std::string_view{"\4"}, message})
        for (const char byte : part) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    return hash;
}

// A range of BakedCatalog::text. It holds no pointer, so it needs no relocation.
struct BakedTranslation {
    std::uint64_t messageHash;
    std::uint32_t offset;
    std::uint32_t size;
};

struct BakedCatalog {
    std::string_view text;
    // Sorted by messageHash. A message has one for each plural form, in the order of the forms.
    std::span<const BakedTranslation> translations;
    std::uint64_t (*getPluralFormIndex)(std::uint64_t count);
};

// Returns the tables of assets/locale/CODE.po, or null if there is no such file. cmake/catalogs.cmake
// generates the definition.
const BakedCatalog* findBakedCatalog(std::string_view code);

} // namespace tankcity::i18n
