#include "tankcity/ui/scenes/how_to_play.hpp"

#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/ui/help_pages.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

constexpr Rect helpPagePanel{4, 27, 376, 168};

void drawHelpEntries(DrawList& list, const HelpPage& page) {
    constexpr int textWidth = 146;
    for (int index = 0; const HelpEntry& entry : page.entries) {
        const Point topLeft = helpPagePanel.getTopLeft() + Point{12 + index % 2 * 182, 13 + index / 2 * 50};
        const Rect block = makeBlockRect(topLeft + Point{3, 3});
        list.fillRect(block.inflate(3), colors::slate);
        list.drawTiled(getSprite(SpriteId::Ground), block.inflate(2));
        if (const auto* terrain = std::get_if<sim::Terrain>(&entry.image))
            drawTerrainSample(list, block.getTopLeft(), *terrain);
        else
            list.drawSpriteCentered(std::get<render::Sprite>(entry.image), block.getCenter());
        drawText(list, topLeft + Point{29, 0}, translate(entry.name),
                 {Font::Bold, colors::yellow, Align::Left, textWidth});
        drawParagraph(list, {topLeft.x + 29, topLeft.y + textLineHeight, textWidth, 3 * textLineHeight},
                      translate(entry.text));
        ++index;
    }
}

// Page 0 shows the controls, and the rest are getHelpPages().
class HowToPlayScene final : public Scene {
public:
    HowToPlayScene(SceneIo io, sim::GameMode mode) : Scene(io) {
        const std::span<const HelpPage> pages = getHelpPages();
        const auto page = std::ranges::find(pages, std::optional{mode}, &HelpPage::mode);
        if (page != pages.end()) pageIndex_ = static_cast<int>(page - pages.begin()) + 1;
    }

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back || (action == UiAction::Confirm && pageIndex_ == pageCount_ - 1))
            return goBack();
        if (const int delta = action == UiAction::Confirm ? 1 : getHorizontalDelta(action); delta != 0) {
            pageIndex_ = wrapIndex(pageIndex_, delta, pageCount_);
            getAudio().play(SoundEffect::MenuMove);
        }
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        const HelpPage* page =
            pageIndex_ > 0 ? &getHelpPages()[static_cast<std::size_t>(pageIndex_ - 1)] : nullptr;
        drawMenuBackground(list, page != nullptr ? translate(page->title) : translate("HOW TO PLAY"));
        drawPanel(list, helpPagePanel);
        if (page != nullptr)
            drawHelpEntries(list, *page);
        else
            drawControls(list);
        drawFooter(frame, {makePrompt(UiAction::Left, UiAction::Right,
                                      translateFixed("page {} of {}", pageIndex_ + 1, pageCount_)),
                           makeBackPrompt()});
    }

private:
    void drawControls(DrawList& list) const {
        constexpr int left = helpPagePanel.x + 12;
        constexpr int textLeft = left + 24;
        constexpr int textWidth = helpPagePanel.width - 48;
        constexpr PromptStyle promptStyle{Align::Left, textWidth + 8};
        list.drawSprite(getSprite(SpriteId::Base), {left, helpPagePanel.y + 13});
        drawParagraph(list, {textLeft, helpPagePanel.y + 10, textWidth, 2 * textLineHeight},
                      translate("Destroy every enemy tank before one of them shoots your base."),
                      {.color = colors::untinted});
        int y = helpPagePanel.y + 40;
        const auto drawDevice = [&](DeviceType device, int layoutIndex, const render::Sprite& icon) {
            list.drawSpriteCentered(icon, {left + 8, y + 6});
            drawPrompts(list, {textLeft, y},
                        {getPrompts().makeDrivePrompt(device, layoutIndex),
                         getPrompts().makeFirePrompt(device, layoutIndex)},
                        promptStyle);
            y += 19;
        };
        for (int index = 0; index < input::primaryLayoutCount; ++index)
            drawDevice(DeviceType::Keyboard, index, render::getPlayerSprite(index, 0));
        drawDevice(DeviceType::Gamepad, 0, getIconSprite(Icon::Gamepad));
        drawText(list, {textLeft, y - 2},
                 translate("Alone, any of these drive your tank. Others join with fire."),
                 {.color = colors::steel, .maxWidth = textWidth});
        list.fillRect({left, y + 14, helpPagePanel.width - 24, 1}, colors::slate);
        drawRewindIcon(list, {left + 3, y + 24});
        drawPrompts(list, {textLeft, y + 20},
                    {getPrompts().makeRewindPrompt(translate("hold to rewind (counts as assisted)"))},
                    promptStyle);
        list.drawSprite(getIconSprite(Icon::Guard), {left + 4, y + 38});
        drawPrompts(list, {textLeft, y + 36},
                    {{{getPrompts().makeGlyph(DeviceType::Keyboard, 0, input::PlayerAction::Order),
                       getPrompts().makeGlyph(DeviceType::Keyboard, 1, input::PlayerAction::Order),
                       getPrompts().makeGlyph(DeviceType::Gamepad, 0, input::PlayerAction::Order)},
                      translate("give the computer an order")}},
                    promptStyle);
        drawPrompts(list, {textLeft, y + 52},
                    {getPrompts().makePausePrompt(),
                     {{ButtonGlyph{"F11"}}, translate("full screen")},
                     {{ButtonGlyph{"F12"}}, translate("screenshot")}},
                    promptStyle);
    }

    int pageCount_ = static_cast<int>(getHelpPages().size()) + 1;
    int pageIndex_ = 0;
};

} // namespace

ScenePtr createHowToPlayScene(SceneIo io, sim::GameMode mode) {
    return std::make_unique<HowToPlayScene>(io, mode);
}

} // namespace tankcity::ui
