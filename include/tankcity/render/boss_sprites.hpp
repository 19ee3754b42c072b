#pragma once

#include "tankcity/render/draw_list.hpp"
#include "tankcity/sim/boss_definitions.hpp"

// Assembles a boss from its hull and its weak points. In play, the siege tank has siege_tank_sprites.hpp.
namespace tankcity::render {

// In the frame order of a weak point's sprite.
enum class BossPartFrame : std::uint8_t { Open, Damaged, Shielded, Destroyed };

struct BossPose {
    int phaseIndex = 0;
    int animationFrame = 0;                   // 0 or 1
    EnumArray<int, BossPartFrame, 4> parts{}; // of that phase, in the order of its partPattern
};

// `kind` must not be BossKind::SiegeTank in these four.
Sprite getBossHullSprite(sim::BossKind kind, int phaseIndex = 0, int animationFrame = 0);
Sprite getBossWreckSprite(sim::BossKind kind);
Sprite getBossPartSprite(sim::BossKind kind, int phaseIndex, int partIndex, BossPartFrame frame);
void drawBossPose(DrawList& list, sim::BossKind kind, Point topLeft, const BossPose& pose, Color tint = {});

// Draws a boss of any kind as it starts a stage.
void drawInitialBoss(DrawList& list, sim::BossKind kind, Point topLeft, Color tint = {});

// Returns the middle 16x16 px of the hull.
Sprite getBossPortrait(sim::BossKind kind);

// Calls action(partIndex, offset) for each weak point of `phase`. `offset` is from the body's top left.
void forEachPartOffset(const sim::BossPhaseDefinition& phase, auto action) {
    int partIndex = 0;
    for (int blockIndex = 0; const char symbol : phase.partPattern) {
        if (symbol == 'x') action(partIndex++, Point{blockIndex % 3, blockIndex / 3} * blockSize);
        ++blockIndex;
    }
}

} // namespace tankcity::render
