#include "tankcity/ui/online_widgets.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

Rect getTextRowBox(const ValueRow& row) {
    const Rect value = row.getValueRect();
    return {value.x + 1, value.y, value.width - 2, value.height - 1};
}

} // namespace

void drawHelpLine(DrawList& list, std::string_view text, Color color) {
    drawPanel(list, onlineHelpPanel);
    drawText(list, {onlineHelpPanel.getCenter().x, onlineHelpPanel.y + 4}, text,
             {Font::Text, color, Align::Center, onlineHelpPanel.width - 10});
}

void drawDimmedBackdrop(SceneFrame& frame) {
    frame.backgroundLayer.drawSprite(getSprite(SpriteId::TitleBackdrop), {});
    frame.backgroundLayer.fillRect(frame.canvas, colors::shade);
}

ValueRow getPanelRow(const Rect& panel, int index, int rowHeight, int valueWidth) {
    return {{panel.x + 5, panel.y + 5 + index * rowHeight, panel.width - 10, rowHeight}, valueWidth};
}

Rect getTextRowLine(const ValueRow& row) {
    const Rect box = getTextRowBox(row);
    return {box.x + 3, box.y + (box.height - textHeight) / 2, box.width - 6, textHeight};
}

void drawTextRow(DrawList& list, const ValueRow& row, const TextField& field, const TextRowContent& content) {
    const Rect box = getTextRowBox(row);
    const Rect line = getTextRowLine(row);
    drawValueRow(list, row, {.name = content.name, .isSelected = content.isSelected});
    list.fillRect(box, colors::ink);
    list.drawOutline(box, content.isSelected ? colors::steel : colors::slate);
    if (content.isSelected)
        field.draw(list, line, content.placeholder);
    else if (field.getText().empty())
        drawText(list, line.getTopLeft(), content.placeholder,
                 {.color = colors::iron, .maxWidth = line.width});
    else
        drawParagraph(list, line, field.getText(), makeUserTextStyle(colors::untinted));
}

void drawTextRowFooter(SceneFrame& frame, const SceneIo& io, const ButtonPrompt& confirm) {
    const ButtonPrompt back = io.prompts.makePrompt(UiAction::Back, translate("back"));
    if (io.input.activeDevice == DeviceType::Gamepad)
        drawFooter(frame,
                   {confirm, io.prompts.makePrompt(UiAction::Left, UiAction::Right, translate("length")),
                    io.prompts.makePrompt(UiAction::PageUp, UiAction::PageDown, translate("letter")), back});
    else
        drawFooter(frame, {confirm, {{ButtonGlyph{"A-Z"}}, translate("type")}, back});
}

void drawDottedLine(DrawList& list, Point start, Point end, Color color, int tick) {
    constexpr int dotSpacing = 7;
    const Point delta = end - start;
    const int length = std::max(std::abs(delta.x), std::abs(delta.y));
    for (int distance = tick / 3 % dotSpacing; distance < length; distance += dotSpacing) {
        const Rect dot{start.x + delta.x * distance / length - 1, start.y + delta.y * distance / length - 1,
                       2, 2};
        list.fillRect(dot.inflate(1), colors::ink);
        list.fillRect(dot, color);
    }
}

} // namespace tankcity::ui
