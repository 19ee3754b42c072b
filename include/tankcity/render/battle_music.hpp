#pragma once

#include "tankcity/render/keyed_table.hpp"

#include <chrono>
#include <cstdint>
#include <string_view>

// The music that plays during a stage (S24), and its files in assets/sounds.
namespace tankcity::render {

enum class BattleTrack : std::uint8_t {
    Town,
    River,
    Forest,
    Winter,
    Desert,
    Foundry,
    Fortress,
    Versus,
    SiegeTank, // the bosses' tracks are last
    Gunboat,
    Logger,
    Icebreaker,
    Scorpion,
    Factory,
    Citadel,
};

constexpr bool isBossTrack(BattleTrack track) {
    return track >= BattleTrack::SiegeTank;
}

// Each track has a file for each intensity. They have the same length and the same bar lines.
enum class MusicIntensity : std::uint8_t { Normal, Urgent };

template <class Value>
using PerIntensity = EnumArray<MusicIntensity, Value, 2>;

struct BattleTrackDefinition {
    BattleTrack id{};
    PerIntensity<std::string_view> fileNames;
    std::chrono::milliseconds barDuration{};
};

inline constexpr auto battleTrackDefinitions = [] consteval {
    using namespace std::chrono_literals;
    return makeKeyedTable<BattleTrackDefinition>({
        {BattleTrack::Town, {"battle-town.ogg", "battle-town-urgent.ogg"}, 1920ms},
        {BattleTrack::River, {"battle-river.ogg", "battle-river-urgent.ogg"}, 1620ms},
        {BattleTrack::Forest, {"battle-forest.ogg", "battle-forest-urgent.ogg"}, 2240ms},
        {BattleTrack::Winter, {"battle-winter.ogg", "battle-winter-urgent.ogg"}, 1560ms},
        {BattleTrack::Desert, {"battle-desert.ogg", "battle-desert-urgent.ogg"}, 2400ms},
        {BattleTrack::Foundry, {"battle-foundry.ogg", "battle-foundry-urgent.ogg"}, 1610ms},
        {BattleTrack::Fortress, {"battle-fortress.ogg", "battle-fortress-urgent.ogg"}, 2000ms},
        {BattleTrack::Versus, {"battle-versus.ogg", "battle-versus-urgent.ogg"}, 1600ms},
        {BattleTrack::SiegeTank, {"battle-siege-tank.ogg", "battle-siege-tank-urgent.ogg"}, 1680ms},
        {BattleTrack::Gunboat, {"battle-gunboat.ogg", "battle-gunboat-urgent.ogg"}, 1500ms},
        {BattleTrack::Logger, {"battle-logger.ogg", "battle-logger-urgent.ogg"}, 1520ms},
        {BattleTrack::Icebreaker, {"battle-icebreaker.ogg", "battle-icebreaker-urgent.ogg"}, 1900ms},
        {BattleTrack::Scorpion, {"battle-scorpion.ogg", "battle-scorpion-urgent.ogg"}, 1980ms},
        {BattleTrack::Factory, {"battle-factory.ogg", "battle-factory-urgent.ogg"}, 1920ms},
        {BattleTrack::Citadel, {"battle-citadel.ogg", "battle-citadel-urgent.ogg"}, 1840ms},
    });
}();

struct BattleMusic {
    BattleTrack track{};
    MusicIntensity intensity{};

    friend bool operator==(BattleMusic, BattleMusic) = default;
};

} // namespace tankcity::render
