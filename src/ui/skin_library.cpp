#include "tankcity/ui/skin_library.hpp"

#include "tankcity/io/text_file.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

constexpr int soundPreviewDelayTicks = 12;
constexpr int slotPreviewHeight = 68;

// Enlarges by a whole factor, or reduces to fit.
void drawFittedImage(DrawList& list, const Rect& rect, const render::Image& image, Size area) {
    constexpr int maxScale = 6;
    const int scale = std::min({rect.width / area.width, rect.height / area.height, maxScale});
    const Size size = scale > 0 ? Size{area.width * scale, area.height * scale}
                                : Size{std::min(rect.width, area.width * rect.height / area.height),
                                       std::min(rect.height, area.height * rect.width / area.width)};
    drawImage(list, image, {0, 0, area.width, area.height}, centerIn(rect, size));
}

std::string formatSlotRequirement(const render::SkinSlot& slot) {
    if (slot.kind == render::SlotKind::Music) return std::string{translate("Ogg, WAV, MP3 or FLAC")};
    if (!slot.isSprite()) return translate("WAV or Ogg, up to {} s", render::maxEffectSeconds);
    const render::SpriteDefinition& sprite = getSpriteDefinition(slot.spriteId);
    const auto [width, height] = slot.getImageSize();
    return sprite.frames == 1
               ? translate("{}x{}", width, height)
               : translate("{}x{}, frames of {}x{}", width, height, sprite.width, sprite.height);
}

} // namespace

SkinLibrary::SkinLibrary(SkinServices services)
    : services_(std::move(services)),
      builtInSprites_(services_.codec.loadBuiltInSprites(services_.assetDirectory)) {}

const render::Image& SkinLibrary::getImage(const render::SkinSlot& slot, const LoadedSkin& skin) const {
    for (const SkinFile& file : skin.files | std::views::reverse)
        for (const render::SpriteImagePtr& sprite : file.sprites)
            if (sprite->id == slot.spriteId &&
                sprite->frameCount == getSpriteDefinition(slot.spriteId).frames)
                return sprite->image;
    return builtInSprites_[static_cast<std::size_t>(slot.spriteId)]->image;
}

std::filesystem::path SkinLibrary::getBuiltInSoundPath(const render::SkinSlot& slot) const {
    return services_.assetDirectory / "sounds" / slot.builtInFileName;
}

// Returns null if there is none, or if it is missing, which the mixer reports.
render::SkinSoundPtr SkinLibrary::readBuiltInSound(const render::SkinSlot& slot) const {
    if (slot.builtInFileName.empty()) return nullptr;
    try {
        std::string bytes = io::readFile(getBuiltInSoundPath(slot), maxSkinMusicBytes);
        return std::make_shared<render::SkinSound>(
            slot.kind == render::SlotKind::Music
                ? render::SkinSound{slot.kind, render::SoundFormat::Vorbis, std::move(bytes)}
                : services_.codec.decodeSound(bytes, slot.kind));
    } catch (const std::runtime_error&) {
        return nullptr;
    }
}

void SkinLibrary::updatePlayback(const render::SkinSlot* slot, const LoadedSkin& skin) {
    if (std::exchange(playingSlot_, slot) != slot) restTicks_ = 0;
    if (slot == nullptr || slot->isSprite()) return;
    if (restTicks_ < soundPreviewDelayTicks) {
        if (++restTicks_ == soundPreviewDelayTicks) builtInSound_ = readBuiltInSound(*slot);
        return;
    }
    const SkinFile* file = skin.findFile(*slot);
    services_.previewSound = file != nullptr ? file->sound : builtInSound_;
}

void SkinLibrary::drawThumbnail(DrawList& list, const Rect& rect, const render::SkinSlot& slot,
                                const LoadedSkin& skin) const {
    const Rect tile = centerIn(rect, {18, 18});
    if (!slot.isSprite())
        return drawIconTile(list, tile, Icon::Music,
                            slot.kind == render::SlotKind::Music ? colors::untinted : colors::steel);
    list.fillRect(tile.inflate(1), colors::slate);
    drawFittedImage(list, tile, getImage(slot, skin), getSize(slot.getFrameRect(0)));
}

void SkinLibrary::drawDetails(DrawList& list, const Rect& rect, const render::SkinSlot& slot,
                              const LoadedSkin& skin) const {
    drawText(list, rect.getTopLeft(), slot.name, makeUserTextStyle(colors::yellow));
    const Rect preview{rect.x, rect.y + textLineHeight + 2, rect.width, slotPreviewHeight};
    if (slot.isSprite()) {
        drawSpritePreview(list, preview, slot, getImage(slot, skin));
    } else {
        const bool isReplaced = skin.findFile(slot) != nullptr;
        const std::string_view builtInText = slot.builtInFileName.empty()
                                                 ? translate("Each battle has its own tune")
                                                 : translate("You hear the game's own");
        drawIconTile(list, preview.inflate(-1), Icon::Music);
        drawText(list, preview.getCenter() + Point{0, 10},
                 isReplaced ? translate("You hear this skin's file") : builtInText,
                 {Font::Text, isReplaced ? colors::mint : colors::steel, Align::Center, preview.width - 6});
    }
    const int top = preview.getBottom() + 3;
    drawText(list, {rect.x, top}, formatSlotRequirement(slot),
             {.color = colors::sky, .maxWidth = rect.width});
    drawParagraph(list,
                  {rect.x, top + textLineHeight + 2, rect.width, rect.getBottom() - top - textLineHeight - 2},
                  translate(slot.description));
}

void drawSpritePreview(DrawList& list, const Rect& rect, const render::SkinSlot& slot,
                       const render::Image& image) {
    constexpr int squareSize = 8;
    list.fillRect(rect, colors::charcoal);
    for (int y = 0; y < rect.height; y += squareSize)
        for (int x = y % (2 * squareSize); x < rect.width; x += 2 * squareSize)
            list.fillRect(rect.clip({rect.x + x, rect.y + y, squareSize, squareSize}), colors::slate);
    const Rect frame = slot.getFrameRect(0);
    const auto fitFrames = [](int maxLength, int frameLength, int imageLength) {
        return std::clamp(maxLength / frameLength * frameLength, frameLength, imageLength);
    };
    drawFittedImage(list, rect, image,
                    {fitFrames(rect.width, frame.width, image.getSize().width),
                     fitFrames(rect.height, frame.height, image.getSize().height)});
}

} // namespace tankcity::ui
