#include "tankcity/ui/scenes/story_map.hpp"

#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/story_info.hpp"
#include "tankcity/ui/story_map_view.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui {
namespace {

enum class MapTileKind : std::uint8_t { Tutorial, Stage, Paint };

struct MapTile {
    MapTileKind kind{};
    const store::StoryStage* stage = nullptr; // null unless `kind` is Stage
};

class StoryMapScene final : public Scene {
public:
    StoryMapScene(SceneIo io, StoryMapServices services, store::StoryCatalog catalog,
                  const OpenStory& request)
        : Scene(io), services_(services), catalog_(std::move(catalog)), lastAttempt_(request.lastAttempt),
          isTutorialOfferPending_(request.offersTutorial) {
        selectStage(findInitialStage());
        scrollY_ = getTargetScrollY(chapter_);
    }

    void onEnter() override {
        getAudio().newTrack = MusicTrack::CityMap;
        getInput().pollPauseRequest(); // it was for a stage that has ended
        if (tick_ == 0 && lastAttempt_) announceUnlocks(*lastAttempt_);
        refreshRecord(); // the setup scene may have changed the players or the difficulty
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        scrollY_ += std::clamp(getTargetScrollY(chapter_) - scrollY_, -2, 2);
        if (std::exchange(isTutorialOfferPending_, false) && catalog_.tutorial) return offerTutorial();
        if (std::exchange(isTutorialAccepted_, false)) return openTutorial();
        if (action == UiAction::Back) return goBack();
        if (action == UiAction::Edit) return watchBestTime();
        if (const store::StoryStage* stage = findPlayableStage();
            stage != nullptr && action == UiAction::Secondary)
            return OpenSetup{services_.sessions.createSession({stage->file})};
        updateChapter(action);
        const bool isClicked = updateTileCursor(action);
        return action == UiAction::Confirm || isClicked ? activateTile() : SceneTransition{};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.hudLayer;
        drawCity(frame.backgroundLayer, getProgress(), {chapter_, scrollY_});
        drawBeacons(list, getProgress(), {chapter_, scrollY_}, tick_);
        drawMapHeader(list, getProgress(), chapter_);
        for (int index = 0; index < tiles_.size(); ++index) drawTile(list, index);
        const MapTile& tile = tiles_[cursor_];
        if (tile.stage != nullptr)
            drawStageDetails(list, getMapStage(*tile.stage), record_.bestTicks);
        else if (tile.kind == MapTileKind::Tutorial && catalog_.tutorial)
            drawTutorialDetails(list, *catalog_.tutorial->level);
        else
            drawPaintDetails(list, getPaint(), getProgress().countMedals());
        drawMapFooter(frame);
    }

private:
    const store::StoryProgress& getProgress() const { return services_.scores.getProgress().story; }
    store::TankPaint getPaint() const { return services_.settings.getSettings().paint; }
    bool isUnlocked(store::StoryStageId id) const { return catalog_.isUnlocked(id, getProgress()); }

    MapStage getMapStage(const store::StoryStage& stage) const {
        return {stage.id, *stage.file.level, getProgress().getMedals(stage.id), isUnlocked(stage.id)};
    }

    // Returns null unless the cursor is on an unlocked stage.
    const store::StoryStage* findPlayableStage() const {
        const store::StoryStage* stage = tiles_[cursor_].stage;
        return stage != nullptr && isUnlocked(stage->id) ? stage : nullptr;
    }

    store::StoryStageId findInitialStage() const {
        if (!lastAttempt_ ||
            !std::ranges::contains(catalog_.stages, lastAttempt_->stageId, &store::StoryStage::id))
            return catalog_.findCurrentStage(getProgress());
        return lastAttempt_->isWon ? catalog_.findNextStage(lastAttempt_->stageId, getProgress())
                                   : lastAttempt_->stageId;
    }

