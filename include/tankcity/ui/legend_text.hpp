#pragma once

#include "tankcity/ui/legend_form.hpp"

// The translated text of the legend screen.
namespace tankcity::ui {

struct LegendOptionText {
    std::string label;
    std::string explanation;
};

// Returns the options of a step that has no palette: the scales 1 and 2, or the form's destinations.
std::vector<LegendOptionText> listLegendOptions(const LegendForm& form, LegendForm::Step step);

struct LegendStepText {
    std::string name;
    std::string answer; // empty if there is none
    std::string question;
};

LegendStepText describeLegendStep(const LegendForm& form, LegendForm::Step step);

// Returns the first warning, or an empty string. A warning about the base omits its position, which is in
// cells and not in the grid's symbols.
std::string describeLegendWarning(const level::ParsedLevel& parsed);

} // namespace tankcity::ui
