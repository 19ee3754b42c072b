#include "tankcity/ui/skin_file.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/virtual_files.hpp"

namespace tankcity::ui {
namespace {

constexpr Size maxSkinSheetSize{1024, 4096};
constexpr std::size_t maxSheetIndexBytes = std::size_t{1} << 20U;

std::string formatLowerCasePath(const std::filesystem::path& path) {
    return toLowerCase(decodeUtf8Lossy(pathToUtf8(path)));
}

std::size_t getMaxSkinFileBytes(const render::SkinSlot& slot) {
    if (slot.isSprite()) return maxSkinImageBytes;
    return slot.kind == render::SlotKind::Music ? maxSkinMusicBytes : maxSkinEffectBytes;
}

std::string describeExpectedImage(const render::SkinSlot& slot) {
    const Size size = slot.getImageSize();
    const render::SpriteDefinition& sprite = getSpriteDefinition(slot.spriteId);
    if (sprite.frames <= 1) return translate("expected a PNG of {}x{}", size.width, size.height);
    return translatePlural("expected a PNG of {1}x{2} ({0} frame of {3}x{4})",
                           "expected a PNG of {1}x{2} ({0} frames of {3}x{4})", sprite.frames, size.width,
                           size.height, sprite.width, sprite.height);
}

render::SpriteImagePtr decodeSkinSprite(const render::SkinCodec& codec, std::string_view bytes,
                                        const render::SkinSlot& slot) {
    try {
        if (const Size size = codec.readPngSize(bytes); size != slot.getImageSize())
            throw FormatError{translate("{}x{} pixels", size.width, size.height)};
        return std::make_shared<render::SpriteImage>(slot.spriteId, getSpriteDefinition(slot.spriteId).frames,
                                                     codec.decodePng(bytes));
    } catch (const FormatError& error) {
        throw FormatError{formatText("{}, {}", error.what(), describeExpectedImage(slot))};
    }
}

render::SkinSprites readSkinSheet(const render::SkinCodec& codec, const std::filesystem::path& file) {
    const std::string bytes = readSkinBytes(file, maxSkinImageBytes);
    const Size size = codec.readPngSize(bytes);
    if (size.width > maxSkinSheetSize.width || size.height > maxSkinSheetSize.height)
        throw FormatError{translate("{}x{} pixels, expected at most {}x{}", size.width, size.height,
                                    maxSkinSheetSize.width, maxSkinSheetSize.height)};
    const render::Image sheet = codec.decodePng(bytes);
    const std::filesystem::path indexFile = getSheetIndexPath(file);
    const auto describeIndexError = [&](std::string_view cause) {
        return FormatError{translate("its index {}: {}", formatPath(indexFile.filename()), cause)};
    };
    try {
        return splitSheet(
            sheet, render::SpriteAtlas::parsePartial(readSkinBytes(indexFile, maxSheetIndexBytes), size));
    } catch (const FileError& error) {
        throw describeIndexError(error.getMessage());
    } catch (const std::runtime_error& error) {
        throw describeIndexError(error.what());
    }
}

std::string describeUnknownName(const std::filesystem::path& file) {
    const SkinFileType type = getSkinFileType(file);
    const std::string extension = formatLowerCasePath(file.extension());
    const std::string_view cause = type == SkinFileType::Image ? translate("no sprite has this name")
                                                               : translate("no sound has this name");
    if (const render::SkinSlot* nearest = findNearestSlot(getSlotsFor(type), normalizeSlotName(file)))
        return translate("{} (did you mean {}{}?)", cause, nearest->name, extension);
    if (type == SkinFileType::Image) return std::string{cause};
    return translate("{} (battle music is {}{})", cause, render::anyBattleSlotName, extension);
}

} // namespace

std::string readSkinBytes(const std::filesystem::path& file, std::size_t maxBytes) {
    if (!io::isVirtualFile(file) && io::pathExists(file))
        throw FileError{file, std::nullopt, translate("not a regular file")};
    return io::readVirtualFile(file, maxBytes);
}

SkinFileType getSkinFileType(const std::filesystem::path& file) {
    constexpr auto imageExtensions = std::to_array<std::string_view>(
        {".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tga", ".tif", ".tiff"});
    constexpr auto soundExtensions =
        std::to_array<std::string_view>({".ogg", ".oga", ".wav", ".mp3", ".flac", ".opus", ".m4a", ".aac",
                                         ".wma", ".aif", ".aiff", ".mid", ".mod", ".xm"});
    const std::string extension = formatLowerCasePath(file.extension());
    if (std::ranges::contains(imageExtensions, extension)) return SkinFileType::Image;
    return std::ranges::contains(soundExtensions, extension) ? SkinFileType::Sound : SkinFileType::Other;
}

std::span<const render::SkinSlot> getSlotsFor(SkinFileType type) {
    if (type == SkinFileType::Other) return {};
    return type == SkinFileType::Image ? render::getSpriteSlots() : render::getSoundSlots();
}

std::string normalizeSlotName(const std::filesystem::path& file) {
    // Windows hides extensions, so `brick.png.png` is common.
    const std::filesystem::path stem = file.stem();
    std::string name = formatLowerCasePath(getSkinFileType(stem) == SkinFileType::Other ? stem : stem.stem());
    std::ranges::replace_if(name, [](char character) { return character == ' ' || character == '_'; }, '-');
    return name;
}

const render::SkinSlot* findFileSlot(const std::filesystem::path& file) {
    return findSlot(getSlotsFor(getSkinFileType(file)), normalizeSlotName(file));
}

bool isSheetFile(const std::filesystem::path& file) {
    return formatLowerCasePath(file.filename()) == "sprites.png";
}

std::filesystem::path getSheetIndexPath(std::filesystem::path sheetFile) {
    return sheetFile.replace_filename("sprites.json");
}

std::string SkinFile::formatProblem() const {
    return formatText("{}: {}", formatPath(metadata.path.filename()), problem);
}

std::size_t SkinFile::computeMemoryBytes() const {
    std::size_t byteCount = sound ? sound->bytes.size() : 0;
    for (const render::SpriteImagePtr& sprite : sprites) {
        const Size size = sprite->image.getSize();
        byteCount += sizeof(render::Color) * static_cast<std::size_t>(size.width * size.height);
    }
    return byteCount;
}

std::pair<SkinFile, std::string> readFileForSlot(const render::SkinCodec& codec,
                                                 const std::filesystem::path& file,
                                                 const render::SkinSlot& slot) {
    std::string bytes = readSkinBytes(file, getMaxSkinFileBytes(slot));
    SkinFile result{{file}, &slot};
    try {
        if (slot.isSprite())
            result.sprites = {decodeSkinSprite(codec, bytes, slot)};
        else
            result.sound = std::make_shared<render::SkinSound>(codec.decodeSound(bytes, slot.kind));
    } catch (const std::runtime_error& error) {
        throw FileError{file, std::nullopt, error.what()};
    }
    return {std::move(result), std::move(bytes)};
}

SkinFile readSkinFile(const render::SkinCodec& codec, const io::FileMetadata& file) {
    SkinFile result{file, findFileSlot(file.path)};
    try {
        if (result.slot != nullptr) {
            result = readFileForSlot(codec, file.path, *result.slot).first;
            result.metadata = file;
        } else if (isSheetFile(file.path)) {
            result.sprites = readSkinSheet(codec, file.path);
        } else {
            result.problem = describeUnknownName(file.path);
        }
    } catch (const FileError& error) {
        result.problem = error.getMessage();
    } catch (const std::runtime_error& error) {
        result.problem = error.what();
    }
    return result;
}

} // namespace tankcity::ui
