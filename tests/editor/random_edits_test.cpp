#include "support/catch.hpp"
#include "support/random_mission.hpp"
#include "support/random_play.hpp"
#include "support/test_paths.hpp"
#include "tankcity/editor/editor_actions.hpp"
#include "tankcity/editor/marker_edits.hpp"
#include "tankcity/editor/setting_rows.hpp"
#include "tankcity/editor/tool_controller.hpp"
#include "tankcity/editor/wave_edits.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/level/native_level.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/validation.hpp"
#include "tankcity/store/level_file.hpp"

#include <set>

using namespace tankcity;
using namespace tankcity::sim;
using namespace tankcity::ui::editor;
using namespace tankcity::test;

namespace {

auto pickElement(const auto& elements, Random& random) {
    return *(std::ranges::begin(elements) + random.nextInt(static_cast<int>(std::ranges::ssize(elements))));
}

void editRandomSetting(Level& level, Random& random) {
    const SettingRow row = pickElement(getSettingRows(), random);
    if (row.getDisabledReason != nullptr && !row.getDisabledReason(level).empty()) return;
    if (const auto* text = std::get_if<TextSetting>(&row.control))
        level.*text->member = pickElement(std::array{"Hold the bridge.", "lives: 3", "O=barrel, D"}, random);
    if (const auto* number = std::get_if<NumberSetting>(&row.control)) {
        // The minimum is frequent: it selects the smallest map, no survive time and a level with enemies.
        const ValueRange range = number->getRange(level);
        number->setValue(level,
                         range.min + (random.rollOneIn(2) ? 0 : random.nextInt(range.max - range.min + 1)));
    }
}

void editRandomArrivals(Level& level, Random& random) {
    Arrivals& arrivals = level.wave.arrivals;
    const int index = random.nextInt(arrivals.size());
    const ArrivalRun run = pickElement(listRuns(arrivals), random);
    switch (random.nextInt(5)) {
    case 0: setArrival(arrivals, random.nextInt(maxArrivals), pickElement(waveEnemyKinds, random)); break;
    case 1: removeArrival(arrivals, index); break;
    case 2: resizeRun(arrivals, run, 1 + random.nextInt(maxArrivals - arrivals.size() + run.count)); break;
    case 3:
        arrivals[index].startSecond = static_cast<std::uint16_t>(random.nextInt(maxMissionSeconds + 1));
        break;
    default:
        if (const int entryCount = level.layout.enemySpawnPoints.size(); entryCount > 0)
            arrivals[index].entryIndex = static_cast<std::uint8_t>(random.nextInt(entryCount));
    }
}

void editOutsideTools(LevelDocument& document, Random& random) {
    if (random.rollOneIn(5)) {
        document.undo();
        return;
    }
    Level level = document.getLevel();
    if (random.rollOneIn(3))
        editRandomArrivals(level, random);
    else
        editRandomSetting(level, random);
    document.applyChange(level);
}

Cell pickObjectCell(const Level& level, Random& random) {
    std::vector<Cell> cells = listMarkers(level.layout);
    for (const Piece& piece : listPieces(level.mission)) cells.push_back(piece.cell);
    return pickElement(cells, random);
}

void editAtRandom(LevelDocument& document, ToolController& tools, Random& random) {
    const PaintMode paintMode = random.rollOneIn(4) ? PaintMode::Erase : PaintMode::Draw;
    const TileMap& map = document.getLevel().map;
    switch (random.nextInt(19)) {
    case 0: tools.selectTool(random.rollOneIn(3) ? Tool::Select : pickElement(toolInfos, random).id); break;
    case 1:
        tools.selectItem(pickElement(itemPalette, random).item);
        tools.brushSettings.symmetry = static_cast<SymmetryMode>(random.nextInt(symmetryModeCount));
        break;
    case 2: tools.moveTo(pickObjectCell(tools.getDisplayedLevel(), random)); break;
    case 3:
    case 4:
    case 5: tools.press(paintMode); break;
    case 6:
    case 7:
    case 8: tools.release(paintMode); break;
    case 9:
        if (const std::optional<TileRegion> region = tools.copySelection()) tools.beginPaste(*region);
        break;
    case 10:
        if (random.rollOneIn(3)) tools.eraseSelection();
        break;
    case 11:
    case 12:
        if (tools.isBusy()) break;
        tools.brushSize = static_cast<BrushSize>(random.nextInt(2));
        editOutsideTools(document, random);
        break;
    case 13:
    case 14:
        tools.applyTransform(pickElement(std::array{clockwiseTurn, leftRightFlip, topBottomFlip}, random));
        break;
    default:
        tools.moveTo(
            {random.nextInt(map.getColumnCount() + 6) - 3, random.nextInt(map.getRowCount() + 6) - 3});
    }
}

std::string describeValidationError(const Level& level) {
    return validateLevel(level)
        .transform([](const ValidationError& error) { return error.toString(); })
        .value_or("");
}

void checkHistory(LevelDocument& document, const Level& initialLevel) {
    while (document.redo()) continue;
    const Level finalLevel = document.getLevel();
    int stepCount = 0;
    while (document.undo()) ++stepCount;
    CHECK(stepCount > 10);
    CHECK(document.getLevel() == initialLevel);
    while (document.redo()) continue;
    CHECK(document.getLevel() == finalLevel);
}

} // namespace

TEST_CASE("after any edits a level is valid and round-trips, and undoing them all restores the initial level",
          "[property]") {
    std::set<Objective> savedObjectives;
    std::set<GameMode> savedModes;
    for (Seed seed = 0; seed < 12; ++seed) {
        TestPaths directories;
        Random random{seed};
        // Reading the level puts its pieces in reading order.
        const Level initialLevel =
            seed % 2 == 0
                ? generateRandomLevel(random)
                : level::readLevel(level::writeNativeLevel(generateRandomMissionSetup(seed).level), "a");
        const std::filesystem::path file =
            directories.data.write("a.txt", "// mine\n" + level::writeNativeLevel(initialLevel));
        LevelDocument document{file, directories.paths};
        ToolController tools{document};
        for (int editNumber = 1; editNumber <= 1500; ++editNumber) {
            CAPTURE(seed, editNumber);
            editAtRandom(document, tools, random);
            REQUIRE(describeValidationError(tools.getDisplayedLevel()).empty());
            const Level& level = document.getLevel();
            const bool isCovered = savedModes.contains(level.getMode()) &&
                                   savedObjectives.contains(level.mission.getObjective());
            if (isCovered && editNumber % 100 != 0) continue;
            INFO(level::writeNativeLevel(level));
            REQUIRE(document.save(directories.paths) == SaveOutcome::Saved);
            REQUIRE(*store::loadLevel(file) == level);
            REQUIRE(
                level.map.canOccupy(findPlayStart(level, tools.getCursor()).getBlockRect(), Hull::Tracks));
            REQUIRE(store::readEditorAutosave(store::writeEditorAutosave(document.createAutosave())).level ==
                    level);
            savedObjectives.insert(level.mission.getObjective());
            savedModes.insert(level.getMode());
        }
        CHECK(io::readFile(file, 1 << 20).starts_with("// mine\n"));
        checkHistory(document, initialLevel);
    }
    CHECK(savedObjectives.size() == enumNames<Objective>.size());
    CHECK(savedModes.size() == 3);
}
