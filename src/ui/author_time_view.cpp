#include "tankcity/ui/author_time_view.hpp"

#include "tankcity/ui/scenes/replay_viewer.hpp"

namespace tankcity::ui {
namespace {

constexpr int authorIconWidth = 11; // with the gap after it

AuthorRunPtr verifyRun(const sim::Level& level, const std::optional<level::AuthorTime>& authorTime) {
    if (!authorTime) return nullptr;
    std::expected<match::AuthorRun, std::string> run = match::verifyAuthorTime(level, *authorTime);
    return run ? std::make_shared<const match::AuthorRun>(std::move(*run)) : nullptr;
}

// Returns the time with hundredths, and the difficulty unless it is Normal: "1:23.45", or "1:23.45 on hard".
FixedString formatAuthorRun(const match::AuthorRun& run) {
    const FixedString time = level::formatRunTime(run.getTickCount());
    switch (run.setup.rules.difficulty) {
    case sim::Difficulty::Easy: return translateFixed("{} on easy", time.toView());
    case sim::Difficulty::Hard: return translateFixed("{} on hard", time.toView());
    case sim::Difficulty::Normal: break;
    }
    return time;
}

// Omits the word "author" if the label would be wider than `maxWidth` in every font.
FixedString formatAuthorLabel(const match::AuthorRun& run, int maxWidth) {
    const FixedString time = formatAuthorRun(run);
    const FixedString label = translateFixed("author {}", time.toView());
    return measureText(label, Font::Narrow) <= maxWidth ? label : time;
}

} // namespace

const AuthorRunPtr& AuthorRunCache::findRun(const store::LevelFile& file) {
    if (level_ != file.level) {
        level_ = file.level;
        run_ = level_ ? verifyRun(*level_, file.authorTime) : nullptr;
    }
    return run_;
}

AuthorRunPtr loadAuthorRun(const match::Stage& stage) {
    if (stage.sourcePath.empty()) return nullptr;
    store::LevelFile file{{stage.sourcePath}};
    file.read();
    return verifyRun(*stage.level, file.authorTime);
}

AuthorComparison compareWithAuthor(const store::LevelRecord& record, const match::AuthorRun* run,
                                   const match::Roster& roster, sim::GameOptions options) {
    if (run == nullptr || !record.bestTicks || *record.bestTicks >= run->getTickCount())
        return AuthorComparison::None;
    const sim::Level& level = run->setup.level;
    const match::StageSetup setup =
        match::createInitialSetup(level, match::createMatchConfig(level.getMode(), roster, options, 0));
    return findRunMismatch(*run, setup) ? AuthorComparison::None : AuthorComparison::Faster;
}

void drawAuthorTime(DrawList& list, Point topLeft, const match::AuthorRun& run, int maxWidth) {
    list.drawSprite(getIconSprite(Icon::Stopwatch), topLeft + Point{0, 2});
    drawText(list, topLeft + Point{authorIconWidth, 0}, formatAuthorLabel(run, maxWidth - authorIconWidth),
             {.color = colors::yellow, .maxWidth = maxWidth - authorIconWidth});
}

void drawAuthorTimeTab(DrawList& list, Point topLeft, const match::AuthorRun& run, int maxWidth) {
    constexpr int padding = 4;
    const int maxTextWidth = maxWidth - authorIconWidth - 2 * padding;
    const int textWidth =
        render::measureFittedText(formatAuthorLabel(run, maxTextWidth), {.maxWidth = maxTextWidth});
    const Rect tab{topLeft.x, topLeft.y, textWidth + authorIconWidth + 2 * padding, textHeight + 4};
    list.fillRect(tab, colors::iron);
    list.fillRect(tab.inflate(-1), colors::night);
    drawAuthorTime(list, topLeft + Point{padding, 2}, run, maxWidth - 2 * padding);
}

ScenePtr createAuthorRunScene(SceneIo io, const store::Settings& settings, const match::AuthorRun& run,
                              const std::filesystem::path& levelFile) {
    return createReplayViewerScene(io, settings, makeReplay(run.setup, run.inputs, 0), std::nullopt,
                                   levelFile);
}

} // namespace tankcity::ui
