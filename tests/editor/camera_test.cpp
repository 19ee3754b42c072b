#include "editor/editor_driver.hpp"
#include "support/catch.hpp"
#include "tankcity/editor/camera.hpp"

using namespace tankcity;
using namespace tankcity::test;
using input::ButtonPhase;
using input::GamepadButton;
using input::MouseButton;

namespace {

std::string createSquareLevelText(int sideCellCount) {
    return formatText("size: {}x{}\n", sideCellCount, sideCellCount) +
           createEmptyRows(sideCellCount, sideCellCount);
}

render::Viewport getViewport(const EditorDriver& editor) {
    return editor.getFrame().computeViewport(editor.outputSize);
}

Rect getVisibleRect(const EditorDriver& editor) {
    return editor.getFrame().playfield.value().getVisibleRect();
}

// As the window maps it.
input::PointerPosition mapOutputPixel(const EditorDriver& editor, Point pixel) {
    const render::Viewport viewport = getViewport(editor);
    return {viewport.mapToScreen(pixel), viewport.mapToPlayfield(pixel)};
}

void movePointer(EditorDriver& editor, Point pixel) {
    editor.sendEvent(input::MouseMoveEvent{mapOutputPixel(editor, pixel)});
}

void sendMouseButton(EditorDriver& editor, ButtonPhase phase, MouseButton button, Point pixel) {
    editor.sendEvent(input::MouseButtonEvent{phase, button, mapOutputPixel(editor, pixel)});
}

// A 64x64 level at one output pixel for each playfield pixel, centered.
struct ZoomedEditor : EditorDriver {
    ZoomedEditor() : EditorDriver(createSquareLevelText(64)) {
        sendEvent(input::MouseMoveEvent{{{-1, -1}, {-1, -1}}}).tapKey("="); // zooms about the center
        REQUIRE(getVisibleRect(*this) == Rect{152, 152, 208, 208});
    }
};

} // namespace

TEST_CASE("at every zoom the scale is an integer, and a cell's output pixels map back to it", "[property]") {
    EditorDriver editor{createSquareLevelText(GENERATE(26, 64))};
    for (const ScalingMode scaling : {ScalingMode::Integer, ScalingMode::Fit})
        for (const Size size :
             {Size{384, 216}, {800, 600}, {1280, 720}, {1366, 768}, {1920, 1080}, {3440, 1440}}) {
            editor.getSettings().scaling = scaling;
            editor.outputSize = size;
            Rect previousRect = getVisibleRect(editor.tapKeys({"home"}));
            int zoomCount = 0;
            for (; getVisibleRect(editor.tapKeys({"="})) != previousRect; ++zoomCount) {
                CAPTURE(scaling, size.width, zoomCount);
                const Rect visibleRect = previousRect = getVisibleRect(editor);
                const render::Viewport viewport = getViewport(editor);
                REQUIRE(viewport.getIntegerPlayfieldScale().has_value());
                const int scale = viewport.getIntegerPlayfieldScale().value_or(0);
                for (const Point offset :
                     {Point{}, {19, 33}, {visibleRect.width - 1, visibleRect.height - 1}})
                    for (const int inset : {0, scale - 1})
                        CHECK(viewport.mapToPlayfield(viewport.getPlayfieldRect().getTopLeft() +
                                                      offset * scale + Point{inset, inset}) ==
                              visibleRect.getTopLeft() + offset);
            }
            CHECK(zoomCount >= 3);
        }
}

TEST_CASE("the camera stays inside the map after any zoom, pan and resize", "[property]") {
    Random random{1};
    ui::editor::Camera camera;
    Rect bounds;
    for (int stepIndex = 0; stepIndex < 2000; ++stepIndex) {
        if (stepIndex % 20 == 0) {
            bounds = {0, 0, (16 + random.nextInt(49)) * cellSize, (16 + random.nextInt(49)) * cellSize};
            camera.resize(random.nextInt(2000), getSize(bounds));
        }
        const Point point{random.nextInt(bounds.width), random.nextInt(bounds.height)};
        camera.zoom(random.nextInt(5) - 2, point);
        camera.panBy(point - bounds.getCenter());
        REQUIRE(bounds.contains(camera.getVisibleRect()));
        const Rect cellRect = toCell(point).getRect();
        camera.reveal(cellRect);
        REQUIRE(camera.getVisibleRect().contains(cellRect));
    }
}

