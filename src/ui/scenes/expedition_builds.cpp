#include "tankcity/ui/scenes/expedition_builds.hpp"

#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/ui/expedition_view.hpp"
#include "tankcity/ui/screen_elements.hpp"
#include "tankcity/ui/scroll_list.hpp"

namespace tankcity::ui {
namespace {

struct BuildRow {
    render::Sprite icon;
    sim::PerkText text;
    std::optional<sim::UpgradeFamily> masteryFamily{}; // present in the row of a mastery
};

// The chassis, and then each family that `loadout` has: its upgrades, followed by its mastery.
std::vector<BuildRow> listBuildRows(const sim::Loadout& loadout) {
    std::vector<BuildRow> rows{
        {render::getBadgeSprite(render::ModeIcon::Expedition), getChassisText(loadout.chassis)}};
    std::vector<sim::UpgradeFamily> families;
    for (const sim::Upgrade upgrade : loadout.upgrades)
        if (const sim::UpgradeFamily family = getUpgradeInfo(upgrade).family;
            !std::ranges::contains(families, family))
            families.push_back(family);
    for (const sim::UpgradeFamily family : families) {
        for (const sim::Upgrade upgrade : loadout.upgrades)
            if (getUpgradeInfo(upgrade).family == family)
                rows.push_back({render::getUpgradeIcon(upgrade), getUpgradeInfo(upgrade).text});
        rows.push_back({render::getFamilyIcon(family), getMasteryText(family), family});
    }
    return rows;
}

class BuildsScene final : public Scene {
public:
    BuildsScene(SceneIo io, const sim::PlayerStates& playerStates, const render::PlayerLabels& labels,
                int playerIndex)
        : Scene(io), playerStates_(playerStates) {
        for (int index = 0; index < playerStates.size(); ++index)
            names_[index] = render::getPlayerName(index, labels);
        selectPlayer(std::clamp(playerIndex, 0, playerStates.size() - 1));
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++elapsedTicks_;
        if (action == UiAction::Back || action == UiAction::Confirm || action == UiAction::Secondary)
            return goBack();
        if (const int delta = getHorizontalDelta(action); delta != 0 && playerStates_.size() > 1) {
            selectPlayer(wrapIndex(playerIndex_, delta, playerStates_.size()));
            getAudio().play(SoundEffect::MenuMove);
        }
        list_.update(action, getMouse(), getAudio());
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        frame.usesMouse = true;
        drawMenuBackground(list, translate("UPGRADES"));
        render::drawUpgradedTank(list, getLoadout(), playerIndex_, {20, 15},
                                 {Direction::Right, elapsedTicks_ / 8 % 2});
        render::drawOwnName(list, {38, 11}, names_[playerIndex_],
                            {Font::Bold, getPlayerColor(playerIndex_), Align::Left, 64});
        list_.draw(list, [&](const ScrollList::Row& row) { drawRow(list, row); });
        drawFooter(frame, {makePrompt(UiAction::Up, UiAction::Down, translate("scroll")),
                           playerStates_.size() > 1
                               ? makePrompt(UiAction::Left, UiAction::Right, translate("player"))
                               : ButtonPrompt{},
                           makeBackPrompt()});
    }

private:
    const sim::Loadout& getLoadout() const { return playerStates_[playerIndex_].loadout; }

    void selectPlayer(int playerIndex) {
        playerIndex_ = playerIndex;
        rows_ = listBuildRows(getLoadout());
        list_.reset(rows_.size(), 0);
    }

    void drawRow(DrawList& list, const ScrollList::Row& row) const {
        const BuildRow& entry = rows_[row.index];
        const Rect& line = row.firstLine;
        const std::optional<sim::UpgradeFamily> family = entry.masteryFamily;
        const bool isActive = !family || hasMastery(getLoadout(), *family);
        list.drawSpriteCentered(entry.icon, row.thumbnail.getCenter());
        if (family) {
            drawText(list, line.getTopLeft(), translateFixed("{} mastery", translate(entry.text.title)),
                     {.color = isActive ? render::getFamilyColor(*family) : colors::steel,
                      .maxWidth = line.width / 2});
            drawMasteryPips(list, {line.getRight() - masteryPipsWidth - 3, line.y + 4}, *family,
                            countUpgrades(getLoadout(), *family), colors::slate);
        } else {
            drawText(list, line.getTopLeft(), translate(entry.text.title),
                     {.color = row.color, .maxWidth = line.width / 3});
        }
        if (!entry.text.drawback.empty())
            drawText(list, {line.getRight() - 3, line.y}, translate(entry.text.drawback),
                     {Font::Text, colors::salmon, Align::Right, line.width * 3 / 5});
        drawText(list, row.secondLine.getTopLeft(), translate(entry.text.description),
                 {.color = isActive ? colors::silver : colors::steel, .maxWidth = line.width});
    }

    sim::PlayerStates playerStates_;
    sim::PerPlayer<FixedString> names_{};
    int playerIndex_ = 0;
    std::vector<BuildRow> rows_;
    ScrollList list_{{4, 28, 376, 168}, {16, 25}};
    int elapsedTicks_ = 0;
};

} // namespace

ScenePtr createBuildsScene(SceneIo io, const sim::PlayerStates& playerStates,
                           const render::PlayerLabels& labels, int playerIndex) {
    return std::make_unique<BuildsScene>(io, playerStates, labels, playerIndex);
}

} // namespace tankcity::ui
