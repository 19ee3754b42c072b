#include "support/catch.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/render/sprite_atlas.hpp"

#include <set>
#include <string>

namespace tankcity::render {
namespace {

constexpr Size sampleImageSize{100, 50};

// Returns an empty string if parsing succeeds.
std::string getIndexError(const auto& parseIndex, std::string_view indexJson) {
    try {
        parseIndex(indexJson, sampleImageSize);
    } catch (const SpriteIndexError& error) {
        return error.what();
    }
    return {};
}

} // namespace

TEST_CASE("the atlas resolves a frame and a part of a frame by the sprite's name") {
    const SpriteAtlas atlas = SpriteAtlas::parsePartial(
        R"({"sprites": {"unknown": 1, "base": {"size": [16, 16], "frames": [[3, 4], [84, 34]]}}})",
        sampleImageSize);
    CHECK(atlas.getFrameCount(SpriteId::Base) == 2);
    CHECK(atlas.getFrameCount(SpriteId::Steel) == 0);
    CHECK(atlas.getSourceRect(getSprite(SpriteId::Base)) == Rect{3, 4, 16, 16});
    CHECK(atlas.getSourceRect(getSprite(SpriteId::Base, 1).getPart({2, 2, 8, 8}).getPart({1, 0, 4, 5})) ==
          Rect{87, 36, 4, 5});
}

TEST_CASE("an invalid index entry is an error that names the sprite") {
    const auto [entry, expectedProblem] = GENERATE(table<std::string, std::string>({
        {R"(7)", R"(needs "size": [width, height])"},
        {R"({"size": [8, "8"], "frames": [[0, 0]]})", R"(needs "size": [width, height])"},
        {R"({"size": [8, 9], "frames": [[0, 0]]})", "has size 8x9, expected 8x8"},
        {R"({"size": [8, 8]})", R"(needs "frames": [[x, y], ...])"},
        {R"({"size": [8, 8], "frames": [[0, 0], [8, 0]]})", "has 2 frames, expected 1"},
        {R"({"size": [8, 8], "frames": [[0.5, 0]]})", "needs [x, y] for frame 0"},
        {R"({"size": [8, 8], "frames": [[93, 0]]})", "has frame 0 at (93, 0), outside the 100x50 image"},
        {R"({"size": [8, 8], "frames": [[0, 43]]})", "has frame 0 at (0, 43), outside the 100x50 image"},
        {R"({"size": [8, 8], "frames": [[-1, 0]]})", "has frame 0 at (-1, 0), outside the 100x50 image"},
        {R"({"size": [8, 8], "frames": [[4294967296, 0]]})",
         "has frame 0 at (4294967296, 0), outside the 100x50 image"},
    }));
    CHECK(getIndexError(SpriteAtlas::parsePartial, R"({"sprites": {"steel": )" + entry + "}}") ==
          "sprite 'steel' " + expectedProblem);
}

TEST_CASE("a complete index must list every sprite") {
    CHECK(getIndexError(SpriteAtlas::parse, R"({"sprites": {}})") ==
          "sprite '" + std::string{spriteDefinitions.begin()->name} + "' is missing");
    CHECK(getIndexError(SpriteAtlas::parsePartial, R"({"sprites": {}})").empty());
}

TEST_CASE("only a partial index may list fewer frames than a sprite has") {
    const SpriteDefinition& sprite = *spriteDefinitions.begin();
    REQUIRE(sprite.frames > 1);
    const Size imageSize{sprite.width, sprite.height};
    const std::string indexJson =
        formatText(R"({{"sprites": {{"{}": {{"size": [{}, {}], "frames": [[0, 0]]}}}}}})", sprite.name,
                   sprite.width, sprite.height);
    CHECK(SpriteAtlas::parsePartial(indexJson, imageSize).getFrameCount(sprite.id) == 1);
    CHECK_THROWS_WITH(SpriteAtlas::parse(indexJson, imageSize),
                      formatText("sprite '{}' has 1 frames, expected {}", sprite.name, sprite.frames));
}

TEST_CASE("an index must be a JSON object with a sprites object") {
    CHECK(getIndexError(SpriteAtlas::parse, GENERATE("[]", "{}", R"({"sprites": []})")) ==
          R"(expected a "sprites" object)");
    CHECK_THROWS_AS(SpriteAtlas::parse("{", sampleImageSize), ParseError);
}

TEST_CASE("sprite names are unique") {
    std::set<std::string_view> names;
    for (const SpriteDefinition& definition : spriteDefinitions) names.insert(definition.name);
    CHECK(names.size() == spriteCount);
}

} // namespace tankcity::render
