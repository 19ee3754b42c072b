#include "tankcity/ui/scenes/legend.hpp"

#include "tankcity/ui/legend_palette.hpp"
#include "tankcity/ui/legend_preview.hpp"
#include "tankcity/ui/legend_text.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/scroll_list.hpp"

namespace tankcity::ui {
namespace {

class LegendScene final : public Scene {
public:
    LegendScene(SceneIo io, const store::GamePaths& paths, LegendRequest request, LegendOutcome outcome,
                LegendSavedHandler onSaved)
        : Scene(io), form_(std::move(request), paths), outcome_(outcome), onSaved_(std::move(onSaved)) {
        selectStep(form_.findNextStep(form_.getSteps().size() - 1));
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        clickLockoutTicks_ = std::max(clickLockoutTicks_ - 1, 0);
        updateStepList(action);
        if (!hasAnswerFocus_) {
            hasAnswerFocus_ = action == UiAction::Right || action == UiAction::Confirm;
            if (hasAnswerFocus_) getAudio().play(SoundEffect::MenuMove);
            action.reset();
        }
        if (getStep().type != StepType::Symbol) return updateOptions(action);
        updatePalette(action);
        return {};
    }

    void draw(SceneFrame& frame) const override {
        frame.usesMouse = true;
        preview_.draw(frame, previewRoom);
        render::drawTitle(frame.backgroundLayer, 7, translate("LEGEND"), colors::headlineGold, 150);
        DrawList& list = frame.hudLayer;
        stepList_.draw(list, [&](const ScrollList::Row& row) { drawStepRow(list, row); });
        if (getStep().type == StepType::Symbol)
            palette_.draw(list, hasAnswerFocus_);
        else
            drawOptions(list);
        drawStatus(list);
        const bool canSave = hasAnswerFocus_ && getStep().type == StepType::Save && !options_.empty();
        const std::string_view saveHint =
            outcome_ == LegendOutcome::Play ? translate("save and play") : translate("save");
        drawFooter(frame, {makePrompt(UiAction::Confirm, canSave ? saveHint : translate("select")),
                           makePrompt(UiAction::Secondary, translate("next question")), makeBackPrompt()});
    }

private:
    using StepType = LegendForm::Step::Type;

    static constexpr Rect previewRoom{5, 30, 139, 139};
    static constexpr Rect stepPanel{149, 26, 102, LegendPalette::panelSize.height};
    static constexpr Rect answerPanel{251, 26, LegendPalette::panelSize.width,
                                      LegendPalette::panelSize.height};
    static constexpr int optionHeight = 16;

    LegendForm::Step getStep() const { return form_.getSteps()[stepList_.getCursor()]; }

    static Rect getOptionRect(int index) {
        return {answerPanel.x + 6, answerPanel.y + 8 + index * optionHeight, answerPanel.width - 12,
                optionHeight};
    }

    void selectStep(std::size_t stepIndex) {
        stepList_.reset(form_.getSteps().size(), stepIndex);
        const LegendForm::Step step = getStep();
        const level::LegendDraft& draft = form_.getDraft();
        stepTexts_.clear();
        for (const LegendForm::Step each : form_.getSteps())
            stepTexts_.push_back(describeLegendStep(form_, each));
        warning_ = form_.getResult().transform(describeLegendWarning).value_or("");
        options_ = listLegendOptions(form_, step);
        optionIndex_ = step.type == StepType::Scale ? draft.getPreviewScale() - 1 : 0;
        if (step.type == StepType::Symbol)
            if (const std::optional<char32_t> item = draft.symbols[step.symbolIndex].canonicalSymbol)
                palette_.selectItem(*item);
        preview_.update(draft, step.type == StepType::Symbol ? std::optional{step.symbolIndex} : std::nullopt,
                        form_.getResult() ? &form_.getResult()->level : nullptr);
        if (step.type == StepType::Scale) previewScaleOption();
    }

    void previewScaleOption() {
        level::LegendDraft trial = form_.getDraft();
        trial.scale = optionIndex_ + 1;
        preview_.update(trial, std::nullopt, nullptr);
        preview_.addSampleTank();
    }

