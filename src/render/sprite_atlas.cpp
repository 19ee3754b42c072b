#include "tankcity/render/sprite_atlas.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/json_parser.hpp"
#include "tankcity/core/translation.hpp"

#include <nlohmann/json.hpp>

namespace tankcity::render {
namespace {

std::string describeFrameCount(const SpriteDefinition& definition, std::ptrdiff_t frameCount) {
    return translatePlural("sprite '{1}' has {0} frames, expected {2}",
                           "sprite '{1}' has {0} frames, expected {2}", frameCount, definition.name,
                           definition.frames);
}

// Returns null if `object` is not an object or lacks `key`.
const nlohmann::json* findIndexMember(const nlohmann::json& object, std::string_view key) {
    const auto member = object.find(key);
    return member == object.end() ? nullptr : &*member;
}

// The values are 64-bit, so that a value beyond the range of int fails the range checks instead of wrapping.
std::optional<std::array<std::int64_t, 2>> parseIntegerPair(const nlohmann::json* value) {
    if (value == nullptr || !value->is_array() || value->size() != 2 || !value->front().is_number_integer() ||
        !value->back().is_number_integer())
        return std::nullopt;
    return std::array{value->front().get<std::int64_t>(), value->back().get<std::int64_t>()};
}

void checkFrameSize(const nlohmann::json& entry, const SpriteDefinition& definition) {
    const auto size = parseIntegerPair(findIndexMember(entry, "size"));
    if (!size)
        throw SpriteIndexError{translate("sprite '{}' needs \"size\": [width, height]", definition.name)};
    const auto [width, height] = *size;
    if (width != definition.width || height != definition.height)
        throw SpriteIndexError{translate("sprite '{}' has size {}x{}, expected {}x{}", definition.name, width,
                                         height, definition.width, definition.height)};
}

std::vector<Point> parseFramePositions(const nlohmann::json& entry, const SpriteDefinition& definition,
                                       Size imageSize) {
    const nlohmann::json* frames = findIndexMember(entry, "frames");
    if (frames == nullptr || !frames->is_array())
        throw SpriteIndexError{translate("sprite '{}' needs \"frames\": [[x, y], ...]", definition.name)};
    if (frames->size() > static_cast<std::size_t>(definition.frames))
        throw SpriteIndexError{describeFrameCount(definition, std::ssize(*frames))};

    std::vector<Point> positions;
    positions.reserve(frames->size());
    for (const nlohmann::json& frame : *frames) {
        const auto position = parseIntegerPair(&frame);
        if (!position)
            throw SpriteIndexError{
                translate("sprite '{}' needs [x, y] for frame {}", definition.name, positions.size())};
        const auto [x, y] = *position;
        if (x < 0 || y < 0 || x > imageSize.width - definition.width ||
            y > imageSize.height - definition.height)
            throw SpriteIndexError{translate("sprite '{}' has frame {} at ({}, {}), outside the {}x{} image",
                                             definition.name, positions.size(), x, y, imageSize.width,
                                             imageSize.height)};
        positions.push_back({static_cast<int>(x), static_cast<int>(y)});
    }
    return positions;
}

} // namespace

SpriteAtlas SpriteAtlas::parse(std::string_view indexJson, Size imageSize) {
    SpriteAtlas atlas = parsePartial(indexJson, imageSize);
    for (const SpriteDefinition& definition : spriteDefinitions) {
        const int frameCount = atlas.getFrameCount(definition.id);
        if (frameCount == 0) throw SpriteIndexError{translate("sprite '{}' is missing", definition.name)};
        if (frameCount < definition.frames)
            throw SpriteIndexError{describeFrameCount(definition, frameCount)};
    }
    return atlas;
}

SpriteAtlas SpriteAtlas::parsePartial(std::string_view indexJson, Size imageSize) {
    const nlohmann::json index = parseJson(indexJson);
    const nlohmann::json* sprites = findIndexMember(index, "sprites");
    if (sprites == nullptr || !sprites->is_object())
        throw SpriteIndexError{std::string{translate("expected a \"sprites\" object")}};

    SpriteAtlas atlas;
    for (const SpriteDefinition& definition : spriteDefinitions) {
        const nlohmann::json* entry = findIndexMember(*sprites, definition.name);
        if (entry == nullptr) continue;
        checkFrameSize(*entry, definition);
        atlas.framePositions_[definition.id] = parseFramePositions(*entry, definition, imageSize);
    }
    return atlas;
}

} // namespace tankcity::render
