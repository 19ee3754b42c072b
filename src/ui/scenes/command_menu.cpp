#include "tankcity/ui/scenes/command_menu.hpp"

#include "tankcity/ui/modal_scene.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::ui {
namespace {

class CommandMenuScene final : public ModalScene {
public:
    CommandMenuScene(SceneIo io, std::vector<CommandGroup> groups)
        : ModalScene(io), panel_(computePanelRect(groups)),
          columnWidth_((panel_.width - margin) / static_cast<int>(groups.size()) - margin) {
        for (int left = panel_.x + margin; CommandGroup& group : groups) {
            const Point topLeft{left, panel_.y + headingHeight};
            columns_.push_back({{left, panel_.y + 7, columnWidth_, textLineHeight},
                                std::move(group.heading),
                                {topLeft, columnWidth_, std::move(group.commands)}});
            left += columnWidth_ + margin;
        }
    }

private:
    static constexpr int margin = 8;
    static constexpr int headingHeight = 22;
    static constexpr int promptsHeight = 25;

    struct Column {
        Rect headingRect;
        std::string heading;
        CommandList commands;
    };

    static Rect computePanelRect(const std::vector<CommandGroup>& groups) {
        const std::size_t rowCount = std::ranges::max(
            groups | std::views::transform([](const CommandGroup& group) { return group.commands.size(); }));
        return centerIn(virtualScreen, {groups.size() > 1 ? 360 : 290,
                                        headingHeight + static_cast<int>(rowCount) * CommandList::rowHeight +
                                            promptsHeight});
    }

    SceneTransition updatePanel(std::optional<UiAction> action) override {
        const MouseState& mouse = getMouse();
        if (action == UiAction::Menu || (mouse.clickedAt && !panel_.containsPoint(*mouse.clickedAt)))
            return goBack();
        if (getHorizontalDelta(action) != 0 && columns_.size() > 1) {
            const int cursor = columns_[columnIndex_].commands.getCursor();
            columnIndex_ = 1 - columnIndex_;
            columns_[columnIndex_].commands.setCursor(cursor);
            getAudio().play(SoundEffect::MenuMove);
        }
        for (std::size_t index = 0; index < columns_.size(); ++index)
            if (columns_[index].commands.isPointedAt(mouse)) columnIndex_ = index;
        const CommandHandler run = columns_[columnIndex_].commands.update(action, mouse, getAudio());
        return run ? closeAndContinue(run()) : SceneTransition{};
    }

    void drawContent(SceneFrame& frame) const override {
        using enum CommandList::Focus;
        DrawList& list = frame.overlayLayer;
        drawPanel(list, panel_);
        for (const Column& column : columns_) {
            drawParagraph(list, column.headingRect, column.heading, makeUserTextStyle(colors::untinted));
            column.commands.draw(list, &column == &columns_[columnIndex_] ? Focused : Unfocused);
        }
        drawClickablePrompts(
            frame, {panel_.getCenter().x, panel_.getBottom() - 20},
            {makePrompt(UiAction::Confirm, columns_[columnIndex_].commands.getSelected().hint),
             makeBackPrompt()},
            panel_.width - 12);
    }

    Rect panel_;
    int columnWidth_;
    std::vector<Column> columns_;
    std::size_t columnIndex_ = 0;
};

} // namespace

ScenePtr createCommandMenuScene(SceneIo io, std::vector<CommandGroup> groups) {
    return std::make_unique<CommandMenuScene>(io, std::move(groups));
}

} // namespace tankcity::ui
