#include "tankcity/render/sprite_font.hpp"

#include "tankcity/render/font_characters.hpp"

#include <span>

namespace tankcity::render {
namespace {

struct SpriteFontDefinition {
    Font id{};
    SpriteId mainSprite{};
    SpriteId extraSprite{};
    SpriteId markSprite{};
    int markAboveY = 0; // of a mark's frame, from the top of a capital's frame
    int markBelowY = 0;
};

constexpr auto spriteFonts = makeKeyedTable<SpriteFontDefinition>({
    {Font::Text, SpriteId::TextFont, SpriteId::TextFontExtra, SpriteId::TextFontMarks, -2, 8},
    {Font::Narrow, SpriteId::NarrowFont, SpriteId::NarrowFontExtra, SpriteId::NarrowFontMarks, -2, 8},
    {Font::Bold, SpriteId::BoldFont, SpriteId::BoldFontExtra, SpriteId::BoldFontMarks, -3, 7},
    {Font::Headline, SpriteId::HeadlineFont, SpriteId::HeadlineFontExtra, SpriteId::HeadlineFontMarks, -5,
     14},
});

struct CodePointRange {
    char32_t first = 0;
    char32_t last = 0;

    constexpr std::size_t size() const { return last - first + 1; }
};

// The code points that have an entry in a GlyphTable, in the order of its entries.
constexpr auto glyphTableRanges = std::to_array<CodePointRange>({
    {0x0020, 0x021B}, // Latin
    {0x037E, 0x0491}, // Greek and Cyrillic
    {0x2000, 0x205F}, // punctuation
    {0x1E9E, 0x1EF9}, // capital sharp s and Vietnamese
    {0x02BC, 0x02BC}, // modifier apostrophe
    {0x20AC, 0x20AC}, // euro
    {0x2116, 0x2122}, // numero and trade mark
    {0x2190, 0x2193}, // arrows
    {0x2212, 0x2212}, // minus
});

// Returns glyphTableSize if no range contains `codePoint`.
constexpr std::size_t getGlyphTableIndex(char32_t codePoint) {
    std::size_t firstIndex = 0;
    for (const CodePointRange& range : glyphTableRanges) {
        if (range.first <= codePoint && codePoint <= range.last) return firstIndex + codePoint - range.first;
        firstIndex += range.size();
    }
    return firstIndex;
}

constexpr std::size_t glyphTableSize = getGlyphTableIndex(0);

struct GlyphEntry {
    std::uint16_t frame = 0;
    SpriteId sprite{};
    std::uint8_t advance = 0; // 0 if the font lacks the code point
    bool hasMark = false;
    std::uint8_t markFrame = 0;
    std::int8_t markX = 0;
    std::int8_t markY = 0;
};

using GlyphTable = std::array<GlyphEntry, glyphTableSize>;

// Runs only at compile time, where a code point outside glyphTableRanges is an error.
class GlyphTableBuilder {
public:
    constexpr explicit GlyphTableBuilder(Font font) : font_(spriteFonts[font]) {}

    constexpr GlyphTable buildTextTable() {
        using namespace font_characters;
        std::uint16_t frame = 0;
        for (const char32_t pageStart : pageStarts)
            for (char32_t offset = 0; offset < pageSize; ++offset)
                addFrame(pageStart + offset, font_.mainSprite, frame++);
        addExtraFrames(extraTextCharacters);
        if (font_.id == Font::Narrow) {
            for (const auto& [advance, characters] : narrowAdvanceGroups) setAdvance(characters, advance);
        } else {
            setAdvance(wideTextCharacters, getSpriteDefinition(font_.extraSprite).width);
        }
        addAliases(textAliasPairs);
        addCommonAliases();
        addMarks(textMarks);
        getEntry(placeholder) = {};
        return table_;
    }

    constexpr GlyphTable buildCapitalTable() {
        using namespace font_characters;
        const auto frameCount = static_cast<std::uint16_t>(getSpriteDefinition(font_.mainSprite).frames);
        for (std::uint16_t frame = 0; frame < frameCount; ++frame)
            addFrame(U' ' + frame, font_.mainSprite, frame);
        addExtraFrames(extraCapitalCharacters);
        setAdvance(wideCapitalCharacters, getSpriteDefinition(font_.extraSprite).width);
        addAliases(capitalAliasPairs);
        addCommonAliases();
        addMarks(capitalMarks);
        addAliases(markedCapitalAliasPairs);
        addLowercase({U'a', U'z'}, U'a' - U'A');
        addLowercase({U'à', U'þ'}, U'à' - U'À');
        addLowercase({U'ā', U'ž'}, U'ā' - U'Ā');
        addLowercase({U'α', U'ϋ'}, U'α' - U'Α');
        addLowercase({U'а', U'я'}, U'а' - U'А');
        addLowercase({U'ѐ', U'џ'}, U'ѐ' - U'Ѐ');
        return table_;
    }

private:
    constexpr GlyphEntry& getEntry(char32_t codePoint) { return table_.at(getGlyphTableIndex(codePoint)); }

    constexpr void addFrame(char32_t codePoint, SpriteId sprite, std::uint16_t frame) {
        const int advance = font_.id == Font::Narrow ? font_characters::defaultNarrowAdvance
                                                     : getSpriteDefinition(font_.mainSprite).width;
        getEntry(codePoint) = {frame, sprite, static_cast<std::uint8_t>(advance)};
    }

    constexpr void addExtraFrames(std::u32string_view characters) {
        if (std::ssize(characters) != getSpriteDefinition(font_.extraSprite).frames)
            throw std::logic_error("extraSprite needs exactly one frame for each of characters");
        std::uint16_t frame = 0;
        for (const char32_t codePoint : characters) addFrame(codePoint, font_.extraSprite, frame++);
    }

