#include "adapted_styles.hpp"
#include "region_info.hpp"

namespace tankcity::level::generator {
namespace {

constexpr std::array desertBuildings = std::to_array<Prefab>({
    ".@@./.##./####/####",
    "@##@/####/####/@##@",
    "%%%%/%~~%/%~~%/%%%%",
    "####/#OO#/#OO#/####",
    "%..%/%%%%/.##./.##.",
    "####/#::#/#::#/#..#",
});

constexpr std::array desertLandmarks = std::to_array<Prefab>({
    "..@@../..##../.####./.####./######/######",
    ".####./#@##@#/######/.####./.#..#./##..##",
    ".%%%%./%%~~%%/%~~~~%/%~~~~%/%%~~%%/.%%%%.",
});

constexpr std::array desertFlanks = std::to_array<Prefab>({
    "...../:..../::.../:::##/:::##/:::#@",
    "...../.@@../.##../.##../####./####.",
    "%..%./%%%%./.##../.##../:##::/:##::",
});

constexpr std::array desertEnemies{sim::EnemyKind::Burrower, sim::EnemyKind::Minelayer};

// clang-format off
constexpr RegionLayouts desertLayouts{{
    {"Idol", generateBeastInDunes},
    {"Pyramid", FieldPlan{Composition::Upright, R"(
        ::::........@
        :::........@#
        ::........###
        .........####
        ..Llll..###OO
        ..llll.####OO
        ..llll#######
        ..llll#####..
        .............
        .............
        ::::....xx..:
        :::::...##..:
        ::::::..##..:
        ::::::..xx..:
        :::::........
        :::..........)"}},
    {"Oasis", FieldPlan{Composition::Mirrored, R"(
        ..::::...####
        .::::::..#x##
        ::::::.......
        ::::.........
        ::......%%.%%
        .......%%%%%%
        .......%%~~~~
        Llll....~~~~~
        llll....~~~~~
        llll...%%~~~~
        llll...%%%%%%
        ........%%.%%
        .............
        ..::::.......
        .::::::..####
        ::::::::.#x##)"}},
    {"Dunes", FieldPlan{Composition::Rotated, R"(
        ..::::..####.
        ...::::.#xx#.
        ....::::.....
        ....::::.....
        ##...::::....
        x#...::::..::
        x#..::::...::
        ##..::::..###
        ...::::...#x#
        ..::::.......
        ..::::.......
        .::::...Llll.
        .::::...llll.
        ..::::..llll.
        ...::::.llll.
        ....::::.....)"}},
    {"Temple", FieldPlan{Composition::Upright, R"(
        ..::..@######
        .::::.#######
        .::::.##.....
        ..::..##..Kkk
        ......##..kkk
        ..........kkk
        ..........kkk
        Llll..##..kkk
        llll..##..kkk
        llll..##.....
        llll..##.....
        ......@###x::
        ...........::
        ...........::
        ::::..xx..:::
        :::::.##..:::)"}},
    {"Canyon", FieldPlan{Composition::Mirrored, R"(
        ..@####..::::
        ..#####..::::
        ..####@...:::
        ..###......::
        ..###........
        .......yy..##
        .......yy..#x
        :::........##
        ::::.........
        ::::..Llll...
        :::...llll..:
        ......llll..:
        ......llll.::
        ..###......::
        ..####@...:::
        ..@####..::::)"}},
    {"Bazaar", FieldPlan{Composition::Mirrored, R"(
        ..Llll..Llll.
        ..llll..llll.
        ..llll..llll.
        ..llll..llll.
        :::::........
        ::::.........
        :::...####..:
        ::....#OO#..:
        ::....#OO#..:
        :::...x##x..:
        ::::.........
        :::::........
        .........%%%%
        ..####...%~~~
        ..#xx#...%~~~
        ..####...%%%%)"}},
    {"Hourglass", FieldPlan{Composition::Mirrored, R"(
        .....@#######
        ......#::::::
        Llll..##:::::
        llll...##::::
        llll....##:::
        llll.....#x::
        ...........::
        ...::......::
        ..::::.....::
        ..::::.....::
        ...::....#x::
        ........##...
        .......##...:
        ###...##...::
        #x#...#..::::
        ###..@#####::)"}},
}};

constexpr RegionArenas desertArenas{{
    {"Den", {14, 4}, R"(
        .................
        .................
        ::...............
        :::..............
        :::.....::::::...
        ::....@.::::::...
        ....#@@.::::::...
        ....#@@.::::::...
        ......@.::::::...
        ........::::::...
        ..........~~~~~~~
        ...........~~~~~~
        .................
        .................
        ..Llll...::::....
        ..llll..::::::..y
        ..llll...::::...y
        ..llll...........
        .................
        .................)"},
    {"Tomb", {14, 3}, R"(
        .................
        .................
        ..Llll...........
        ..llll...........
        ..llll..@@.......
        ..llll..@@.......
        .................
        ...........::::::
        ::::......:::::::
        :::::...@@:::::::
        :::::...@@:::::::
        ::::......:::::::
        ...........::::::
        ..Kkkkkk..~~~..~~
        ..kkkkkk..~~~..~~
        ..kkkkkk.........
        ..kkkkkk.........
        ..kkkkkk....##...
        ..kkkkkk....xx...
        .................)"},
}};
// clang-format on

} // namespace

constexpr RegionInfo desertRegion{
    .themes = {sim::Theme::Dunes, sim::Theme::Desert},
    .boss = sim::BossKind::Scorpion,
    .enemies = desertEnemies,
    .adjectives = {"Buried", "Golden", "Ancient", "Amber", "Sleeping", "Dusty", "Jade", "Scorched"},
    .prefabs = {desertBuildings, desertLandmarks, desertFlanks},
    .layouts = desertLayouts,
    .arenas = desertArenas,
};

} // namespace tankcity::level::generator
