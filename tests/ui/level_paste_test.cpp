#include "app/app_driver.hpp"
#include "support/author_runs.hpp"
#include "support/random_mission.hpp"
#include "support/varied_levels.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/ui/level_paste.hpp"

namespace tankcity::test {
namespace {

struct PasteFixture {
    TempDirectory data;
    std::filesystem::path directory = data.getPath() / "levels";
    render::AudioCommands audio;
    ui::Toast toast{audio};
    FakeClipboard clipboard;

    ui::PastedLevel pasteText(std::string_view text, std::span<const store::LevelFile> knownFiles = {}) {
        const std::optional<ui::PastedLevel> pasted = ui::pasteLevel(text, directory, knownFiles, toast);
        REQUIRE(pasted);
        return pasted.value_or(ui::PastedLevel{});
    }

    std::string getToastText() const {
        const auto frame = std::make_unique<render::RenderFrame>();
        toast.draw(frame->overlayLayer);
        std::string text;
        for (const RenderedText& rendered : listRenderedText(*frame)) text += rendered.text + '\n';
        return text;
    }

    store::LevelFile writeLevel(std::string_view text) {
        store::LevelFile file{{data.write("other/level.txt", text)}};
        file.read();
        return file;
    }
};

} // namespace

TEST_CASE_METHOD(PasteFixture, "A pasted code is stored exactly, and only once") {
    constexpr auto names =
        std::to_array<std::string_view>({"7", "Moat", "Moat", "", " padded ", "../../up", "CON",
                                         "\"q\", pace: 3", "坦克 🙂", "pack", "a // b"});
    for (Seed seed = 0; seed < 2 * names.size(); ++seed) {
        Random random{seed};
        sim::Level original =
            seed % 2 == 0 ? generateRandomMissionSetup(seed).level : generateVariedLevel(random);
        if (seed % 3 == 0) chipBricks(original.map, random);
        original.name = names[seed % names.size()];
        CAPTURE(seed, original.name);
        const std::string code = level::encodeShareCode(original);

        const ui::PastedLevel first = pasteText("try " + code);
        CHECK(first.isNew);
        CHECK(first.file.parent_path() == directory);
        CHECK(*store::loadLevel(first.file) == original);
        const ui::PastedLevel second = pasteText(code);
        CHECK(!second.isNew);
        CHECK(second.file == first.file);
    }
}

TEST_CASE_METHOD(PasteFixture, "A pasted level never replaces one of the same name") {
    const std::filesystem::path first = pasteText(createCorridorLevel("Moat")).file;
    const std::string firstText = io::readFile(first, level::maxLevelBytes);
    CHECK(level::isNativeLevel(firstText));
    CHECK(pasteText("pace: 3\n" + createCorridorLevel("Moat")).file != first);
    CHECK(io::readFile(first, level::maxLevelBytes) == firstText);
}

TEST_CASE_METHOD(PasteFixture, "Pasting finds the level in another directory, unless that file has changed") {
    const std::array knownFiles{writeLevel(createCorridorLevel("Moat"))};
    CHECK(pasteText(createCorridorLevel("Moat"), knownFiles).file == knownFiles[0].getPath());
    writeLevel(createCorridorLevel("Ditch"));
    CHECK(pasteText(createCorridorLevel("Moat"), knownFiles).isNew);
}

TEST_CASE_METHOD(PasteFixture, "Pasting keeps only a verified author time") {
    const sim::Level corridor = level::readLevel(createCorridorLevel("Moat"), "");
    const level::AuthorTime authorTime = recordAuthorTime(corridor);
    const auto pasteWith = [&](const std::optional<level::AuthorTime>& time) {
        return store::parseLevelFile(pasteText(level::encodeShareCode(corridor, time)).file).authorTime;
    };
    CHECK(!pasteWith(level::AuthorTime{1, authorTime.proof}));
    CHECK(pasteWith(authorTime) == authorTime);
}

TEST_CASE_METHOD(PasteFixture, "A failed paste names the cause, and writes nothing") {
    const std::string code = level::encodeShareCode(level::readLevel(createCorridorLevel("Moat"), ""));
    const std::vector<std::pair<std::string, std::string>> cases{
        {" \n", "holds no text"},
        {"see you at 8", "neither a level's text nor a code"},
        {code.substr(0, 40), "cut short"},
        {"Ada: here\npace: 99\n" + createCorridorLevel("Moat"), "pace must be"},
        {std::string(level::maxLevelBytes + 1, '.'), "too large"}};
    for (const auto& [text, expected] : cases) {
        CHECK(!ui::pasteLevel(text, directory, {}, toast));
        CAPTURE(getToastText());
        CHECK(getToastText().contains(expected));
    }
    CHECK(!std::filesystem::exists(directory));

    data.write("levels", "a file");
    CHECK(!ui::pasteLevel(code, directory, {}, toast));
    CHECK(getToastText().contains("The level was not added"));
}

TEST_CASE_METHOD(PasteFixture, "Copying a code gives its length, or the clipboard's error") {
    const store::LevelFile file = writeLevel(createCorridorLevel("Moat"));
    ui::copyShareCode(file, clipboard, toast);
    CHECK(clipboard.text == level::encodeShareCode(requireNonNull(file.level)));
    CHECK(getToastText().contains(formatText("{} characters", clipboard.text.size())));

    clipboard.writeError = "no display";
    ui::copyShareCode(file, clipboard, toast);
    CHECK(getToastText().contains("no display"));
}

TEST_CASE_METHOD(PasteFixture, "Copying a long code again leaves out the author time") {
    const sim::Level corridor = level::readLevel(createCorridorLevel("Moat"), "");
    Random random{1};
    sim::Level longLevel = corridor;
    while (level::encodeShareCode(longLevel).size() < level::maxChatMessageLength - 30)
        longLevel.description +=
            encodeUtf8(std::u32string(1, static_cast<char32_t>(0x4E00 + random.nextInt(9000))));
    const level::AuthorTime authorTime = recordAuthorTime(corridor);

    for (const sim::Level& stage : {corridor, longLevel}) {
        const store::LevelFile file = writeLevel(level::writeNativeLevel(stage, authorTime));
        ui::copyShareCode(file, clipboard, toast);
        CHECK(level::parseLevel(clipboard.text, "").authorTime == authorTime);
        ui::copyShareCode(file, clipboard, toast);
        CHECK(level::parseLevel(clipboard.text, "").authorTime.has_value() == (stage == corridor));
        CHECK(clipboard.text.size() <= level::maxChatMessageLength);
    }
}

} // namespace tankcity::test
