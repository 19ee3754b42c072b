#include "support/label_set.hpp"

namespace tankcity::test {

bool LabelSet::insertLabels(const render::RenderFrame& frame, std::string_view requiredText) {
    const std::size_t oldSize = hashes_.size();
    forEachLabel(frame, [&](std::string_view text, const render::TextBlock& block) {
        if (!text.contains(requiredText)) return;
        const render::TextBox& box = block.box;
        std::uint64_t hash = 0;
        const auto addValue = [&](int value) {
            hash = (hash ^ static_cast<std::uint32_t>(value)) * 0x100000001b3;
        };
        for (const char byte : text) addValue('0' <= byte && byte <= '9' ? '0' : byte);
        for (const int value :
             {box.topLeft.x, box.topLeft.y, box.width, box.maxLineCount, static_cast<int>(box.font)})
            addValue(value);
        hashes_.insert(hash);
    });
    return hashes_.size() > oldSize;
}

void forEachLabel(const render::RenderFrame& frame,
                  const std::function<void(std::string_view, const render::TextBlock&)>& action) {
    for (const render::DrawList* layer :
         {&frame.backgroundLayer, &frame.hudLayer, &frame.entityLayer, &frame.overlayLayer})
        for (const render::DrawCommand& command : layer->getCommands())
            if (const auto* block = command.getIf<render::TextBlock>())
                action(layer->getText(*block), *block);
}

} // namespace tankcity::test
