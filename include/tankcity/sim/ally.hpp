#pragma once

#include "tankcity/core/fixed_vector.hpp"
#include "tankcity/sim/events.hpp"
#include "tankcity/sim/mission_config.hpp"

namespace tankcity::sim {

struct World;

inline constexpr int convoyCellTicks = 70; // O10

// R1. The ticks from one of the convoy's moves to the next.
int getConvoyCellTicks(const World& world);
inline constexpr int maxAllyHits = 6;

// The direction of each of a convoy's moves, in order.
using ConvoyRoute = FixedVector<Direction, 255>;

struct Level;

// Returns the route from the convoy of `level` to the wall of its base. It is empty if there is none.
ConvoyRoute findConvoyRoute(const Level& level);

// The convoy or the outpost, whose loss loses the stage (O10, O11). Its cells are Terrain::Ally in the map.
class Ally {
public:
    Ally() = default;
    explicit Ally(AllyPlacement placement) : placement_(placement), hitsLeft_(getTotalHits()) {}

    AllyKind getKind() const { return placement_.kind; }
    Cell getBlock() const { return placement_.block; }
    bool isAlive() const { return hitsLeft_ > 0; }
    int getHitsLeft() const { return hitsLeft_; }
    int getTotalHits() const { return placement_.kind == AllyKind::Convoy ? maxAllyHits : maxAllyHits / 2; }
    int getRouteIndex() const { return routeIndex_; } // the number of moves that it has made
    int getLastMoveTick() const { return lastMoveTick_; }
    int getLastHitTick() const { return lastHitTick_; } // 0 before the first

    void deploy(World& world) const;
    void update(World& world, Events& events);
    void takeHit(TankId attacker, const World& world, Events& events);

    static void visitFields(auto& self, auto& visit) {
        visit("placement", self.placement_);
        visit("hitsLeft", self.hitsLeft_, ValueRange{0, maxAllyHits});
        visit("routeIndex", self.routeIndex_);
        visit("lastMoveTick", self.lastMoveTick_);
        visit("lastHitTick", self.lastHitTick_);
    }

private:
    AllyPlacement placement_;
    int hitsLeft_ = 0;
    int routeIndex_ = 0;
    int lastMoveTick_ = 0;
    int lastHitTick_ = 0;
};

} // namespace tankcity::sim
