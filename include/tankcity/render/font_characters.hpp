#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The character in each frame of the font sprites, and the characters that are composed from those frames.
// Skins depend on the order of the frames, so it must not change.
namespace tankcity::render::font_characters {

// In each string of pairs, the first character of a pair is drawn with the glyph of the second.
inline constexpr std::u32string_view commonAliasPairs =
    U"\u2010-\u2011-\u2012–\u2015—\u2212-‚,\u02BC’\u2032'\u2033\"\u037E;\u0387·"
    U"ΑAΒBΓГΕEΖZΗHΙIΚKΜMΝNΟOΠПΡPΤTΥYΦФΧX";
inline constexpr std::u32string_view spaces =
    U"\u00A0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u202F\u205F";

// The frames of a `-marks` sprite are in the order of its font's MarkedLetters.
enum class MarkPosition : std::uint8_t { Above, Below, BelowRight };

struct MarkedLetters {
    MarkPosition position{};
    std::u32string_view pairs; // each marked letter, then its base letter
};

// ---- Text and Narrow

// text-font and narrow-font have pageSize consecutive code points from each of pageStarts.
inline constexpr std::array pageStarts{U'\x20', U'\xA0', U'\x400'};
inline constexpr char32_t pageSize = 96;
inline constexpr char32_t placeholder = U'\x7F';

// The frames of text-font-extra and narrow-font-extra.
inline constexpr std::u32string_view extraTextCharacters =
    U"ĀāĂăĄąĆćĈĉĊċČčĎďĐđĒēĔĕĖėĘęĚěĜĝĞğĠġĢģĤĥĦħĨĩĪīĬĭĮįİıĲĳĴĵĶķĸĹĺĻļĽľĿ"
    U"ŀŁłŃńŅņŇňŉŊŋŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŦŧŨũŪūŬŭŮůŰűŲųŴŵŶŷŸŹźŻżŽžſ"
    U"ȘșȚțẞҐґƠơƯưỉịỵ€№…‹›•‘’“”„–—™←↑→↓"
    U"ΔΘΛΞΣΨΩΆΈΉΊΌΎΏαβγδεζηθικλνξπρςστυφχψωάέήίύώϊϋΐΰ‰";

inline constexpr std::u32string_view textAliasPairs = U"ΪÏΫŸμµοoόó\u0384´";

// The Vietnamese tone marks: grave, acute, tilde, hook above, dot below.
inline constexpr auto textMarks = std::to_array<MarkedLetters>({
    {MarkPosition::Above, U"ẦÂầâẰĂằăỀÊềêỒÔồôỜƠờơỪƯừưỲYỳy"},
    {MarkPosition::Above, U"ẤÂấâẮĂắăẾÊếêỐÔốôỚƠớơỨƯứư"},
    {MarkPosition::Above, U"ẪÂẫâẴĂẵăẼEẽeỄÊễêỖÔỗôỠƠỡơỮƯữưỸYỹy"},
    {MarkPosition::Above, U"ẢAảaẨÂẩâẲĂẳăẺEẻeỂÊểêỈIỎOỏoỔÔổôỞƠởơỦUủuỬƯửưỶYỷy"},
    {MarkPosition::Below, U"ẠAạaẬÂậâẶĂặăẸEẹeỆÊệêỊIỌOọoỘÔộôỢƠợơỤUụuỰƯựưỴY"},
});

// The base letters of textMarks whose tops are at the x-height, and at the cap height. The rest have accents.
inline constexpr std::u32string_view xHeightLetters = U"aeouyơư";
inline constexpr std::u32string_view capHeightLetters = U"AEIOUYƠƯ";

// ---- Bold and Headline

// bold-font and headline-font have the code points from U+0020 to U+005F. These are the frames of
// bold-font-extra and headline-font-extra.
inline constexpr std::u32string_view extraCapitalCharacters =
    U"БГДЖЗИЛПУФЦЧШЩЪЫЬЭЮЯЄЂЉЊЋЏΔΘΛΞΣΨΩÆŒØÞÐŁẞĦŊŦĲĽĿ¡¿«»‹›`{|}~€£№…–—°×÷·•ºª„™";

// A Greek word in capitals has no tonos, so the lowercase letters with one map to plain capitals.
inline constexpr std::u32string_view capitalAliasPairs =
    U"АAВBЕEКKМMНHОOРPСCТTХXЅSІIЈJĐÐßẞıIĸKŉNſSµMςΣάAέEήHίIόOύYώΩ‘'’'“\"”\"´'\u00AD-";
inline constexpr std::u32string_view markedCapitalAliasPairs = U"ÿŸΐÏΰŸșȘțȚґҐ";

inline constexpr auto capitalMarks = std::to_array<MarkedLetters>({
    {MarkPosition::Above, U"ÀAÈEÌIÒOÙUЀEЍИ"},                             // grave
    {MarkPosition::Above, U"ÁAÉEÍIÓOÚUÝYĆCĹLŃNŔRŚSŹZЃГЌKΆAΈEΉHΊIΌOΎYΏΩ"}, // acute
    {MarkPosition::Above, U"ÂAÊEÎIÔOÛUĈCĜGĤHĴJŜSŴWŶY"},                   // circumflex
    {MarkPosition::Above, U"ÃAÑNÕOĨIŨU"},                                 // tilde
    {MarkPosition::Above, U"ÄAËEÏIÖOÜUŸYЁEЇIΪIΫY"},                       // diaeresis
    {MarkPosition::Above, U"ÅAŮU"},                                       // ring
    {MarkPosition::Above, U"ĀAĒEĪIŌOŪU"},                                 // macron
    {MarkPosition::Above, U"ĂAĔEĞGĬIŎOŬUЙИЎУ"},                           // breve
    {MarkPosition::Above, U"ĊCĖEĠGİIŻZ"},                                 // dot
    {MarkPosition::Above, U"ŐOŰU"},                                       // double acute
    {MarkPosition::Above, U"ČCĎDĚEŇNŘRŠSŤTŽZ"},                           // caron
    {MarkPosition::Above, U"ҐГ"},                                         // upturn
    {MarkPosition::Below, U"ÇCŞSŢT"},                                     // cedilla
    {MarkPosition::Below, U"ĄAĘEĮIŲU"},                                   // ogonek
    {MarkPosition::Below, U"ĢGĶKĻLŅNŖRȘSȚT"},                             // comma
    {MarkPosition::BelowRight, U"ЦЦЩЩ"},                                  // descender at the right
    {MarkPosition::Below, U"ДД"},                                         // descender at each side
    {MarkPosition::Below, U"ЏЏ"},                                         // descender at the center
});

// ---- Advances

struct AdvanceGroup {
    std::uint8_t advance = 0;
    std::u32string_view characters;
};

// The characters whose advance is the full width of an `-extra` frame.
inline constexpr std::u32string_view wideCapitalCharacters = U"ЖФШЩЫЮЉЊΨÆŒĲ№…—™";
inline constexpr std::u32string_view wideTextCharacters = U"ŒœďĲ№…—™‰ΈΉΌΎΏƠơƯư";

inline constexpr std::uint8_t defaultNarrowAdvance = 4;
inline constexpr auto narrowAdvanceGroups = std::to_array<AdvanceGroup>({
    {2, U"!'.:il|¡¦·іıị"},
    {3, U" (),;[]`j´¸¹ìјįļſ‹›•‘’ιί"},
    {5, U"&@N~«»ÃÐÑÕØßãñõøЂЋЍДЗИЙЛЦЪдийлцъђћѝĐđħŁŃŅŇŉŊťẞƠơƯư€“”„–Θασά"},
    {6, U"#%MWmw¤©®¶¼½¾ÆæЉЊЖМФШЩЫЮжмфшщыюљњďĦĲŒœŴŵ…←→ΔΨΩΆΈΉΊΌΎπφψωώ"},
    {7, U"—"},
    {8, U"№™Ώ‰"},
});

} // namespace tankcity::render::font_characters