    void selectStage(store::StoryStageId id) {
        chapter_ = id.chapter;
        tiles_ = {};
        if (catalog_.tutorial) tiles_.add({MapTileKind::Tutorial});
        for (const store::StoryStage& stage : catalog_.stages) {
            if (stage.id == id) cursor_ = tiles_.size();
            if (stage.id.chapter == chapter_) tiles_.add({MapTileKind::Stage, &stage});
        }
        tiles_.add({MapTileKind::Paint});
        refreshRecord();
    }

    void refreshRecord() {
        record_ = {};
        if (const store::StoryStage* stage = findPlayableStage())
            record_ = services_.scores.findRecord(*stage->file.level, level::ContentId{*stage->file.level},
                                                  services_.sessions.getRoster(),
                                                  services_.settings.getSettings().gameOptions);
    }

    // Returns nullopt if `chapter` has no unlocked stage.
    std::optional<store::StoryStageId> findFirstStage(int chapter) const {
        for (const store::StoryStage& stage : catalog_.stages)
            if (stage.id.chapter == chapter && isUnlocked(stage.id)) return stage.id;
        return std::nullopt;
    }

    // The header can cover a beacon.
    bool isHeaderClicked() const {
        const std::optional<Point> click = getMouse().clickedAt;
        return click && click->y < getMapTileRect(0, 1).getBottom();
    }

    // Up selects the next district and Down the previous one. A click selects that of a beacon.
    void updateChapter(std::optional<UiAction> action) {
        const std::optional<int> clickedIndex =
            findIndexAt(getMouse().clickedAt, store::storyChapterCount,
                        [this](int index) { return getBeaconRect(index + 1, scrollY_); });
        const int chapter = clickedIndex ? *clickedIndex + 1 : chapter_ - getVerticalDelta(action);
        if (chapter == chapter_ || isHeaderClicked()) return;
        if (const std::optional<store::StoryStageId> id = findFirstStage(chapter)) {
            selectStage(*id);
            getAudio().play(SoundEffect::MenuMove);
        }
    }

    // Returns whether a tile was clicked.
    bool updateTileCursor(std::optional<UiAction> action) {
        const auto findTileAt = [this](std::optional<Point> pointer) {
            return findIndexAt(pointer, tiles_.size(),
                               [this](int index) { return getMapTileRect(index, tiles_.size()); });
        };
        const std::optional<int> clickedIndex = findTileAt(getMouse().clickedAt);
        const int next = clickedIndex.value_or(
            findTileAt(getMouse().movedTo)
                .value_or(wrapIndex(cursor_, getHorizontalDelta(action), tiles_.size())));
        if (std::exchange(cursor_, next) != next) {
            getAudio().play(SoundEffect::MenuMove);
            refreshRecord();
        }
        return clickedIndex.has_value();
    }

    // The setup scene precedes only the first stage of a visit to Story.
    SceneTransition activateTile() {
        const MapTileKind kind = tiles_[cursor_].kind;
        const store::StoryStage* stage = findPlayableStage();
        if (kind == MapTileKind::Stage && stage == nullptr) {
            getAudio().play(SoundEffect::MenuBack);
            return {};
        }
        getAudio().play(SoundEffect::MenuSelect);
        if (kind == MapTileKind::Tutorial) return openTutorial();
        if (stage == nullptr) {
            selectNextPaint();
            return {};
        }
        match::GameSession session = services_.sessions.createSession({stage->file});
        if (!lastAttempt_) return OpenSetup{std::move(session)};
        return StartMatch{std::move(session)};
    }

    void selectNextPaint() {
        services_.settings.getSettings().paint = static_cast<store::TankPaint>(wrapIndex(
            static_cast<int>(getPaint()), 1, store::countUnlockedPaints(getProgress().countMedals())));
        services_.settings.save();
    }

    SceneTransition offerTutorial() {
        return PushScene{createDialogScene(
            getIo(), std::string{translate("New to Tank City? The tutorial takes about a minute.")},
            {{{markTranslatable("PLAY THE TUTORIAL")}, [this] { isTutorialAccepted_ = true; }},
             {{markTranslatable("NO, THANKS")}}})};
    }

