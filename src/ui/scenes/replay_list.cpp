#include "tankcity/ui/scenes/replay_list.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/background_job.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/scroll_list.hpp"

namespace tankcity::ui {
namespace {

// A replay with the text of its row, which is formatted once.
struct ReplayRow {
    explicit ReplayRow(store::ReplayEntry replayEntry) : entry(std::move(replayEntry)) {
        if (entry.error) {
            title = formatPath(entry.file.filename());
            details = entry.error->getMessage();
        }
        if (!entry.header) return;
        const match::ReplayHeader& header = *entry.header;
        const match::MatchInfo& info = header.setup.matchInfo;
        title = formatStageTitle(header.setup);
        details =
            formatText("{}  {}  {}", formatDate(header.timestamp), render::formatClock(header.ticks).toView(),
                       formatPlayers(info.players, info.mode));
        if (entry.isRecord) details += formatText("  {}", translate("record"));
        setOutcome(header);
    }

    void setOutcome(const match::ReplayHeader& header) {
        const match::MatchInfo& info = header.setup.matchInfo;
        const bool isCompetitive = sim::gameModeDefinitions[info.mode].isCompetitive();
        const std::optional<sim::TeamId> winner = header.winningTeam;
        if (!isCompetitive) scores = formatScores(header.scores);
        if (header.outcome == sim::Outcome::Playing) {
            outcome = translate(IN_CONTEXT("how a replay ended", "QUIT"));
        } else if (isCompetitive && winner) {
            scores = translate("won by");
            outcome = getTeamName(info.players, *winner);
            outcomeColor = getPlayerColor(toIndex(*winner));
        } else {
            outcome = winner ? translate("WON") : translate("LOST");
            outcomeColor = winner ? colors::mint : colors::salmon;
        }
    }

    store::ReplayEntry entry;
    std::string title;
    std::string details;
    std::string scores;
    std::string outcome;
    Color outcomeColor = colors::steel;
};

void drawReplayRow(DrawList& list, const ScrollList::Row& row, const ReplayRow& replay) {
    const Point iconPosition = row.thumbnail.getTopLeft() + Point{3, 3};
    if (!replay.entry.header) {
        list.drawSprite(getIconSprite(Icon::Warning), iconPosition);
        drawParagraph(list, row.firstLine, replay.title, makeUserTextStyle(row.color));
        drawParagraph(list, row.secondLine, replay.details, makeUserTextStyle(colors::salmon));
        return;
    }
    constexpr int outcomeWidth = 56;
    const match::StageSetup& setup = replay.entry.header->setup;
    const bool isAssisted = setup.matchInfo.isAssisted;
    const Point topRight{row.firstLine.getRight(), row.firstLine.y};
    const int scoresRight =
        topRight.x - outcomeWidth - 4 - drawBadges(list, topRight - Point{outcomeWidth, 1}, setup.rules);
    list.drawSprite(getIconSprite(replay.entry.isPinned ? Icon::Star : Icon::NoStar), iconPosition);
    drawParagraph(list,
                  {row.firstLine.x, topRight.y,
                   scoresRight - measureText(replay.scores) - 8 - row.firstLine.x, textLineHeight},
                  replay.title, makeUserTextStyle(row.color));
    drawText(list, {scoresRight, topRight.y}, replay.scores, {.align = Align::Right});
    drawText(list, topRight + Point{0, 2}, replay.outcome,
             {Font::Bold, replay.outcomeColor, Align::Right, outcomeWidth});
    drawText(
        list, row.secondLine.getTopLeft(), replay.details,
        {.color = colors::steel, .maxWidth = row.secondLine.width - (isAssisted ? assistedMarkWidth : 0)});
    if (isAssisted) drawAssistedMark(list, {topRight.x, row.secondLine.y}, Align::Right, assistedMarkWidth);
}

// Whether `directory` and its subdirectories have too many files to read within one frame.
bool hasManyReplays(const std::filesystem::path& directory) {
    constexpr int maxSynchronousReplayCount = 100;
    std::error_code error;
    int fileCount = 0;
    for (std::filesystem::recursive_directory_iterator entry{directory, error}; !error && entry != end(entry);
         entry.increment(error))
        if (++fileCount > maxSynchronousReplayCount) return true;
    return false;
}

class ReplayListScene final : public Scene {
public:
    ReplayListScene(SceneIo io, const store::ReplayStore& replays) : Scene(io), replays_(replays) {
        listRows();
    }

