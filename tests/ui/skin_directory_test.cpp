#include "support/catch.hpp"
#include "support/skin_fixtures.hpp"
#include "support/string_utils.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/ui/skin_directory.hpp"
#include "tankcity/ui/skin_template.hpp"

#include <sys/stat.h>

namespace tankcity::ui {
namespace {

LoadedSkin loadTestSkin(const test::TempDirectory& pack, const LoadedSkin& previous = {}) {
    return loadSkin(platform::getSkinCodec(), pack.getPath(), previous);
}

} // namespace

TEST_CASE("a skin's files are found under the names that people give them") {
    test::TempDirectory pack;
    pack.write(GENERATE("skin/Brick_Edge.PNG", "Skin/brick edge.png", "SKIN/brick-edge.png.png"),
               test::encodeFilledPng(render::SpriteId::BrickEdge));
    const std::filesystem::path directory = findSkinDirectory(pack.getPath());
    for (const char* ignoredName :
         {"._brick.png", "_guide.png", "brick.xcf", "notes.txt", "Thumbs.db", ".trash/a.png"})
        pack.write(directory / ignoredName, "other");
    pack.write(directory / "Shot.OGG", test::encodeConstantWav(0.1));

    const LoadedSkin skin = loadTestSkin(pack);
    CHECK(skin.listProblems().empty());
    REQUIRE(skin.listSprites().size() == 1);
    CHECK(skin.listSprites()[0]->id == render::SpriteId::BrickEdge);
    CHECK(skin.listSounds().contains("shot"));
}

TEST_CASE("the stored skins of a data directory, a pack and a zip still load") {
    const std::filesystem::path dataDirectory =
        std::filesystem::path{TANKCITY_CHECKOUT} / "tests/stored/3/library";
    for (const char* parent : {".", "levels/moats", "levels/gift.zip"}) {
        const LoadedSkin skin = loadSkin(platform::getSkinCodec(), dataDirectory / parent);
        CAPTURE(parent, skin.listProblems());
        CHECK(skin.listSprites().size() + skin.listSounds().size() == 1);
    }
}

TEST_CASE("an unusable file of a skin is named with its cause, and the others are used") {
    const auto [fileName, bytes, expectedProblem] = GENERATE(table<std::string, std::string, std::string>({
        {"base.png", test::encodeFilledPng({16, 16}),
         "base.png: 16x16 pixels, expected a PNG of 32x16 (2 frames of 16x16)"},
        {"base.png", test::encodeFilledPng({1, 1}).replace(16, 8, 8, '\x7F'), "2139062143x2139062143 pixels"},
        {"base.png", test::encodeFilledPng({32, 16}).substr(0, 45),
         "a damaged PNG file, expected a PNG of 32x16"},
        {"sand.jpg", "\xFF\xD8\xFF", "sand.jpg: not a PNG file, expected a PNG of 16x16"},
        {"base.png", std::string(maxSkinImageBytes + 1, ' '), "base.png: "},
        {"brik.png", "", "brik.png: no sprite has this name (did you mean brick.png?)"},
        {"My Great Song.mp3", "", "(battle music is battle.mp3)"},
        {"steel.tga", "", "steel.tga: steel.png replaces the same thing"},
        {"sounds/shot.wav", "", "sounds: a folder"},
        {"sprites.png", test::encodeFilledPng({8, 8}), "sprites.png: its index sprites.json"},
        {"sprites.png", test::encodeFilledPng({1025, 1}), "expected at most 1024x4096"},
    }));
    test::TempDirectory pack;
    pack.write("skin/steel.png", test::encodeFilledPng(render::SpriteId::Steel));
    pack.write("skin/" + fileName, bytes);
    const LoadedSkin skin = loadTestSkin(pack);
    REQUIRE(skin.listProblems().size() == 1);
    CAPTURE(skin.listProblems());
    CHECK(test::contains(skin.listProblems()[0], expectedProblem));
    CHECK(skin.listSprites().size() == 1);
}

#ifndef _WIN32 // it has no FIFOs
TEST_CASE("a FIFO in a skin, or a link to one, is not opened") {
    test::TempDirectory pack;
    const std::string fileName = GENERATE("steel.png", "shot.wav", "sprites.png", "sprites.json");
    pack.write("skin/notes.txt", "");
    if (fileName == "sprites.json") pack.write("skin/sprites.png", test::encodeFilledPng({8, 8}));
    const std::filesystem::path file = pack.getPath() / "skin" / fileName;
    const std::filesystem::path fifo = GENERATE(false, true) ? file : pack.getPath() / "fifo";
    REQUIRE(mkfifo(fifo.c_str(), 0600) == 0);
    if (fifo != file) std::filesystem::create_symlink(fifo, file);
    const std::vector<std::string> problems = loadTestSkin(pack).listProblems();
    REQUIRE(problems.size() == 1);
    CHECK(problems[0].ends_with(fileName + ": not a regular file"));
}
#endif

TEST_CASE("a skin with too many files is refused") {
    test::TempDirectory pack;
    for (std::size_t index = 0; index <= maxSkinFileCount; ++index)
        pack.write(formatText("skin/{}.png", index), "");
    CHECK(loadTestSkin(pack).listProblems() ==
          std::vector<std::string>{"skin: 501 files, expected at most 500"});
}

TEST_CASE("a sheet in the layout of version 1.0.0 loads as a skin, under the single sprites") {
    test::TempDirectory pack;
    pack.write("skin/sprites.png", test::encodeFilledPng({512, 913}, render::colors::blue));
    pack.write("skin/base.png", test::encodeFilledPng(render::SpriteId::Base));
    std::filesystem::copy(std::filesystem::path{TANKCITY_CHECKOUT} / "docs/sprites-1.0.0.json",
                          pack.getPath() / "skin/sprites.json");
    const LoadedSkin skin = loadTestSkin(pack);
    REQUIRE(skin.listProblems().empty());
    const render::SkinSprites sprites = skin.listSprites();
    const auto gun = std::ranges::find(sprites, render::getPowerUpSpriteId(sim::PowerUpKind::Gun),
                                       &render::SpriteImage::id);
    REQUIRE(gun != sprites.end());
    CHECK((*gun)->image[{}] == render::colors::blue);
    CHECK_FALSE(std::ranges::contains(sprites, render::SpriteId::NarrowFont, &render::SpriteImage::id));
    CHECK(sprites.back()->image[{}] == render::colors::red);
}

TEST_CASE("reloading a skin keeps its unchanged sounds, so that music does not restart") {
    test::TempDirectory pack;
    pack.write("skin/battle.wav", test::encodeConstantWav(0.1));
    pack.write("skin/shot.wav", test::encodeConstantWav(0.1));
    const LoadedSkin before = loadTestSkin(pack);
    pack.write("skin/shot.wav", test::encodeConstantWav(0.2));
    const LoadedSkin after = loadTestSkin(pack, before);
    CHECK(after.listSounds().at("battle") == before.listSounds().at("battle"));
    CHECK(after.listSounds().at("shot") != before.listSounds().at("shot"));
}

TEST_CASE("the template is a valid skin of the built-in sprites, and keeps an edited file") {
    // Encoding the guide takes a second, so its labels are written instead.
    render::SkinCodec codec = platform::getSkinCodec();
    codec.renderPng = [](const render::DrawList& list, Size size,
                         const std::filesystem::path& /*assetDirectory*/) {
        std::string labels;
        for (const render::DrawCommand& command : list.getCommands())
            if (const auto* block = command.getIf<render::TextBlock>();
                block != nullptr && !block->isTruncated &&
                Rect{0, 0, size.width, size.height}.contains(command.destination))
                labels += list.getText(*block);
        return labels;
    };
    test::TempDirectory pack;
    pack.write("skin/steel.png", test::encodeFilledPng(render::SpriteId::Steel));
    exportSkinTemplate(codec, test::getShippedAssetDirectory(), pack.getPath() / "skin");

    const LoadedSkin skin = loadTestSkin(pack);
    CHECK(skin.listProblems().empty());
    REQUIRE(skin.listSprites().size() == render::spriteCount);
    const render::SkinSprites builtIn = codec.loadBuiltInSprites(test::getShippedAssetDirectory());
    for (const render::SpriteImagePtr& sprite : skin.listSprites())
        CHECK((sprite->image == builtIn[static_cast<std::size_t>(sprite->id)]->image) ==
              (sprite->id != render::SpriteId::Steel));
    const std::string guideLabels = io::readFile(pack.getPath() / "skin/_guide.png", maxSkinImageBytes);
    for (const render::SkinSlot& slot : render::getSpriteSlots()) {
        CHECK(guideLabels.contains(formatText("{}.png  {}x", slot.name, slot.getImageSize().width)));
        CHECK(guideLabels.contains(slot.description));
    }
    const std::string soundList = io::readFile(pack.getPath() / "skin/_sounds.txt", maxSkinImageBytes);
    for (const render::SkinSlot& slot : render::getSoundSlots())
        CHECK(test::contains(soundList, formatText(" {} ", slot.name)));
}

} // namespace tankcity::ui
