#pragma once

#include "tankcity/level/legend_draft.hpp"
#include "tankcity/level/level_reader.hpp"
#include "tankcity/store/legend_saving.hpp"

#include <expected>

namespace tankcity::ui {

// The questions of the legend screen, its answers, and the level that they give.
class LegendForm {
public:
    struct Step {
        enum class Type : std::uint8_t { Scale, Symbol, Save };

        Type type;
        std::size_t symbolIndex = 0; // into LegendDraft::symbols
    };

    // Throws std::invalid_argument unless request.text lacks a legend.
    LegendForm(store::LegendRequest request, const store::GamePaths& paths);

    const store::LegendRequest& getRequest() const { return request_; }
    const level::LegendDraft& getDraft() const { return draft_; }
    const std::vector<Step>& getSteps() const { return steps_; }

    void setScale(int scale);
    void setSymbol(std::size_t symbolIndex, char32_t canonicalSymbol);

    // Returns the index of the first unanswered step after `stepIndex`, cyclically, or else that of Save.
    std::size_t findNextStep(std::size_t stepIndex) const;

    // The level, or a translated sentence that says what prevents one.
    const std::expected<level::ParsedLevel, std::string>& getResult() const { return result_; }

    // Empty unless there is a level.
    const std::vector<store::LegendDestination>& getDestinations() const { return destinations_; }

    // After a failure, a copy is among the destinations. Returns the level's file. Throws FileError.
    std::filesystem::path save(store::LegendDestination destination);

private:
    bool isAnswered(Step step) const;
    void updateResult();

    store::LegendRequest request_;
    store::GamePaths paths_;
    level::LegendDraft draft_;
    std::vector<Step> steps_;
    std::expected<level::ParsedLevel, std::string> result_;
    std::vector<store::LegendDestination> destinations_;
};

} // namespace tankcity::ui
