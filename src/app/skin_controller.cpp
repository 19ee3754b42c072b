#include "tankcity/app/skin_controller.hpp"

namespace tankcity::app {

SkinController::SkinController(const render::SkinCodec& codec, const std::filesystem::path& dataDirectory)
    : userWatcher_(codec), packWatcher_(codec) {
    userWatcher_.setDirectory(dataDirectory);
    mergeIfChanged();
}

void SkinController::setPackSource(const std::filesystem::path& source) {
    if (source.native() == packSource_.native()) return;
    packSource_ = source;
    packWatcher_.setDirectory(source.empty() ? source : ui::findSkinnedPack(source));
    mergeIfChanged();
}

void SkinController::update() {
    userWatcher_.update();
    packWatcher_.update();
    mergeIfChanged();
}

void SkinController::mergeIfChanged() {
    const bool hasUserSkinChanged = userWatcher_.pollChange();
    if (!packWatcher_.pollChange() && !hasUserSkinChanged) return;
    playSprites_ = menuSprites_ = userWatcher_.getSkin().listSprites();
    for (const render::SpriteImagePtr& sprite : packWatcher_.getSkin().listSprites()) {
        playSprites_.push_back(sprite);
        if (!isMenuSprite(sprite->id)) menuSprites_.push_back(sprite);
    }
    sounds_ = {};
    const std::vector<std::string> oldProblems = std::exchange(problems_, {});
    for (const ui::SkinWatcher* watcher : {&userWatcher_, &packWatcher_}) {
        sounds_.addLayer(watcher->getSkin().listSounds());
        problems_.append_range(watcher->getSkin().listProblems());
    }
    std::erase_if(unreportedProblems_,
                  [&](const std::string& problem) { return !std::ranges::contains(problems_, problem); });
    for (const std::string& problem : problems_) {
        if (std::ranges::contains(oldProblems, problem)) continue;
        printError("tankcity: skin file not used: {}\n", problem);
        unreportedProblems_.push_back(problem);
    }
}

// The title names the first file, since only the title is visible during play.
void SkinController::reportProblems(ui::Toast& toast) {
    if (unreportedProblems_.empty()) return;
    const std::vector<std::string> problems = std::exchange(unreportedProblems_, {});
    const std::string fileName = problems.front().substr(0, problems.front().find(": "));
    toast.showWarning(problems.size() == 1 ? translate("Skin file not used: {:.24}", fileName)
                                           : translatePlural("{} skin file not used: {:.18}, ...",
                                                             "{} skin files not used: {:.18}, ...",
                                                             std::ssize(problems), fileName),
                      problems.front());
}

} // namespace tankcity::app
