#pragma once

#include "tankcity/ui/skin_library.hpp"

// The rows of the skin screen's three lists.
namespace tankcity::ui {

enum class SkinTab : std::uint8_t { Files, Sprites, Sounds };

// The commands that follow the files of an editable skin.
enum class SkinShortcut : std::uint8_t { Recolor, BattleMusic, AddFile, Template };

// At least one member is set.
struct SkinRow {
    const render::SkinSlot* slot = nullptr;
    const SkinFile* file = nullptr;
    std::optional<SkinShortcut> shortcut{};
};

// The rows point into `skin`. Files with a problem are first.
std::vector<SkinRow> listSkinRows(SkinTab tab, const LoadedSkin& skin, bool isEditable);

void drawSkinRow(DrawList& list, const ScrollList::Row& layout, const SkinRow& row,
                 const SkinLibrary& library, const LoadedSkin& skin);
void drawSkinRowDetails(DrawList& list, const Rect& rect, const SkinRow& row, const SkinLibrary& library,
                        const LoadedSkin& skin);

} // namespace tankcity::ui
