#include "tankcity/ui/level_details.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/render/boss_sprites.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/render/tile_map_renderer.hpp"
#include "tankcity/ui/author_time_view.hpp"
#include "tankcity/ui/details_layout.hpp"
#include "tankcity/ui/game_mode_info.hpp"
#include "tankcity/ui/screen_elements.hpp"

#include <variant>

namespace tankcity::ui {
namespace {

constexpr int ticksPerContentPage = 3 * sim::ticksPerSecond;
constexpr int smallMinimapSize = 52;
constexpr int largeMinimapSize = 104;
constexpr int lastLineOverhang = 4; // how far the last line can extend into the margin of the panel

struct SnippetLine {
    std::string text;
    int errorOffset = 0; // in pixels, as is the width
    int errorWidth = 0;
};

// Returns the part of `line` that fits `width` and has the character at `errorIndex`, which may be past its
// end.
SnippetLine fitSnippetLine(std::string_view line, int errorIndex, int width) {
    std::u32string text = decodeUtf8Lossy(line);
    auto index = static_cast<std::size_t>(std::max(errorIndex, 0));
    if (text.size() <= index) text.resize(index + 1, U' ');
    const auto measure = [&](std::size_t first, std::size_t count) {
        return measureText(encodeUtf8(text.substr(first, count)));
    };
    for (; index > 0 && measure(0, index + 1) > width; --index) text.erase(0, 1);
    while (text.size() > index + 1 && measure(0, text.size()) > width) text.pop_back();
    return {encodeUtf8(text.substr(0, text.find_last_not_of(U' ') + 1)), measure(0, index),
            measure(index, 1)};
}

void drawSnippet(DrawList& list, const Rect& rect, const SourceSnippet& snippet,
                 SourceLocation errorLocation) {
    const int columnWidth = measureText(" ");
    const Point topLeft{rect.getRight() - SourceSnippet::columnCount * columnWidth, rect.y};
    const auto getLineY = [&](int lineNumber) {
        return topLeft.y + (lineNumber - snippet.origin.line) * textLineHeight;
    };
    list.fillRect(rect.inflate(1), colors::ink);
    for (int lineNumber = snippet.origin.line; const std::string& line : snippet.lines) {
        const bool hasError = lineNumber == errorLocation.line;
        const SnippetLine visible =
            fitSnippetLine(line, errorLocation.column - snippet.origin.column, rect.getRight() - topLeft.x);
        if (hasError)
            list.fillRect({topLeft.x + visible.errorOffset - 1, getLineY(lineNumber), visible.errorWidth + 1,
                           textLineHeight},
                          colors::red);
        if (lineNumber < 1000)
            drawText(list, {topLeft.x - (lineNumber < 100 ? 4 : 0), getLineY(lineNumber)},
                     FixedString{"{}", lineNumber},
                     {Font::Text, hasError ? colors::yellow : colors::iron, Align::Right});
        drawText(list, {topLeft.x, getLineY(lineNumber)}, visible.text,
                 makeUserTextStyle(hasError ? colors::untinted : colors::steel));
        ++lineNumber;
    }
}

// A diagnostic can quote the file, so it may be truncated, but only if it does not fit in Font::Narrow.
void drawDiagnostic(DrawList& list, const Rect& bounds, std::string_view text, Color color) {
    TextStyle style = makeUserTextStyle(color);
    if (render::countLines(text, bounds.width) > bounds.height / textLineHeight) style.font = Font::Narrow;
    drawParagraph(list, bounds, text, style);
}

void drawFileError(DrawList& list, Rect bounds, const FileError& error) {
    list.drawSprite(getIconSprite(Icon::Warning), bounds.getTopLeft() + Point{0, 2});
    drawText(list, bounds.getTopLeft() + Point{12, 2}, translate("CANNOT BE PLAYED"),
             {Font::Bold, colors::salmon, Align::Left, bounds.width - 12});
    bounds = removeTop(bounds, 14);
    if (const std::optional<SourceLocation> location = error.getLocation()) {
        const Rect rect = getFirstLines(bounds, SourceSnippet::lineCount);
        drawSnippet(list, rect, error.getSnippet(), *location);
        bounds = removeTop(bounds, rect.height + 4);
    }
    drawDiagnostic(list, bounds, error.getShortMessage(), colors::silver);
}

// A kind of enemy or of piece, and how many of it a level has.
struct LevelContent {
    std::variant<render::Sprite, sim::Terrain> image;
    int count = 0;
};

// The story's terrains that the panel lists. A current or a belt stands for all four directions.
constexpr std::array listedTerrains{sim::Terrain::Barrel,  sim::Terrain::Bridge, sim::Terrain::CurrentRight,
                                    sim::Terrain::ThinIce, sim::Terrain::Sand,   sim::Terrain::BeltRight,
                                    sim::Terrain::Piston,  sim::Terrain::Gate};

// Returns the number of 2x2 blocks that the cells of `terrain` would fill, in any direction of drift.
int countTerrainBlocks(const sim::TileMap& map, sim::Terrain terrain) {
    const auto getKindIndex = [](sim::Terrain value) {
        return static_cast<int>(value) - static_cast<int>(getDriftDirection(value).value_or(Direction::Up));
    };
    const auto cellCount = std::ranges::count(map.getTiles(), getKindIndex(terrain), [&](sim::Tile tile) {
        return getKindIndex(tile.getTerrain());
    });
    return (static_cast<int>(cellCount) + 3) / 4;
}

auto listLevelContents(const sim::Level& level) {
    constexpr int pieceKindCount = 5 + static_cast<int>(listedTerrains.size());
    FixedVector<LevelContent, static_cast<int>(sim::waveEnemyKinds.size()) + pieceKindCount> contents;
    const auto addIfPresent = [&](const LevelContent& content) {
        if (content.count > 0) contents.add(content);
    };
    const sim::MissionConfig& mission = level.mission;
    if (mission.boss) contents.add({render::getBossPortrait(mission.boss->kind), 1});
    if (mission.ally) contents.add({render::getAllySprite(mission.ally->kind), 1});
    addIfPresent({render::getTurretSprite(), mission.turrets.size()});
    addIfPresent({getSprite(SpriteId::Depot), mission.targets.size()});
    const sim::PerEnemyKind<int> counts = countByKind(level.wave.arrivals);
    for (const sim::EnemyKind kind : sim::waveEnemyKinds)
        addIfPresent({render::getEnemySprite(kind, {Direction::Down}), counts[kind]});
    for (const sim::Terrain terrain : listedTerrains)
        addIfPresent({terrain, countTerrainBlocks(level.map, terrain)});
    if (!mission.powerUps.empty())
        contents.add({render::getPowerUpSprite(mission.powerUps[0].kind), mission.powerUps.size()});
    return contents;
}

// Draws a page of four entries. The pages rotate as `tick` advances.
void drawLevelContents(DrawList& list, Point topLeft, const sim::Level& level, int tick) {
    constexpr int pageSize = 4;
    const auto contents = listLevelContents(level);
    const int pageCount = std::max((contents.size() + pageSize - 1) / pageSize, 1);
    const int firstIndex = tick / ticksPerContentPage % pageCount * pageSize;
    for (int index = 0; index < std::min(pageSize, contents.size() - firstIndex); ++index) {
        const auto& [image, count] = contents[firstIndex + index];
        const Rect block = makeBlockRect(topLeft + Point{index % 2 * 34, index / 2 * 18});
        if (const auto* terrain = std::get_if<sim::Terrain>(&image))
            drawTerrainSample(list, block.getTopLeft(), *terrain);
        else
            list.drawSpriteCentered(std::get<render::Sprite>(image), block.getCenter());
        drawText(list, block.getTopLeft() + Point{17, 3}, FixedString{"{}", count});
    }
}

void drawLevelStatistics(DrawList& list, Point topLeft, int maxWidth, const sim::Level& level, int tick) {
    const Point secondLine = topLeft + Point{0, textLineHeight};
    drawText(list, topLeft, FixedString{"{}x{}", level.map.getColumnCount(), level.map.getRowCount()},
             makeUserTextStyle());
    if (level.ruleSet == sim::RuleSet::Tank1990)
        list.drawSprite(getBadgeSprite(render::ModeIcon::Tank1990), topLeft + Point{36, 0});
    if (!sim::gameModeDefinitions[level.getMode()].hasEnemies) {
        drawText(list, secondLine, translatePlural("{} base", "{} bases", level.layout.bases.size()),
                 {.maxWidth = maxWidth});
        list.drawSprite(getEmblemSprite(gameModeInfos[level.getMode()].emblem), topLeft + Point{14, 27});
        return;
    }
    drawText(list, secondLine, formatLevelObjective(level), {.maxWidth = maxWidth});
    drawLevelContents(list, topLeft + Point{0, 2 * textLineHeight}, level, tick);
}

void drawLevelWarning(DrawList& list, const Rect& bounds, const std::vector<std::string>& warnings,
                      int tick) {
    const std::size_t index = static_cast<std::size_t>(tick / ticksPerWarning) % warnings.size();
    drawDiagnostic(list, bounds,
                   warnings.size() > 1
                       ? translate("warning {} of {}: {}", index + 1, warnings.size(), warnings[index])
                       : translate("warning: {}", warnings[index]),
                   colors::orange);
}

void drawBestTime(DrawList& list, Point topLeft, int tickCount, int maxWidth) {
    constexpr int iconWidth = 11; // with the gap after it
    list.drawSprite(getIconSprite(Icon::Stopwatch), topLeft + Point{0, 2});
    drawText(list, topLeft + Point{iconWidth, 0}, level::formatRunTime(tickCount),
             {.color = colors::mint, .maxWidth = maxWidth - iconWidth});
}

void drawLevelRecord(DrawList& list, Point topLeft, int maxWidth, const store::LevelRecord& record) {
    if (record.isCleared) {
        list.drawSprite(getSprite(SpriteId::Medal), topLeft);
        drawText(list, topLeft + Point{18, 3}, translate("cleared"),
                 {.color = colors::mint, .maxWidth = maxWidth - 18});
    }
    Point position = topLeft + Point{0, blockSize - 1};
    if (record.bestTicks) {
        drawBestTime(list, position, *record.bestTicks, maxWidth);
        position.y += textLineHeight;
    }
    if (record.best.points == 0) return;
    drawText(list, position, translateFixed("best {}", record.best.points),
             {.color = colors::yellow, .maxWidth = maxWidth});
    if (record.best.isAssisted)
        drawAssistedMark(list, position + Point{0, textLineHeight}, Align::Left, maxWidth);
}

// Draws the author's time, if there is one. On its left is `comparison`, or else the author or the file's
// name.
void drawLevelCredit(DrawList& list, Rect line, const store::LevelFile& file,
                     const match::AuthorRun* authorRun, AuthorComparison comparison) {
    constexpr int authorTimeWidth = 98;
    if (authorRun != nullptr) {
        drawAuthorTime(list, {line.getRight() - authorTimeWidth, line.y}, *authorRun, authorTimeWidth);
        line.width -= authorTimeWidth + 4;
    }
    if (comparison == AuthorComparison::Faster) {
        drawText(list, line.getTopLeft(), translate("you're faster"),
                 {.color = colors::mint, .maxWidth = line.width});
        return;
    }
    drawParagraph(list, line,
                  file.level->author.empty() ? formatPath(file.getPath().filename())
                                             : translate("by {}", file.level->author),
                  makeUserTextStyle(colors::steel));
}

} // namespace

std::string formatLevelObjective(const sim::Level& level) {
    const sim::MissionConfig& mission = level.mission;
    switch (mission.getObjective()) {
    case sim::Objective::Survive:
        return translate("survive {}", render::formatSeconds(mission.surviveSeconds.value_or(0)).toView());
    case sim::Objective::Raid: return translatePlural("{} depot", "{} depots", mission.targets.size());
    case sim::Objective::Boss: return std::string{translate("boss fight")};
    case sim::Objective::Escort: return std::string{translate("escort")};
    case sim::Objective::Hold: return std::string{translate("hold")};
    case sim::Objective::Defend: break;
    }
    return translatePlural("{} enemy", "{} enemies", level.wave.arrivals.size());
}

void drawLevelDetails(DrawList& list, const Rect& bounds, const store::LevelFile& file,
                      const store::LevelRecord& record, const match::AuthorRun* authorRun, int tick,
                      AuthorComparison comparison) {
    if (file.error) drawFileError(list, bounds, *file.error);
    if (!file.level) return;
    const sim::Level& level = *file.level;
    const bool hasWarnings = !file.warnings.empty();
    const Rect minimap{bounds.x + 1, bounds.y + 13, largeMinimapSize,
                       hasWarnings ? smallMinimapSize + 4 : largeMinimapSize};
    const Rect lastLine{bounds.x, bounds.getBottom() + lastLineOverhang - textLineHeight, bounds.width,
                        textLineHeight};
    const int columnLeft = minimap.getRight() + 5;
    const int columnWidth = bounds.getRight() + 2 - columnLeft;
    Rect nameLine = getFirstLines(bounds, 1);
    if (hasWarnings && record.bestTicks) { // the warning covers the record's usual position
        drawBestTime(list, {columnLeft, nameLine.y}, *record.bestTicks, columnWidth);
        nameLine.width = minimap.width;
    }
    drawParagraph(list, nameLine, level::translateLevelName(level), makeLevelNameStyle(colors::yellow));
    drawMinimap(list, minimap, level);
    drawLevelStatistics(list, {columnLeft, minimap.y - 1}, columnWidth, level, tick);
    if (hasWarnings && record.best.points > 0 && comparison == AuthorComparison::None)
        drawBestScore(list, {lastLine.getCenter().x, lastLine.y}, record.best, lastLine.width);
    else
        drawLevelCredit(list, lastLine, file, authorRun, comparison);
    if (hasWarnings)
        drawLevelWarning(list, getFirstLines(removeTop(bounds, minimap.getBottom() + 3 - bounds.y), 4),
                         file.warnings, tick);
    else
        drawLevelRecord(list, {columnLeft, bounds.y + 70}, columnWidth, record);
}

void drawHowToAddLevel(DrawList& list, const Rect& bounds, std::string_view directoryName) {
    using enum sim::Terrain;
    Rect rest{bounds.x, bounds.y, bounds.width, bounds.height + lastLineOverhang};
    const auto addParagraph = [&](std::string_view text, int maxLineCount, TextStyle style, int gap) {
        rest = removeTop(rest, drawParagraph(list, getFirstLines(rest, maxLineCount), text, style) + gap);
    };
    addParagraph(translate("Draw one in the editor, or type 26 rows of 26 of these:"), 2, {}, 2);
    for (Point position = rest.getTopLeft();
         const sim::Terrain terrain : {Empty, Brick, Steel, Forest, Water, Ice}) {
        const Rect sample = makeBlockRect(position + Point{9, 0});
        drawText(list, position + Point{1, 2},
                 sim::terrainSymbols.substr(static_cast<std::size_t>(terrain), 1), {.color = colors::yellow});
        list.fillRect(sample.inflate(1), colors::slate);
        drawTerrainSample(list, sample.getTopLeft(), terrain);
        position.x += 29;
    }
    rest = removeTop(rest, 20);
    addParagraph(translate("Drop the file on this window, or save it in this folder:"), 2, {}, 1);
    addParagraph(directoryName, 4, makeUserTextStyle(colors::yellow), 1);
    drawParagraph(list, rest, translate("Other clones' files work too."), {.color = colors::steel});
}

void drawCommandHelp(DrawList& list, const Rect& bounds, std::string_view title,
                     std::initializer_list<std::string_view> paragraphs) {
    drawParagraph(list, getFirstLines(bounds, 1), title, {.color = colors::yellow});
    Rect rest = removeTop(bounds, textLineHeight + 5);
    for (const std::string_view paragraph : paragraphs)
        rest = removeTop(rest, drawParagraph(list, getFirstLines(rest, 4), paragraph) + 5);
}

} // namespace tankcity::ui
