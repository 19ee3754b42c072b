#include "tankcity/ui/value_row.hpp"

#include "tankcity/render/text.hpp"

namespace tankcity::ui {

void drawValueRow(DrawList& list, const ValueRow& row, const ValueRowContent& content) {
    const Rect value = row.getValueRect();
    const int textTop = row.rect.y + (row.rect.height - textHeight) / 2;
    if (content.isSelected) list.fillRect(row.rect, colors::charcoal);
    drawText(list, {row.rect.x + 4, textTop}, content.name,
             {.color = content.isSelected ? colors::yellow : colors::silver,
              .maxWidth = row.rect.width - 4 - (content.value.empty() ? 0 : value.width)});
    drawText(list, {value.getCenter().x, textTop + (content.valueFont == Font::Bold ? 2 : 0)}, content.value,
             {content.valueFont, content.isSelected ? colors::yellow : colors::untinted, Align::Center,
              value.width - 18});
    drawArrows(list, value.inflate(-1), content.isSelected ? colors::yellow : colors::slate,
               [&](int delta) { return delta < 0 ? content.canDecrease : content.canIncrease; });
}

} // namespace tankcity::ui
