#pragma once

#include "tankcity/core/translation.hpp"
#include "tankcity/render/paint.hpp"
#include "tankcity/render/sounds.hpp"
#include "tankcity/store/story_stage_id.hpp"
#include "tankcity/store/tank_paint.hpp"

namespace tankcity::ui {

// How Story is presented. All strings are untranslated.

// A picture with a few lines.
struct StoryPage {
    int pictureFrame = 0; // of SpriteId::StoryPicture
    std::array<std::string_view, 4> lines;
    std::optional<render::SoundEffect> sound{};
    render::MusicTrack track = render::MusicTrack::Silence;
    std::string_view headline{}; // appears under the picture after the last line
};

inline constexpr StoryPage storyOpening{
    0,
    {markTranslatable("Seven beacons have always watched over the city."),
     markTranslatable("Tonight the tanks came. One by one, the lights go out."),
     markTranslatable("By dawn, one small flame is left, in your base."),
     markTranslatable("Guard it, and carry it to all seven districts.")},
    std::nullopt,
    render::MusicTrack::CityMap};

// It follows the ending of the last chapter.
inline constexpr StoryPage storyEnding{8,
                                       {markTranslatable("Seven beacons burn, and nobody goes to bed."),
                                        markTranslatable("The new bell rings. The ferryman charges double."),
                                        markTranslatable("The girl is home in time to put the bread in."),
                                        markTranslatable("And in your base, one small flame burns on.")},
                                       std::nullopt,
                                       render::MusicTrack::Ending,
                                       markTranslatable("THE END")};

struct ChapterInfo {
    std::string_view districtName;
    Point beaconPosition; // the bottom center of its beacon on SpriteId::CityMap
    StoryPage ending;     // shown when its boss is first beaten
};

inline constexpr std::array<ChapterInfo, store::storyChapterCount> chapterInfos{{
    {markTranslatable("TOWN"),
     {70, 150},
     {1,
      {markTranslatable("The siege tank will never move again."),
       markTranslatable("The baker's girl runs your flame up the tower."),
       markTranslatable("The Town's beacon burns, and its bells ring out."),
       markTranslatable("Then she climbs on your tank. She is coming too.")},
      render::SoundEffect::BeaconLit}},
    {markTranslatable("RIVER"),
     {128, 104},
     {2,
      {markTranslatable("The gunboat goes down, still blowing its horn."),
       markTranslatable("The ferryman rows the flame across, for no fare."),
       markTranslatable("In forty years, he has never done that before."),
       markTranslatable("The River shines. Upstream, someone is felling trees.")},
      render::SoundEffect::BeaconLit}},
    {markTranslatable("FOREST"),
     {84, 58},
     {3,
      {markTranslatable("The logger has met a stump that it cannot cut."),
       markTranslatable("The rangers frown at a flame among their trees."),
       markTranslatable("\"Just this one,\" they say, and hold the ladder."),
       markTranslatable("The Forest glows green. The north wind smells of snow.")},
      render::SoundEffect::BeaconLit}},
    {markTranslatable("WINTER"),
     {176, 46},
     {4,
      {markTranslatable("The lake closes on the icebreaker, and keeps it."),
       markTranslatable("The girl carries the flame inside her coat."),
       markTranslatable("It takes three tries. Then even the sky lights up."),
       markTranslatable("Beyond the pass, something stirs under the sand.")},
      render::SoundEffect::BeaconLit}},
    {markTranslatable("DESERT"),
     {214, 140},
     {5,
      {markTranslatable("By evening, the dunes have buried the scorpion."),
       markTranslatable("A caravan, lost for nine nights, sees your light."),
       markTranslatable("They bring dates, and news: the tanks are not born."),
       markTranslatable("They are built. Follow the smoke.")},
      render::SoundEffect::BeaconLit}},
    {markTranslatable("FOUNDRY"),
     {290, 128},
     {6,
      {markTranslatable("The last belt stops. Nobody remembers such quiet."),
       markTranslatable("The workers light their beacon, then their furnace."),
       markTranslatable("Tonight they melt tanks, and pour a bell."),
       markTranslatable("Six lights now point at one dark hill.")},
      render::SoundEffect::BeaconLit}},
    {markTranslatable("FORTRESS"),
     {312, 56},
     {7,
      {markTranslatable("The citadel's gate falls, and the storm breaks."),
       markTranslatable("There are three hundred steps. She counts them all."),
       markTranslatable("At the top, she holds the torch out to you."),
       markTranslatable("\"Your turn,\" she says. And the seventh beacon burns.")},
      render::SoundEffect::BeaconLit}},
}};

// Chapters are numbered from 1.
constexpr const ChapterInfo& getChapterInfo(int chapter) {
    return chapterInfos[static_cast<std::size_t>(chapter - 1)];
}

struct PaintInfo {
    std::string_view name;
    render::Paint decal{};
};

inline constexpr auto paintInfos = makeEnumArray<store::TankPaint, PaintInfo>({
    {markTranslatable("Plain"), render::Paint::None},
    {markTranslatable("Stripes"), render::Paint::Stripes},
    {markTranslatable("Flames"), render::Paint::Flames},
    {markTranslatable("Laurels"), render::Paint::Laurels},
});
static_assert(paintInfos.size() == store::paintMedalCounts.size(), "each paint needs a row");

} // namespace tankcity::ui
