#include "tankcity/ui/legend_text.hpp"

#include "tankcity/level/base_warnings.hpp"
#include "tankcity/ui/legend_palette.hpp"

#include <ranges>

namespace tankcity::ui {
namespace {

LegendOptionText describeLegendDestination(store::LegendDestination destination) {
    switch (destination) {
    case store::LegendDestination::LevelFile:
        return {std::string{translate("In this file")},
                std::string{translate("Adds the legend to the file. The rest of it stays as it is.")}};
    case store::LegendDestination::Manifest:
        return {
            std::string{translate("For the pack")},
            std::string{translate("Saves it in pack.txt, for every file of the pack with these symbols.")}};
    case store::LegendDestination::Copy:
        return {std::string{translate("As a new level")},
                std::string{translate("Saves a copy with the legend in your levels folder.")}};
    }
    std::unreachable();
}

LegendStepText describeSymbolStep(const level::DraftSymbol& symbol) {
    const std::string name = level::formatLegendSymbol(symbol.symbol);
    return {name, std::string{symbol.canonicalSymbol.transform(getLegendItemName).value_or("")},
            symbol.symbol == U" "
                ? translatePlural("What is a space? The grid has {}.", "What is a space? The grid has {}.",
                                  symbol.count)
                : translatePlural("What is '{1}'? The grid has it {0} time.",
                                  "What is '{1}'? The grid has it {0} times.", symbol.count, name)};
}

} // namespace

std::vector<LegendOptionText> listLegendOptions(const LegendForm& form, LegendForm::Step step) {
    if (step.type == LegendForm::Step::Type::Save)
        return {std::from_range, form.getDestinations() | std::views::transform(describeLegendDestination)};
    const Size size = form.getDraft().gridSize;
    return {{std::string{translate("A cell")},
             translate("A tank covers 2x2 symbols, and the field has {}x{} cells.", size.width, size.height)},
            {std::string{translate("A block")},
             translate("A tank covers one symbol, and the field has {}x{} cells.", 2 * size.width,
                       2 * size.height)}};
}

std::string describeLegendWarning(const level::ParsedLevel& parsed) {
    if (parsed.warnings.empty()) return {};
    const std::string& warning = parsed.warnings.front();
    level::ParsedLevel probe = parsed;
    probe.warnings.clear();
    level::warnIfBaseHasNoWall(probe);
    if (std::ranges::contains(probe.warnings, warning))
        return std::string{translate("The base has no wall. The editor can add one.")};
    return warning;
}

LegendStepText describeLegendStep(const LegendForm& form, LegendForm::Step step) {
    const level::LegendDraft& draft = form.getDraft();
    switch (step.type) {
    case LegendForm::Step::Type::Symbol: return describeSymbolStep(draft.symbols[step.symbolIndex]);
    case LegendForm::Step::Type::Scale:
        return {std::string{translate("Size")},
                draft.scale ? listLegendOptions(form, step)[static_cast<std::size_t>(*draft.scale - 1)].label
                            : "",
                std::string{translate("How large is one symbol?")}};
    case LegendForm::Step::Type::Save:
        return {std::string{translate("Save")}, std::string{form.getResult() ? translate("Ready") : ""},
                std::string{form.getDestinations().size() > 1 ? translate("Where should the legend be saved?")
                                                              : translate("Save the legend?")}};
    }
    std::unreachable();
}

} // namespace tankcity::ui