    SceneTransition openTutorial() const {
        if (!catalog_.tutorial) return {};
        return OpenTutorial{catalog_.tutorial->level};
    }

    SceneTransition watchBestTime() const {
        if (!record_.bestTimeReplay) return {};
        if (std::optional<std::filesystem::path> file = services_.replays.findFile(*record_.bestTimeReplay))
            return OpenReplay{std::move(*file)};
        getToast().showWarning(translate("That replay was not found"), {});
        return {};
    }

    void announceUnlocks(const StoryAttempt& attempt) const {
        const store::StoryStageId secretId{attempt.stageId.chapter, store::secretStageNumber};
        const int chapterCount = getProgress().countChapterMedals(secretId.chapter);
        const int medalCount = getProgress().countMedals();
        const int paintCount = store::countUnlockedPaints(medalCount);
        std::string paintText;
        if (paintCount > store::countUnlockedPaints(medalCount - attempt.newMedalCount))
            paintText = translate("New paint: {}",
                                  translate(paintInfos[static_cast<store::TankPaint>(paintCount - 1)].name));
        if (attempt.stageId != secretId &&
            chapterCount - attempt.newMedalCount < store::secretStageMedalCount && isUnlocked(secretId) &&
            std::ranges::contains(catalog_.stages, secretId, &store::StoryStage::id))
            getToast().showInfo(translate("The secret stage is open!"), paintText);
        else if (!paintText.empty())
            getToast().showInfo(translate("Your medals have earned a paint"), paintText);
    }

    void drawTile(DrawList& list, int index) const {
        const Rect rect = getMapTileRect(index, tiles_.size());
        const MapTile& tile = tiles_[index];
        if (index == cursor_) list.drawOutline(rect, colors::yellow);
        if (tile.stage != nullptr)
            drawStageTile(list, rect, getMapStage(*tile.stage));
        else if (tile.kind == MapTileKind::Tutorial)
            drawTutorialTile(list, rect);
        else
            drawPaintTile(list, rect, getPaint());
    }

    void drawMapFooter(SceneFrame& frame) const {
        const MapTileKind kind = tiles_[cursor_].kind;
        const bool isPlayable = findPlayableStage() != nullptr;
        ButtonPrompt confirm;
        if (isPlayable || kind == MapTileKind::Tutorial)
            confirm = makePrompt(UiAction::Confirm,
                                 services_.sessions.isOnline() ? translate("select") : translate("play"));
        if (kind == MapTileKind::Paint) confirm = makePrompt(UiAction::Confirm, translate("next paint"));
        frame.backgroundLayer.fillRect({0, 198, virtualScreen.width, 18}, colors::dimming);
        drawFooter(frame,
                   {confirm,
                    record_.bestTimeReplay ? makePrompt(UiAction::Edit, translate("watch best"))
                                           : makePrompt(UiAction::Left, UiAction::Right, translate("choose")),
                    isPlayable && !services_.sessions.isOnline()
                        ? makePrompt(UiAction::Secondary, translate("set up"))
                        : ButtonPrompt{},
                    makeBackPrompt()});
    }

    StoryMapServices services_;
    store::StoryCatalog catalog_;
    std::optional<StoryAttempt> lastAttempt_;
    bool isTutorialOfferPending_;
    bool isTutorialAccepted_ = false;
    int chapter_ = 1;
    int scrollY_ = 0;
    FixedVector<MapTile, store::secretStageNumber + 2> tiles_; // they point into catalog_
    int cursor_ = 0;
    store::LevelRecord record_; // of the selected stage, with the current players and options
    int tick_ = 0;
};

} // namespace

ScenePtr createStoryMapScene(SceneIo io, StoryMapServices services, store::StoryCatalog catalog,
                             const OpenStory& request) {
    return std::make_unique<StoryMapScene>(io, services, std::move(catalog), request);
}

} // namespace tankcity::ui
