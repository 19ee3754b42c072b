#include "adapted_styles.hpp"
#include "region_info.hpp"

namespace tankcity::level::generator {
namespace {

constexpr std::array fortressBuildings = std::to_array<Prefab>({
    "@..@/####/####/####",
    "@##@/####/####/@##@",
    "####/#OO#/#OO#/####",
    ".@@./####/####/#..#",
    "@##@/#%%#/#%%#/@##@",
    ".##./#@@#/#@@#/.##.",
});

constexpr std::array fortressLandmarks = std::to_array<Prefab>({
    "#.##.#/######/.#@@#./.####./.####./######",
    "@####@/######/##OO##/##OO##/######/@####@",
    "..@@../.####./.####./######/#@##@#/##..##",
});

constexpr std::array fortressFlanks = std::to_array<Prefab>({
    "#..#./####./#@@#./####./####./####.",
    "...../...../@###@/~~~##/~~~##/~~~##",
    "...../%%.../%%@#@/%%###/%%###/%%###",
});

constexpr std::array fortressEnemies{sim::EnemyKind::Mortar, sim::EnemyKind::Repairer,
                                     sim::EnemyKind::Plough};

// clang-format off
constexpr RegionLayouts fortressLayouts{{
    {"Castle", generateCastleWithBridges},
    {"Halls", generateHallsWithBarrels},
    {"Gatehouse", FieldPlan{Composition::Upright, R"(
        ..Llll....Kkk
        ..llll....kkk
        ..llll....kkk
        ..llll....kkk
        ..........kkk
        ..........kkk
        .............
        .............
        #.#..#.#.#.@.
        ###..######@G
        #x#..###x##@.
        ~~~==~~~~~~~=
        ~~~==~~~~~~~=
        .............
        ........!!...
        %%%.....!!...)"}},
    {"Bastion", FieldPlan{Composition::Mirrored, R"(
        ...@##.......
        ...#####.....
        ...##x#######
        ....###%%....
        .....##%.....
        ww...##....Ll
        www........ll
        www........ll
        ww...##....ll
        .....##%.....
        ....###%%....
        ...##x######.
        ...#####.....
        ...@##.......
        .............
        ##.......yy..)"}},
    {"Barracks", FieldPlan{Composition::Mirrored, R"(
        ..@######@..#
        ..#OO##OO#..#
        ..#OO##OO#..#
        ..@######@..x
        .............
        .............
        ##..Llll...%%
        ##..llll..%%%
        xx..llll..%%%
        xx..llll...%%
        .............
        .............
        ..@######@..y
        ..########..y
        ..##....##..y
        ..##....##...)"}},
    {"Keep", FieldPlan{Composition::Mirrored, R"(
        .......~~~~~=
        ..##..~~~~~~=
        ..xx..~~@###.
        ..##..~~####.
        ......~~##...
        ......~~##.Ll
        ......==...ll
        ......==...ll
        ......~~##.ll
        ......~~##...
        Llll..~~####.
        llll..~~@###.
        llll..~~~~~~=
        llll...~~~~~=
        .............
        .............)"}},
    {"Dungeon", FieldPlan{Composition::Mirrored, R"(
        ..@###@###@..
        ..#...#OO.#..
        ..#...#OO.#..
        ..@GG@@###@..
        .............
        ............y
        ##..Llll..!!y
        ##..llll..!!y
        xx..llll....y
        xx..llll.....
        .............
        .............
        ..@###@@GG@..
        ..#%%%#...#..
        ..#%%%#...#..
        ..@###@###@..)"}},
    {"Trenches", FieldPlan{Composition::Upright, R"(
        ..Llll...#.#.
        ..llll...####
        ..llll...##x#
        ..llll...####
        .............
        .............
        @#####@...@##
        #######...###
        .............
        .............
        %%..@#####@..
        %%..##OO###..
        %%...........
        .............
        ~~~~~==~~~~~~
        ~~~~~==~~~~~~)"}},
}};

constexpr RegionArenas fortressArenas{{
    {"Citadel", {14, 4}, R"(
        .....~~@@##......
        .....~~@@##......
        .....~~##........
        .....~~##...#####
        .....==.....##...
        .....==.....##...
        %%...~~##...##...
        %%...~~##...##...
        .....~~##...##...
        .....~~##...##...
        .....~~##...#####
        ##...~~##........
        xx...~~@@........
        ##...~~@@#..##@GG
        .....~~~~~==~~~==
        ......~~~~==~~~==
        .................
        ...###......!!...
        ...#x#......!!...
        .................)"},
    {"Stronghold", {14, 5}, R"(
        .................
        .................
        ..Llll....@##..##
        ..llll....###..##
        ..llll....##.....
        ..llll....##.....
        .................
        .................
        ##....OO..##.....
        xx....OO..##.....
        ##...............
        .................
        ..........##.....
        ..Kkkkkk..###..##
        ..kkkkkk..@##..##
        ..kkkkkk.........
        ..kkkkkk.........
        ..kkkkkk..~~~~..y
        ..kkkkkk..~~~~..y
        .................)"},
}};
// clang-format on

} // namespace

constexpr RegionInfo fortressRegion{
    .themes = {sim::Theme::Fortress, sim::Theme::Fortress},
    .boss = sim::BossKind::Citadel,
    .enemies = fortressEnemies,
    .turretCount = 2,
    .adjectives = {"Raven", "Dragon", "Black", "Storm", "Griffin", "Grim", "Kings", "Thunder"},
    .prefabs = {fortressBuildings, fortressLandmarks, fortressFlanks},
    .layouts = fortressLayouts,
    .arenas = fortressArenas,
};

} // namespace tankcity::level::generator
