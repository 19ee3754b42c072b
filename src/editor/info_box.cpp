#include "tankcity/editor/info_box.hpp"

#include "tankcity/editor/playfield_drawing.hpp"
#include "tankcity/editor/playtest_labels.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/key_labels.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

// One line: the rating, or else the wins.
void drawPlaytestHeading(DrawList& list, const Rect& bounds, const match::PlaytestReport& report,
                         RatingStatus status) {
    if (const std::optional<match::DifficultyRating> rating = report.computeRating()) {
        drawDifficultyLabel(list, bounds.getTopLeft(), bounds.width, rating->grade, status);
        return;
    }
    const int winCount = report.countOutcome(match::PlaytestOutcome::Won);
    drawText(list, bounds.getTopLeft(),
             match::canRateDifficulty(report.level)
                 ? translateFixed("Won {} of {}", winCount, report.runs.size())
                 : translateFixed("1P {} of {}", winCount, report.runs.size()),
             {.color = status == RatingStatus::Final ? colors::untinted : colors::steel,
              .maxWidth = bounds.width});
}

// One line for each skill.
void drawSkillWinCounts(DrawList& list, const Rect& bounds, const match::RunTally& tally) {
    for (int y = bounds.y; const bot::SkillLevel skill : match::ratingSkills) {
        const FixedString wins{"{}/{}", tally.getWinCount(skill), tally.getRunCount(skill)};
        const Color color = tally.getRunCount(skill) > 0 ? colors::silver : colors::iron;
        drawText(list, {bounds.x, y}, getSkillName(skill),
                 {.color = color, .maxWidth = bounds.width - measureText(wins) - 2});
        drawText(list, {bounds.getRight(), y}, wins, {.color = color, .align = Align::Right});
        y += textLineHeight;
    }
}

// Returns the line below the heading.
FixedString formatPlaytestDetail(const match::PlaytestReport& report, bool isCurrent) {
    if (!isCurrent) return translateFixed("before edits");
    if (!report.isComplete())
        return translateFixed("run {} of {}", report.runs.size(), match::playtestRunCount);
    if (const std::optional<match::DifficultyRating> rating = report.computeRating())
        return rating->grade == match::DifficultyGrade::Unwinnable
                   ? translateFixed("no run won")
                   : translateFixed("difficulty {}", rating->score);
    return translateFixed(IN_CONTEXT("duration", "in {}"),
                          render::formatClock(report.getMedianTicks()).toView());
}

std::string_view getWarningText(const EditorState& state) {
    if (getModeDefinition(state.toolController.getDisplayedLevel()).isCompetitive())
        return translate("What is marked is cut off, or of no use in a duel.");
    const auto hasWarning = [&](sim::LevelWarning::Kind kind) {
        return std::ranges::contains(state.getWarnings(), kind, &sim::LevelWarning::kind);
    };
    if (hasWarning(sim::LevelWarning::Kind::ConvoyWithoutRoute))
        return translate("The convoy has no route to the base.");
    if (hasWarning(sim::LevelWarning::Kind::TargetOutOfReach))
        return translate("No shot can reach a marked target.");
    const auto unreachableCount = std::ranges::count(
        state.getWarnings(), sim::LevelWarning::Kind::EntryOutOfReach, &sim::LevelWarning::kind);
    if (unreachableCount == 0) return translate("A marked player is sealed in.");
    return unreachableCount < std::ssize(state.getWarnings())
               ? translate("The marked players and entries are cut off.")
               : translate("No shot can reach a marked entry.");
}

std::string_view getPieceHelpText(PieceType type) {
    if (std::holds_alternative<DepotType>(type)) return translate("Destroying every depot wins.");
    if (std::holds_alternative<sim::BossKind>(type)) return translate("Destroying the boss wins.");
    if (std::holds_alternative<TurretType>(type)) return translate("It turns and fires at players.");
    if (type == PieceType{sim::AllyKind::Convoy}) return translate("Its arrival at the base wins.");
    if (type == PieceType{sim::AllyKind::Outpost}) return translate("A second base to defend.");
    return translate("It stays until it is collected.");
}

std::string_view getToolHelpText(const ToolController& tools, DeviceType device) {
    if (tools.isPasting()) return translate("Draw keeps it, erase cancels.");
    if (tools.getSelection())
        return device == DeviceType::Gamepad ? translate("Drag it, or copy it from the menu.")
                                             : translate("Drag it, or Ctrl+C, X and V.");
    if (tools.findDraggableRect()) return translate("Drag it to move it.");
    if (const std::vector<Piece> pieces = tools.listCursorPieces(); !pieces.empty())
        return getPieceHelpText(pieces.front().type);
    if (tools.getTool() == Tool::EnemySpawnPoint) {
        const sim::Level& level = tools.getDisplayedLevel();
        if (!getModeDefinition(level).hasEnemies) return translate("An arena has no enemies.");
        if (level.layout.enemySpawnPoints.full()) return translate("Eight entries is the most.");
    }
    return translate(toolInfos[tools.getTool()].helpText);
}

