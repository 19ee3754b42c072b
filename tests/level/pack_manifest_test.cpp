#include "support/catch.hpp"
#include "support/string_utils.hpp"
#include "tankcity/core/random.hpp"
#include "tankcity/level/level_order.hpp"
#include "tankcity/level/pack_manifest.hpp"
#include "tankcity/level/pack_version.hpp"

using namespace tankcity;
using namespace tankcity::level;
using namespace tankcity::test;

namespace {

constexpr std::string_view cleanManifestText =
    "id: moats\ntitle: Moats, and More\nauthor: Zoë\nversion: 1.2\n"
    "description: Five wet levels. Bring a boat.\norder: b.txt, a.txt\n";

std::string generateManifestText(Random& random) {
    constexpr auto parts =
        std::to_array<std::string_view>({"a",  "Z",  "7",  " ",  ",",  ";",     "\"",    ":",   "=", "#",
                                         "//", "- ", "黄", "，", "＂", "title", "order", "```", "'", "."});
    std::string text;
    for (int count = 1 + random.nextInt(5); count > 0; --count)
        text += parts[static_cast<std::size_t>(random.nextInt(parts.size()))];
    return text;
}

} // namespace

TEST_CASE("a manifest as people type it reads as the clean one") {
    const std::string cleanManifest{cleanManifestText};
    const ParsedManifest expected = parseManifest(cleanManifest);
    REQUIRE(
        expected.manifest ==
        PackManifest{
            "moats", "Moats, and More", "Zoë", "1.2", "Five wet levels. Bring a boat.", {"b.txt", "a.txt"}});
    const auto vary = [&](std::string_view from, std::string_view to) {
        return replaceAll(cleanManifest, from, to);
    };
    const std::string text = GENERATE_REF(values<std::string>({
        "\xEF\xBB\xBF" + vary("\n", "\r\n"),
        vary("\n", "\r"),
        vary("\n", "  \n\n   "),
        vary(": ", " = "),
        vary(": ", "："),
        vary(": ", "\t"),
        vary(": ", ":\t"),
        vary("title", "Name"),
        vary("order", "LEVELS"),
        vary("\n", ",,\n"),
        vary("title: Moats, and More", "title,\"Moats, and More\",,"),
        vary("title: Moats, and More", "\"title\";\"Moats, and More\""),
        vary("title: Moats, and More", "\"title: Moats, and More\""),
        vary("author", "- author"),
        vary("levels. Bring", "levels.\n  Bring"),
        vary("order: b.txt, a.txt", "order:\nb.txt\n// the hard one\n\na.txt"),
        vary("order: b.txt, a.txt", "order: b.txt\norder: a.txt"),
        vary("order: b.txt, a.txt", "order: \"b.txt\";\n  \"a.txt\""),
        vary("a.txt", "a.txt // hardest, last"),
        "```\n# My pack\n// caf\xE9\n" + cleanManifest + "```\n",
    }));
    CAPTURE(text);
    const ParsedManifest parsed = parseManifest(text);
    CHECK(parsed.manifest == expected.manifest);
    CHECK(parsed.warnings.empty());
}

