#include "tankcity/ui/scenes/title.hpp"

#include "tankcity/io/directory_scan.hpp"
#include "tankcity/render/sprites.hpp"
#include "tankcity/store/story_catalog.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/option_table.hpp"
#include "tankcity/ui/scenes/dialog.hpp"

namespace tankcity::ui {
namespace {

// The rows, followed by the links at the bottom of the screen.
enum class TitleItem : std::uint8_t {
    Continue,
    Expedition,
    Story,
    Classic,
    Endless,
    Versus,
    Online,
    Levels,
    Editor,
    Records,
    Replays,
    HowToPlay,
    Options,
    Quit
};

struct TitleItemText {
    std::string_view label;
    std::string_view description;
};

constexpr auto titleItemTexts = makeEnumArray<TitleItem, TitleItemText>({
    {markTranslatable("CONTINUE"), {}},
    {markTranslatable("EXPEDITION"),
     markTranslatable("Build your own tank in a half-hour run. 1 to 4 players.")},
    {markTranslatable("STORY"), markTranslatable("Relight the city's beacons. 1 to 4 players.")},
    {markTranslatable("CLASSIC"), markTranslatable("Defend the city, stage by stage. 1 to 4 players.")},
    {markTranslatable("ENDLESS"), markTranslatable("New stages until you lose, and a new run every day.")},
    {markTranslatable("VERSUS"), markTranslatable("Duel, two against two, or free-for-all.")},
    {markTranslatable("ONLINE"), markTranslatable("Send a code, and a friend is in your game.")},
    {markTranslatable("LEVELS"), markTranslatable("Play any level, and those that you add.")},
    {markTranslatable("Editor"), markTranslatable("Make a level of your own.")},
    {markTranslatable("Records"), markTranslatable("Achievements, statistics and top scores.")},
    {markTranslatable("Replays"), markTranslatable("Watch your recent games and your records.")},
    {markTranslatable("Help"), markTranslatable("The controls, the enemies and the power-ups.")},
    {markTranslatable("Options"), markTranslatable("Display, sound, play and controls.")},
    {markTranslatable("Quit"), markTranslatable("Close Tank City.")},
});

constexpr int attractModeDelayTicks = 640; // G17

// Between the painting's two tanks.
constexpr Rect titleRowArea{134, 76, 116, 104};
constexpr int firstLinkIndex = static_cast<int>(TitleItem::Editor);
constexpr int linkCount = titleItemTexts.size() - firstLinkIndex;
static_assert(firstLinkIndex * (textHeight + 2) <= titleRowArea.height);

TitleItem getLinkItem(int linkIndex) {
    return static_cast<TitleItem>(firstLinkIndex + linkIndex);
}

constexpr int linkWidth = 60;
constexpr int linkSymbolWidth = 20; // added to the link of Options
constexpr int linkRowWidth = linkCount * linkWidth + linkSymbolWidth;
constexpr Rect linkRowRect{(virtualScreen.width - linkRowWidth) / 2, 199, linkRowWidth, 15};

Rect getLinkRect(int linkIndex) {
    const TitleItem item = getLinkItem(linkIndex);
    return {linkRowRect.x + linkIndex * linkWidth + (item > TitleItem::Options ? linkSymbolWidth : 0),
            linkRowRect.y, linkWidth + (item == TitleItem::Options ? linkSymbolWidth : 0),
            linkRowRect.height};
}

// languageSymbol precedes the label of Options if both fit.
void drawLink(DrawList& list, int linkIndex, bool isSelected) {
    const Rect rect = getLinkRect(linkIndex);
    const TitleItem item = getLinkItem(linkIndex);
    const std::string_view label = translate(titleItemTexts[item].label);
    const Color color = isSelected ? colors::yellow : colors::silver;
    const int maxWidth = rect.width - 4;
    constexpr int symbolWidth = languageSymbol.width + 2;
    const bool hasSymbol =
        item == TitleItem::Options && symbolWidth + measureText(label, Font::Narrow) <= maxWidth;
    const int indent = hasSymbol ? symbolWidth : 0;
    const TextStyle style{.color = color, .maxWidth = maxWidth - indent};
    const Point topLeft{rect.getCenter().x - (indent + render::measureFittedText(label, style)) / 2,
                        rect.y + 2};
    list.fillRect(rect.inflate(-1), isSelected ? colors::slate : colors::charcoal);
    if (isSelected) list.drawOutline(rect, colors::yellow);
    if (hasSymbol) list.drawSprite(languageSymbol, topLeft, isSelected ? color : colors::sky);
    drawText(list, topLeft + Point{indent, 0}, label, style);
}

class TitleScene final : public Scene {
public:
    TitleScene(SceneIo io, SessionFactory& sessions, const store::GamePaths& paths, store::SaveStore& saves)
        : Scene(io), sessions_(sessions), paths_(paths), saves_(saves) {}

