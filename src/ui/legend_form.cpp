#include "tankcity/ui/legend_form.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/translation.hpp"

#include <algorithm>

namespace tankcity::ui {
namespace {

level::LegendDraft requireLegendDraft(const store::LegendRequest& request) {
    std::optional<level::LegendDraft> draft = level::createLegendDraft(request.text, request.packLegend);
    if (!draft) throw std::invalid_argument{"request.text has no grid that lacks a legend"};
    return std::move(*draft);
}

} // namespace

LegendForm::LegendForm(store::LegendRequest request, const store::GamePaths& paths)
    : request_(std::move(request)), paths_(paths), draft_(requireLegendDraft(request_)) {
    if (!draft_.scale) steps_.push_back({Step::Type::Scale});
    for (std::size_t index = 0; index < draft_.symbols.size(); ++index)
        steps_.push_back({Step::Type::Symbol, index});
    steps_.push_back({Step::Type::Save});
    updateResult();
}

void LegendForm::setScale(int scale) {
    draft_.scale = scale;
    updateResult();
}

void LegendForm::setSymbol(std::size_t symbolIndex, char32_t canonicalSymbol) {
    draft_.symbols[symbolIndex].canonicalSymbol = canonicalSymbol;
    updateResult();
}

std::size_t LegendForm::findNextStep(std::size_t stepIndex) const {
    for (std::size_t offset = 1; offset <= steps_.size(); ++offset)
        if (const std::size_t index = (stepIndex + offset) % steps_.size(); !isAnswered(steps_[index]))
            return index;
    return steps_.size() - 1;
}

std::filesystem::path LegendForm::save(store::LegendDestination destination) {
    try {
        return saveLegend(request_, draft_.toLegend(), destination, paths_);
    } catch (const FileError&) {
        if (!std::ranges::contains(destinations_, store::LegendDestination::Copy))
            destinations_.push_back(store::LegendDestination::Copy);
        throw;
    }
}

bool LegendForm::isAnswered(Step step) const {
    if (step.type == Step::Type::Scale) return draft_.scale.has_value();
    return step.type == Step::Type::Save || draft_.symbols[step.symbolIndex].canonicalSymbol.has_value();
}

void LegendForm::updateResult() {
    destinations_.clear();
    if (const auto openCount = std::ranges::count_if(steps_, [this](Step step) { return !isAnswered(step); });
        openCount > 0) {
        result_ = std::unexpected{
            translatePlural("{} question has no answer yet.", "{} questions have no answer yet.", openCount)};
        return;
    }
    const level::Legend legend = draft_.toLegend();
    try {
        result_ = level::parseLevel(level::insertLegend(request_.text, legend), request_.getFileStem());
        destinations_ = listLegendDestinations(request_, legend, paths_);
    } catch (const ParseError& error) {
        result_ = std::unexpected{translate("This is not a level yet: {}", std::string_view{error.what()})};
    }
}

} // namespace tankcity::ui
