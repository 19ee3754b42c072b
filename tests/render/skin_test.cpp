#include "support/catch.hpp"
#include "tankcity/render/skin.hpp"

namespace tankcity::render {
namespace {

Color shiftOneColor(Color color, ColorShift shift) {
    Image image{{1, 1}};
    image[{}] = color;
    return shiftColors(image, shift)[{}];
}

SkinSounds createNamedSounds(std::initializer_list<std::string_view> names) {
    SkinSounds sounds;
    for (const std::string_view name : names) sounds[name] = std::make_shared<SkinSound>();
    return sounds;
}

} // namespace

TEST_CASE("every slot of a skin has a description and a unique name") {
    for (const std::span<const SkinSlot> slots : {getSpriteSlots(), getSoundSlots()}) {
        for (const SkinSlot& slot : slots) {
            CAPTURE(slot.name);
            CHECK_FALSE(slot.description.empty());
            CHECK(findSlot(slots, slot.name) == &slot);
        }
    }
}

TEST_CASE("the nearest slot is suggested only for a similar name") {
    const auto [name, expectedName] =
        GENERATE(table<std::string_view, std::string_view>({{"brik", "brick"},
                                                            {"bricks", "brick"},
                                                            {"playertank", "player-tank"},
                                                            {"enemy-armor", "enemy-armour"},
                                                            {"steel-copy", "steel"},
                                                            {"untitled", ""}}));
    const SkinSlot* slot = findNearestSlot(getSpriteSlots(), name);
    CHECK((slot != nullptr ? slot->name : "") == expectedName);
}

TEST_CASE("the most specific sound of a skin wins, and a later skin wins over it") {
    using enum MusicIntensity;
    const SkinSounds sounds =
        createNamedSounds({"battle", "battle-boss", "battle-river", "battle-logger-urgent", "stage-start"});
    SoundOverrides overrides;
    overrides.addLayer(sounds);
    CHECK(overrides.battleTracks[BattleTrack::Versus][Urgent] == sounds.at("battle"));
    CHECK(overrides.battleTracks[BattleTrack::River][Urgent] == sounds.at("battle-river"));
    CHECK(overrides.battleTracks[BattleTrack::Logger][Normal] == sounds.at("battle-boss"));
    CHECK(overrides.battleTracks[BattleTrack::Logger][Urgent] == sounds.at("battle-logger-urgent"));
    CHECK(overrides.tracks[MusicTrack::HardStart] == sounds.at("stage-start"));
    CHECK(overrides.tracks[MusicTrack::Title] == nullptr);

    const SkinSounds packSounds = createNamedSounds({"battle"});
    overrides.addLayer(packSounds);
    CHECK(overrides.battleTracks[BattleTrack::River][Normal] == packSounds.at("battle"));
    CHECK(overrides.tracks[MusicTrack::StageStart] == sounds.at("stage-start"));
}

TEST_CASE("a color shift rotates the hue, tints gray and keeps alpha") {
    CHECK(shiftOneColor({200, 0, 0, 9}, {.hueDegrees = 120}) == Color{0, 200, 0, 9});
    CHECK(shiftOneColor({200, 0, 0}, {.hueDegrees = -120}) == Color{0, 0, 200});
    CHECK(shiftOneColor({200, 50, 0}, {.saturationPercent = -100}) == Color{200, 200, 200});
    CHECK(shiftOneColor({100, 100, 100}, {.hueDegrees = 120, .saturationPercent = 50}) == Color{50, 100, 50});
    CHECK(shiftOneColor({200, 100, 0}, {.brightnessPercent = -50}) == Color{100, 50, 0});
    for (const Color color :
         {colors::brick, colors::pink, colors::mint, colors::sky, colors::yellow, colors::untinted})
        CHECK(shiftOneColor(color, {}) == color);
}

} // namespace tankcity::render
