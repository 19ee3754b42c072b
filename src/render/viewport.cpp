#include "tankcity/render/viewport.hpp"

#include <algorithm>

namespace tankcity::render {
namespace {

constexpr Point outsidePoint{-1, -1};

Size scaleToFit(Size image, Size bounds) {
    if (image.width * bounds.height > image.height * bounds.width)
        return {bounds.width, image.height * bounds.width / image.width};
    return {image.width * bounds.height / image.height, bounds.height};
}

// Returns an empty size if `image` exceeds `bounds`.
Size scaleByInteger(Size image, Size bounds) {
    const int scale = std::min(bounds.width / image.width, bounds.height / image.height);
    return {image.width * scale, image.height * scale};
}

Rect computeScreenRect(Size outputSize, Size canvasSize, ScalingMode scaling) {
    const Rect output{0, 0, outputSize.width, outputSize.height};
    const Size integerSize = scaleByInteger(canvasSize, outputSize);
    if (scaling == ScalingMode::Integer && integerSize.width > 0) return centerIn(output, integerSize);

    // The canvas has a whole number of pixels, so it is stretched over a remainder of up to two of them.
    const Size size = scaleToFit(canvasSize, outputSize);
    const int maxRemainder = 2 * size.width / canvasSize.width + 2;
    const bool isRemainderSmall =
        outputSize.width - size.width <= maxRemainder && outputSize.height - size.height <= maxRemainder;
    return isRemainderSmall ? output : centerIn(output, size);
}

// Rounds each edge to the nearest pixel, as nearest-neighbor sampling of the canvas does.
Rect mapCanvasToOutput(const Rect& rect, const Rect& canvas, const Rect& screenRect) {
    const auto mapPoint = [&](Point point) {
        const Point offset = point - canvas.getTopLeft();
        return screenRect.getTopLeft() +
               Point{(offset.x * screenRect.width + canvas.width / 2) / canvas.width,
                     (offset.y * screenRect.height + canvas.height / 2) / canvas.height};
    };
    const Point topLeft = mapPoint(rect.getTopLeft());
    const Point extent = mapPoint({rect.getRight(), rect.getBottom()}) - topLeft;
    return {topLeft.x, topLeft.y, extent.x, extent.y};
}

int divideRoundingDown(int dividend, int divisor) {
    return dividend / divisor - (dividend % divisor < 0 ? 1 : 0);
}

Point mapOutputToImage(Point outputPixel, const Rect& imageRect, Size imageSize) {
    if (imageRect.width == 0 || imageRect.height == 0) return outsidePoint;
    const Point offset = outputPixel - imageRect.getTopLeft();
    return {divideRoundingDown(offset.x * imageSize.width, imageRect.width),
            divideRoundingDown(offset.y * imageSize.height, imageRect.height)};
}

} // namespace

Rect computeCanvas(Size outputSize, ScalingMode scaling) {
    constexpr Size screenSize = getSize(virtualScreen);
    const Size integerSize = scaleByInteger(screenSize, outputSize);
    const Size scaledSize = scaling == ScalingMode::Integer && integerSize.width > 0
                                ? integerSize
                                : scaleToFit(screenSize, outputSize);
    const auto getMargin = [](int screenLength, int outputLength, int scaledLength) {
        return std::min((screenLength * outputLength / std::max(scaledLength, 1) - screenLength) / 2,
                        screenLength);
    };
    const int marginX = std::max(getMargin(screenSize.width, outputSize.width, scaledSize.width), 0);
    const int marginY = std::max(getMargin(screenSize.height, outputSize.height, scaledSize.height), 0);
    return {-marginX, -marginY, screenSize.width + 2 * marginX, screenSize.height + 2 * marginY};
}

Viewport::Viewport(Size outputSize, const Rect& canvas, ScalingMode scaling,
                   std::optional<PlayfieldPlacement> playfield)
    : outputSize_(outputSize), canvas_(canvas), scaling_(scaling),
      screenRect_(computeScreenRect(outputSize, getSize(canvas), scaling)) {
    if (!playfield) return;
    playfieldSize_ = playfield->size;
    scrollOffset_ = playfield->scrollOffset;
    if (getSize(playfield->rect) == playfieldSize_) playfieldOrigin_ = playfield->rect.getTopLeft();

    // fitPlayfield() rounds an integer scale up to whole pixels of the canvas, which this undoes.
    const Rect bounds = mapCanvasToOutput(playfield->rect, canvas_, screenRect_);
    const Size integerSize = scaleByInteger(playfieldSize_, getSize(bounds.inflate(1)));
    const int maxRounding = screenRect_.width / canvas_.width + 1;
    const Rect integerRect = centerIn(bounds, integerSize);
    const bool isIntegerScale = bounds.width - integerSize.width <= maxRounding && integerSize.width > 0;
    playfieldRect_ = isIntegerScale && screenRect_.contains(integerRect) ? integerRect : bounds;
}

Rect Viewport::fitPlayfield(Size playfieldSize, const Rect& room) const {
    const Size fittedSize = scaleToFit(playfieldSize, getSize(room));
    const Size integerSize =
        scaleByInteger(playfieldSize, getSize(mapCanvasToOutput(room, canvas_, screenRect_)));
    if (integerSize.width == 0) return centerIn(room, fittedSize);
    const auto toCanvasLength = [](int length, int canvasLength, int outputLength, int maxLength) {
        return std::min((length * canvasLength + outputLength - 1) / outputLength, maxLength);
    };
    const Size snappedSize{
        toCanvasLength(integerSize.width, canvas_.width, screenRect_.width, room.width),
        toCanvasLength(integerSize.height, canvas_.height, screenRect_.height, room.height)};

    // Even pixels are worth a few percent of the size. Under ScalingMode::Integer they are worth any amount,
    // unless the playfield's pixels are smaller than the HUD's.
    int minPercent = 96;
    if (scaling_ == ScalingMode::Integer) minPercent = fittedSize.width >= playfieldSize.width ? 0 : 90;
    return centerIn(room,
                    snappedSize.width * 100 >= fittedSize.width * minPercent ? snappedSize : fittedSize);
}

std::optional<int> Viewport::getIntegerPlayfieldScale() const {
    if (playfieldRect_.width == 0) return std::nullopt;
    const int scale = playfieldRect_.width / playfieldSize_.width;
    if (getSize(playfieldRect_) != Size{playfieldSize_.width * scale, playfieldSize_.height * scale})
        return std::nullopt;
    return scale;
}

Point Viewport::mapToScreen(Point outputPixel) const {
    return canvas_.getTopLeft() + mapOutputToImage(outputPixel, screenRect_, getSize(canvas_));
}

Point Viewport::mapToOutput(Point screenPoint) const {
    const Point offset = screenPoint - canvas_.getTopLeft();
    return screenRect_.getTopLeft() + Point{offset.x * screenRect_.width / std::max(canvas_.width, 1),
                                            offset.y * screenRect_.height / std::max(canvas_.height, 1)};
}

Point Viewport::mapToPlayfield(Point outputPixel) const {
    return scrollOffset_ + mapOutputToImage(outputPixel, playfieldRect_, playfieldSize_);
}

} // namespace tankcity::render
