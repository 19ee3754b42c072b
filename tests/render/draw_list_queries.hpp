#pragma once

#include "tankcity/render/draw_list.hpp"

#include <algorithm>

namespace tankcity::test {

// Returns the indices of the commands that draw `sprite`.
inline std::vector<std::size_t> findSpriteIndices(const render::DrawList& list,
                                                  const render::Sprite& sprite) {
    std::vector<std::size_t> indices;
    for (std::size_t index = 0; index < list.getCommands().size(); ++index) {
        const auto* drawn = list.getCommands()[index].getIf<render::Sprite>();
        if (drawn != nullptr && *drawn == sprite) indices.push_back(index);
    }
    return indices;
}

inline bool isSpriteCommand(const render::DrawCommand& command, render::SpriteId id) {
    const auto* sprite = command.getIf<render::Sprite>();
    return sprite != nullptr && sprite->id == id;
}

inline bool containsSpriteId(const render::DrawList& list, render::SpriteId id) {
    return std::ranges::any_of(
        list.getCommands(), [&](const render::DrawCommand& command) { return isSpriteCommand(command, id); });
}

// Returns the strings of all text commands, each followed by '|'.
inline std::string joinTextCommands(const render::DrawList& list) {
    std::string text;
    for (const render::DrawCommand& command : list.getCommands())
        if (const auto* block = command.getIf<render::TextBlock>()) text.append(list.getText(*block)) += '|';
    return text;
}

} // namespace tankcity::test
