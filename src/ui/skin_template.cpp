#include "tankcity/ui/skin_template.hpp"

#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {
namespace {

constexpr int guideWidth = 800;
constexpr int guideMargin = 8;
constexpr int minGuideCardWidth = 188;

constexpr std::string_view templateReadMe = R"(A template for Tank City skins

1. Look at _guide.png. It shows each picture here with its name, its size and what its frames are.
2. Paint over a picture. Keep its name and its size. Transparent pixels stay transparent.
3. Drop it on the game's skin screen, or copy it into a folder named "skin":
   in a pack's folder for that pack, or beside this folder for all levels.

The game shows each change to a file in "skin" at once. It does not use the files in this folder.

For sound, give an Ogg Vorbis or WAV file a name from _sounds.txt. Music can also be MP3 or FLAC.
One song named battle.ogg or battle.mp3 replaces all the battle music.

Exporting the template again writes only the files that are missing. Delete one to get the original back.
)";

std::string formatSoundList() {
    std::string text = "Name a file NAME.ogg or NAME.wav. Music can also be NAME.mp3 or NAME.flac.\n";
    for (std::optional<render::SlotKind> kind; const render::SkinSlot& slot : render::getSoundSlots()) {
        if (std::exchange(kind, slot.kind) != slot.kind)
            text += slot.kind == render::SlotKind::Music
                        ? "\nMusic\n"
                        : formatText("\n{}, of at most {} seconds\n",
                                     slot.kind == render::SlotKind::Loop ? "Loops" : "Effects",
                                     render::maxEffectSeconds);
        text += formatText("  {:26}{}\n", slot.name, slot.description);
    }
    return text;
}

// The frames alternate between two backgrounds, which shows their bounds. Returns the height.
int drawGuideCard(DrawList& list, Point topLeft, int width, const render::SkinSlot& slot) {
    const render::SpriteDefinition& sprite = getSpriteDefinition(slot.spriteId);
    const Size size = slot.getImageSize();
    int height = 0;
    const auto addText = [&](std::string_view text, Color color) {
        height += drawParagraph(list, {topLeft.x, topLeft.y + height, width, 6 * textLineHeight}, text,
                                {.color = color});
    };
    addText(formatText("{}.png  {}x{}", slot.name, size.width, size.height), colors::yellow);
    if (sprite.frames > 1)
        addText(formatText("{} frames of {}x{}", sprite.frames, sprite.width, sprite.height), colors::sky);
    addText(slot.description, colors::silver);
    height += 2;
    for (int frame = 0; frame < sprite.frames; ++frame) {
        const Point position = topLeft + Point{0, height} + slot.getFrameRect(frame).getTopLeft();
        const bool isEven = (frame % slot.columnCount + frame / slot.columnCount) % 2 == 0;
        list.fillRect({position.x, position.y, sprite.width, sprite.height},
                      isEven ? colors::slate : colors::iron);
        list.drawSprite(getSprite(slot.spriteId, frame), position);
    }
    return height + size.height;
}

std::string renderGuide(const render::SkinCodec& codec, const std::filesystem::path& assetDirectory) {
    constexpr int columnPitch = minGuideCardWidth + guideMargin;
    DrawList list;
    list.fillRect({0, 0, guideWidth, INT16_MAX}, colors::night);
    Point position{guideMargin, guideMargin};
    int bottom = 0;
    for (const render::SkinSlot& slot : render::getSpriteSlots()) {
        const int pitch =
            (slot.getImageSize().width + guideMargin + columnPitch - 1) / columnPitch * columnPitch;
        if (position.x + pitch > guideWidth) position = {guideMargin, bottom + 2 * guideMargin};
        bottom = std::max(bottom, position.y + drawGuideCard(list, position, pitch - guideMargin, slot));
        position.x += pitch;
    }
    return codec.renderPng(list, {guideWidth, bottom + guideMargin}, assetDirectory);
}

} // namespace

void exportSkinTemplate(const render::SkinCodec& codec, const std::filesystem::path& assetDirectory,
                        const std::filesystem::path& outputDirectory) {
    const auto writeIfMissing = [&](std::string_view fileName, const auto& createBytes) {
        if (!io::pathExists(outputDirectory / fileName))
            io::writeFileAtomically(outputDirectory / fileName, createBytes());
    };
    io::createDirectories(outputDirectory);
    for (const render::SpriteImagePtr& sprite : codec.loadBuiltInSprites(assetDirectory))
        writeIfMissing(formatText("{}.png", render::getSpriteSlot(sprite->id).name),
                       [&] { return codec.encodePng(sprite->image); });
    // A skin ignores a name that starts with an underscore, so the whole directory can be copied into one.
    writeIfMissing("_guide.png", [&] { return renderGuide(codec, assetDirectory); });
    writeIfMissing("_sounds.txt", formatSoundList);
    writeIfMissing("_readme.txt", [] { return templateReadMe; });
}

} // namespace tankcity::ui