    void onEnter() override {
        getAudio().newTrack = MusicTrack::Title;
        getInput().pollPauseRequest(); // it was for a match that has ended
        idleTicks_ = 0;
        refreshRows();
    }

    SceneTransition update(std::optional<UiAction> action) override {
        ++elapsedTicks_;
        idleTicks_ = action || getMouse().movedTo ? 0 : idleTicks_ + 1;
        if (idleTicks_ == attractModeDelayTicks) return OpenScreen{ScreenId::AttractMode};
        if (action == UiAction::Secondary && savedGameTitle_) return OpenScreen{ScreenId::LoadGame};
        const bool isClicked = updateCursor(action);
        if (action != UiAction::Confirm && !isClicked) return {};
        getAudio().play(SoundEffect::MenuSelect);
        return activateItem(getSelectedItem());
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        frame.usesMouse = true;
        list.drawSprite(getSprite(SpriteId::TitleBackdrop), {});
        list.drawSprite(getSprite(SpriteId::Logo), {64, 7});
        drawText(list, {virtualScreen.getRight() - 3, 1}, "v" TANKCITY_VERSION,
                 makeUserTextStyle(colors::steel, Align::Right));
        drawRows(frame);
        drawDescription(list);
        for (int index = 0; index < linkCount; ++index)
            drawLink(list, index, getSelectedItem() == getLinkItem(index));
    }

private:
    bool isOnLinks() const { return cursorRow_ == rows_.size(); }
    TitleItem getSelectedItem() const { return isOnLinks() ? getLinkItem(cursorLink_) : rows_[cursorRow_]; }

    int getRowHeight() const { return std::min(titleRowArea.height / rows_.size(), 14); }

    // The row after the last is that of the links.
    Rect getRowRect(int row) const {
        if (row == rows_.size()) return linkRowRect;
        const int top = titleRowArea.getCenter().y - rows_.size() * getRowHeight() / 2;
        return {titleRowArea.x, top + row * getRowHeight(), titleRowArea.width, getRowHeight()};
    }

    // Returns whether an item was clicked. Back selects Quit.
    bool updateCursor(std::optional<UiAction> action) {
        const int previousLink = cursorLink_;
        const std::optional<Point> click = moveCursor(
            cursorRow_, rows_.size() + 1, [this](int row) { return getRowRect(row); }, action, getMouse(),
            getAudio());
        if (isOnLinks()) cursorLink_ = wrapIndex(cursorLink_, getHorizontalDelta(action), linkCount);
        cursorLink_ =
            findIndexAt(click ? click : getMouse().movedTo, linkCount, getLinkRect).value_or(cursorLink_);
        if (action == UiAction::Back) {
            cursorRow_ = rows_.size();
            cursorLink_ = linkCount - 1;
        }
        if (cursorLink_ != previousLink) getAudio().play(SoundEffect::MenuMove);
        return click.has_value();
    }

    // Keeps the cursor unless the rows have changed. Without a saved game, it starts below Expedition, at the
    // mode that teaches the game.
    void refreshRows() {
        using enum TitleItem;
        const std::vector<match::SessionId> ids = saves_.listIds();
        const store::SaveGamePtr latest = ids.empty() ? nullptr : saves_.load(ids.front());
        savedGameTitle_ =
            ids.empty() ? std::nullopt : std::optional{latest ? formatSavedGameTitle(*latest, saves_) : ""};
        hasCampaign_ = !io::listLevelFiles(paths_.getCampaignDirectory()).empty();
        Rows rows;
        if (savedGameTitle_) rows.add(Continue);
        rows.add(Expedition);
        if (store::hasStoryStages(paths_)) rows.add(Story);
        if (hasCampaign_) rows.add(Classic);
        for (const TitleItem item : {Endless, Versus, Online, Levels}) rows.add(item);
        if (std::exchange(rows_, rows) != rows) cursorRow_ = savedGameTitle_ ? 0 : 1;
    }

    SceneTransition activateItem(TitleItem item) {
        switch (item) {
        case TitleItem::Continue: return continueGame();
        case TitleItem::Expedition: return OpenScreen{ScreenId::ExpeditionMenu};
        case TitleItem::Story: return OpenStory{};
        case TitleItem::Classic: return openCampaignSetup();
        case TitleItem::Endless:
            return OpenSetup{sessions_.createEndlessSession(sessions_.generateShortSeed())};
        case TitleItem::Versus: return OpenScreen{ScreenId::VersusSetup};
        case TitleItem::Online: return OpenScreen{ScreenId::OnlineMenu};
        case TitleItem::Levels: return OpenScreen{ScreenId::CustomLevels};
        case TitleItem::Editor: return OpenEditor{};
        case TitleItem::Records: return openRecordsMenu();
        case TitleItem::Replays: return OpenScreen{ScreenId::ReplayList};
        case TitleItem::HowToPlay: return OpenHowToPlay{};
        case TitleItem::Options: return OpenScreen{ScreenId::Options};
        case TitleItem::Quit: return ExitGame{};
        }
        std::unreachable();
    }

