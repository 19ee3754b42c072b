#pragma once

#include "app/screen_samples.hpp"
#include "app/screen_tours.hpp"
#include "support/substituting_catalog.hpp"
#include "support/thread_catalog.hpp"

#include <span>

// Visits the distinct states of every screen, for the text checks and the translators' screenshots.
namespace tankcity::test {

// A wide window, one with narrower margins, and one whose HUD is a bar.
inline constexpr std::array<Size, 3> walkOutputSizes{{{1920, 1080}, {1280, 800}, {800, 600}}};

// One state at one output size. It is valid during the visitor's call.
struct Screen {
    std::string_view name;
    Size outputSize;
    std::function<const render::RenderFrame&()> drawFrame; // in the active language
    const ScreenTour* tour = nullptr;                      // null for a sample
    const MessageCatalog* walkCatalog = nullptr;
    int finishedStepCount = 0;
    MessageSubstitution substitution{}; // for a member of a MessageFamily

    // A null `catalog` is English. Text that the scene has stored stays in the language of the walk.
    const render::RenderFrame& draw(const MessageCatalog* catalog) const;
};

using ScreenVisitor = std::function<void(const Screen&)>;

// Both skip a screen unless it has a label that no earlier one had in the same box. They visit a screen
// that shows the anchor of a MessageFamily again for each member.
void walkSamples(std::span<const ScreenSample> samples, const ScreenVisitor& visit);
void walkTours(std::span<const ScreenTour> tours, const TracingCatalog& catalog, const ScreenVisitor& visit);

} // namespace tankcity::test
