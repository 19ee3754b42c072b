#include "tankcity/render/draw_list_tracker.hpp"

#include "tankcity/core/random.hpp"

namespace tankcity::render {
namespace {

// Text and nine-slices are rare on the playfield, so their hash is simply different for each `frameIndex`.
std::uint64_t hashDrawCommand(const DrawCommand& command, std::uint64_t frameIndex) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    const auto add = [&](auto... values) {
        ((hash = std::rotl((hash ^ static_cast<std::uint64_t>(values)) * 0x100000001b3U, 29)), ...);
    };
    const auto& [x, y, width, height] = command.destination;
    add(x, y, width, height, std::bit_cast<std::uint32_t>(command.color), command.content.index());
    if (const auto* sprite = command.getIf<Sprite>())
        add(sprite->id, sprite->frame, sprite->offset.x, sprite->offset.y, sprite->width, sprite->height);
    else if (command.getIf<SolidFill>() == nullptr)
        add(frameIndex);
    return hash;
}

} // namespace

DirtyRegion DrawListTracker::findChanges(const DrawList& list) {
    constexpr Rect bounds{0, 0, sideBlockCount * blockSize, sideBlockCount * blockSize};
    BlockHashes hashes{};
    ++frameCount_;
    for (const DrawCommand& command : list.getCommands()) {
        const Rect area = bounds.clip(command.destination);
        if (area.width == 0 || area.height == 0) continue;
        const std::uint64_t commandHash = hashDrawCommand(command, frameCount_);
        for (int row = area.y / blockSize; row * blockSize < area.getBottom(); ++row)
            for (int column = area.x / blockSize; column * blockSize < area.getRight(); ++column) {
                std::uint64_t& hash = hashes[row * sideBlockCount + column];
                hash = Random::mixBits(hash + commandHash);
            }
    }
    DirtyRegion changes;
    for (int index = 0; index < hashes.size(); ++index)
        if (hashes[index] != previousHashes_[index])
            changes.add(
                makeBlockRect({index % sideBlockCount * blockSize, index / sideBlockCount * blockSize}));
    previousHashes_ = hashes;
    return changes;
}

} // namespace tankcity::render
