#include "app/app_driver.hpp"
#include "support/catch.hpp"
#include "tankcity/i18n/catalogs.hpp"
#include "tankcity/render/hud_layout.hpp"

#include <cstdlib>
#include <new>

using namespace tankcity;

// The sanitizers replace operator new.
#ifndef __SANITIZE_ADDRESS__

namespace {

// Saves allocate, on a background thread.
int& getAllocationCount() {
    thread_local int count = 0;
    return count;
}

} // namespace

void* operator new(std::size_t size) {
    ++getAllocationCount();
    if (void* memory = std::malloc(std::max<std::size_t>(size, 1))) return memory;
    throw std::bad_alloc{};
}

void operator delete(void* memory) noexcept {
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    std::free(memory);
}

TEST_CASE("a steady frame allocates nothing, on the title, in play or paused") {
    test::AppDriver game;
    const match::Roster roster =
        GENERATE(match::Roster{.partnerCount = 1}, match::Roster{.humanCount = 2, .partnerCount = 2},
                 match::Roster{.humanCount = 4});
    game.outputSize = GENERATE(Size{1920, 1080}, Size{800, 600}); // side panels, and the bar
    const Language language = GENERATE(Language::English, Language::Russian);
    game.runTicks(1);
    const auto countAllocations = [&](int frameCount) {
        const int initialCount = getAllocationCount();
        for (int frame = 0; frame < frameCount; ++frame) {
            game.getApp().update({});
            i18n::activateLanguage(language); // only to draw, since an update after a change reloads the skin
            game.getApp().draw(game.outputSize);
            i18n::activateLanguage(Language::English);
        }
        return getAllocationCount() - initialCount;
    };
    CHECK(countAllocations(100) == 0);
    game.startGame(roster).hold(input::PlayerAction::Fire);
    game.runTicks(60); // so that the bot allocates its scratch buffers
    CHECK(countAllocations(150) == 0);
    CHECK(computeHudLayout(game.getFrame(), game.getFrame().playfield.value().getSize(), 2).isBar() ==
          (game.outputSize.width == 800));
    REQUIRE(game.escape().containsText("PAUSED"));
    CHECK(countAllocations(100) == 0);
}

#endif
