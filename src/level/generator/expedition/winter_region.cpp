#include "adapted_styles.hpp"
#include "region_info.hpp"

namespace tankcity::level::generator {
namespace {

constexpr std::array winterBuildings = std::to_array<Prefab>({
    ".##./####/#@@#/####",
    ".##./####/####/#..#",
    ".%%./%%%%/%%%%/.##.",
    "####/#OO#/#OO#/####",
    ".##./#--#/#--#/.##.",
    ".@@./####/####/@##@",
});

constexpr std::array winterLandmarks = std::to_array<Prefab>({
    "..@@../..##../.####./######/#@##@#/##..##",
    "..##../.####./##--##/#-@@-#/######/##..##",
    "..%%../.%%%%./.%%%%./%%%%%%/%%%%%%/..@@..",
});

constexpr std::array winterFlanks = std::to_array<Prefab>({
    ".%%../%%%%./%%%%./.##../.##../####.",
    "...../.##../####./####./#@@#./####.",
    "...../...../--.../---##/---##/---#@",
});

constexpr std::array winterEnemies{sim::EnemyKind::Plough, sim::EnemyKind::Amphibian};

// clang-format off
constexpr RegionLayouts winterLayouts{{
    {"Star", generateLakeWithThinIce},
    {"Pond", FieldPlan{Composition::Upright, R"(
        ..%%.....####
        .%%%%....#x##
        %%%%%%.......
        ..##.........
        ........-----
        ......---++++
        .....--++++++
        ##...-+++++Ll
        x#...-+++++ll
        x#...-+++++ll
        ##...-+++++ll
        .....--++++++
        Llll..---++++
        llll....-----
        llll.........
        llll....#####)"}},
    {"Slopes", FieldPlan{Composition::Upright, R"(
        %%----%%%----
        %%----%%%----
        %%-x--%%%---x
        .%----%%%----
        ..----.#.----
        ..----.#.----
        ..--x-...-x--
        ..----...----
        %%----%%%----
        %%----%%%----
        ##++++###++++
        ##++++#x#++++
        .............
        .............
        ..######..###
        ..##xx##..###)"}},
    {"Floes", FieldPlan{Composition::Mirrored, R"(
        ..Llll...####
        ..llll...#x##
        ..llll.......
        ..llll.......
        .............
        ~~++~~--~~~++
        ~~++~~--~~~++
        ~----~--~----
        ~-##-+--+--#x
        ~-##-+--+--#x
        ~----~--~----
        ~~++~~--~~~++
        ~~++~~--~~~++
        .............
        %%...####..%%
        %%...#xx#..%%)"}},
    {"Snowman", FieldPlan{Composition::Upright, R"(
        ..%%.......xx
        .%%%%.....###
        %%%%%%.....--
        ..##......-@-
        ..........---
        ......##...--
        .......##.---
        Llll....#---#
        llll....-----
        llll...-----#
        llll...------
        .......-----#
        .......------
        ..++++..-----
        .++++++..####
        ..++++.......)"}},
    {"Rink", FieldPlan{Composition::Mirrored, R"(
        ..Llll..####.
        ..llll..#xx#.
        ..llll.......
        ..llll.......
        ......@#####.
        ......#------
        %%....#--yy--
        %%%...----+++
        %%%...----+++
        %%....#--zz--
        ......#------
        ......@#####.
        .............
        .............
        ####..%%..###
        #xx#..%%..###)"}},
    {"Crevasse", FieldPlan{Composition::Rotated, R"(
        ..%%....####.
        .%%%%...#xx#.
        %%%%%%.......
        ..##.........
        .............
        .............
        ........--~~~
        ~~++~~~~--~~~
        ~~++~~~~--~~~
        ~~++~~~~--...
        ..-------....
        ...-----.....
        .......Llll..
        ####...llll..
        #xx#...llll..
        ####...llll..)"}},
    {"Hamlet", FieldPlan{Composition::Upright, R"(
        ..Llll....Kkk
        ..llll....kkk
        ..llll....kkk
        ..llll....kkk
        ..........kkk
        ..........kkk
        ..-----------
        ..-----------
        %%--Llll--+++
        %%--llll--+++
        %%--llll--+++
        %%--llll--+++
        ..-----------
        ..-----------
        .............
        ####..#####..)"}},
}};

constexpr RegionArenas winterArenas{{
    {"Quay", {14, 2}, R"(
        ....#############
        .................
        .................
        ###..............
        ###..............
        ##.......--------
        ##.....@@--------
        ##.....@@----++++
        .......-----+++++
        .......----++++++
        Llll...----++++++
        llll...-----+++++
        llll...------++++
        llll.....--------
        .........--------
        .........@@------
        %%.......@@......
        %%%..............
        %%%%.............
        .................)"},
    {"Sound", {14, 1}, R"(
        .................
        .................
        .....%%..........
        ....%%%%.........
        .....##..........
        .........--------
        @@.....----------
        @@....-----------
        .....---++++----@
        .....--++++++---@
        .....--++++++----
        .....---++++-----
        ......-----------
        ..Llll..---------
        ..llll...........
        ..llll...........
        ..llll....###....
        ..........#@#....
        ..........###....
        .................)"},
}};
// clang-format on

} // namespace

constexpr RegionInfo winterRegion{
    .themes = {sim::Theme::Snowfield, sim::Theme::Winter},
    .boss = sim::BossKind::Icebreaker,
    .enemies = winterEnemies,
    .adjectives = {"Frozen", "Crystal", "Polar", "Silver", "Bitter", "Glacier", "Frost", "Northern"},
    .prefabs = {winterBuildings, winterLandmarks, winterFlanks},
    .layouts = winterLayouts,
    .arenas = winterArenas,
};

} // namespace tankcity::level::generator