    SceneTransition openRecordsMenu() const {
        const auto makeOption = [](std::string_view label, ScreenId screen) {
            return DialogOption{{label}, {}, [screen] { return SceneTransition{OpenScreen{screen}}; }};
        };
        return PushScene{
            createDialogScene(getIo(), std::string{translate("Your records")},
                              {makeOption(markTranslatable("ACHIEVEMENTS"), ScreenId::Achievements),
                               makeOption(markTranslatable("STATISTICS"), ScreenId::Statistics),
                               makeOption(markTranslatable("TOP SCORES"), ScreenId::HighScores)})};
    }

    SceneTransition continueGame() {
        const std::vector<match::SessionId> ids = saves_.listIds();
        if (ids.size() == 1) return ContinueMatch{ids.front()};
        if (ids.size() > 1) return OpenScreen{ScreenId::LoadGame};
        refreshRows(); // another process has opened or finished the game
        return {};
    }

    SceneTransition openCampaignSetup() {
        std::optional<match::GameSession> session =
            sessions_.loadSession(paths_.getCampaignDirectory(), getToast());
        if (!session) return {};
        return OpenSetup{std::move(*session)};
    }

    // Centers the widest label, unless that leaves no room for the cursor.
    int computeLabelIndent() const {
        constexpr int minIndent = 28;
        int maxWidth = 0;
        for (const TitleItem item : rows_)
            maxWidth = std::max(maxWidth, measureText(translate(titleItemTexts[item].label), Font::Bold));
        return std::max((titleRowArea.width - maxWidth) / 2, minIndent);
    }

    // The rows are dimmed while the fire keys are ignored.
    void drawRows(SceneFrame& frame) const {
        const int labelIndent = computeLabelIndent();
        const bool isEnabled = !getInput().isConfirmLocked();
        const Rect first = getRowRect(0);
        const Rect backdrop = Rect{first.x, first.y, first.width, rows_.size() * getRowHeight()}.inflate(3);
        frame.backgroundLayer.fillRect(backdrop, colors::dimming);
        frame.backgroundLayer.drawOutline(backdrop, colors::shade);
        for (int row = 0; row < rows_.size(); ++row) {
            const Color color = row == cursorRow_ ? colors::yellow : colors::untinted;
            drawOutlinedText(
                frame.backgroundLayer, getRowRect(row).getTopLeft() + Point{labelIndent, 3},
                translate(titleItemTexts[rows_[row]].label),
                {Font::Bold, isEnabled ? color : colors::steel, Align::Left, first.width - labelIndent});
        }
        if (isEnabled && !isOnLinks())
            frame.overlayLayer.drawSprite(
                render::getPlayerSprite(0, 0, {Direction::Right, elapsedTicks_ / 6 % 2}),
                getRowRect(cursorRow_).getTopLeft() + Point{labelIndent - 22, -1});
    }

    void drawDescription(DrawList& list) const {
        constexpr Point anchor{virtualScreen.getCenter().x, 185};
        constexpr int margin = 12;
        if (savedGameTitle_ && getSelectedItem() == TitleItem::Continue) {
            drawText(list, {margin, anchor.y}, *savedGameTitle_,
                     {.maxWidth = 260, .overflow = TextOverflow::Truncate});
            drawPrompts(list, {virtualScreen.width - margin, anchor.y - 1},
                        {makePrompt(UiAction::Secondary, translate("all saves"))}, {Align::Right, 96});
        } else if (!hasCampaign_) {
            drawText(list, anchor, translate("No stages were found in levels/campaign"),
                     {Font::Text, colors::salmon, Align::Center});
        } else {
            drawText(list, anchor, translate(titleItemTexts[getSelectedItem()].description),
                     {.align = Align::Center});
        }
    }

    using Rows = FixedVector<TitleItem, firstLinkIndex>;

    SessionFactory& sessions_;
    const store::GamePaths& paths_;
    store::SaveStore& saves_;
    Rows rows_;
    int cursorRow_ = 0;
    int cursorLink_ = 0;
    std::optional<std::string> savedGameTitle_; // of the latest; absent if there is none
    bool hasCampaign_ = false;
    int idleTicks_ = 0;
    int elapsedTicks_ = 0;
};

} // namespace

ScenePtr createTitleScene(SceneIo io, SessionFactory& sessions, const store::GamePaths& paths,
                          store::SaveStore& saves) {
    return std::make_unique<TitleScene>(io, sessions, paths, saves);
}

} // namespace tankcity::ui
