#include "support/catch.hpp"
#include "support/string_utils.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/core/file_error.hpp"
#include "tankcity/platform/png_reader.hpp"
#include "tankcity/platform/png_writer.hpp"
#include "tankcity/platform/sprite_sheet.hpp"

#include <SDL_image.h>

#include <algorithm>

namespace tankcity::platform {
namespace {

std::filesystem::path getDefaultSheetDirectory() {
    return std::filesystem::path{TANKCITY_CHECKOUT} / "assets";
}

std::vector<Uint32> readSpritePixels(const SpriteSheet& sheet, const render::Sprite& sprite) {
    const SurfacePtr strip = createSpriteStrip(sheet, sprite.id);
    const Rect rect = getStripRect(sprite);
    std::vector<Uint32> pixels;
    for (std::ptrdiff_t y = rect.y; y < rect.getBottom(); ++y) {
        const Uint32* row = static_cast<const Uint32*>(strip->pixels) + y * strip->pitch / 4;
        pixels.insert(pixels.end(), row + rect.x, row + rect.getRight());
    }
    return pixels;
}

std::string encodeSolidPng(Size size, Uint32 argb) {
    const SurfacePtr image{
        SDL_CreateRGBSurfaceWithFormat(0, size.width, size.height, 32, SDL_PIXELFORMAT_ARGB8888)};
    SDL_FillRect(image.get(), nullptr, argb);
    return encodePng(image.get());
}

// A copy of the default sheet and its index.
struct SheetFixture {
    test::TempDirectory directory;

    SheetFixture() {
        for (const char* name : {"sprites.png", "sprites.json"})
            std::filesystem::copy(getDefaultSheetDirectory() / name, directory.getPath());
    }

    // Returns an empty string if loading succeeds.
    std::string getLoadError() const {
        try {
            loadSpriteSheet(directory.getPath());
        } catch (const FileError& error) {
            return error.what();
        }
        return {};
    }
};

constexpr Size version1SheetSize{512, 913};

} // namespace

TEST_CASE("a missing or invalid sheet or index is an error that names the file") {
    SheetFixture fixture;
    const std::string name = GENERATE("sprites.png", "sprites.json");
    const std::filesystem::path file = fixture.directory.write(name, GENERATE("", "invalid", "{}"));
    if (GENERATE(false, true)) std::filesystem::remove(file);
    CHECK(test::contains(fixture.getLoadError(), name + ":"));
}

TEST_CASE("a sheet that is smaller than its index describes is rejected") {
    SheetFixture fixture;
    fixture.directory.write("sprites.png", encodeSolidPng(version1SheetSize, 0));
    CHECK(test::contains(fixture.getLoadError(), "outside the 512x913 image"));
}

TEST_CASE("the strips have the pixels of every frame of the sheet") {
    const SpriteSheet sheet = loadSpriteSheet(getDefaultSheetDirectory());
    const SurfacePtr decoded{IMG_Load(toSdlPath(getDefaultSheetDirectory() / "sprites.png").c_str())};
    const SurfacePtr expected{SDL_ConvertSurfaceFormat(decoded.get(), SDL_PIXELFORMAT_ARGB8888, 0)};
    REQUIRE(expected);
    const auto getRow = [](const SDL_Surface& image, const Rect& area, std::ptrdiff_t y) {
        return std::span{static_cast<const Uint32*>(image.pixels) + (area.y + y) * image.pitch / 4 + area.x,
                         static_cast<std::size_t>(area.width)};
    };
    for (const render::SpriteDefinition& definition : render::spriteDefinitions) {
        const SurfacePtr strip = createSpriteStrip(sheet, definition.id);
        int mismatchCount = 0;
        for (int frame = 0; frame < definition.frames; ++frame) {
            const Rect source = sheet.atlas.getSourceRect(getSprite(definition.id, frame));
            const Rect copy = getStripRect(getSprite(definition.id, frame));
            for (int y = 0; y < source.height; ++y)
                if (!std::ranges::equal(getRow(*strip, copy, y), getRow(*expected, source, y)))
                    ++mismatchCount;
        }
        CAPTURE(definition.name);
        CHECK(mismatchCount == 0);
    }
}

TEST_CASE("a skin replaces the frames that it has, alpha included, and no others") {
    constexpr Uint32 translucentRed = 0x40FF0000;
    render::Image image{render::getSpriteSlot(render::SpriteId::Base).getImageSize()};
    std::ranges::fill(image, render::Color{0xFF, 0, 0, 0x40});
    const SpriteSheet original = loadSpriteSheet(getDefaultSheetDirectory());
    SpriteSheet sheet = loadSpriteSheet(getDefaultSheetDirectory());
    sheet.skin = {std::make_shared<render::SpriteImage>(render::SpriteId::Base, 1, image)};

    CHECK(readSpritePixels(sheet, getSprite(render::SpriteId::Base, 0)) == std::vector(256, translucentRed));
    for (const render::Sprite& other :
         {getSprite(render::SpriteId::Base, 1), getSprite(render::SpriteId::Steel)})
        CHECK(readSpritePixels(sheet, other) == readSpritePixels(original, other));
}

TEST_CASE("terrain that hides a cell's old pixels stays opaque under a transparent skin") {
    using enum render::SpriteId;
    SpriteSheet sheet = loadSpriteSheet(getDefaultSheetDirectory());
    for (const render::SpriteId id : {Ground, Brick, Steel, Water, Ice, Rubble}) {
        const render::SkinSlot& slot = render::getSpriteSlot(id);
        CAPTURE(slot.name);
        sheet.skin = {std::make_shared<render::SpriteImage>(id, 1, render::Image{slot.getImageSize()})};
        CHECK(readSpritePixels(sheet, getSprite(id)).front() == (id == Rubble ? 0 : 0xFF000000));
    }
}

TEST_CASE("no paint decal covers the center of a tank, where the turret identifies the player") {
    const SpriteSheet sheet = loadSpriteSheet(getDefaultSheetDirectory());
    constexpr Rect turretRect{4, 4, 8, 8};
    const auto isVisible = [](Uint32 argb) { return argb >> 24U != 0; };
    for (int frame = 0; frame < getSpriteDefinition(render::SpriteId::Paint).frames; ++frame) {
        CAPTURE(frame);
        const render::Sprite decal = getSprite(render::SpriteId::Paint, frame);
        CHECK(std::ranges::any_of(readSpritePixels(sheet, decal), isVisible));
        CHECK(std::ranges::none_of(readSpritePixels(sheet, decal.getPart(turretRect)), isVisible));
    }
}

TEST_CASE("a draw list is encoded as a PNG of twice its size") {
    render::DrawList list;
    list.fillRect({0, 0, 1, 1}, render::colors::red);
    const std::string bytes = encodePng(list, {3, 2}, getDefaultSheetDirectory());
    CHECK(isPng(bytes));
    CHECK_FALSE(isPng(bytes.substr(0, 7)));
    CHECK_FALSE(isPng("name: My level"));

    CHECK(decodePng(bytes).getSize() == Size{6, 4});
}

} // namespace tankcity::platform
