#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/random_replay.hpp"
#include "support/seed_count.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/gzip.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/match/replay_player.hpp"
#include "tankcity/render/hud.hpp"
#include "tankcity/render/world_renderer.hpp"
#include "tankcity/sim/hash.hpp"

using namespace tankcity;
using namespace tankcity::match;
using namespace tankcity::test;

namespace {

std::string decompressReplay(const std::string& bytes) {
    std::string text;
    for (GzipLineReader lines{bytes, maxUnpackedReplayBytes};
         const auto line = lines.next(maxUnpackedReplayBytes);)
        text += *line + '\n';
    return text;
}

std::string getReplayError(const std::string& bytes) {
    try {
        readReplay(bytes);
    } catch (const FormatError& error) {
        return error.what();
    }
    return "no error";
}

// One player stands still on an empty classic field for 130 ticks.
std::string createIdleReplayText() {
    const StageSetup setup =
        createInitialSetup(createLevel(""), createMatchConfig(GameMode::Campaign, Roster{}, {}, 1));
    return decompressReplay(writeReplay(makeReplay(setup, std::vector<Inputs>(130), 0)));
}

} // namespace

TEST_CASE("any game reads back from its replay, keyframe for keyframe, and verifies", "[property]") {
    const Replay written = generateRandomReplay(GENERATE(range(0U, scaleSeedCount(16))), 1500);
    const Replay read = readReplay(writeReplay(written));
    CHECK(read.header.setup.level == written.header.setup.level);
    CHECK(read.header.setup.matchInfo.stageNumber == 3);
    CHECK(read.header.timestamp == written.header.timestamp);
    CHECK(read.inputs == written.inputs);
    CHECK(std::ranges::equal(read.keyframes, written.keyframes, {}, computeHash, computeHash));
    CHECK(read.keyframes.at(1).tick == 120);
    CHECK_FALSE(findFirstDifference(read).has_value());
}

TEST_CASE("an absent field takes its default, and an unknown one is ignored") {
    const Replay replay = readReplay(
        compressGzip(replaceAll(createIdleReplayText(), R"("clockTicks":0)", R"("weather":[1,2])")));
    CHECK_FALSE(findFirstDifference(replay).has_value());
}

