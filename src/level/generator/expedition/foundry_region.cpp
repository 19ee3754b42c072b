#include "region_info.hpp"

namespace tankcity::level::generator {
namespace {

constexpr std::array foundryBuildings = std::to_array<Prefab>({
    ".##./#@@#/#@@#/.##.",
    "@##@/#~~#/#~~#/@##@",
    "####/#OO#/#OO#/####",
    "@##@/#PP#/#PP#/@##@",
    "@..@/####/####/####",
    "####/@##@/@##@/####",
});

constexpr std::array foundryLandmarks = std::to_array<Prefab>({
    "..@@../.####./@#PP#@/@#PP#@/.####./..@@..",
    "@####@/##~~##/##~~##/######/.####./.@..@.",
    "@@..@@/##..##/######/#OOOO#/#OOOO#/######",
});

constexpr std::array foundryFlanks = std::to_array<Prefab>({
    "...../@..@./####./#~~#./#~~#./####.",
    "...../...../~~~@./~~~##/~~~##/~~~##",
    "...../.@@../.##../####./#@@#./####.",
});

constexpr std::array foundryEnemies{sim::EnemyKind::Repairer, sim::EnemyKind::Bulldozer,
                                    sim::EnemyKind::Torch};

// clang-format off
constexpr RegionLayouts foundryLayouts{{
    {"Line", FieldPlan{Composition::Mirrored, R"(
        ..Llll..Llll.
        ..llll..llll.
        ..llll..llll.
        ..llll..llll.
        .............
        .............
        ..>>>>PP>>>>v
        ..>>>>PP>>>>v
        ..######@###v
        ..#xx#######v
        ............v
        ............v
        ####..yy....P
        #~~#..yy....P
        #~~#..####...
        ####..#xx#...)"}},
    {"Carousel", FieldPlan{Composition::Rotated, R"(
        ..####..#####
        ..#xx#..#OO##
        .............
        .............
        ....>>>>>>PP>
        ....>>>>>>PP>
        ##..^^.......
        x#..^^.....##
        x#..PP.....#@
        ##..PP.......
        ....^^<<<<<<<
        ....^^<<<<<<<
        .............
        .............
        ~~~@..######.
        ~~~~..##xx##.)"}},
    {"Presses", FieldPlan{Composition::Upright, R"(
        ..@##@..@##@.
        ..####..####.
        vv####vv####v
        vv#OO#vv#OO#v
        PP#OO#PP#OO#P
        PP####PP####P
        vv@##@vv@##@v
        vv....vv....v
        .............
        .............
        ..Llll....Kkk
        ..llll....kkk
        ..llll....kkk
        ..llll....kkk
        ..........kkk
        ..........kkk)"}},
    {"Vault", FieldPlan{Composition::Mirrored, R"(
        ..Llll.......
        ..llll.......
        ..llll..@@@@G
        ..llll..@###.
        ........#OO..
        ........#OO..
        ##..!!..G...x
        ##..!!..G...x
        ........#....
        ........#....
        ..vv....@###.
        ..vv....@@@@G
        ..PP.........
        ..PP.........
        ..>>>>>>..###
        ..>>>>>>..#x#)"}},
    {"Furnace", FieldPlan{Composition::Upright, R"(
        ..........Kkk
        ..Llll....kkk
        ..llll....kkk
        ..llll....kkk
        ..llll....kkk
        ..........kkk
        .............
        ..vv<<<<<<<<<
        ..vv<<<<<<<<<
        ..vv@########
        ..PP##~~~~~~~
        ..PP##~~~~~~~
        ..vv@########
        ..vv.........
        ........###..
        ####....#x#..)"}},
    {"Sidings", FieldPlan{Composition::Rotated, R"(
        ..#########..
        ..#x#OO##x#..
        ..#########..
        .............
        >>>>PP>>>>>>>
        >>>>PP>>>>>>>
        .............
        ..Llll.....##
        ..llll.....##
        ..llll.......
        ..llll.......
        .............
        .......####..
        ###....#~~#..
        #x#....#~~#..
        ###....@##@..)"}},
    {"Sluices", FieldPlan{Composition::Mirrored, R"(
        ..####..vv..#
        ..#OO#..vv..#
        ..####..vv..x
        ........vv...
        ........PP...
        ~~@..@~~PP~~~
        ~~@GG@~~vv~~~
        ~~@..@~~vv~~~
        ........vv...
        ........vv..!
        ............!
        ..Llll.......
        ..llll.......
        ..llll..#####
        ..llll..#xx##
        ........#####)"}},
    {"Gears", FieldPlan{Composition::Mirrored, R"(
        ...xx........
        .######......
        .##PP##......
        x#PPPP#x.....
        x#PPPP#x.....
        .##PP##.....x
        .######..####
        ...xx...##>>>
        ........#^>>>
        .......x#^^#@
        Llll...x#^^#@
        llll....#^^<<
        llll....##<<<
        llll.....####
        ............x
        .............)"}},
}};

constexpr RegionArenas foundryArenas{{
    {"Works", {14, 3}, R"(
        .................
        .................
        ......~~~~.......
        ......~~~~.......
        .................
        ..vv<<PP<<<<.....
        ..vv<<PP<<<<.....
        ..vv.............
        ..vv.............
        ..vv..Llll.......
        ..vv..llll.......
        ..vv..llll..##..v
        ..vv..llll..xx..v
        ..vv........##..P
        ..>>>>>>vv......P
        ..>>>>>>vv......v
        ........vv......v
        ###.........##...
        #x#.........##...
        .................)"},
    {"Plant", {14, 5}, R"(
        .................
        .................
        ..Llll....>>>>PP>
        ..llll....>>>>PP>
        ..llll...........
        ..llll..##.......
        ........xx.......
        .................
        .................
        ####..PP.........
        #OO#..PP.........
        #OO#....xx.......
        ####....##.......
        .................
        ..........<<<<PP<
        ..Llll....<<<<PP<
        ..llll...........
        ..llll....####...
        ..llll....#xx#...
        .................)"},
}};
// clang-format on

} // namespace

constexpr RegionInfo foundryRegion{
    .themes = {sim::Theme::Foundry, sim::Theme::Foundry},
    .boss = sim::BossKind::Factory,
    .enemies = foundryEnemies,
    .adjectives = {"Copper", "Rusty", "Iron", "Cinder", "Steam", "Rivet", "Brass", "Smoky"},
    .prefabs = {foundryBuildings, foundryLandmarks, foundryFlanks},
    .layouts = foundryLayouts,
    .arenas = foundryArenas,
};

} // namespace tankcity::level::generator
