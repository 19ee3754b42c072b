#include "tankcity/ui/scenes/stage_select.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/render/drawing.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/screen_elements.hpp"

#include <map>

namespace tankcity::ui {
namespace {

constexpr Rect chaptersPanel{4, 27, 96, 168};
constexpr int chapterRowHeight = 22;
constexpr int visibleChapterCount = 7;

// Two rows of pictures.
struct PictureGrid {
    Rect panel;
    int columnCount;
    int minimapHeight;

    Rect getCellRect(int offset) const {
        const int width = (panel.width - 8) / columnCount;
        return {panel.x + 4 + offset % columnCount * width, panel.y + 6 + offset / columnCount * 78, width,
                78};
    }
};

constexpr PictureGrid stageGrid{{101, 27, 279, 168}, 3, 52};
constexpr PictureGrid arenaGrid{{4, 27, 376, 168}, 4, 62}; // there is no list of chapters beside it

// A range of stage indices.
struct Chapter {
    int firstIndex = 0;
    int stageCount = 0;
};

std::vector<Chapter> listChapters(const std::vector<match::Stage>& stages, bool isByTheme) {
    std::vector<Chapter> chapters;
    for (std::size_t index = 0; index < stages.size(); ++index) {
        if (index == 0 || chapters.back().stageCount == 2 * (isByTheme ? stageGrid : arenaGrid).columnCount ||
            (isByTheme && stages[index].level->theme != stages[index - 1].level->theme))
            chapters.push_back({static_cast<int>(index)});
        ++chapters.back().stageCount;
    }
    return chapters;
}

Rect getChapterRowRect(int visibleIndex) {
    return {chaptersPanel.x + 5, chaptersPanel.y + 7 + visibleIndex * chapterRowHeight,
            chaptersPanel.width - 10, chapterRowHeight};
}

class StageSelectScene final : public Scene {
public:
    StageSelectScene(SceneIo io, const store::ScoreStore& scores, const match::GameSession& session,
                     const match::Roster& roster, std::function<void(int)> onSelect)
        : Scene(io), scores_(scores), session_(session), roster_(roster), onSelect_(std::move(onSelect)),
          chapters_(listChapters(getStages(), !hasArenas())), stageIndex_(session.getStageNumber() - 1) {
        loadRecords();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        const int previousIndex = stageIndex_;
        const MouseState& mouse = getMouse();
        const int chapterIndex = getChapterIndex();
        const std::optional<int> clickedRow =
            findIndexAt(mouse.clickedAt, hasArenas() ? 0 : countVisibleChapters(), getChapterRowRect);
        selectChapter(clickedRow ? getFirstVisibleChapter() + *clickedRow
                                 : wrapIndex(chapterIndex, getVerticalDelta(action) + mouse.rowsScrolled,
                                             getChapterCount()));
        stageIndex_ =
            wrapIndex(stageIndex_, getHorizontalDelta(action), static_cast<int>(getStages().size()));
        const Chapter chapter = getChapter(getChapterIndex());
        const std::optional<int> pointed =
            findIndexAt(findPointer(mouse), chapter.stageCount,
                        [this](int offset) { return getGrid().getCellRect(offset); });
        if (pointed) stageIndex_ = chapter.firstIndex + *pointed;
        if (stageIndex_ != previousIndex) {
            loadRecords();
            getAudio().play(SoundEffect::MenuMove);
        }
        if (action != UiAction::Confirm && !(pointed && mouse.clickedAt)) return {};
        getAudio().play(SoundEffect::MenuSelect);
        onSelect_(stageIndex_ + 1);
        return PopScene{};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, hasArenas() ? translate("CHOOSE AN ARENA") : translate("CHOOSE A STAGE"));
        drawPanel(list, getGrid().panel);
        if (!hasArenas()) drawPanel(list, chaptersPanel);
        for (int row = 0; !hasArenas() && row < countVisibleChapters(); ++row)
            drawChapterRow(list, getChapterRowRect(row), getFirstVisibleChapter() + row);
        const Chapter chapter = getChapter(getChapterIndex());
        for (int offset = 0; offset < chapter.stageCount; ++offset)
            drawPicture(list, getGrid().getCellRect(offset), chapter.firstIndex + offset);
        drawFooter(frame,
                   {makePrompt(UiAction::Confirm, translate("select")),
                    getChapterCount() > 1 ? makePrompt(UiAction::Up, UiAction::Down,
                                                       hasArenas() ? translate("page") : translate("chapter"))
                                          : ButtonPrompt{},
                    makePrompt(UiAction::Left, UiAction::Right,
                               hasArenas() ? translate("arena") : translate("stage")),
                    makeBackPrompt()});
    }

private:
    const std::vector<match::Stage>& getStages() const { return session_.getStageSequence().getStages(); }
    const sim::Level& getLevel(int index) const {
        return *getStages()[static_cast<std::size_t>(index)].level;
    }
    bool hasArenas() const { return sim::gameModeDefinitions[session_.getMode()].hasRounds(); }
    const PictureGrid& getGrid() const { return hasArenas() ? arenaGrid : stageGrid; }
    int getChapterCount() const { return static_cast<int>(chapters_.size()); }
    Chapter getChapter(int index) const { return chapters_[static_cast<std::size_t>(index)]; }
    int countVisibleChapters() const { return std::min(getChapterCount(), visibleChapterCount); }

