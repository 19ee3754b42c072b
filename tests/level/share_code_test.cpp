#include "support/level_errors.hpp"
#include "support/random_mission.hpp"
#include "support/shipped_levels.hpp"
#include "support/string_utils.hpp"
#include "support/varied_levels.hpp"
#include "tankcity/core/base62.hpp"
#include "tankcity/core/deflate.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/level/level_payload.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/sim/validation.hpp"

namespace tankcity::test {
namespace {

std::string generateUnicodeText(Random& random) {
    constexpr auto planeStarts =
        std::to_array<char32_t>({U' ', 0xA0, 0x400, 0x2000, 0x4E00, 0xFEFF, 0x1F600});
    std::u32string text;
    for (int count = random.nextInt(30); count > 0; --count) {
        const char32_t start = planeStarts[static_cast<std::size_t>(random.nextInt(planeStarts.size()))];
        text += static_cast<char32_t>(start +
                                      static_cast<char32_t>(random.rollOneIn(4) ? 0 : random.nextInt(95)));
    }
    return encodeUtf8(text);
}

std::string generateBytes(Random& random, int count) {
    std::string bytes;
    for (int index = 0; index < count; ++index) bytes += static_cast<char>(random.nextInt(256));
    return bytes;
}

bool decodesTo(std::string_view text, const sim::Level& expected) {
    const std::optional<level::ParsedLevel> parsed = level::findSharedLevel(text);
    return parsed && parsed->level == expected;
}

std::string captureCodeError(std::string_view text) {
    try {
        return level::findSharedLevel(text) ? "a level" : "no code";
    } catch (const ParseError& error) {
        return error.what();
    }
}

std::string wrapText(std::string_view text, std::size_t width, std::string_view lineBreak) {
    std::string wrapped;
    for (std::size_t offset = 0; offset < text.size(); offset += width)
        (wrapped += text.substr(offset, width)) += lineBreak;
    return wrapped;
}

const sim::Level& getSharedStage() {
    static const sim::Level stage = loadCampaignStage(1);
    return stage;
}

} // namespace

TEST_CASE("Each shipped stage has a share code within its length limit") {
    const auto [pack, lengthLimit] =
        GENERATE(table<std::string, std::size_t>({{"campaign", 400}, {"story", 2000}, {"arenas", 2000}}));
    const std::vector<store::LevelFile> files = loadShippedPack(pack);
    REQUIRE(!files.empty());
    for (const store::LevelFile& file : files) {
        const sim::Level& stage = requireNonNull(file.level);
        const std::string code = level::encodeShareCode(stage);
        CAPTURE(stage.name);
        CHECK(code.size() < lengthLimit);
        CHECK(std::ranges::all_of(code, isBase62Digit));
        CHECK(decodesTo(code, stage));
    }
}

TEST_CASE("Any valid level and author time survive a share code") {
    for (Seed seed = 0; seed < 200; ++seed) {
        CAPTURE(seed);
        Random random{Random::mixBits(seed)};
        sim::Level original =
            seed % 3 == 0 ? generateRandomMissionSetup(seed).level : generateVariedLevel(random);
        if (seed % 2 == 0) chipBricks(original.map, random);
        for (std::string* text : {&original.name, &original.author, &original.description})
            *text = generateUnicodeText(random);
        std::optional<level::AuthorTime> authorTime;
        if (seed % 5 == 0)
            authorTime = {1 + random.nextInt(level::maxAuthorTicks), generateBytes(random, 200)};

        const level::ParsedLevel parsed =
            level::parseLevel(level::encodeShareCode(original, authorTime), "7");
        CHECK(parsed.level == original);
        CHECK(parsed.authorTime == authorTime);
    }
}

TEST_CASE("Stored share codes of version 1 decode to their levels") {
    const std::filesystem::path directory = TANKCITY_CHECKOUT "/tests/level/share_codes";
    const std::vector<store::LevelFile> files = store::readLevelFiles(directory);
    REQUIRE(files.size() == 11);
    for (const store::LevelFile& file : files) {
        CAPTURE(file.getPath());
        const std::string text = io::readFile(file.getPath(), level::maxLevelBytes);
        CHECK(decodesTo(text.substr(3, text.find('\n') - 3), requireNonNull(file.level))); // after "// "
    }

    const level::ParsedLevel parsed = level::parseLevel(
        "TankCity1001z1FbeUHE1q1xo9p8SFlvlryV3flpJXcQc77A9Or5uF51eg2nEd78JlN3aFN1cmkmOXnY09a2WmfckU"
        "f2vI5lEZyqWvD4wud5awPmbFpx730OcevI1WWCCnObd0y2l",
        "");
    for (int mask = 1; mask <= 15; ++mask)
        CHECK(parsed.level.map[{mask, 4}].getPieces() == static_cast<sim::Pieces>(mask));
    CHECK(parsed.authorTime == level::AuthorTime{5000, "proof"});
}

TEST_CASE("A share code survives chat") {
    const std::string code = level::encodeShareCode(getSharedStage());
    for (const std::string_view pattern :
         {"\xEF\xBB\xBF{}\r\n", "try this: {} it is hard", "\"{}\".", "```\n{}\n```", "`{}`", "**{}**",
          "||{}||", "[12:01] <Ada> {}\n[12:02] <Bo> thanks", "TankCity1 is fun, and so is Tank City 2: {}",
          "look{}lol", "https://example.org/TankCity#{}", "«{}» 🙂", "\xFF\xFE broken bytes {}"}) {
        CAPTURE(pattern);
        CHECK(decodesTo(replaceAll(std::string{pattern}, "{}", code), getSharedStage()));
    }
    CHECK(decodesTo("> " + code.substr(0, 60) + "...\n" + code, getSharedStage()));
    for (const std::string_view lineBreak : {"\n", "\r\n> ", "\n>> ", " ", "\u200B", "-\n", "`\n`"})
        for (const std::size_t width : {1U, 5U, 11U, 72U}) {
            CAPTURE(lineBreak, width);
            CHECK(decodesTo(wrapText("see " + code, width, lineBreak) + "thanks", getSharedStage()));
        }
}

TEST_CASE("Chat about the game is not a share code") {
    for (const std::string_view text :
         {"", "TankCity", "TankCity1", "TankCity2027 is out", "Tank City 1 is great",
          "github.com/x/TankCityRemasteredDeluxeEdition"})
        CHECK(captureCodeError(text) == "no code");
}

TEST_CASE("A truncated or mistyped share code is reported as such") {
    const std::string code = level::encodeShareCode(getSharedStage());
    for (std::size_t index = 14; index < code.size(); ++index) {
        CAPTURE(index);
        CHECK(contains(captureCodeError(code.substr(0, index)), formatText("all {} of", code.size())));
        CHECK(contains(captureCodeError(code.substr(0, index) + "\nwhat do you think"), "cut short"));
        CHECK(contains(captureCodeError(std::string{code}.erase(index, 1)), "cut short"));
    }
    for (std::size_t index = 8; index < code.size(); ++index) {
        std::string mistyped = code;
        mistyped[index] = code[index] == '7' ? '8' : '7';
        CAPTURE(index);
        CHECK(contains(captureCodeError(mistyped), "mistyped"));
    }
    CHECK(contains(captureParseError("hello\n" + code.substr(0, 99)), "2:1: the share code is cut short"));
}

TEST_CASE("A share code of a later version asks for an update") {
    CHECK(contains(captureCodeError("TankCity200046abcd"), "later release"));
}

TEST_CASE("A level that quotes a share code in a comment stays itself") {
    const std::string comment = "// after " + level::encodeShareCode(getSharedStage()) + "\n";
    const sim::Level other = loadCampaignStage(2);
    CHECK(level::readLevel(comment + level::writeNativeLevel(other), "") == other);
    CHECK(contains(captureParseError(comment + "pace: 99\n" + createEmptyRows(26)), "pace"));
}

TEST_CASE("An altered level payload is rejected or valid") {
    Random random{1};
    int rejectedCount = 0;
    for (Seed seed = 0; seed < 10; ++seed) {
        const std::string payload = level::encodeLevelPayload(generateRandomMissionSetup(seed).level);
        CHECK_THROWS_AS(level::decodeLevelPayload(payload + 'x'), FormatError);
        CHECK_THROWS_AS(level::decodeLevelPayload(payload.substr(0, payload.size() - 1)), FormatError);
        for (int trial = 0; trial < 100; ++trial) {
            std::string altered = payload;
            altered[static_cast<std::size_t>(random.nextInt(200))] = static_cast<char>(random.nextInt(140));
            try {
                const sim::Level decoded = level::decodeLevelPayload(altered);
                CHECK(!validateLevel(decoded));
            } catch (const FormatError&) {
                ++rejectedCount;
            }
        }
    }
    CHECK(rejectedCount > 100);
}

TEST_CASE("A share code gives no invalid level, control character or text beyond its own length") {
    sim::Level stage = getSharedStage();
    stage.name = "a\x1B[0m\n!";
    CHECK(level::readLevel(level::encodeShareCode(stage), "").name == "a [0m !");
    stage.name.assign(100'000, 'x');
    CHECK(level::readLevel(level::encodeShareCode(stage), "") == stage);
    CHECK(level::encodeShareCode(stage).size() > stage.name.size());
    stage.name = "\xFF";
    CHECK(contains(captureCodeError(level::encodeShareCode(stage)), "not UTF-8"));
    stage.name = "a";
    stage.layout.playerSpawnPoints[0] = {60, 60};
    CHECK(contains(captureCodeError(level::encodeShareCode(stage)), "/layout/starts/0"));
    CHECK_THROWS_WITH(decompressZlib(compressZlib(std::string(101, 'x')), 100), Catch::Contains("exceeds"));
}

TEST_CASE("Base 62 round-trips any bytes, and rejects a number that overflows its group") {
    Random random{2};
    for (int count = 0; count < 30; ++count)
        for (const std::string& bytes :
             {generateBytes(random, count), std::string(static_cast<std::size_t>(count), '\xFF')})
            CHECK(decodeBase62(encodeBase62(bytes)) == bytes);
    for (const std::string_view digits : {"0", "zz", "0000", "zzzzzzzzzzz", "0-"})
        CHECK(!decodeBase62(digits));
}

TEST_CASE("The author-time value round-trips, and an invalid one is rejected") {
    const auto parseValue = [](std::string_view text) {
        const std::u32string decoded = decodeUtf8(text);
        return level::parseAuthorTime({decoded, {}});
    };
    for (int tickCount = 1; tickCount <= level::maxAuthorTicks; tickCount += 119) {
        const level::AuthorTime authorTime{tickCount, "proof"};
        CHECK(parseValue(level::formatAuthorTime(authorTime)) == authorTime);
    }
    CHECK(level::formatAuthorTime({5007, "A"}) == "1:23.45 13");
    for (const std::string_view text :
         {"", "1:23", "1:23.45", "1:60.00 13", "0:00.00 13", "20:00.01 13", "1:23.45 ?"})
        CHECK_THROWS_AS(parseValue(text), ParseError);
}

} // namespace tankcity::test
