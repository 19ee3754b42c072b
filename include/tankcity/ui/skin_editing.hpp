#pragma once

#include "tankcity/store/trash.hpp"
#include "tankcity/ui/skin_file.hpp"

// Changes to an editable skin directory, which is created if it is missing. A file that one displaces goes to
// the trash. Each throws FileError.
namespace tankcity::ui {

void saveSkinSprite(const render::SkinCodec& codec, const std::filesystem::path& directory,
                    const render::SkinSlot& slot, const render::Image& image);

enum class SourcePolicy : std::uint8_t { Copy, Rename };

// Stores `source` under the name of `slot`. It changes nothing if `source` is invalid for `slot`.
void addSkinFile(const render::SkinCodec& codec, const std::filesystem::path& directory,
                 const render::SkinSlot& slot, const std::filesystem::path& source, SourcePolicy policy);

void restoreSkinFile(const std::filesystem::path& directory, const store::TrashEntry& entry);

} // namespace tankcity::ui