    constexpr void setAdvance(std::u32string_view characters, int advance) {
        for (const char32_t codePoint : characters)
            getEntry(codePoint).advance = static_cast<std::uint8_t>(advance);
    }

    constexpr void addAliases(std::u32string_view pairs) {
        for (std::size_t i = 0; i < pairs.size(); i += 2) getEntry(pairs[i]) = getEntry(pairs.at(i + 1));
    }

    constexpr void addCommonAliases() {
        addAliases(font_characters::commonAliasPairs);
        for (const char32_t space : font_characters::spaces) getEntry(space) = getEntry(U' ');
    }

    // Gives each code point in `range` that has no glyph the glyph of the code point `distance` before it.
    constexpr void addLowercase(CodePointRange range, char32_t distance) {
        for (char32_t codePoint = range.first; codePoint <= range.last; ++codePoint)
            if (getEntry(codePoint).advance == 0) getEntry(codePoint) = getEntry(codePoint - distance);
    }

    constexpr int getMarkAboveY(char32_t base) const {
        if (font_.id == Font::Bold || font_.id == Font::Headline) return font_.markAboveY;
        if (font_characters::xHeightLetters.contains(base)) return font_.markAboveY + 2;
        return font_characters::capHeightLetters.contains(base) ? font_.markAboveY : font_.markAboveY - 1;
    }

    constexpr void addMarks(std::span<const font_characters::MarkedLetters> marks) {
        using enum font_characters::MarkPosition;
        const SpriteDefinition& markSprite = getSpriteDefinition(font_.markSprite);
        if (std::ssize(marks) != markSprite.frames)
            throw std::logic_error("markSprite needs exactly one frame for each of marks");
        std::uint8_t markFrame = 0;
        for (const auto& [position, pairs] : marks) {
            for (std::size_t i = 0; i < pairs.size(); i += 2) {
                const char32_t base = pairs.at(i + 1);
                GlyphEntry& entry = getEntry(pairs[i]) = getEntry(base);
                entry.hasMark = true;
                entry.markFrame = markFrame;
                entry.markX =
                    static_cast<std::int8_t>(position == BelowRight ? entry.advance - markSprite.width : 0);
                entry.markY =
                    static_cast<std::int8_t>(position == Above ? getMarkAboveY(base) : font_.markBelowY);
            }
            ++markFrame;
        }
    }

    SpriteFontDefinition font_;
    GlyphTable table_{};
};

// One constant for each font keeps each evaluation within Clang's constexpr step limit.
constexpr GlyphTable textGlyphs = GlyphTableBuilder(Font::Text).buildTextTable();
constexpr GlyphTable narrowGlyphs = GlyphTableBuilder(Font::Narrow).buildTextTable();
constexpr GlyphTable boldGlyphs = GlyphTableBuilder(Font::Bold).buildCapitalTable();
constexpr GlyphTable headlineGlyphs = GlyphTableBuilder(Font::Headline).buildCapitalTable();

struct FontGlyphs {
    Font id{};
    const GlyphTable* table = nullptr;
};

constexpr auto glyphTables = makeKeyedTable<FontGlyphs>({
    {Font::Text, &textGlyphs},
    {Font::Narrow, &narrowGlyphs},
    {Font::Bold, &boldGlyphs},
    {Font::Headline, &headlineGlyphs},
});

constexpr std::optional<SpriteGlyph> unpackGlyph(char32_t codePoint, Font font) {
    const std::size_t index = getGlyphTableIndex(codePoint);
    if (index == glyphTableSize) return std::nullopt;
    const GlyphEntry& entry = (*glyphTables[font].table)[index];
    if (entry.advance == 0) return std::nullopt;
    const Sprite base{entry.sprite, entry.frame, {}, entry.advance, getSpriteDefinition(entry.sprite).height};
    if (!entry.hasMark) return SpriteGlyph{base, std::nullopt, {}};
    return SpriteGlyph{
        base, getSprite(spriteFonts[font].markSprite, entry.markFrame), {entry.markX, entry.markY}};
}

constexpr char32_t asciiGlyphCount = U'~' - U' ' + 1;

// Copying an unpacked glyph is several times faster than unpacking it.
constexpr auto asciiGlyphs = [] {
    EnumArray<Font, std::array<std::optional<SpriteGlyph>, asciiGlyphCount>, spriteFonts.values.size()>
        glyphs{};
    for (const SpriteFontDefinition& font : spriteFonts)
        for (char32_t index = 0; index < asciiGlyphCount; ++index)
            glyphs[font.id][index] = unpackGlyph(U' ' + index, font.id);
    return glyphs;
}();

} // namespace

int getFontHeight(Font font) {
    return getSpriteDefinition(spriteFonts[font].mainSprite).height;
}

std::optional<SpriteGlyph> findSpriteGlyph(char32_t codePoint, Font font) {
    if (U' ' <= codePoint && codePoint <= U'~') return asciiGlyphs[font][codePoint - U' '];
    return unpackGlyph(codePoint, font);
}

SpriteGlyph getPlaceholderGlyph(Font font) {
    const char32_t codePoint =
        font == Font::Bold || font == Font::Headline ? U'?' : font_characters::placeholder;
    Sprite base = getSprite(spriteFonts[font].mainSprite, static_cast<int>(codePoint - U' '));
    if (font == Font::Narrow) base.width = font_characters::defaultNarrowAdvance;
    return {base, std::nullopt, {}};
}

} // namespace tankcity::render