    void advanceAfterAnswer() {
        getAudio().play(SoundEffect::MenuSelect);
        hasAnswerFocus_ = true;
        clickLockoutTicks_ = input::InputState::inputLockoutTicks;
        selectStep(form_.findNextStep(stepList_.getCursor()));
    }

    void updateStepList(std::optional<UiAction> action) {
        const std::size_t previousIndex = stepList_.getCursor();
        if (action == UiAction::Secondary || action == UiAction::PageDown)
            action = UiAction::Down;
        else if (action == UiAction::PageUp)
            action = UiAction::Up;
        else if (hasAnswerFocus_)
            action.reset();
        stepList_.update(action, getMouse(), getAudio());
        if (stepList_.getCursor() != previousIndex) selectStep(stepList_.getCursor());
    }

    void moveFocusToSteps() {
        getAudio().play(SoundEffect::MenuMove);
        hasAnswerFocus_ = false;
        selectStep(stepList_.getCursor());
    }

    // The preview shows the item under the cursor once the player has moved that.
    void updatePalette(std::optional<UiAction> action) {
        const char32_t previousItem = palette_.getItem();
        const std::optional<char32_t> clickedItem = palette_.findItemAt(getMouse().clickedAt);
        if (const std::optional<char32_t> item =
                clickedItem ? clickedItem : palette_.findItemAt(getMouse().movedTo)) {
            palette_.selectItem(*item);
            hasAnswerFocus_ = true;
        }
        if (const std::optional<Direction> direction = input::toDirection(action);
            direction && !palette_.moveCursor(*direction) && direction == Direction::Left) {
            moveFocusToSteps();
        } else if (clickedItem || action == UiAction::Confirm) {
            form_.setSymbol(getStep().symbolIndex, palette_.getItem());
            advanceAfterAnswer();
        } else if (palette_.getItem() != previousItem) {
            getAudio().play(SoundEffect::MenuMove);
            level::LegendDraft trial = form_.getDraft();
            trial.symbols[getStep().symbolIndex].canonicalSymbol = palette_.getItem();
            preview_.update(trial, getStep().symbolIndex, nullptr);
        }
    }

    SceneTransition updateOptions(std::optional<UiAction> action) {
        if (action == UiAction::Left || (options_.empty() && hasAnswerFocus_)) {
            moveFocusToSteps();
            return {};
        }
        if (options_.empty()) return {};
        const int previousIndex = optionIndex_;
        MouseState mouse = getMouse();
        mouse.rowsScrolled = 0; // the wheel scrolls the steps
        if (clickLockoutTicks_ > 0) mouse.clickedAt.reset();
        const bool isClicked = moveCursor(optionIndex_, static_cast<int>(options_.size()), getOptionRect,
                                          action, mouse, getAudio())
                                   .has_value();
        const bool isChosen = isClicked || action == UiAction::Confirm;
        hasAnswerFocus_ |= optionIndex_ != previousIndex;
        if (getStep().type == StepType::Save) return isChosen ? save() : SceneTransition{};
        if (isChosen) {
            form_.setScale(optionIndex_ + 1);
            advanceAfterAnswer();
        } else if (optionIndex_ != previousIndex) {
            previewScaleOption();
        }
        return {};
    }

    SceneTransition save() {
        try {
            const std::filesystem::path file =
                form_.save(form_.getDestinations()[static_cast<std::size_t>(optionIndex_)]);
            getAudio().play(SoundEffect::MenuSelect);
            return onSaved_(file);
        } catch (const FileError& error) {
            getToast().showError(translate("NOT SAVED"), error.getShortMessage());
            selectStep(stepList_.getCursor());
            return {};
        }
    }