    void onEnter() override { getAudio().newTrack = MusicTrack::Title; }

    // A dropped file could start a game, which changes the scores that the job is reading.
    bool onFileDropped(const std::filesystem::path& /*file*/) override { return job_.isRunning(); }

    SceneTransition update(std::optional<UiAction> action) override {
        if (isListIncomplete_ && !job_.isRunning() && !replays_.isWriting()) listRows();
        if (job_.isRunning()) {
            const CommandHandler showRows = job_.pollResult();
            ++busyTicks_;
            return showRows ? showRows() : SceneTransition{};
        }
        const bool isActivated = list_.update(action, getMouse(), getAudio());
        if (action == UiAction::Back) return goBack();
        if (rows_.empty()) return {};
        store::ReplayEntry& selected = rows_[list_.getCursor()].entry;
        if (action == UiAction::Secondary) togglePinned(selected);
        if (isActivated) return OpenReplay{selected.file};
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("REPLAYS"));
        if (job_.isRunning()) {
            drawJobPanel(frame.overlayLayer, busyTicks_);
            return;
        }
        if (rows_.empty()) {
            drawEmptyMessage(list);
            drawFooter(frame, {makeBackPrompt()});
            return;
        }
        list_.draw(list, [&](const ScrollList::Row& row) { drawReplayRow(list, row, rows_[row.index]); });
        // Padded to one width, so that the footer does not move.
        const FixedString pinLabel{"{:13}", rows_[list_.getCursor()].entry.isPinned
                                                ? translate("stop keeping")
                                                : translate("keep for good")};
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("watch")),
                           makePrompt(UiAction::Secondary, pinLabel), makeBackPrompt()});
    }

private:
    void listRows() {
        isListIncomplete_ = replays_.isWriting();
        if (hasManyReplays(replays_.getDirectory()))
            job_.start(
                [this] { return std::bind_front(&ReplayListScene::setRows, this, replays_.listReplays()); });
        else
            setRows(replays_.listReplays());
    }

    SceneTransition setRows(const std::vector<store::ReplayEntry>& entries) {
        rows_.clear();
        rows_.reserve(entries.size());
        for (const store::ReplayEntry& entry : entries) rows_.emplace_back(entry);
        list_.reset(rows_.size(), 0);
        return {};
    }

    void togglePinned(store::ReplayEntry& entry) {
        try {
            replays_.togglePinned(entry);
            getAudio().play(entry.isPinned ? SoundEffect::MenuSelect : SoundEffect::MenuBack);
        } catch (const FileError& error) {
            getToast().showError(translate("The replay was not moved"), error.getMessage());
        }
    }

    void drawEmptyMessage(DrawList& list) const {
        constexpr Rect panel = centerIn(virtualScreen, {300, 104});
        constexpr Rect text = panel.inflate(-12);
        drawPanel(list, panel);
        const int height = drawParagraph(
            list, {text.x, text.y, text.width, 4 * textLineHeight},
            translate("No replays yet. Every stage that you play is recorded, and the latest {} are "
                      "listed here, with any that you keep or put in this folder:",
                      store::maxRecentReplayCount));
        drawParagraph(list, {text.x, text.y + height + 4, text.width, 3 * textLineHeight},
                      formatPath(replays_.getDirectory()), makeUserTextStyle(colors::yellow));
    }

    const store::ReplayStore& replays_;
    std::vector<ReplayRow> rows_;
    bool isListIncomplete_ = false; // a replay was being written when rows_ was listed
    ScrollList list_{{6, 28, 372, 166}, {14, 25}};
    int busyTicks_ = 0;
    BackgroundJob job_; // last, so that it finishes before the rest is destroyed
};

} // namespace

ScenePtr createReplayListScene(SceneIo io, const store::ReplayStore& replays) {
    return std::make_unique<ReplayListScene>(io, replays);
}

} // namespace tankcity::ui