TEST_CASE("a file that is empty, truncated, corrupt, too new or too large is refused with the cause") {
    const std::string text = createIdleReplayText();
    const std::string bytes = compressGzip(text);
    CHECK(getReplayError("") == "the file is empty");
    CHECK(getReplayError(text) == "this is not a Tank City replay");
    CHECK(getReplayError(compressGzip("{}")) == "this is not a Tank City replay");
    CHECK(contains(getReplayError(bytes + "x"), "corrupt"));
    CHECK(contains(getReplayError(compressGzip(replaceAll(text, R"("version":)", R"("version":9)"))),
                   "from a newer release"));
    CHECK(getReplayError(compressGzip(text.substr(0, text.rfind(R"({"inputs)")))) ==
          "the replay was cut short at tick 120, expected 130 ticks");
    CHECK(contains(getReplayError(compressGzip(text + text)), "past its stated end"));
    CHECK(contains(getReplayError(compressGzip(
                       replaceAll(text, R"("state":)", std::string(70'000, ' ') + R"("state":)"))),
                   "more than the limit"));
    CHECK(contains(getReplayError(compressGzip(
                       replaceAll(text, R"("state":)", R"("state":)" + std::string(10'000, '[')))),
                   "nested more than 32 deep"));
    for (std::size_t length = 2; length < bytes.size(); length += 7)
        CHECK(getReplayError(bytes.substr(0, length)) == "the file was cut short");
    for (std::size_t offset = 10; offset < bytes.size(); offset += 7) {
        std::string flipped = bytes;
        flipped[offset] = static_cast<char>(~flipped[offset]);
        const std::string error = getReplayError(flipped);
        CAPTURE(offset, error);
        // A changed distance can refer to an equal run of bytes, and then nothing is corrupt.
        CHECK((error.starts_with("the file ") || (error == "no error" && decompressReplay(flipped) == text)));
    }
}

TEST_CASE("unpacking stops at the limit") {
    const std::string compressed = compressGzip(std::string(std::size_t{3} << 20U, '\n'));
    CHECK_THROWS_AS((GzipLineReader{compressed, std::size_t{2} << 20U}.verifyRest()), FormatError);
}

TEST_CASE("an invalid field is refused with its path, its value and what was expected") {
    const auto [from, to, expected] = GENERATE(table<std::string, std::string, std::string>({
        {R"("x":64,"y":192)", R"("x":200,"y":192)",
         "stored state 1 is invalid: /state/players/0/position is (200, 192), expected a position inside"},
        {R"("x":64,"y":192)", R"("x":90,"y":192)", "is (90, 192), expected a position that overlaps no wall"},
        {R"("x":64,"y":192)", R"("x":18446744073709551615,"y":192)",
         "/players/0/position/x is 18446744073709551615, expected an integer from"},
        {R"("stars":0)", R"("stars":4)", "/standings/0/stars is 4, expected an integer from 0 to 3"},
        {R"("facing":"up")", R"("facing":"sideways")",
         R"(/players/0/facing is "sideways", expected one of up, right, down, left)"},
        {R"("onIce":false)", R"("onIce":0)", "/onIce is 0, expected true or false"},
        {R"("side":"enemies","number":3)", R"("side":"enemies","number":16)",
         "/enemies/0 is in slot 16, expected an unused slot below 16"},
        {R"("hitsLeft":1)", R"("hitsLeft":2)", "/hitsLeft is 2, expected 1 to 1"},
        {R"("sent":1)", R"("sent":21)", "/state/spawner/sent is 21"},
        {R"("powerUp":null)", R"("powerUp":{"block":{"column":25}})", "/state/powerUp/block is (25, 0)"},
        {R"("bullets":[)", R"("bullets":[{"owner":{"number":1}}],"was":[)", "/owner/number is 1"},
        {R"("tick":120)", R"("tick":121)", "/state/tick is 121, expected 120 (previous tick 0 + 120 inputs)"},
        {R"("120 -)", R"("999999999 - -)", "/inputs has 999999999 ticks, expected 120"},
        {R"("mode":"campaign")", R"("crew":"pair")",
         R"(/standings has 1 entry, but /billing/crew "pair" requires 2)"},
        {R"("mode":"campaign")", R"("mode":"duel")", R"(/billing/mode is "duel", expected "campaign")"},
        {R"("mode":"campaign")", R"("mode":"endless")", "/billing/endlessSeed is null, expected an integer"},
        {R"("team":"first")", R"("team":"second")",
         R"(/billing/players/0/team is "second", expected "first")"},
        {R"("standings":[)", R"("standings":[{},)",
         "/standings has 2 entries, but /billing/players requires at most 1"},
        {R"("scores":[0])", R"("scores":[])", "/scores has 0 entries, but /standings has 1"},
        {R"("scores":[0])", R"("scores":[0,0])", "/scores is [0,0], expected [0]"},
        {R"("scores":[0])", R"("scores":[0,0,0,0,0])",
         "/scores is an array of 5 entries, expected an array of at most 4"},
        {R"("scores":[0])", R"("scores":[9900])", "/scores is [9900], expected [0]"},
        {R"("date":0)", R"("date":999999999999)", "/date is 999999999999, expected at most"},
        {R"("base":{"column":12)", R"("base":{"column":25)", "/level/layout/base is (25, 24)"},
        {"EE", "..", "/level/map/24 is '.' at column 12"},
        {"EE", "E", "expected 26 cells, as in the first row"},
    }));
    const std::string error = getReplayError(compressGzip(replaceAll(createIdleReplayText(), from, to)));
    CAPTURE(error, expected);
    CHECK(contains(error, expected));
}

TEST_CASE("a replay with any number changed is refused, or plays and draws safely", "[property]") {
    constexpr std::array numbers{"0",  "1",   "2",   "3",   "15",         "17", "28",
                                 "63", "200", "255", "511", "1000000000", "-1"};
    const std::string text = decompressReplay(writeReplay(generateRandomReplay(9, 480)));
    Random random{4};
    render::RenderFrame frame;
    int acceptedCount = 0;
    for (int iteration = 0; iteration < 500; ++iteration) {
        const std::size_t start = text.find_first_of(
            "0123456789", static_cast<std::size_t>(random.nextInt(static_cast<int>(text.size()))));
        if (start == std::string::npos) continue;
        std::string changed = text;
        changed.replace(start, text.find_first_not_of("0123456789", start) - start,
                        numbers[static_cast<std::size_t>(random.nextInt(numbers.size()))]);
        try {
            const Replay replay = readReplay(compressGzip(changed));
            findFirstDifference(replay);
            ReplayPlayer player{replay};
            for (Events events; !player.isFinished(); player.advance(events)) {
                if (player.getTick() % keyframeIntervalTicks != 0) continue;
                frame.clear();
                render::drawHud(frame, player.getWorld(), {.mode = replay.header.setup.matchInfo.mode});
                render::WorldRenderer{}.draw(frame, player.getWorld(), replay.header.setup.level);
            }
            ++acceptedCount;
        } catch (const FormatError&) {
            continue;
        }
    }
    CHECK(acceptedCount > 100);
    CHECK(acceptedCount < 450);
}
