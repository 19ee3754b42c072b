#include "support/catch.hpp"
#include "support/level_text.hpp"
#include "support/string_utils.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/sim/level_warnings.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

using Kind = LevelWarning::Kind;

bool warns(std::string_view picture, Kind kind, Cell at) {
    return std::ranges::any_of(findWarnings(createLevel(picture)), [&](const LevelWarning& warning) {
        return warning.kind == kind && warning.at == at;
    });
}

} // namespace

TEST_CASE("an entry gets a warning only if no shot can reach it") {
    CHECK(warns("*.@ ..@ @@@", Kind::EntryOutOfReach, {0, 0}));
    CHECK(warns("*.~@ ..~@ ~~~@ @@@@", Kind::EntryOutOfReach, {0, 0}));
    CHECK_FALSE(warns("*.@ ..@ ##@", Kind::EntryOutOfReach, {0, 0}));
    CHECK_FALSE(warns("*.@ ..@ ~~@ ~~@ ~~@", Kind::EntryOutOfReach, {0, 0}));
}

TEST_CASE("a player gets a warning only if sealed in") {
    CHECK(warns("1...@ ....@ @@@@@", Kind::PlayerSealedIn, {0, 0}));
    CHECK(warns("2.~ ..~ ~~~", Kind::PlayerSealedIn, {0, 0}));
    CHECK_FALSE(warns("1.# ..# ###", Kind::PlayerSealedIn, {0, 0}));
    CHECK_FALSE(warns("1...~ ....~ ~~~~~", Kind::PlayerSealedIn, {0, 0})); // an island to shoot from
}

TEST_CASE("an arena draws a warning for a base that the rival cannot get a shot at", "[U1]") {
    const auto warningsOf = [](std::string_view picture) {
        return findWarnings(level::readLevel(replaceAll(formatLevelText(picture), "..*", "..."), "file"));
    };
    CHECK(warningsOf("E.2.1.E.~*").at(0).kind == LevelWarning::Kind::EntryInArena);
    CHECK(warningsOf("E.~ ..~ ~~~ 2.1.E").empty());
    CHECK(warningsOf("E.@ ..@ @@@ 2.1.E") ==
          std::vector<LevelWarning>{{LevelWarning::Kind::BaseOutOfReach, {0, 0}}});
}
