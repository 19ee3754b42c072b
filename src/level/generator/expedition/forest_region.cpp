#include "adapted_styles.hpp"
#include "region_info.hpp"

namespace tankcity::level::generator {
namespace {

constexpr std::array forestBuildings = std::to_array<Prefab>({
    ".##./####/#@@#/####",
    ".##./####/####/#..#",
    "%%%%/%OO%/%OO%/%%%%",
    "####/#OO#/#OO#/####",
    ".~~./~~~~/~~~~/.~~.",
    "@##@/#%%#/#%%#/@##@",
});

constexpr std::array forestLandmarks = std::to_array<Prefab>({
    "..##../.####./######/#@##@#/######/##..##",
    "@####@/##%%##/#%OO%#/#%OO%#/##%%##/@####@",
    ".####./######/##@@##/##@@##/######/.####.",
});

constexpr std::array forestFlanks = std::to_array<Prefab>({
    ".%%../%%%%./%%%%./.##../.##../####.",
    "...../...../%%.../%%%##/%%%##/%%%#@",
    "...../.##../####./#@@#./####./#..#.",
});

constexpr std::array forestEnemies{sim::EnemyKind::Ambusher, sim::EnemyKind::Torch};

// clang-format off
constexpr RegionLayouts forestLayouts{{
    {"Glades", generateWoodsWithBarrels},
    {"Kilns", FieldPlan{Composition::Mirrored, R"(
        ..%%%%....%%%
        .%%%%%%..%%%%
        %%%%%%%..%%%%
        %%%@@%%..%%%@
        %%%OO%%..%%%O
        .%%OO%....%%O
        ..%%%......%%
        .............
        .............
        ....Llll..###
        ##..llll..#x#
        ##..llll.....
        ##..llll.....
        xx........ww.
        .........www.
        ..........ww.)"}},
    {"Ring", FieldPlan{Composition::Mirrored, R"(
        ##....%%%%%%%
        #...%%%%%%%%%
        ...%%%%%.....
        ..%%%%.......
        ..%%%...####.
        ..%%%..##x...
        ..@OO..##..Ll
        ..@OO......ll
        ..%%%......ll
        ..%%%..##..ll
        ..%%%..##x...
        ..%%%...####.
        ..%%%%.......
        ...%%%%%.....
        #...%%%%%%%%%
        ##....%%%%%%%)"}},
    {"Sawmill", FieldPlan{Composition::Upright, R"(
        ...%%.....Kkk
        ..%%%%....kkk
        .%%%%%%...kkk
        %%%%%%%%..kkk
        ...##.....kkk
        ...##.....kkk
        .............
        .............
        ..######..OO%
        ..x####x..OO%
        .............
        .............
        %%..######..w
        %%..x####x..w
        %%%.........w
        %%%%.........)"}},
    {"Firebreak", FieldPlan{Composition::Rotated, R"(
        %%%%%%..%%%%%
        %%%%%%..%%%%%
        %%OO%%..%%%%%
        %%OO%%..%%%%%
        %%%%%%.......
        %%%%%%.......
        ..........###
        ..Llll....#xx
        ..llll....#xx
        ..llll....###
        ..llll.......
        .............
        .....%%..%%%%
        ####.%%..%%%%
        #xx#.%%..%%%%
        ####.%%..%%%%)"}},
    {"Lodge", FieldPlan{Composition::Upright, R"(
        ..%%....%%%%%
        .%%%%..%%%%%%
        %%%%%%.%%....
        ..##...%%....
        .......%%.Kkk
        ..........kkk
        ..........kkk
        ..Llll....kkk
        ..llll....kkk
        ..llll....kkk
        ..llll.......
        .............
        %%......####.
        %%%%OO..#x##.
        %%%%OO..%%%%.
        %%%%%%..%%%%.)"}},
    {"Brook", FieldPlan{Composition::Rotated, R"(
        ..%%%%%%..###
        ..%%%%%%..#x#
        ..%%OO%%.....
        ..%%OO%%.....
        ...%%%%....%%
        ..........%%%
        ~~~==~~%..%%%
        ~~~==~~~~~~~~
        %%...%~~~~~~~
        %%......%%%%%
        .........%%%%
        ..Llll.......
        ..llll.......
        ..llll..#####
        ..llll..#xx#%
        ........####%)"}},
    {"Orchard", FieldPlan{Composition::Upright, R"(
        ..%%...%%...%
        .%%%%.%%%%.%%
        .%%%%.%%%%.%%
        ..##...##...#
        .............
        .............
        ####..@###yy#
        #OO#..####yy#
        #OO#.........
        ####.........
        ......Llll..w
        ..%%..llll..w
        .%%%%.llll..w
        .%%%%.llll..w
        ..##.........
        ..##.........)"}},
}};

constexpr RegionArenas forestArenas{{
    {"Plantation", {14, 3}, R"(
        .................
        .................
        ..%%....~~.......
        .%%%%...~~%%%%...
        %%%%%%..~~%%%%...
        ..##......%%%%...
        ..........%%%%...
        ........~~%%%%...
        ..OO....~~%%%%...
        ..OO....~~%%%%%%%
        ..........%%%%%%%
        ..........%%%%%%%
        Llll....~~%%%%%%%
        llll....~~.......
        llll....~~.......
        llll....~~@@....@
        ..........@@....@
        .................
        ....####.........
        ....#xx#.........)"},
    {"Stumps", {14, 4}, R"(
        .................
        .................
        ..Llll...........
        ..llll...........
        ..llll..~~.......
        ..llll..~~..%%...
        ........~~.%%%%..
        ...........%%%%..
        ............##...
        %%%.....~~.......
        %OO%....~~......%
        %OO%....~~..%%.%%
        %%%........%%%%%%
        ............##..#
        ........~~.......
        ..###...~~~~~..~~
        ..#x#....~~~~..~~
        ..###............
        .................
        .................)"},
}};
// clang-format on

} // namespace

constexpr RegionInfo forestRegion{
    .themes = {sim::Theme::Forest, sim::Theme::Forest},
    .boss = sim::BossKind::Logger,
    .enemies = forestEnemies,
    .adjectives = {"Badger", "Hunters", "Mossy", "Wolf", "Shadow", "Hermits", "Bramble", "Foxglove"},
    .prefabs = {forestBuildings, forestLandmarks, forestFlanks},
    .layouts = forestLayouts,
    .arenas = forestArenas,
};

} // namespace tankcity::level::generator
