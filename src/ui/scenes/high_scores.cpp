#include "tankcity/ui/scenes/high_scores.hpp"

#include "tankcity/level/level_names.hpp"
#include "tankcity/store/score_keys.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/score_table_view.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace tankcity::ui {
namespace {

class HighScoresScene final : public Scene {
public:
    HighScoresScene(SceneIo io, const store::Progress& progress, const level::ContentId& campaign,
                    sim::GameOptions options, match::PlayerConfig initialConfig)
        : Scene(io), campaignId_(campaign.toKey()) {
        const sim::GameOptions campaignOptions = campaign.resolveOptions(options);
        for (const match::PlayerConfig playerConfig : match::allPlayerConfigs) {
            store::ScoreTable table{campaignId_, playerConfig, campaignOptions};
            if (const store::ScoreTable* stored = progress.findTable(table)) table.scores = stored->scores;
            if (playerConfig == initialConfig) pageIndex_ = getPageCount();
            const bool isCommon =
                playerConfig <= match::PlayerConfig::WithBot || playerConfig == initialConfig;
            if (isCommon || !table.scores.empty()) tables_.push_back(std::move(table));
        }
        std::ranges::copy_if(progress.tables, std::back_inserter(tables_),
                             [&](const store::ScoreTable& table) {
                                 return table.packId != campaignId_ || table.options != campaignOptions;
                             });
        if (getTable().scores.empty() && !tables_.back().scores.empty())
            pageIndex_ = getPageCount() - 1; // the newest
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back || action == UiAction::Confirm) return goBack();
        if (const int delta = getHorizontalDelta(action); delta != 0) {
            pageIndex_ = wrapIndex(pageIndex_, delta, getPageCount());
            getAudio().play(SoundEffect::MenuMove);
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        constexpr Rect panel = centerIn({0, 46, virtualScreen.width, scoreTableSize.height}, scoreTableSize);
        const store::ScoreTable& table = getTable();
        const std::string category = joinListItems(getPlayerConfigName(table.playerConfig, table.mode),
                                                   formatGameOptions(table.options));
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("TOP SCORES"));
        drawParagraph(list, {8, 30, virtualScreen.width - 16, textLineHeight}, formatHeading(table, category),
                      {Font::Text, colors::yellow, Align::Center});
        drawScoreTable(list, panel.getTopLeft(), table.scores);
        if (table.scores.empty())
            drawParagraph(list, {panel.x + 44, panel.y + 56, panel.width - 70, 3 * textLineHeight},
                          translate("No scores yet. A game counts if it starts at stage 1."),
                          {.align = Align::Center});
        drawFooter(frame, {makePrompt(UiAction::Left, UiAction::Right,
                                      translateFixed("table {} of {}", pageIndex_ + 1, getPageCount())),
                           makeBackPrompt()});
    }

private:
    int getPageCount() const { return static_cast<int>(tables_.size()); }
    const store::ScoreTable& getTable() const { return tables_[static_cast<std::size_t>(pageIndex_)]; }

    std::string formatHeading(const store::ScoreTable& table, const std::string& category) const {
        if (table.packId == campaignId_) return translate("Classic: {}", category);
        const std::string_view title = level::translateTableTitle(table.name, table.packId);
        switch (table.mode) {
        case sim::GameMode::Campaign: return translate("{}: {}", title, category);
        case sim::GameMode::Duel:
            if (table.playerConfig > match::PlayerConfig::WithBot)
                return table.name.empty() ? translate("2 against 2, all arenas: {}", category)
                                          : translate("2 against 2 in {}: {}", title, category);
            return table.name.empty() ? translate("Duel, all arenas: {}", category)
                                      : translate("Duel in {}: {}", title, category);
        case sim::GameMode::FreeForAll:
            return table.name.empty() ? translate("Free-for-all, all arenas: {}", category)
                                      : translate("Free-for-all in {}: {}", title, category);
        case sim::GameMode::Expedition:
            if (const std::optional<int> tier = store::findExpeditionTier(table.packId))
                return translate("Expedition, tier {}: {}", *tier, category);
            return translate("Daily expeditions: {}", category);
        case sim::GameMode::Endless: return translate("Endless: {}", category);
        }
        std::unreachable();
    }

    std::string campaignId_;
    std::vector<store::ScoreTable> tables_;
    int pageIndex_ = 0;
};

} // namespace

ScenePtr createHighScoresScene(SceneIo io, const store::Progress& progress, const level::ContentId& campaign,
                               sim::GameOptions options, match::PlayerConfig playerConfig) {
    return std::make_unique<HighScoresScene>(io, progress, campaign, options, playerConfig);
}

} // namespace tankcity::ui
