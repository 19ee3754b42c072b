#include "app/app_driver.hpp"
#include "app/online_match_fixture.hpp"
#include "support/catch.hpp"
#include "support/operating_system.hpp"
#include "support/pack_archives.hpp"
#include "support/skin_fixtures.hpp"
#include "support/storage_faults.hpp"
#include "support/wait_until.hpp"
#include "tankcity/store/pack_export.hpp"
#include "tankcity/ui/skin_directory.hpp"

#include <sys/stat.h>

namespace tankcity::test {
namespace {

std::optional<render::Color> findSkinColor(AppDriver& game, render::SpriteId id) {
    std::optional<render::Color> color;
    for (const render::SpriteImagePtr& sprite : game.getApp().getSkinSprites())
        if (sprite->id == id) color = sprite->image[{}];
    return color;
}

// Skins load on another thread.
void waitForSkinColor(AppDriver& game, render::SpriteId id, std::optional<render::Color> expectedColor) {
    waitUntil([&] { return findSkinColor(game.runTicks(1), id) == expectedColor; });
}

AppDriver& waitForSkinText(AppDriver& game, std::string_view text) {
    waitUntil([&] { return game.runTicks(1).containsText(text); });
    return game;
}

// Its steel is red.
std::filesystem::path writeSkinnedPack(AppDriver& game) {
    game.data.write("levels/red/pack.txt", "title: Red Pack");
    game.data.write("levels/red/levels/1.txt", createCorridorLevel("One"));
    game.data.write("levels/red/levels/2.txt", createCorridorLevel("Two"));
    game.data.write("levels/red/skin/steel.png", encodeFilledPng(render::SpriteId::Steel));
    return game.data.getPath() / "levels/red";
}

std::filesystem::path writePackZip(AppDriver& game, const std::filesystem::path& pack) {
    return game.data.write("levels/red.zip", archiveDirectory(pack).bytes);
}

AppDriver& startPack(AppDriver& game, const std::filesystem::path& pack) {
    game.getApp().handleRequest(
        ui::StartMatch{game.getApp().getSessions().loadSession(pack, game.getApp().getToast()).value()});
    return game;
}

AppDriver& openSkinOf(AppDriver& game, const std::filesystem::path& pack) {
    game.getApp().handleRequest(ui::OpenSkin{pack});
    return game.runTicks(1);
}

} // namespace

TEST_CASE("a pack's skin wins over the user's in play, on the results and when continued, and then ends") {
    AppDriver game;
    game.data.write("skin/steel.png", encodeFilledPng(render::SpriteId::Steel, render::colors::blue));
    std::filesystem::path pack = writeSkinnedPack(game);
    if (GENERATE(false, true)) pack = writePackZip(game, pack);
    waitForSkinColor(game, render::SpriteId::Steel, render::colors::blue);

    startPack(game, pack).skipStageIntro();
    waitForSkinColor(game, render::SpriteId::Steel, render::colors::red);
    CHECK(findSkinColor(game.winStage(), render::SpriteId::Steel) == render::colors::red);

    waitForSkinColor(game.relaunch(), render::SpriteId::Steel, render::colors::blue);
    waitForSkinColor(game.confirm().skipStageIntro(), render::SpriteId::Steel, render::colors::red);
    game.escape().clickText("SAVE AND QUIT");
    waitUntil([&] { return game.runTicks(1).isTitleShown(); });
    CHECK(findSkinColor(game, render::SpriteId::Steel) == render::colors::blue);
}

TEST_CASE("a pack's skin applies in the editor, and follows its files") {
    AppDriver game;
    const std::filesystem::path pack = writeSkinnedPack(game);
    game.getApp().handleRequest(ui::OpenEditor{pack / "levels/1.txt"});
    waitForSkinColor(game, render::SpriteId::Steel, render::colors::red);
    game.data.write("levels/red/skin/steel.png",
                    encodeFilledPng(render::SpriteId::Steel, render::colors::mint) + "longer");
    waitForSkinColor(game, render::SpriteId::Steel, render::colors::mint);
    game.data.write("levels/red/skin/steel.png", "damaged");
    waitForSkinText(game, "Skin file not used: steel.png");
    CHECK(game.getApp().getSkinSprites().empty());
}

TEST_CASE("an online host has the pack's skin, and its guest does not", "[online]") {
    OnlinePair pair;
    pair.start(writeSkinnedPack(pair.host));
    waitForSkinColor(pair.host, render::SpriteId::Steel, render::colors::red);
    CHECK(pair.guest.getApp().getSkinSprites().empty());
    pair.host.getApp().handleRequest(ui::LeaveRoom{});
    CHECK(pair.host.getApp().getSkinSprites().empty());
}

TEST_CASE("a pack's font applies in play, and not in a menu") {
    AppDriver game;
    const std::filesystem::path pack = writeSkinnedPack(game);
    game.data.write("levels/red/skin/bold-font.png", encodeFilledPng(render::SpriteId::BoldFont));
    waitForSkinColor(startPack(game, pack).skipStageIntro(), render::SpriteId::BoldFont, render::colors::red);
    REQUIRE(game.escape().containsText("PAUSED"));
    CHECK_FALSE(findSkinColor(game, render::SpriteId::BoldFont));
    CHECK(findSkinColor(game, render::SpriteId::Steel) == render::colors::red);
}

TEST_CASE("the mouse alone recolors a sprite and selects the battle music") {
    AppDriver game;
    game.clickText("Options").clickText("SOUND").clickText("Skin and music...").runTicks(1);
    game.clickText("Choose battle music")
        .clickText("change")
        .runTicks(2)
        .clickText("battle-river")
        .runTicks(20);
    REQUIRE(game.output.previewSound);
    CHECK((game.output.previewSound->bytes == readShippedSound("battle-river.ogg")));
    waitForSkinText(game.clickText("select"), "replaced");
    waitUntil([&] { return game.runTicks(1).getApp().getSkinSounds() != render::SoundOverrides{}; });
    CHECK((game.getApp()
               .getSkinSounds()
               .battleTracks[render::BattleTrack::Citadel][render::MusicIntensity::Urgent]
               ->bytes == readShippedSound("battle-river.ogg")));

    game.getApp().getToast().dismiss();
    game.clickText("Sprites").clickText("change").runTicks(2).clickText("RECOLOUR").runTicks(2);
    game.click({300, 141}).clickText("Save in the skin");
    waitUntil([&] { return !game.runTicks(1).getApp().getSkinSprites().empty(); });
    const render::Image original =
        platform::getSkinCodec().loadBuiltInSprites(getShippedAssetDirectory())[0]->image;
    CHECK((game.getApp().getSkinSprites()[0]->image == shiftColors(original, {.hueDegrees = 20})));
}

TEST_CASE("a dropped or pasted file is added under its name, or under the one that the player selects") {
    AppDriver game;
    const std::filesystem::path pack = writeSkinnedPack(game);
    waitForSkinText(openSkinOf(game, pack), "replaced")
        .dropFile(game.data.write("Base.PNG", encodeFilledPng(render::SpriteId::Base)));
    waitForSkinText(game, "Base.PNG now replaces base.");
    CHECK(std::filesystem::exists(pack / "skin/base.png"));

    game.clipboard.text = pathToUtf8(game.data.write("my song.ogg", encodeConstantWav(0.1)));
    waitForSkinText(game.tapKey("v", {.control = true}), "What does my song.ogg replace?").confirm();
    waitForSkinText(game, "my song.ogg now replaces battle.");
    CHECK(std::filesystem::exists(pack / "skin/battle.wav"));

    waitForSkinText(game.dropFile(game.data.write("steel.png", encodeFilledPng({3, 3}))),
                    "steel.png: 3x3 pixels, expected a PNG of 8x8");
    CHECK(io::readFile(pack / "skin/steel.png", 1000) == encodeFilledPng(render::SpriteId::Steel));
}

TEST_CASE("a file of the skin that is added for another sprite is copied") {
    AppDriver game;
    const std::filesystem::path pack = writeSkinnedPack(game);
    game.clipboard.text =
        pathToUtf8(game.data.write(pack / "skin" / GENERATE("brick.png", "spare.png"),
                                   encodeFilledPng(render::SpriteId::Steel, render::colors::blue)));
    waitForSkinText(openSkinOf(game, pack), "replaced")
        .sendAction(input::UiAction::First)
        .sendAction(input::UiAction::Down);
    waitForSkinText(game.confirm(), "Change steel.png:")
        .clickText("USE A FILE")
        .runTicks(2)
        .sendAction(input::UiAction::Confirm);
    waitForSkinText(game, "now replaces steel.");
    CHECK(io::readFile(pathFromUtf8(game.clipboard.text), 1000) ==
          io::readFile(pack / "skin/steel.png", 1000));
}

TEST_CASE("a misnamed file of the skin is renamed when the player says what it replaces") {
    AppDriver game;
    const std::filesystem::path file =
        game.data.write("skin/stel.png", encodeFilledPng(render::SpriteId::Steel));
    waitForSkinText(openSkinOf(game, {}), "not used").sendAction(input::UiAction::First).confirm();
    waitForSkinText(game, "SAY WHAT IT REPLACES").clickText("SAY WHAT IT REPLACES").runTicks(2).confirm();
    waitForSkinText(game, "stel.png now replaces steel.");
    CHECK_FALSE(std::filesystem::exists(file));
}

TEST_CASE("the error of a skin with too many files cannot be removed as a file") {
    AppDriver game;
    for (std::size_t index = 0; index <= ui::maxSkinFileCount; ++index)
        game.data.write(formatText("skin/{}.png", index), "");
    waitForSkinText(openSkinOf(game, {}), "501 files").sendAction(input::UiAction::First);
    game.sendAction(GENERATE(input::UiAction::Delete, input::UiAction::Confirm));
    CHECK_FALSE(waitForSkinText(game, "OPEN THE SKIN'S FOLDER").containsText("REMOVE"));
    CHECK(std::filesystem::exists(game.data.getPath() / "skin/0.png"));
}

TEST_CASE("a song is chosen from the downloads, where only sounds are listed") {
    AppDriver game;
    game.data.write("Downloads/song.ogg", encodeConstantWav(0.1));
    game.data.write("Downloads/photo.png", "");
    openSkinOf(game, {}).sendAction(input::UiAction::Down).confirm();
    waitForSkinText(game, "My own file").confirm();
    CHECK_FALSE(waitForSkinText(game, "song.ogg").containsText("photo.png"));
    waitForSkinText(game.confirm(), "song.ogg now replaces battle.");
}

TEST_CASE("a typed path that names no usable file is reported, and can be corrected") {
    const auto [text, expectedMessage] = GENERATE(
        table<std::string, std::string>({{getRootName() + "/absent/steel.png", "That file was not found"},
                                         {"steel", "That is not the path"}}));
    AppDriver game;
    openSkinOf(game, {}).sendAction(input::UiAction::Down).sendAction(input::UiAction::Down).confirm();
    waitForSkinText(game, "Type a path").confirm();
    waitForSkinText(game, "Paste or type").typeText(text).sendAction(input::UiAction::Confirm);
    CHECK(game.containsText(expectedMessage));
    CHECK(waitForSkinText(game, "Paste or type").containsText(text));
}

TEST_CASE("the recolor shortcut asks only for the sprite") {
    AppDriver game;
    waitForSkinText(openSkinOf(game, {}).confirm(), "Recolour which sprite?").confirm();
    waitForSkinText(game, "Save in the skin");
}

#ifndef _WIN32 // it has no FIFOs
TEST_CASE("a dropped FIFO is refused") {
    AppDriver game;
    const std::filesystem::path file = game.data.getPath() / GENERATE("steel.png", "unknown.png");
    REQUIRE(mkfifo(file.c_str(), 0600) == 0);
    waitForSkinText(openSkinOf(game, {}).dropFile(file), "not a regular file");
}
#endif

TEST_CASE("a removed or replaced file of a skin can be restored") {
    AppDriver game;
    const std::filesystem::path pack = writeSkinnedPack(game);
    waitForSkinText(openSkinOf(game, pack), "replaced");
    if (GENERATE(false, true)) {
        waitForSkinText(game.sendAction(input::UiAction::First).tapKey("delete"), "Removed from the skin");
        CHECK_FALSE(std::filesystem::exists(pack / "skin/steel.png"));
    } else {
        game.dropFile(
            game.data.write("steel.png", encodeFilledPng(render::SpriteId::Steel, render::colors::blue)));
        waitForSkinText(game, "Saved in the skin");
    }
    game.sendAction(input::UiAction::Secondary).runTicks(2).clickText("RESTORE THE LAST FILE");
    waitForSkinText(game, "Restored");
    CHECK(io::readFile(pack / "skin/steel.png", 1000) == encodeFilledPng(render::SpriteId::Steel));
}

TEST_CASE("on a full disk the error names the skin's file, which stays as it was") {
    AppDriver game;
    const std::filesystem::path pack = writeSkinnedPack(game);
    const std::filesystem::path source =
        game.data.write("blue/steel.png", encodeFilledPng(render::SpriteId::Steel, render::colors::blue));
    waitForSkinText(openSkinOf(game, pack), "replaced");
    {
        const FullDisk fullDisk;
        waitForSkinText(game.dropFile(source), "steel.png: cannot write it");
    }
    CHECK(io::readFile(pack / "skin/steel.png", 1000) == encodeFilledPng(render::SpriteId::Steel));
}

TEST_CASE("the skin of a zip is listed, and cannot be changed") {
    AppDriver game;
    waitForSkinText(openSkinOf(game, writePackZip(game, writeSkinnedPack(game))), "replaced");
    CHECK(game.containsLabels({"Red Pack", "read-only"}));
    CHECK(game.tapKey("delete").containsText("This skin is read-only"));
}

} // namespace tankcity::test
