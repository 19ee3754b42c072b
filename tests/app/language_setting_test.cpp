#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "support/label_set.hpp"
#include "tankcity/ui/option_table.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

// From the first row of the options, with the system's language selected.
AppDriver& selectLanguageOption(AppDriver& game, Language language) {
    for (int index = 0; index <= static_cast<int>(language); ++index) game.sendAction(input::UiAction::Right);
    return game;
}

// Returns the active language of a second application on the same data directory.
Language launchWithLanguage(AppDriver& game, app::LaunchLanguage language) {
    game.terminate();
    const app::App application{{game.levels.getPath(), game.data.getPath()},
                               1,
                               game.clipboard,
                               game.machine,
                               io::getUnixTime,
                               language};
    return getActiveLanguage();
}

} // namespace

TEST_CASE("the first option changes the language at once, and names each in itself") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Options);
    for (const LanguageInfo& info : languageInfos) {
        game.sendAction(input::UiAction::Right);
        CHECK(getActiveLanguage() == info.language);
        CHECK(game.containsText(info.nativeName));
        CHECK(countSprites(game.getFrame().backgroundLayer, ui::languageSymbol) == 1);
        CHECK(game.containsText(translate("OPTIONS")));
    }
    game.sendAction(input::UiAction::Right);
    CHECK(game.getSettings().language == std::nullopt);
    CHECK(getActiveLanguage() == Language::English);
}

TEST_CASE("in English the title and the options draw no glyph of the bitmap fonts") {
    AppDriver game;
    const auto checkGlyphs = [&] {
        forEachLabel(game.getFrame(), [](std::string_view text, const render::TextBlock& /*block*/) {
            CAPTURE(text);
            while (!text.empty())
                CHECK(render::findSpriteGlyph(render::popCodePoint(text), render::Font::Text));
        });
    };
    REQUIRE(game.runTicks(1).isTitleShown());
    CHECK(countSprites(game.getFrame().backgroundLayer, ui::languageSymbol) == 1);
    checkGlyphs();
    game.selectTitleEntry(TitleEntry::Options);
    for (std::size_t index = 0; index < ui::getOptionSections().size(); ++index) {
        checkGlyphs();
        game.sendAction(input::UiAction::PageDown);
    }
}

TEST_CASE("the setting overrides the system's language, and --language overrides both for one launch") {
    using enum Language;
    AppDriver game;
    CHECK(launchWithLanguage(game, {.system = Japanese}) == Japanese);
    CHECK(launchWithLanguage(game, {.system = Japanese, .requested = German}) == German);
    CHECK(game.relaunch().getSettings().language == std::nullopt);
    selectLanguageOption(game.selectTitleEntry(TitleEntry::Options), Russian);
    CHECK(launchWithLanguage(game, {.system = Japanese}) == Russian);
    CHECK(launchWithLanguage(game, {.system = Japanese, .requested = English}) == English);
    CHECK(game.relaunch().getSettings().language == Russian);
}

TEST_CASE("an unknown language in the settings is reported, and the other settings are kept") {
    const auto result = store::readSettings(
        R"({"format": "Tank City settings", "version": 3, "language": "tlh", "speed": 70})");
    CHECK(result.value.language == std::nullopt);
    CHECK(result.value.speed == 70);
    REQUIRE(result.errors.size() == 1);
    CHECK(result.errors.front().contains("/language"));
}

TEST_CASE("after a change of language, each screen is as in a game that was launched in it") {
    const auto describeScreens = [](bool isChangedInPlay) {
        AppDriver game;
        game.levels.write("typo", "name: Typo\nsize: nonsense\n");
        if (!isChangedInPlay) game.getSettings().language = Language::Russian;
        app::App& application = game.relaunch().getApp();
        const auto describeBrowser = [&] {
            application.handleRequest(ui::ReturnToMenu{});
            application.handleRequest(ui::OpenScreen{ui::ScreenId::CustomLevels});
            return game.runTicks(10).sendAction(input::UiAction::Down).runTicks(10).describeScreen();
        };
        describeBrowser(); // fills any cache
        application.handleRequest(ui::StartMatch{application.getSessions().createEndlessSession(1)});
        game.skipStageIntroAndSpawn().escape();
        application.handleRequest(ui::OpenScreen{ui::ScreenId::Options});
        if (isChangedInPlay) selectLanguageOption(game, Language::Russian);
        std::string text = game.escape().describeScreen();
        CHECK(text.contains(translate("PAUSED")));
        text += game.escape().describeScreen();
        text += describeBrowser();
        return text;
    };
    const std::string expected = describeScreens(false);
    CHECK(expected.contains("typo"));
    CHECK(describeScreens(true) == expected);
}

TEST_CASE("a change of language dismisses a toast in the old one, and the title follows") {
    AppDriver game;
    game.startGame().escape().clickText("SAVE AND QUIT").runUntilText("CONTINUE");
    game.selectTitleEntry(TitleEntry::Options).getApp().getToast().showWarning("Old text", {});
    selectLanguageOption(game, Language::SimplifiedChinese).escape();
    CHECK_FALSE(game.containsText("Old text"));
    const std::string changed = game.sendAction(input::UiAction::First).describeScreen();
    CHECK(changed == game.relaunch().runTicks(1).describeScreen());
}
