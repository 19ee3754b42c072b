#include "app/screen_walk.hpp"

#include "app/scene_setups.hpp"
#include "app/screen_families.hpp"
#include "support/catch.hpp"
#include "support/label_set.hpp"
#include "support/source_literals.hpp"

namespace tankcity::test {
namespace {

constexpr int fadeInTicks = 20; // longer than a fade or a wipe
constexpr std::array transientScenes{"job", "replay_loading", "save_wait"};

SubstitutingCatalog& getSubstitutingCatalog() {
    static SubstitutingCatalog catalog;
    return catalog;
}

// Returns the labels of `frame`, one on each line.
std::string joinFrameLabels(const render::RenderFrame& frame) {
    std::string labels;
    forEachLabel(frame, [&](std::string_view text, const render::TextBlock& /*block*/) {
        labels.append(text) += '\n';
    });
    return labels;
}

// Selects the layouts of one walk that are worth a visit.
class LayoutWalker {
public:
    explicit LayoutWalker(const ScreenVisitor& visit) : visit_(visit) {}

    // Visits `screen` at each output size that has a new label in English.
    void visitNewLayouts(Screen& screen) {
        for (const Size size : walkOutputSizes) {
            screen.outputSize = size;
            const render::RenderFrame& frame = screen.draw(nullptr);
            if (!labels_.insertLabels(frame)) continue;
            const std::string labels = joinFrameLabels(frame);
            visit_(screen);
            for (const MessageFamily& family : getMessageFamilies())
                if (screen.name.starts_with(family.screenName) &&
                    labels.contains(
                        std::ranges::max(splitAtPlaceholders(family.anchor), {}, std::ranges::size)))
                    visitFamily(screen, family);
        }
    }

private:
    // Does nothing unless `screen` draws the anchor of `family` in a box of a new size.
    void visitFamily(Screen screen, const MessageFamily& family) {
        static const TemplateMessage probe{{}, "#?#", {}, {}};
        screen.substitution = {family.anchor, &probe, family.placeholderValue};
        const std::size_t oldBoxCount = familyBoxes_.size();
        forEachLabel(screen.draw(nullptr), [&](std::string_view text, const render::TextBlock& block) {
            if (text.contains(probe.text))
                familyBoxes_.emplace(&family, block.box.width, block.box.maxLineCount);
        });
        if (familyBoxes_.size() == oldBoxCount) return;
        for (const TemplateMessage* message : selectTemplateMessages(family.patterns)) {
            screen.substitution.message = message;
            for (const int count : {5, 2, 1}) { // each plural form of each language
                screen.substitution.count = count;
                visit_(screen);
                if (message->pluralText.empty()) break;
            }
        }
    }

    const ScreenVisitor& visit_;
    LabelSet labels_;
    std::set<std::tuple<const MessageFamily*, int, int>> familyBoxes_; // with the width and the line count
};

} // namespace

const render::RenderFrame& Screen::draw(const MessageCatalog* catalog) const {
    getSubstitutingCatalog().reset(catalog, substitution);
    setThreadCatalog(substitution.message != nullptr ? &getSubstitutingCatalog() : catalog, walkCatalog);
    return drawFrame();
}

void walkSamples(std::span<const ScreenSample> samples, const ScreenVisitor& visit) {
    LayoutWalker walker{visit};
    ui::SceneFrame frame;
    for (const ScreenSample& sample : samples) {
        Screen screen{sample.name, {}, {}};
        screen.drawFrame = [&]() -> const render::RenderFrame& {
            frame.reset();
            frame.setOutput(screen.outputSize, store::Settings{}.scaling);
            sample.draw(frame);
            return frame;
        };
        walker.visitNewLayouts(screen);
    }
    setMessageCatalog(nullptr);
}

void walkTours(std::span<const ScreenTour> tours, const TracingCatalog& catalog, const ScreenVisitor& visit) {
    LabelSet states;
    LayoutWalker walker{visit};
    for (const ScreenTour& tour : tours) {
        INFO("the tour of " << tour.name << " in " << toString(catalog.getLanguage()));
        AppDriver game;
        game.catalog = &catalog;
        game.outputSize = walkOutputSizes.front();
        writeSceneFixtures(game, 1);
        tour.open(game.runTicks(0));
        game.runTicks(std::ranges::contains(transientScenes, tour.name) ? 0 : fadeInTicks);
        Screen screen{tour.name, {}, {}, &tour, &catalog};
        screen.drawFrame = [&]() -> const render::RenderFrame& {
            return game.getApp().draw(screen.outputSize);
        };
        for (;; ++screen.finishedStepCount) {
            if (states.insertLabels(game.getFrame())) {
                walker.visitNewLayouts(screen);
                game.runTicks(0); // restores the language, and the frame that input refers to
            }
            if (screen.finishedStepCount == tour.stepCount) break;
            tour.runStep(game, screen.finishedStepCount);
        }
    }
    setMessageCatalog(nullptr);
}

} // namespace tankcity::test
