#include "tankcity/ui/author_result.hpp"

#include <cstdlib>

namespace tankcity::ui {
namespace {

// Returns what the player must change for the time to count.
std::string_view describeRequirement(match::RunMismatch mismatch, sim::StageRules authorRules) {
    switch (mismatch) {
    case match::RunMismatch::Players: return translate("solo only");
    case match::RunMismatch::Assisted: return translate("unassisted only");
    case match::RunMismatch::CarriedUpgrades: return translate("new tank only");
    case match::RunMismatch::Rules:
        return authorRules.ruleSet == sim::RuleSet::Classic ? translate("classic only")
                                                            : translate("1990 rules only");
    case match::RunMismatch::Difficulty: break;
    }
    if (authorRules.difficulty == sim::Difficulty::Easy) return translate("on easy only");
    return authorRules.difficulty == sim::Difficulty::Hard ? translate("on hard only")
                                                           : translate("on normal only");
}

} // namespace

bool hasBeatenAuthor(const StageReport& report) {
    const sim::StageResult& result = report.completion.result;
    return report.authorRun && result.winningTeam && !findRunMismatch(*report.authorRun, report.setup) &&
           result.ticks < report.authorRun->getTickCount();
}

void drawAuthorComparison(DrawList& list, Point topRight, const StageReport& report, int maxWidth) {
    if (!report.completion.result.winningTeam) return;
    const match::AuthorRun& run = *report.authorRun;
    const auto draw = [&](std::string_view text, Color color) {
        drawText(list, topRight, text, {Font::Text, color, Align::Right, maxWidth});
    };
    const int tickDifference = report.completion.result.ticks - run.getTickCount();
    const FixedString difference = level::formatRunTime(std::abs(tickDifference));
    if (const std::optional<match::RunMismatch> mismatch = findRunMismatch(run, report.setup))
        draw(describeRequirement(*mismatch, run.setup.rules), colors::steel);
    else if (tickDifference < 0)
        draw(translateFixed("{} faster!", difference.toView()), colors::yellow);
    else if (tickDifference > 0)
        draw(translateFixed("{} slower", difference.toView()), colors::salmon);
    else
        draw(translate("the same time"), colors::silver);
}

void drawAuthorBeatenTitle(DrawList& list, int elapsedTicks) {
    constexpr int confettiCount = 140;
    constexpr std::array confettiColors{colors::yellow, colors::orange, colors::salmon, colors::silver};
    Random random; // the same pieces on each frame
    for (int index = 0; index < confettiCount; ++index) {
        const int startX = random.nextInt(virtualScreen.width);
        const int startY = random.nextInt(virtualScreen.height);
        const int fallDistance = elapsedTicks * (4 + random.nextInt(5)) / 5;
        const int phase = (elapsedTicks / 6 + index) % 8;
        const Rect piece{startX + std::abs(phase - 4), fallDistance - startY, 2, 1 + phase % 3};
        if (virtualScreen.contains(piece))
            list.fillRect(piece, confettiColors[static_cast<std::size_t>(index) % confettiColors.size()]);
    }
    drawTitle(list, 5, translate("YOU BEAT THE AUTHOR!"), colors::headlineGold);
}

} // namespace tankcity::ui