TEST_CASE("the wheel zooms about the pointer, and a click paints the cell under it") {
    EditorDriver editor{createSquareLevelText(64)};
    editor.outputSize = {1920, 1080};
    constexpr Point pixel{700, 820};
    movePointer(editor.tapKeys({"tab"}), pixel);
    const Point anchor = mapOutputPixel(editor, pixel).onPlayfield;
    for (int count = 0; count < 5; ++count) {
        editor.sendEvent(input::MouseWheelEvent{-1});
        CHECK(isWithinChebyshevDistance(4, mapOutputPixel(editor, pixel).onPlayfield, anchor));
    }
    CHECK(getViewport(editor).getIntegerPlayfieldScale() == 12);
    for (const ButtonPhase phase : {ButtonPhase::Press, ButtonPhase::Release})
        sendMouseButton(editor, phase, MouseButton::Left, pixel);
    const Cell cell = toCell(mapOutputPixel(editor, pixel).onPlayfield);
    CHECK(editor.saveAndReload().map[cell] == Tile{Terrain::Brick});
    CHECK(getVisibleRect(editor.tapKeys({"home"})) == Rect{0, 0, 512, 512});
}

TEST_CASE("a middle-button drag pans, and paints nothing") {
    ZoomedEditor editor;
    sendMouseButton(editor, ButtonPhase::Press, MouseButton::Middle, {200, 100});
    for (const Point pixel : {Point{190, 90}, {170, 120}}) movePointer(editor, pixel);
    sendMouseButton(editor, ButtonPhase::Release, MouseButton::Middle, {170, 120});
    movePointer(editor, {100, 20});
    CHECK(getVisibleRect(editor).getTopLeft() == Point{182, 132});
    CHECK_FALSE(editor.containsText("not saved"));
}

TEST_CASE("keys, a gamepad and a scroll bar each pan to the map's edge") {
    ZoomedEditor editor;
    SECTION("the cursor keys") {
        for (int count = 0; count < 15; ++count) editor.tapKey("right");
    }
    SECTION("Control and a cursor key") {
        for (int count = 0; count < 4; ++count) editor.tapKey("right", withControl);
    }
    SECTION("a gamepad") {
        editor.queueEvent(input::GamepadConnectEvent{0, "Pad"});
        for (int count = 0; count < 15; ++count) editor.tapButton(GamepadButton::Right);
    }
    SECTION("the scroll bar") {
        editor.click({290, 213});
    }
    CHECK(getVisibleRect(editor).getTopLeft() == Point{304, 152});
}

TEST_CASE("a stroke past the view's edge pans, and paints only cells that have been visible") {
    ZoomedEditor editor;
    sendMouseButton(editor, ButtonPhase::Press, MouseButton::Left, {280, 108});
    movePointer(editor, {380, 108});
    CHECK(editor.getFrame().playfield.value().map[{48, 32}] == Tile{});
    editor.runTicks(60);
    sendMouseButton(editor, ButtonPhase::Release, MouseButton::Left, {380, 108});
    CHECK(getVisibleRect(editor).getRight() == 512);
    CHECK(editor.saveAndReload().map.countBrickPieces() == 11 * 16);
}

TEST_CASE("a click on a panel paints no cell that is outside the view") {
    ZoomedEditor editor;
    for (const ButtonPhase phase : {ButtonPhase::Press, ButtonPhase::Release})
        sendMouseButton(editor, phase, MouseButton::Left, {50, 14});
    CHECK(editor.containsText("Steel"));
    CHECK_FALSE(editor.containsText("not saved"));
}

TEST_CASE("a gamepad's zoom button wraps to the whole map") {
    EditorDriver editor{createSquareLevelText(64)};
    editor.queueEvent(input::GamepadConnectEvent{0, "Pad"});
    for (const int expectedWidth : {208, 104, 512}) {
        editor.tapButton(GamepadButton::RightStick);
        CHECK(getVisibleRect(editor).width == expectedWidth);
    }
}
