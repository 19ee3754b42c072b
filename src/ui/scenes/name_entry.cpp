#include "tankcity/ui/scenes/name_entry.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/render/fireworks.hpp"
#include "tankcity/ui/score_table_view.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

constexpr std::string_view initialsAlphabet = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr char blankInitial = initialsAlphabet.front();
constexpr int initialCount = 3;
constexpr Point nameTableTopLeft{5, 40};
constexpr Rect nameEntryPanel{255, nameTableTopLeft.y, 124, scoreTableSize.height};

constexpr Rect getInitialRect(int index) {
    return {nameEntryPanel.getCenter().x - 43 + 30 * index, nameEntryPanel.y + 100, 26, 24};
}

class NameEntryScene final : public Scene {
public:
    NameEntryScene(SceneIo io, ResultsController& match, StageReportPtr report,
                   std::vector<store::HighScoreEntry> scores)
        : Scene(io), match_(match), report_(std::move(report)), scores_(std::move(scores)) {
        for (const store::HighScoreEntry& entry : scores_)
            if (entry.sessionId == getSessionId()) handleText(entry.initials);
        cursor_ = 0;
    }

    InputMode getInputMode() const override { return InputMode::Typing; }

    void onEnter() override {
        if (isBestScore()) getAudio().newTrack = MusicTrack::HighScore;
        getInput().lockConfirm(input::LockoutEnd::OnIdleOrNavigation);
    }

    void saveState() override { match_.setInitials(getSessionId(), initials_); }

    SceneTransition update(std::optional<UiAction> action) override {
        ++tick_;
        const auto previous = std::pair{initials_, cursor_};
        handleText(getInput().getTypedText());
        if (action == UiAction::Confirm && doesConfirmAdvance()) action = UiAction::Right;
        if (const std::optional<Point> click = getMouse().clickedAt) handleClick(*click);
        cursor_ = std::clamp(cursor_ + getHorizontalDelta(action), 0, initialCount - 1);
        cycleInitial(-getVerticalDelta(action));
        if (std::pair{initials_, cursor_} != previous) {
            getAudio().play(SoundEffect::MenuMove);
            if (getInput().buttons.getInput(~input::DeviceSet{}).trigger == sim::Trigger::Released)
                getInput().unlockConfirm();
        }
        for (store::HighScoreEntry& entry : scores_)
            if (entry.sessionId == getSessionId()) entry.initials = initials_;
        if (action != UiAction::Confirm && action != UiAction::Back) return {};
        getAudio().play(SoundEffect::MenuSelect);
        return match_.leaveNameEntry();
    }

    void draw(SceneFrame& frame) const override {
        constexpr int centerX = nameEntryPanel.getCenter().x;
        DrawList& list = frame.overlayLayer;
        frame.backgroundLayer.drawSprite(getSprite(SpriteId::TitleBackdrop), {});
        if (isBestScore()) drawFireworks(list, tick_);
        drawTitle(list, 14, isBestScore() ? translate("NEW BEST SCORE") : translate("TOP TEN"),
                  colors::headlineGold);
        drawScoreTable(list, nameTableTopLeft, scores_, getSessionId());
        drawPanel(list, nameEntryPanel);
        list.drawSpriteCentered(getSprite(SpriteId::Trophy), {centerX, nameEntryPanel.y + 38});
        drawText(list, {centerX, nameEntryPanel.y + 70}, translate("Your initials"),
                 {.align = Align::Center, .maxWidth = nameEntryPanel.width - 10});
        for (int index = 0; index < initialCount; ++index) drawInitial(list, index);
        const bool canType = getInput().activeDevice == DeviceType::Keyboard;
        drawFooter(frame, {makePrompt(UiAction::Down, UiAction::Up,
                                      canType ? translate("letter, or type it") : translate("letter")),
                           makePrompt(UiAction::Left, UiAction::Right, translate("place")),
                           makePrompt(UiAction::Confirm,
                                      doesConfirmAdvance() ? translate("next") : translate("done"))});
    }

private:
    match::SessionId getSessionId() const { return report_->completion.after.getStats().id; }
    bool isBestScore() const { return report_->records.isBestScore; }
    char& getInitial() { return initials_[static_cast<std::size_t>(cursor_)]; }

    // On a gamepad, Confirm moves to the next initial, as in an arcade game.
    bool doesConfirmAdvance() const {
        return getInput().activeDevice == DeviceType::Gamepad && cursor_ < initialCount - 1;
    }

    void cycleInitial(int delta) {
        const int index = wrapIndex(static_cast<int>(initialsAlphabet.find(getInitial())), delta,
                                    static_cast<int>(initialsAlphabet.size()));
        getInitial() = initialsAlphabet[static_cast<std::size_t>(index)];
    }

    void handleText(std::string_view text) {
        for (const char character : text) {
            const char capital = toAsciiUpperCase(character);
            if (character == input::backspaceCharacter) {
                if (getInitial() == blankInitial) cursor_ = std::max(cursor_ - 1, 0);
                getInitial() = blankInitial;
            } else if (initialsAlphabet.contains(capital)) {
                getInitial() = capital;
                cursor_ = std::min(cursor_ + 1, initialCount - 1);
            }
        }
    }

    void handleClick(Point position) {
        constexpr int arrowHeight = 14;
        for (int index = 0; index < initialCount; ++index) {
            const Rect rect = getInitialRect(index);
            if (!Rect{rect.x, rect.y - arrowHeight, rect.width, rect.height + 2 * arrowHeight}.containsPoint(
                    position))
                continue;
            cursor_ = index;
            if (!rect.containsPoint(position)) cycleInitial(position.y < rect.y ? 1 : -1);
        }
    }

    void drawInitial(DrawList& list, int index) const {
        const Rect rect = getInitialRect(index);
        const int centerX = rect.getCenter().x;
        const Color color = index == cursor_ ? colors::headlineGold : colors::steel;
        list.fillRect(rect, colors::ink);
        list.drawOutline(rect, index == cursor_ ? color : colors::slate);
        drawText(list, {centerX, rect.y + 4},
                 std::string_view{initials_}.substr(static_cast<std::size_t>(index), 1),
                 {.font = Font::Headline,
                  .color = color,
                  .align = Align::Center,
                  .overflow = TextOverflow::Truncate});
        list.drawSpriteCentered(getIconSprite(Icon::ArrowUp), {centerX, rect.y - 7}, color);
        list.drawSpriteCentered(getIconSprite(Icon::ArrowDown), {centerX, rect.getBottom() + 7}, color);
    }

    ResultsController& match_;
    StageReportPtr report_;
    std::vector<store::HighScoreEntry> scores_;
    std::string initials_ = std::string(initialCount, blankInitial);
    int cursor_ = 0;
    int tick_ = 0;
};

} // namespace

ScenePtr createNameEntryScene(SceneIo io, ResultsController& match, StageReportPtr report,
                              std::vector<store::HighScoreEntry> scores) {
    return std::make_unique<NameEntryScene>(io, match, std::move(report), std::move(scores));
}

} // namespace tankcity::ui
