// Merges WenQuanYi Bitmap Song and efont into the files of render/bitmap_font_format.hpp.
#include "tankcity/render/bitmap_font_format.hpp"

#include <ft2build.h>
#include FT_FREETYPE_H

#include <algorithm>
#include <array>
#include <bit>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <memory>
#include <optional>
#include <ranges>
#include <span>
#include <vector>

namespace {

using namespace tankcity::render;

struct CodePointRange {
    char32_t first;
    char32_t last;
};

// Without the scripts that need shaping or run from right to left, from Hebrew at U+0590 on.
constexpr auto textRanges = std::to_array<CodePointRange>({{0xA0, 0x58F},
                                                           {0x1100, 0x11FF},
                                                           {0x1E00, 0xD7A3},
                                                           {0xF900, 0xFAFF},
                                                           {0xFE30, 0xFE6F},
                                                           {0xFF00, 0xFFEF}});
// Punctuation, kana and the unified ideographs. A headline with any other character uses the text font.
constexpr auto headlineRanges =
    std::to_array<CodePointRange>({{0x3000, 0x30FF}, {0x4E00, 0x9FFF}, {0xFF01, 0xFF60}});
constexpr char32_t firstSymbol = 0x2000;
constexpr char32_t firstCjkCharacter = 0x3000;

using Library = std::unique_ptr<FT_LibraryRec_, decltype(&FT_Done_FreeType)>;
using Face = std::unique_ptr<FT_FaceRec_, decltype(&FT_Done_Face)>;

struct SourceFonts {
    Face wenQuanYi;
    Face efont;
};

Face openFace(const Library& library, const char* path) {
    FT_Face face = nullptr;
    if (FT_New_Face(library.get(), path, 0, &face) != 0)
        throw std::runtime_error{std::string{"cannot open the font "} + path};
    return {face, FT_Done_Face};
}

struct Bitmap {
    int advance = 0;
    int top = 0;                     // of its ink, in rows below the top of the line
    std::vector<std::uint16_t> rows; // from the first with ink to the last
};

Bitmap readBitmap(const FT_GlyphSlotRec& glyph, BitmapFontSize size) {
    Bitmap result{static_cast<int>(glyph.advance.x / 64),
                  (size == BitmapFontSize::Text ? 10 : 14) - glyph.bitmap_top,
                  {}};
    const FT_Bitmap& bitmap = glyph.bitmap;
    for (unsigned y = 0; y < bitmap.rows && bitmap.width > 0; ++y) {
        const unsigned char* bytes = bitmap.buffer + std::ptrdiff_t{bitmap.pitch} * y;
        const unsigned bits = unsigned{bytes[0]} << 8U | (bitmap.width > 8 ? bytes[1] : 0U);
        if (bits == 0 && result.rows.empty())
            ++result.top;
        else
            result.rows.push_back(static_cast<std::uint16_t>(bits >> std::max(glyph.bitmap_left, 0)));
    }
    while (!result.rows.empty() && result.rows.back() == 0) result.rows.pop_back();
    return result;
}

// Merges the most similar adjacent rows until `rowCount` are left. Returns false if that has changed a
// stroke's shape, rather than shortened a vertical one.
bool reduceHeight(std::vector<std::uint16_t>& rows, std::size_t rowCount) {
    bool isExact = true;
    while (rows.size() > rowCount) {
        const std::size_t index =
            std::ranges::min(std::views::iota(std::size_t{1}, rows.size()), {}, [&](std::size_t each) {
                return std::popcount(static_cast<unsigned>(rows[each - 1] ^ rows[each]));
            });
        isExact = isExact && rows[index - 1] == rows[index];
        rows[index - 1] |= rows[index];
        rows.erase(rows.begin() + static_cast<std::ptrdiff_t>(index));
    }
    return isExact;
}

// WenQuanYi has these at the right of their cell, against the next character. They belong to the previous
// one.
void alignPunctuation(Bitmap& bitmap, char32_t codePoint) {
    if (codePoint != U'：' && codePoint != U'；') return;
    const auto columns =
        std::ranges::fold_left(bitmap.rows, std::uint16_t{0}, [](std::uint16_t left, std::uint16_t right) {
            return static_cast<std::uint16_t>(left | right);
        });
    const int shift = std::max(std::countl_zero(columns) - 2, 0);
    for (std::uint16_t& row : bitmap.rows) row = static_cast<std::uint16_t>(row << shift);
}

// efont's Latin letters have the advance of ours, and its kanji have the Japanese shapes. Many of those are
// one row too high, so the other font has priority where reducing them would blur them.
std::optional<Bitmap> loadBitmap(const SourceFonts& fonts, char32_t codePoint, BitmapFontSize size,
                                 HanVariant variant) {
    std::array faces{fonts.wenQuanYi.get(), fonts.efont.get()};
    if (codePoint < firstSymbol || (variant == HanVariant::Japanese && codePoint >= firstCjkCharacter))
        std::ranges::reverse(faces);
    std::optional<Bitmap> bitmap;
    for (FT_Face face : faces) {
        if (FT_Get_Char_Index(face, codePoint) == 0 || FT_Load_Char(face, codePoint, FT_LOAD_RENDER) != 0)
            continue;
        bitmap = readBitmap(*face->glyph, size);
        if (variant == HanVariant::Chinese) alignPunctuation(*bitmap, codePoint);
        if (reduceHeight(bitmap->rows, static_cast<std::size_t>(getBitmapRowCount(size)))) break;
    }
    return bitmap;
}

// Returns all the rows of a line. Ink that would be above or below it moves the glyph.
std::vector<std::uint16_t> padRows(Bitmap bitmap, int rowCount) {
    const int top = std::clamp(bitmap.top, 0, rowCount - static_cast<int>(bitmap.rows.size()));
    bitmap.rows.insert(bitmap.rows.begin(), static_cast<std::size_t>(top), 0);
    bitmap.rows.resize(static_cast<std::size_t>(rowCount));
    return std::move(bitmap.rows);
}

void writeFont(const std::filesystem::path& directory, const SourceFonts& fonts, BitmapFontSize size,
               HanVariant variant) {
    const std::filesystem::path path = directory / getBitmapFontFileName(size, variant);
    std::ofstream file{path, std::ios::binary};
    const auto writeWord = [&](auto word) {
        file.put(static_cast<char>(word >> 8U)).put(static_cast<char>(word));
    };
    using Ranges = std::span<const CodePointRange>;
    for (const auto [first, last] :
         size == BitmapFontSize::Text ? Ranges{textRanges} : Ranges{headlineRanges}) {
        for (char32_t codePoint = first; codePoint <= last; ++codePoint) {
            const std::optional<Bitmap> bitmap = loadBitmap(fonts, codePoint, size, variant);
            if (!bitmap || bitmap->advance <= 0) continue;
            writeWord(codePoint);
            writeWord(bitmap->advance);
            std::ranges::for_each(padRows(*bitmap, getBitmapRowCount(size)), writeWord);
        }
    }
    if (!file.flush()) throw std::runtime_error{"cannot write " + path.string()};
}

} // namespace

int main(int argumentCount, char** arguments) try {
    if (argumentCount != 6)
        throw std::runtime_error{"usage: bake-glyphs DIRECTORY WQY_12 EFONT_12 WQY_16 EFONT_16"};
    FT_Library handle = nullptr;
    if (FT_Init_FreeType(&handle) != 0) throw std::runtime_error{"cannot initialize FreeType"};
    const Library library{handle, FT_Done_FreeType};
    for (const BitmapFontSize size : {BitmapFontSize::Text, BitmapFontSize::Headline}) {
        char** paths = arguments + (size == BitmapFontSize::Text ? 2 : 4);
        const SourceFonts fonts{openFace(library, paths[0]), openFace(library, paths[1])};
        for (const HanVariant variant : {HanVariant::Chinese, HanVariant::Japanese})
            writeFont(arguments[1], fonts, size, variant);
    }
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