    void drawStepRow(DrawList& list, const ScrollList::Row& row) const {
        const LegendForm::Step step = form_.getSteps()[row.index];
        const LegendStepText& text = stepTexts_[row.index];
        const Rect block = centerIn(row.thumbnail, {blockSize, blockSize});
        list.fillRect(
            {row.thumbnail.x, row.thumbnail.getBottom() - 1, row.firstLine.getRight() - row.thumbnail.x, 1},
            colors::charcoal);
        list.drawOutline(block.inflate(1), colors::slate);
        TextStyle nameStyle{.color = row.color, .maxWidth = row.firstLine.width};
        if (step.type == StepType::Symbol) {
            const level::DraftSymbol& symbol = form_.getDraft().symbols[step.symbolIndex];
            if (symbol.canonicalSymbol)
                drawLegendItem(list, block.getTopLeft(), *symbol.canonicalSymbol);
            else
                drawSymbolTile(list, block, form_.getDraft(), step.symbolIndex);
            const FixedString count{"×{}", symbol.count};
            drawText(list, {row.firstLine.getRight() - 1, row.firstLine.y}, count,
                     {.color = colors::steel, .align = Align::Right});
            nameStyle.maxWidth -= measureText(count) + 1;
        } else {
            render::drawIconTile(list, block, step.type == StepType::Save ? Icon::Tick : Icon::Search,
                                 text.answer.empty() ? colors::iron : colors::mint);
        }
        drawText(list, row.firstLine.getTopLeft(), text.name, nameStyle);
        drawText(list, row.secondLine.getTopLeft(), text.answer.empty() ? "?" : std::string_view{text.answer},
                 {.color = text.answer.empty() ? colors::salmon : colors::silver,
                  .maxWidth = row.secondLine.width});
    }

    void drawOptions(DrawList& list) const {
        drawPanel(list, answerPanel);
        for (int index = 0; const LegendOptionText& option : options_) {
            const Rect rect = getOptionRect(index);
            const bool isSelected = index++ == optionIndex_;
            if (isSelected) list.fillRect(rect, colors::charcoal);
            drawText(list, rect.getTopLeft() + Point{4, 3}, option.label,
                     {.color = isSelected && hasAnswerFocus_ ? colors::yellow : colors::silver,
                      .maxWidth = rect.width - 8});
        }
        const int top = getOptionRect(static_cast<int>(options_.size())).y + (options_.empty() ? 0 : 8);
        const Rect area{answerPanel.x + 10, top, answerPanel.width - 18, answerPanel.getBottom() - 6 - top};
        if (options_.empty())
            drawParagraph(list, area, form_.getResult().error(), {.color = colors::salmon});
        else
            drawParagraph(list, area, options_[static_cast<std::size_t>(optionIndex_)].explanation,
                          {.color = colors::steel});
    }

    void drawStatus(DrawList& list) const {
        constexpr Point anchor{virtualScreen.getCenter().x, answerPanel.getBottom() + 1};
        constexpr int maxWidth = virtualScreen.width - 8;
        const auto& result = form_.getResult();
        const bool hasWarning = !warning_.empty();
        drawText(list, anchor + Point{0, hasWarning ? 0 : 5},
                 getStep().type == StepType::Save && !result
                     ? translate("Choose a row on the left to answer it.")
                     : stepTexts_[stepList_.getCursor()].question,
                 {Font::Text, colors::untinted, Align::Center, maxWidth});
        if (hasWarning) {
            list.fillRect({anchor.x - maxWidth / 2, anchor.y + textLineHeight, maxWidth, textLineHeight},
                          colors::ink);
            drawText(list, anchor + Point{0, textLineHeight}, warning_,
                     {render::selectTextFont(warning_, maxWidth), colors::orange, Align::Center, maxWidth,
                      TextOverflow::Truncate});
        }
        drawText(list, {previewRoom.x, 11}, sourceName_,
                 {Font::Text, colors::steel, Align::Left, 108, TextOverflow::Truncate});
    }

    LegendForm form_;
    LegendOutcome outcome_;
    LegendSavedHandler onSaved_;
    std::string sourceName_ = formatPath(form_.getRequest().file.filename());
    ScrollList stepList_{stepPanel, {18, 2 * textLineHeight + 2}};
    LegendPalette palette_{answerPanel.getTopLeft()};
    LegendPreview preview_;
    std::vector<LegendStepText> stepTexts_;
    std::vector<LegendOptionText> options_;
    std::string warning_;
    int optionIndex_ = 0;
    int clickLockoutTicks_ = 0;  // so that a double click on the last answer does not save
    bool hasAnswerFocus_ = true; // otherwise the list of steps has it
};

} // namespace

ScenePtr createLegendScene(SceneIo io, const store::GamePaths& paths, LegendRequest request,
                           LegendOutcome outcome, LegendSavedHandler onSaved) {
    return std::make_unique<LegendScene>(io, paths, std::move(request), outcome, std::move(onSaved));
}

} // namespace tankcity::ui