void drawToolHelp(DrawList& list, const Rect& bounds, const ToolController& tools, DeviceType device) {
    drawParagraph(list, {bounds.x, bounds.y, bounds.width, 4 * textLineHeight},
                  getToolHelpText(tools, device), {.color = colors::steel});
    int y = bounds.y + 4 * textLineHeight;
    drawText(list, {bounds.x, y}, translate("Held down:"), {.maxWidth = bounds.width});
    const auto drawButtonHelp = [&](std::string_view buttonLabel, std::string_view description) {
        y += textLineHeight;
        drawShortcutLine(list, {bounds.x, y, bounds.width, textLineHeight}, buttonLabel, description,
                         colors::silver);
    };
    drawButtonHelp(device == DeviceType::Gamepad ? "A" : translateKeyLabel("Space").toView(),
                   translate("draws"));
    drawButtonHelp(device == DeviceType::Gamepad ? "B" : translateKeyLabel("Del").toView(),
                   translate("erases"));
}

} // namespace

void drawPlaytestProgress(DrawList& list, const Rect& bounds, const match::PlaytestReport* report) {
    const int runCount = report != nullptr ? static_cast<int>(report->runs.size()) : 0;
    drawText(list, bounds.getTopLeft(), translateFixed("Run {} of {}", runCount + 1, match::playtestRunCount),
             {.maxWidth = bounds.width});
    const Rect bar{bounds.x, bounds.y + textLineHeight + 1, bounds.width, 5};
    list.fillRect(bar, colors::charcoal);
    list.fillRect({bar.x, bar.y, bar.width * runCount / match::playtestRunCount, bar.height}, colors::orange);
    if (report == nullptr) return;

    drawPlaytestHeading(list, bounds.translate(Direction::Down, 2 * textLineHeight), *report,
                        getRatingStatus(*report));
    if (match::canRateDifficulty(report->level))
        drawSkillWinCounts(list, bounds.translate(Direction::Down, 3 * textLineHeight + 2), report->tally);
}

void drawPlaytestResult(DrawList& list, const Rect& bounds, const match::PlaytestReport& report,
                        const sim::Level& currentLevel) {
    const bool isCurrent = report.level == currentLevel;
    const sim::GameModeDefinition& mode = getModeDefinition(report.level);
    drawPlaytestHeading(list, bounds, report,
                        isCurrent && report.isComplete() ? RatingStatus::Final : RatingStatus::Provisional);
    drawText(list, bounds.getTopLeft() + Point{0, textLineHeight}, formatPlaytestDetail(report, isCurrent),
             {.color = colors::steel, .maxWidth = bounds.width});

    constexpr int legendIndent = 12;
    Point position = bounds.getTopLeft() + Point{0, 2 * textLineHeight};
    for (const auto& [drawSymbol, label] :
         {std::pair{&drawTrafficSymbol, mode.hasEnemies ? translate("enemies") : translate("tanks")},
          {&drawDeathSymbol, translate("deaths")},
          {&drawBaseShotSymbol, translate("shot base")}}) {
        drawSymbol(list, position + Point{4, 5});
        drawText(list, position + Point{legendIndent, 0}, label, {.maxWidth = bounds.width - legendIndent});
        position.y += textLineHeight;
    }
}

void drawShortcutLine(DrawList& list, const Rect& line, std::string_view shortcutLabel,
                      std::string_view description, Color color) {
    constexpr int gap = 5;
    TextStyle shortcutStyle = makeUserTextStyle(colors::yellow);
    if (measureText(shortcutLabel) + gap + measureText(description, Font::Narrow) > line.width)
        shortcutStyle.font = Font::Narrow;
    const int offset = measureText(shortcutLabel, shortcutStyle.font) + gap;
    drawText(list, line.getTopLeft(), shortcutLabel, shortcutStyle);
    drawText(list, {line.x + offset, line.y}, description, {.color = color, .maxWidth = line.width - offset});
}

void drawInfoBox(DrawList& list, const Rect& bounds, const EditorState& state, DeviceType device) {
    if (state.playtest)
        drawPlaytestProgress(list, bounds,
                             state.report && state.playtest->getReportedRunCount() > 0 ? &*state.report
                                                                                       : nullptr);
    else if (!state.getWarnings().empty())
        drawParagraph(list, bounds, getWarningText(state), {.color = colors::salmon});
    else if (state.report && !state.toolController.getSelection())
        drawPlaytestResult(list, bounds, *state.report, state.document.getLevel());
    else
        drawToolHelp(list, bounds, state.toolController, device);
}

} // namespace tankcity::ui::editor
