#include "tankcity/editor/action_info.hpp"

#include <algorithm>

namespace tankcity::ui::editor {
namespace {

constexpr auto actionInfos = std::to_array<ActionInfo>({
    {Tool::Brush, markTranslatable("Brush"), ToolIcon::Brush},
    {Tool::Line, markTranslatable("Line"), ToolIcon::Line},
    {Tool::Rectangle, markTranslatable("Rectangle"), ToolIcon::Rectangle},
    {Tool::Outline, markTranslatable("Outline"), ToolIcon::Outline},
    {Tool::Fill, markTranslatable("Fill"), ToolIcon::Fill},
    {Tool::Eyedropper, markTranslatable("Pick"), ToolIcon::Eyedropper},
    {Tool::Select, markTranslatable("Select"), ToolIcon::Select},
    {Tool::EnemySpawnPoint, markTranslatable("Add entry"), ToolIcon::EnemySpawnPoint},
    {ToolCommand::NextTool, markTranslatable("Next tool"), ToolIcon::Brush},
    {ToolCommand::ToggleBrushSize, markTranslatable("Block or cell"), ToolIcon::BlockBrush},
    {ToolCommand::PreviousItem, markTranslatable("Previous item")},
    {ToolCommand::NextItem, markTranslatable("Next item")},
    {ToolCommand::PreviousItemRow, markTranslatable("Item above")},
    {ToolCommand::NextItemRow, markTranslatable("Item below")},
    {EditorCommand::Undo, markTranslatable("Undo"), ToolIcon::Undo},
    {EditorCommand::Redo, markTranslatable("Redo"), ToolIcon::Redo},
    {SymmetryMode::LeftRight, markTranslatable("Mirror left-right"), ToolIcon::MirrorLeftRight},
    {SymmetryMode::TopBottom, markTranslatable("Mirror top-bottom"), ToolIcon::MirrorTopBottom},
    {SymmetryMode::HalfTurn, markTranslatable("Half-turn symmetry"), ToolIcon::HalfTurn},
    {SymmetryMode::QuarterTurn, markTranslatable("Four-way symmetry"), ToolIcon::QuarterTurn},
    {ToolCommand::NextSymmetry, markTranslatable("Next symmetry"), ToolIcon::MirrorLeftRight},
    {ToolCommand::Rotate, markTranslatable("Rotate selection"), ToolIcon::Rotate},
    {ToolCommand::FlipLeftRight, markTranslatable("Flip selection L-R"), ToolIcon::FlipLeftRight},
    {ToolCommand::FlipTopBottom, markTranslatable("Flip selection T-B"), ToolIcon::FlipTopBottom},
    {ViewCommand::ZoomIn, markTranslatable("Zoom in"), ToolIcon::ZoomIn},
    {ViewCommand::ZoomOut, markTranslatable("Zoom out"), ToolIcon::ZoomOut},
    {ViewCommand::ZoomToFit, markTranslatable("Fit the field"), ToolIcon::ZoomToFit},
    {ViewCommand::CycleZoom, markTranslatable("Zoom"), ToolIcon::ZoomIn},
    {ViewCommand::PanUp, markTranslatable("Pan")},
    {EditorCommand::PlayFromCursor, markTranslatable("Play from the cursor")},
});

struct TerrainHelp {
    sim::Terrain terrain;
    std::string_view text; // untranslated
};

constexpr auto terrainHelpTexts = std::to_array<TerrainHelp>({
    {sim::Terrain::Barrel, markTranslatable("It explodes when it is shot.")},
    {sim::Terrain::ThinIce, markTranslatable("It cracks under a tank, and then breaks.")},
    {sim::Terrain::Sand, markTranslatable("Tanks cross it at half speed.")},
    {sim::Terrain::Bridge, markTranslatable("It falls when it is shot from across water.")},
    {sim::Terrain::Piston, markTranslatable("It crushes tanks every four seconds.")},
    {sim::Terrain::Gate, markTranslatable("A wall, until a switch opens it.")},
    {sim::Terrain::Switch, markTranslatable("A player on it opens every gate.")},
});

const ActionInfo* findActionInfo(EditorAction action) {
    const auto found = std::ranges::find(actionInfos, action, &ActionInfo::action);
    return found != actionInfos.end() ? &*found : nullptr;
}

} // namespace

std::span<const ActionInfo> getActionInfos() {
    return actionInfos;
}

std::string_view getActionName(EditorAction action) {
    for (const ItemEntry& entry : itemPalette)
        if (EditorAction{entry.item} == action) return translate(entry.name);
    const ActionInfo* info = findActionInfo(action);
    return info != nullptr ? translate(info->name) : std::string_view{};
}

std::string_view getActionHelpText(EditorAction action) {
    const auto* item = std::get_if<PaletteItem>(&action);
    const auto* terrain = std::get_if<sim::Terrain>(item);
    if (terrain == nullptr) return {};
    if (getDriftDirection(*terrain)) return translate("It carries the tanks that are on it.");
    const auto found = std::ranges::find(terrainHelpTexts, *terrain, &TerrainHelp::terrain);
    return found != terrainHelpTexts.end() ? translate(found->text) : std::string_view{};
}

std::optional<ToolIcon> findActionIcon(EditorAction action) {
    const ActionInfo* info = findActionInfo(action);
    return info != nullptr ? info->icon : std::nullopt;
}

} // namespace tankcity::ui::editor
