#include "tankcity/render/bitmap_font.hpp"

#include "tankcity/core/enum_array.hpp"
#include "tankcity/core/translation.hpp"

#include <algorithm>
#include <memory>
#include <mutex>
#include <ranges>

namespace tankcity::render {
namespace {

class BitmapFontFiles {
public:
    explicit BitmapFontFiles(BitmapFontReader reader) : reader_(std::move(reader)) {}

    std::string_view getContents(BitmapFontSize size, HanVariant variant) {
        File& file = files_[size][variant];
        std::call_once(file.readFlag, [&] { file.contents = reader_(getBitmapFontFileName(size, variant)); });
        return file.contents;
    }

private:
    struct File {
        std::once_flag readFlag;
        std::string contents;
    };

    BitmapFontReader reader_;
    EnumArray<BitmapFontSize, EnumArray<HanVariant, File, 2>, 2> files_{};
};

std::unique_ptr<BitmapFontFiles> bitmapFontFiles;

} // namespace

int BitmapGlyph::getWidth() const {
    return std::clamp(static_cast<int>(readWord(1)), 1, maxBitmapGlyphWidth);
}

bool BitmapGlyph::isSet(int x, int y) const {
    if (x < 0 || x >= getWidth() || y < 0 || y >= getBitmapRowCount(size_)) return false;
    return (readWord(glyphHeaderWordCount + static_cast<std::size_t>(y)) & 0x8000U >> x) != 0;
}

unsigned BitmapGlyph::readWord(std::size_t index) const {
    return unsigned{static_cast<unsigned char>(record_[2 * index])} << 8U |
           static_cast<unsigned char>(record_[2 * index + 1]);
}

void setBitmapFontReader(BitmapFontReader reader) {
    bitmapFontFiles = reader ? std::make_unique<BitmapFontFiles>(std::move(reader)) : nullptr;
}

std::optional<BitmapGlyph> findBitmapGlyph(char32_t codePoint, BitmapFontSize size) {
    if (!bitmapFontFiles) return std::nullopt;
    const std::string_view contents = bitmapFontFiles->getContents(
        size, getActiveLanguage() == Language::Japanese ? HanVariant::Japanese : HanVariant::Chinese);
    const std::size_t recordSize =
        2 * (glyphHeaderWordCount + static_cast<std::size_t>(getBitmapRowCount(size)));
    const auto glyphs =
        std::views::iota(std::uint32_t{0}, static_cast<std::uint32_t>(contents.size() / recordSize)) |
        std::views::transform([&](std::size_t index) {
            return BitmapGlyph{contents.substr(index * recordSize, recordSize), size};
        });
    const auto glyph = std::ranges::lower_bound(glyphs, codePoint, {}, &BitmapGlyph::getCodePoint);
    if (glyph == glyphs.end() || (*glyph).getCodePoint() != codePoint) return std::nullopt;
    return *glyph;
}

} // namespace tankcity::render
