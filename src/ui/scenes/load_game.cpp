#include "tankcity/ui/scenes/load_game.hpp"

#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/game_mode_info.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scroll_list.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

std::string formatSavedScores(const store::SaveGame& game) {
    const match::MatchInfo& info = game.setup.matchInfo;
    if (sim::gameModeDefinitions[info.mode].hasRounds())
        return translate("rounds {}",
                         joinText(listTeams(info.mode) | std::views::transform([&](sim::TeamId team) {
                                      return info.roundsWon[team];
                                  }),
                                  "-"));
    const std::optional<sim::World>& world = game.stageProgress.world;
    FixedVector<int, sim::maxPlayers> scores;
    // A player who is joining has a slot, but no tank and no state yet (G18).
    const int playerCount = world ? world->players.size() : game.setup.playerStates.size();
    for (int index = 0; index < playerCount; ++index)
        scores.add((world ? world->players[index].getPlayerState() : game.setup.playerStates[index]).score);
    return translate("score {}", formatScores(scores));
}

void drawSavedGame(DrawList& list, const ScrollList::Row& row, const store::SaveGame& game,
                   std::string_view gameTitle) {
    const match::MatchInfo& info = game.setup.matchInfo;
    const std::string scores = formatSavedScores(game);
    Rect title = row.firstLine;
    title.width -= drawBadges(list, {title.getRight(), title.y - 1}, game.setup.rules) + 2;
    drawText(list, {title.getRight(), title.y}, scores, {.align = Align::Right});
    title.width -= measureText(scores) + 8;
    drawMinimap(list, row.thumbnail.inflate(-2), game.setup.level);
    drawParagraph(list, title, gameTitle, makeLevelNameStyle(row.color));
    Point position = row.secondLine.getTopLeft();
    for (int index = 0; index < info.players.size(); ++index, position.x += 9)
        list.drawSprite(render::getPlayerIcon(index), position + Point{0, 2},
                        info.players[index].isBot() ? colors::iron : colors::untinted);
    drawText(
        list, position + Point{2, 0},
        formatText("{}  {}", formatPlayers(info.players, info.mode), formatDate(game.timestamp)),
        {.color = colors::steel,
         .maxWidth = row.secondLine.getRight() - position.x - (info.isAssisted ? assistedMarkWidth + 6 : 2)});
    if (info.isAssisted)
        drawAssistedMark(list, {row.secondLine.getRight() - 2, row.secondLine.y}, Align::Right,
                         assistedMarkWidth);
}

class LoadGameScene final : public Scene {
public:
    LoadGameScene(SceneIo io, store::SaveStore& saves) : Scene(io), saves_(saves) {
        for (const match::SessionId id : saves.listIds()) entries_.push_back({id});
        list_.reset(entries_.size(), 0);
        loadVisibleEntries();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        const bool isActivated = list_.update(action, getMouse(), getAudio());
        loadVisibleEntries();
        if (entries_.empty()) return PopScene{};
        const Entry& selected = entries_[list_.getCursor()];
        if (isActivated) return ContinueMatch{selected.id};
        if (action == UiAction::Back) return goBack();
        if (action != UiAction::Secondary || !selected.game) return {};
        getAudio().play(SoundEffect::MenuMove);
        return PushScene{createDialogScene(
            getIo(), translate("Delete '{}' for good?", selected.title),
            {{{markTranslatable("KEEP IT")}},
             {{markTranslatable("DELETE IT")}, [this, id = selected.id] { deleteGame(id); }}})};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("CONTINUE"));
        list_.draw(list, [&](const ScrollList::Row& row) {
            drawSavedGame(list, row, *entries_[row.index].game, entries_[row.index].title);
        });
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("continue")),
                           makePrompt(UiAction::Secondary, translate("delete")), makeBackPrompt()});
    }

private:
    struct Entry {
        match::SessionId id = 0;
        store::SaveGamePtr game{}; // null until the row has been visible
        std::string title{};
    };

    // Loading every game would be slow. Removing an unreadable one makes another row visible, hence the loop.
    void loadVisibleEntries() {
        std::vector<match::SessionId> unreadableIds;
        do {
            for (const match::SessionId id : std::exchange(unreadableIds, {})) removeEntry(id);
            list_.forEachVisibleRow([&](const ScrollList::Row& row) {
                Entry& entry = entries_[row.index];
                if (entry.game) return;
                entry.game = saves_.load(entry.id);
                if (entry.game)
                    entry.title = formatSavedGameTitle(*entry.game, saves_);
                else
                    unreadableIds.push_back(entry.id);
            });
        } while (!unreadableIds.empty());
    }

    void removeEntry(match::SessionId id) {
        std::erase_if(entries_, [id](const Entry& entry) { return entry.id == id; });
        list_.reset(entries_.size(), list_.getCursor());
    }

    void deleteGame(match::SessionId id) {
        saves_.remove(id);
        removeEntry(id);
        loadVisibleEntries();
    }

    store::SaveStore& saves_;
    std::vector<Entry> entries_;
    ScrollList list_{{6, 28, 372, 166}, {30, 30}};
};

} // namespace

ScenePtr createLoadGameScene(SceneIo io, store::SaveStore& saves) {
    return std::make_unique<LoadGameScene>(io, saves);
}

} // namespace tankcity::ui
