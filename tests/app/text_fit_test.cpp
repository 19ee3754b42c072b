#include "app/pseudo_language.hpp"
#include "app/screen_families.hpp"
#include "app/screen_walk.hpp"
#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "support/label_set.hpp"
#include "support/source_literals.hpp"
#include "support/text_fit.hpp"
#include "tankcity/render/skin_slot.hpp"

#include <deque>
#include <set>

using namespace tankcity;
using namespace tankcity::test;

namespace {

// Text that occurs in the sources and is rightly not translated: fixtures, key caps, codes and skin file
// names.
bool isLanguageNeutral(std::string_view text) {
    constexpr std::array fixtureTexts{"1.txt",   "Ann",  "Pad",    "any",  "file",
                                      "pace: 0", "pack", "pack 2", "pack/"};
    constexpr std::array keyCaps{"Enter", "Select", "Start", "Tab"};
    return std::ranges::contains(fixtureTexts, text) || std::ranges::contains(keyCaps, text) ||
           text.starts_with("TANK-") || text.starts_with("Wilhelmina") ||
           findSlot(render::getSpriteSlots(), text) != nullptr ||
           findSlot(render::getSoundSlots(), text) != nullptr;
}

// Collects the errors of screens in every language, and in the pseudo-language, which also shows what text
// has missed translate().
class ScreenChecker {
public:
    ScreenChecker() {
        for (const LanguageInfo& info : languageInfos) catalogs_.emplace_back(info.language);
    }

    void checkSamples() {
        walkSamples(listScreenSamples(), [&](const Screen& screen) { checkEveryLanguage(screen); });
    }

    // A tour runs once, in the pseudo-language, and each of its states is drawn in every language. Where a
    // scene has stored translated text, as a dialog does, the tour is repeated up to there in each language.
    void checkTours(std::span<const ScreenTour> tours) {
        LabelSet storedLabels;
        std::map<const ScreenTour*, int> stepCounts;
        walkTours(tours, pseudoCatalog_, [&](const Screen& screen) {
            checkEveryLanguage(screen);
            if (storedLabels.insertLabels(screen.draw(nullptr), {&PseudoLanguage::marker, 1}))
                stepCounts[screen.tour] = screen.finishedStepCount;
        });
        std::vector<ScreenTour> repeatedTours;
        for (const auto& [tour, stepCount] : stepCounts)
            repeatedTours.emplace_back(*tour).stepCount = stepCount;
        for (const TracingCatalog& catalog : catalogs_)
            walkTours(repeatedTours, catalog, [&](const Screen& screen) { checkLanguage(screen, catalog); });
    }

    // One on each line.
    std::string describeErrors() const {
        std::string lines;
        for (const auto& [summary, error] : errors_)
            lines += formatText("{} [{}; {}]\n", summary, joinText(error.languageNames, " "), error.details);
        for (const std::string& message : pseudoCatalog_.listUnextractedMessages())
            lines += formatText("not in tankcity.pot: {}\n", message);
        return lines;
    }

    // Lists the messages of the template that no checked screen has drawn, one on each line.
    std::string describeUndrawnMessages() const {
        auto translatedMessages = pseudoCatalog_.listMessages();
        for (const TracingCatalog& catalog : catalogs_) translatedMessages.merge(catalog.listMessages());
        const std::string labels = joinText(drawnLabels_, "\n");
        const auto isInLabel = [&](std::string_view format) {
            return !format.empty() &&
                   labels.contains(std::ranges::max(splitAtPlaceholders(format), {}, std::ranges::size));
        };
        const auto exemptMessages = selectTemplateMessages(getExemptMessagePatterns());
        std::string lines;
        for (const TemplateMessage& message : getTemplateMessages()) {
            const bool isDrawn =
                translatedMessages.contains({std::string{message.context}, std::string{message.text}}) &&
                (isInLabel(message.text) || isInLabel(message.pluralText));
            if (!isDrawn && !std::ranges::contains(exemptMessages, &message))
                lines += formatText("never drawn: {} [{}]\n", message.text, message.references.substr(1));
        }
        return lines;
    }

private:
    struct Error {
        std::string details; // of its first occurrence
        std::set<std::string_view> languageNames{};
    };

