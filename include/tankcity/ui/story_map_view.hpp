#pragma once

#include "tankcity/store/progress.hpp"
#include "tankcity/store/story_catalog.hpp"
#include "tankcity/store/tank_paint.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// The parts of the city map's screen: a row of tiles at the top, the beacons, and the selected tile's
// details.

Rect getMapTileRect(int tileIndex, int tileCount);

struct MapCamera {
    int selectedChapter = 1;
    int scrollY = 0; // how far the city is moved up
};

// Returns the scrollY at which the details panel does not cover the district of `chapter`.
int getTargetScrollY(int chapter);

Rect getBeaconRect(int chapter, int scrollY);

// Draws the city darkened, except around each lit beacon and, less widely, the selected one.
void drawCity(DrawList& list, const store::StoryProgress& progress, MapCamera camera);

// Draws each district's beacon, and a tank beside the selected one.
void drawBeacons(DrawList& list, const store::StoryProgress& progress, MapCamera camera, int tick);

// Draws the district's name, its number and its medal count, on either side of the tiles.
void drawMapHeader(DrawList& list, const store::StoryProgress& progress, int chapter);

struct MapStage {
    store::StoryStageId id;
    const sim::Level& level;
    sim::Medals medals;
    bool isUnlocked = false;
};

// Draws a stop on the district's road, the road that leads to it, and its medals.
void drawStageTile(DrawList& list, const Rect& tile, const MapStage& stage);
void drawTutorialTile(DrawList& list, const Rect& tile);
void drawPaintTile(DrawList& list, const Rect& tile, store::TankPaint paint);

void drawStageDetails(DrawList& list, const MapStage& stage, std::optional<int> bestTicks);
void drawTutorialDetails(DrawList& list, const sim::Level& level);
void drawPaintDetails(DrawList& list, store::TankPaint selectedPaint, int medalCount);

} // namespace tankcity::ui
