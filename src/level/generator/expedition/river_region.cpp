#include "adapted_styles.hpp"
#include "region_info.hpp"

namespace tankcity::level::generator {
namespace {

constexpr std::array riverBuildings = std::to_array<Prefab>({
    ".##./####/#@@#/####",
    ".##./####/####/#..#",
    ".%%./%%%%/%%%%/.##.",
    "%~~%/~~~~/~~~~/%~~%",
    "####/#%%#/#%%#/####",
    "@##@/####/####/.##.",
});

constexpr std::array riverLandmarks = std::to_array<Prefab>({
    "#....#/.#..#./..@@../.####./.####./######",
});

constexpr std::array riverFlanks = std::to_array<Prefab>({
    "...../%%.../~~%../~~~##/~~~##/~~~#@",
    "...../.##../####./####./#..#./~~~~~",
    "...../...../%%.../%%%##/~%%##/~~%##",
});

constexpr std::array riverEnemies{sim::EnemyKind::Amphibian, sim::EnemyKind::Bulldozer};

// clang-format off
constexpr RegionLayouts riverLayouts{{
    {"Crossing", generateRiverWithBridges},
    {"Bridges", FieldPlan{Composition::Mirrored, R"(
        ..Llll..%%...
        ..llll.%%%%..
        ..llll..%%...
        ..llll.......
        ............x
        %%.@..@....%%
        ~~~~==~~~~~~~
        ~~~~==~~~~~~~
        ~~~~==~~~~~~~
        ~~~~==~~~~~~~
        %%.@..@....%%
        .............
        .......Llll..
        .......llll..
        ####...llll..
        #xx#...llll..)"}},
    {"Island", FieldPlan{Composition::Upright, R"(
        ..%%......~~=
        .%%%%...~~~~=
        ..%%...~~~~~=
        .......~~%%..
        ##....~~~%...
        ##....~~~..Ll
        xx....===..ll
        xx....===..ll
        ##....~~~..ll
        ##....~~~%...
        .......~~%%..
        .......~~~~~=
        ..Llll..~~~~=
        ..llll....~~=
        ..llll.......
        ..llll.......)"}},
    {"Race", FieldPlan{Composition::Rotated, R"(
        ..Llll..####.
        ..llll..#xx#.
        ..llll.......
        ..llll.......
        ......qqqqqqq
        ......qqqqqqq
        ~~==~~pp~~~~~
        ~~==~~pp~~~##
        ~~==~~pp~~~##
        ~~==~~pp~~~~~
        ......ppsssss
        ......ppsssss
        .%%..........
        %%%%.........
        %%%%..####...
        .%%...#xx#...)"}},
    {"Locks", FieldPlan{Composition::Upright, R"(
        ..###..~rr~..
        ..#x#..~rr~..
        ..###..@rr@..
        .......####..
        .......~rr~.y
        %%.....~rr~.y
        %%%....=rr=..
        %%%....=rr=..
        %%.....~rr~.y
        .......~rr~.y
        .......####..
        ..Llll.@rr@..
        ..llll.~rr~..
        ..llll.~rr~.x
        ..llll.~rr~.#
        .......%rr%.#)"}},
    {"Delta", FieldPlan{Composition::Mirrored, R"(
        ..####.....~~
        ..#xx#...%%~~
        ..####....===
        ..........===
        .........~~~~
        %%......~~~~%
        %%%....~~~~%%
        ......~~~~...
        .....qqqq....
        .....qqqq..Ll
        ...~~~~....ll
        ~==~~~%....ll
        ~==~~%%....ll
        ~==~%%.......
        .......###...
        .......#x#...)"}},
    {"Meander", FieldPlan{Composition::Rotated, R"(
        ..Llll....%%%
        ..llll.....%%
        ..llll.......
        ..llll..@..@.
        ......~~~==~~
        .....~~~~==~~
        ....~~~~~==~~
        %%.~~~~%...~~
        ~~~~~~%%...~~
        ~~~~~%......~
        rr~~.........
        rr%%...Llll..
        rr%....llll..
        .......llll..
        ..###..llll..
        ..#x#........)"}},
    {"Harbour", FieldPlan{Composition::Upright, R"(
        ..######..###
        ..#OO#x#..#x#
        ..######..###
        .............
        .............
        ~~==~~~~==~~~
        ~~==~~~~==~~~
        ~~==~##~==~~#
        ~~==~#x~==~##
        ~~==~##~==~x#
        ~~==~~~~==~~#
        ~~==~~~~==~~~
        .............
        .............
        %%..####...yy
        %%%.#xx#...yy)"}},
}};

constexpr RegionArenas riverArenas{{
    {"Reach", {9, 1}, R"(
        .....%%~~~~~~~~~~
        ......~~~~~~~~~~~
        .....~~~~~~~~~~~~
        .....~~~~~~~~~~~~
        %%...~~~~~~~~~~~~
        %%...~~~~~~~~~~~~
        .....~~~~~~~~~~~~
        ......qqqqqqqqqqq
        ......qqqqqqqqqqq
        .................
        .................
        ..Llll...##....xx
        ..llll...##....##
        ..llll...........
        ..llll...........
        .........Llll....
        %%.......llll..yy
        %%%......llll..yy
        %%%%.....llll....
        .................)"},
    {"Lagoon", {14, 3}, R"(
        .................
        .................
        ..##....%%%%..%%%
        ..xx...~~~~~~~~~~
        ..##..~~~~~~~~~~~
        ......~~~~~~~~~~~
        ~~==~~~~~~~~~~~~~
        ~~==~~~~~~~~~~~~~
        ~~==~~~~~~~~~~~~~
        ......~~~==~~~~==
        .......~~==~~~~==
        .................
        .................
        %%..Llll....##...
        %%..llll....xx...
        %%..llll.........
        ....llll.........
        ..........####..w
        ..........#xx#..w
        .................)"},
}};
// clang-format on

} // namespace

constexpr RegionInfo riverRegion{
    .themes = {sim::Theme::Meadow, sim::Theme::River},
    .boss = sim::BossKind::Gunboat,
    .enemies = riverEnemies,
    .adjectives = {"Heron", "Otter", "Willow", "Misty", "Millers", "Reedy", "Salmon", "Ferry"},
    .prefabs = {riverBuildings, riverLandmarks, riverFlanks},
    .layouts = riverLayouts,
    .arenas = riverArenas,
};

} // namespace tankcity::level::generator