TEST_CASE("a line that a manifest cannot use is named") {
    const ParsedManifest parsed = parseManifest("order: a.txt\ntitel: Moats\nhello there\n");
    CHECK(parsed.manifest.order == std::vector<std::string>{"a.txt"});
    REQUIRE(parsed.warnings.size() == 2);
    CHECK(contains(parsed.warnings[0], "line 2 is skipped: the key 'titel' is unknown"));
    CHECK(contains(parsed.warnings[1], "line 3 is skipped"));

    CHECK_THROWS_WITH(parseManifest("title: A\nname: B"), Catch::Contains("already set on line 1"));
    CHECK_THROWS_WITH(parseManifest("title: Caf\xE9"), Catch::Contains("not UTF-8"));
    CHECK_THROWS_WITH(parseManifest("\xFF\xFEt"), Catch::Contains("UTF-16"));
    CHECK_THROWS_WITH(parseManifest("legend: 0=lava"), Catch::Contains("lava"));
    CHECK_THROWS_WITH(parseManifest("title: " + std::string(2'001, 'a')), Catch::Contains("too long"));
}

TEST_CASE("a description's further lines are not taken for keys") {
    const ParsedManifest parsed = parseManifest(
        "author: A\ndescription: Wet.\nLevels, bosses\nVersion, at last\n  Author: thanks\nid: x");
    CHECK(parsed.manifest ==
          PackManifest{.id = "x",
                       .author = "A",
                       .description = "Wet. Levels, bosses Version, at last Author: thanks"});
}

TEST_CASE("an order costs little however much of it is wrong") {
    CHECK_THROWS_WITH(parseManifest("order: " + std::string(513, 'a')), Catch::Contains("too long"));
    CHECK_THROWS_WITH(parseManifest("order: " + replaceAll(std::string(25'001, 'a'), "a", "a,")),
                      Catch::Contains("too long"));
    const std::vector<std::string> files{"b.txt"};
    CHECK(contains(resolveLevelOrder(std::vector<std::string>(200, "a"), files).warnings.back(),
                   "rest of the order"));
}

TEST_CASE("a manifest's legend may continue on further lines") {
    const Legend expected = parseManifest("legend: 0=ground, #=steel, b=brick, space=ground").manifest.legend;
    CHECK_FALSE(expected.empty());
    CHECK(parseManifest("legend:\n0=ground\n#=steel\nb: brick\nspace=ground\ntitle: A").manifest.legend ==
          expected);
}

TEST_CASE("rewriting a manifest changes only the keys that differ") {
    const std::string original =
        "\xEF\xBB\xBF// mine\r\nName = Old\r\norder: a,\r\n// then\r\n b\r\ncolour: red\r\nid: x";
    PackManifest manifest = parseManifest(original).manifest;
    CHECK(rewriteManifest(original, manifest) == original);
    manifest.order = {"b", "a"};
    manifest.version = "2";
    CHECK(rewriteManifest(original, manifest) == "\xEF\xBB\xBF// mine\r\nName = Old\r\norder:\r\n  b\r\n  "
                                                 "a\r\n// then\r\ncolour: red\r\nid: x\r\nversion: 2\r\n");
}

TEST_CASE("rewriting one key never changes how another is read") {
    const std::string original =
        GENERATE("description,Wet\ntitle,Moats\nid,x\n", " order: a\n colour=red\ndescription: Wet\n",
                 " order: a\n colour=ros\xE9\n", "  description: Wet\n  title: Moats\n  order: a\n");
    PackManifest manifest = parseManifest(original).manifest;
    manifest.description = "Dry";
    manifest.order = {"b"};
    CHECK(parseManifest(rewriteManifest(original, manifest)).manifest == manifest);
}

TEST_CASE("any manifest survives being written over any other") {
    Random random{18};
    std::string text;
    for (int trial = 0; trial < 2'000; ++trial) {
        PackManifest manifest;
        for (std::string* value :
             {&manifest.id, &manifest.title, &manifest.author, &manifest.version, &manifest.description})
            if (!random.rollOneIn(5)) *value = trimWhitespace(generateManifestText(random));
        for (int count = random.nextInt(4); count > 0; --count)
            manifest.order.push_back(generateManifestText(random));
        text = rewriteManifest(random.rollOneIn(10) ? "" : text, manifest);
        CAPTURE(text);
        const ParsedManifest parsed = parseManifest(text);
        REQUIRE(parsed.manifest == manifest);
        REQUIRE(parsed.warnings.empty());
    }
}

TEST_CASE("an order finds its files as people name them") {
    const std::vector<std::string> files{"1. Start.txt", "levels/the-moat.txt", "U\u0308ber.txt", "x.txt",
                                         "x.json"};
    const auto resolve = [&](const std::vector<std::string>& entries) {
        return resolveLevelOrder(entries, files);
    };
    const LevelOrder order = resolve(GENERATE(values<std::vector<std::string>>({
        {"Über.txt", "levels/the-moat.txt", "1. Start.txt"},
        {"über", "The Moat", "1. start"},
        {"- Über", "2) LEVELS\\THE-MOAT.TXT", "• 1. Start.txt"},
        {"über.txt the-moat.txt", "1. Start"},
    })));
    CHECK(order.fileIndices == std::vector<std::size_t>{2, 1, 0});
    CHECK(order.warnings.empty());

    CHECK(contains(resolve({"x"}).warnings.at(0), "could be 'x.txt' or 'x.json'"));
    CHECK(contains(resolve({"../../etc/passwd"}).warnings.at(0), "is not a file of this pack"));
    CHECK(contains(resolve({"x.txt", "X.TXT"}).warnings.at(0), "twice"));
}

TEST_CASE("versions compare by their numbers") {
    const std::vector<std::string> ascending{
        "0.9", "", "1.0.1", "1.9", "1.10", "v2", "9", "2027-01-08", std::string(30, '9')};
    for (std::size_t index = 0; index < ascending.size(); ++index) {
        CAPTURE(ascending[index]);
        if (index > 0) CHECK(std::is_lt(compareVersions(ascending[index - 1], ascending[index])));
        CHECK(std::is_lt(compareVersions(ascending[index], incrementVersion(ascending[index]))));
    }
    CHECK(std::is_eq(compareVersions("v2", "02.0")));
    CHECK(incrementVersion("1.99 beta") == "1.100 beta");
}
