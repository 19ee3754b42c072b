#pragma once

#include "tankcity/input/clipboard.hpp"
#include "tankcity/input/gamepad_mapper.hpp"
#include "tankcity/store/user_stores.hpp"
#include "tankcity/ui/expedition_services.hpp"
#include "tankcity/ui/gameplay_controller.hpp"
#include "tankcity/ui/library_services.hpp"
#include "tankcity/ui/platform_info.hpp"
#include "tankcity/ui/scene.hpp"
#include "tankcity/ui/scenes/setup.hpp"
#include "tankcity/ui/session_factory.hpp"

#include <functional>

namespace tankcity::app {

// Creates the scenes outside a match, and gives each the services that it uses.
class SceneFactory {
public:
    struct Dependencies {
        ui::SceneIo io;
        store::UserStores& stores;
        ui::SessionFactory& sessions;
        const input::GamepadMapper& gamepads;
        const ui::PlatformInfo& platform;
        ui::GamepadRumbles& rumbles;
        input::Clipboard& clipboard;
        transport::Network& network;
        std::function<std::uint64_t()> getUnixTime;
    };

    explicit SceneFactory(Dependencies dependencies) : dependencies_(std::move(dependencies)) {}

    const Dependencies& getDependencies() const { return dependencies_; }
    ui::LibraryServices getLibraryServices() const;

    // Both return null if the scene has nothing to show.
    ui::ScenePtr createScene(const ui::OpenScreen& request) const;
    ui::ScenePtr createScene(const ui::OpenLegend& request) const;

    ui::ScenePtr createScene(const ui::OpenHowToPlay& request) const;
    ui::ScenePtr createScene(const ui::OpenOnlineHost& request) const;
    ui::ScenePtr createScene(const ui::OpenSetup& request) const;
    ui::ScenePtr createScene(const ui::OpenStory& request) const;
    ui::ScenePtr createScene(const ui::OpenTutorial& request) const;
    ui::ScenePtr createScene(const ui::ReturnToMenu& request) const;

    // These throw FileError.
    ui::ScenePtr createScene(const ui::OpenInstallOffer& request) const;
    ui::ScenePtr createScene(const ui::OpenEditor& request) const;
    ui::ScenePtr createScene(const ui::OpenReplay& request) const;

    // Without Story's opening. Returns null if there is no stage.
    ui::ScenePtr createStoryMap(const ui::OpenStory& request) const;

private:
    ui::ExpeditionServices loadExpeditionServices() const;
    ui::ScenePtr createRoomScene(ui::ScreenId screen) const;
    ui::ScenePtr createSetup(ui::SetupOffer offer) const;
    ui::ScenePtr createVersusSetup() const;
    ui::ScenePtr createHighScores() const;
    ui::ScenePtr createLevelBrowser(const ui::BrowserLocation& location) const;

    const store::Settings& getSettings() const { return dependencies_.stores.settings.getSettings(); }

    Dependencies dependencies_;
    mutable ui::RatingCache ratings_;
};

} // namespace tankcity::app