    void checkEveryLanguage(const Screen& screen) {
        const render::RenderFrame& frame = screen.draw(&pseudoCatalog_);
        for (const TextFitError& error : findTextFitErrors(frame, pseudoCatalog_))
            if (!error.summary.starts_with("split word")) addError("pseudo", screen, error); // it joins words
        forEachLabel(frame, [&](std::string_view text, const render::TextBlock& block) {
            drawnLabels_.emplace(text);
            if (isUntranslated(text, block))
                addError("pseudo", screen, {formatText("untranslated: {}", text), {}});
        });
        for (const TracingCatalog& catalog : catalogs_) checkLanguage(screen, catalog);
    }

    // Ignores the text that a scene has stored in the pseudo-language.
    void checkLanguage(const Screen& screen, const TracingCatalog& catalog) {
        for (const TextFitError& error : findTextFitErrors(screen.draw(&catalog), catalog))
            if (!error.summary.contains(PseudoLanguage::marker))
                addError(toString(catalog.getLanguage()), screen, error);
    }

    // Text that may be truncated is a user's, unless the sources have it.
    bool isUntranslated(std::string_view text, const render::TextBlock& block) {
        if (text.contains(PseudoLanguage::marker) || !containsWord(text) || isLanguageNeutral(text) ||
            pseudoCatalog_.isLevelText(text) ||
            std::ranges::contains(languageInfos, text, &LanguageInfo::nativeName))
            return false;
        if (block.box.overflow == render::TextOverflow::Shrink) return true;
        return checkedUserTexts_.emplace(text).second && matchesSourceLiteral(text);
    }

    void addError(std::string_view languageName, const Screen& screen, const TextFitError& error) {
        const std::string details = formatText("{} at {}x{}: {}", screen.name, screen.outputSize.width,
                                               screen.outputSize.height, error.measurements);
        errors_.try_emplace(error.summary, details).first->second.languageNames.insert(languageName);
    }

    BitmapFonts fonts_;
    PseudoLanguage pseudoLanguage_;
    TracingCatalog pseudoCatalog_{&pseudoLanguage_};
    std::deque<TracingCatalog> catalogs_;
    std::set<std::string> checkedUserTexts_;
    std::set<std::string> drawnLabels_;   // in the pseudo-language, which contains the English
    std::map<std::string, Error> errors_; // by summary
};

} // namespace

TEST_CASE("every scene is translated, and fits in every language and in one that is 40% longer", "[text]") {
    ScreenChecker checker;
    checker.checkSamples();
    checker.checkTours(listScreenTours());
    // For a message that is never drawn, add a scene setup, a sample, or a family in screen_families.cpp.
    const std::string errors = checker.describeErrors() + checker.describeUndrawnMessages();
    INFO(errors);
    CHECK(errors.empty());
}

// Unlike the test above, this one is fast enough to run under the sanitizers.
TEST_CASE("every card, story page, objective, toast and online error fits in Chinese", "[text]") {
    const BitmapFonts fonts;
    const TracingCatalog catalog{Language::SimplifiedChinese};
    ui::SceneFrame frame;
    setMessageCatalog(&catalog);
    for (const ScreenSample& sample : listScreenSamples()) {
        frame.reset();
        frame.setOutput(walkOutputSizes.front(), store::Settings{}.scaling);
        sample.draw(frame);
        for (const TextFitError& error : findTextFitErrors(frame, catalog))
            FAIL_CHECK(sample.name << ": " << error.summary);
    }
    CHECK_FALSE(catalog.listMessages().empty());
}