    int getChapterIndex() const {
        return static_cast<int>(std::ranges::upper_bound(chapters_, stageIndex_, {}, &Chapter::firstIndex) -
                                chapters_.begin()) -
               1;
    }

    int getFirstVisibleChapter() const {
        return std::clamp(getChapterIndex() - visibleChapterCount / 2, 0,
                          getChapterCount() - countVisibleChapters());
    }

    // Keeps the position within the chapter.
    void selectChapter(int index) {
        const int offset = stageIndex_ - getChapter(getChapterIndex()).firstIndex;
        stageIndex_ = getChapter(index).firstIndex + std::min(offset, getChapter(index).stageCount - 1);
    }

    // Loads those of the visible chapters.
    void loadRecords() {
        const Chapter last = getChapter(getFirstVisibleChapter() + countVisibleChapters() - 1);
        for (int index = getChapter(getFirstVisibleChapter()).firstIndex;
             index < last.firstIndex + last.stageCount; ++index)
            if (!records_.contains(index))
                records_[index] = scores_.findRecord(getLevel(index), level::ContentId{getLevel(index)},
                                                     roster_, session_.getMatchInfo().options);
    }

    // Has a dot for each stage, which is lit once that is cleared.
    void drawChapterRow(DrawList& list, const Rect& rect, int chapterIndex) const {
        const Chapter chapter = getChapter(chapterIndex);
        const bool isSelected = chapterIndex == getChapterIndex();
        if (isSelected) list.fillRect(rect, colors::charcoal);
        drawText(list, rect.getTopLeft() + Point{4, 4},
                 FixedString{"{} {}", chapterIndex + 1, getThemeName(getLevel(chapter.firstIndex).theme)},
                 {Font::Bold, isSelected ? colors::yellow : colors::silver, Align::Left, rect.width - 5});
        for (int offset = 0; offset < chapter.stageCount; ++offset)
            list.fillRect({rect.x + 4 + offset * 8, rect.y + 15, 6, 4},
                          records_.at(chapter.firstIndex + offset).isCleared ? colors::mint : colors::slate);
    }

    void drawPicture(DrawList& list, const Rect& rect, int index) const {
        const Rect minimap{rect.x, rect.y + 3, rect.width, getGrid().minimapHeight};
        const store::LevelRecord& record = records_.at(index);
        const bool hasRecordLine = !hasArenas() && record.best.points > 0;
        const bool isSelected = index == stageIndex_;
        if (isSelected) list.fillRect(rect, colors::charcoal);
        drawMinimap(list, minimap, getLevel(index));
        if (isSelected) list.drawOutline(rect, colors::yellow);
        drawOutlinedText(list, minimap.getTopLeft() + Point{4, 1}, FixedString{"{}", index + 1},
                         {.color = colors::untinted, .maxWidth = minimap.width / 2});
        if (record.isCleared)
            list.drawSprite(getSprite(SpriteId::Medal), {minimap.getRight() - 18, minimap.y});
        drawParagraph(list,
                      {rect.x + 2, minimap.getBottom() + 1, rect.width - 4,
                       (hasArenas() || hasRecordLine ? 1 : 2) * textLineHeight},
                      level::translateLevelName(getLevel(index)),
                      makeLevelNameStyle(isSelected ? colors::yellow : colors::untinted, Align::Center));
        if (hasRecordLine)
            drawText(
                list, {rect.getCenter().x, minimap.getBottom() + textLineHeight + 1},
                FixedString{"{}  {}", record.best.points,
                            record.bestTicks.transform(render::formatClock).value_or(FixedString{}).toView()},
                {Font::Text, record.best.isAssisted ? colors::sky : colors::steel, Align::Center,
                 rect.width - 4});
    }

    const store::ScoreStore& scores_;
    match::GameSession session_;
    match::Roster roster_;
    std::function<void(int)> onSelect_;
    std::vector<Chapter> chapters_;
    std::map<int, store::LevelRecord> records_; // by stage index
    int stageIndex_;
};

} // namespace

ScenePtr createStageSelectScene(SceneIo io, const store::ScoreStore& scores,
                                const match::GameSession& session, const match::Roster& roster,
                                std::function<void(int)> onSelect) {
    return std::make_unique<StageSelectScene>(io, scores, session, roster, std::move(onSelect));
}

} // namespace tankcity::ui
