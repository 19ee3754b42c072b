#include "tankcity/editor/author_time_recording.hpp"

#include "tankcity/match/author_run.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/scenes/dialog.hpp"

namespace tankcity::ui::editor {
namespace {

std::string formatAuthorTicks(const level::AuthorTime& authorTime) {
    return std::string{level::formatRunTime(authorTime.tickCount).toView()};
}

void storeAuthorTime(Toast& toast, LevelDocument& document, const level::AuthorTime& authorTime) {
    const std::optional<level::AuthorTime> previous = document.getAuthorTime();
    document.addAuthorTime(authorTime);
    document.authorTimeConsent = AuthorTimeConsent::Granted;
    toast.show(Toast::Type::Report, translate("Author's time: {}", formatAuthorTicks(authorTime)),
               previous ? translate("It was {}. Save the level to keep it.", formatAuthorTicks(*previous))
                        : std::string{translate("Save the level, and others can try to beat it.")});
}

// A level without an author may be anyone's, so it counts as the user's only if it has no time to lose.
bool isOwnLevel(const LevelDocument& document, const store::Settings& settings) {
    const std::string& author = document.getLevel().author;
    return author.empty() ? !document.getAuthorTime() : author == settings.authorName;
}

ScenePtr createConsentScene(SceneIo io, const EditorStatePtr& state, const level::AuthorTime& authorTime) {
    const std::optional<level::AuthorTime>& previous = state->document.getAuthorTime();
    return createDialogScene(
        io,
        previous ? translate("You won in {}. Replace the author's time of {} with it?",
                             formatAuthorTicks(authorTime), formatAuthorTicks(*previous))
                 : translate("You won in {}. This level is by {}. Make that its author's time?",
                             formatAuthorTicks(authorTime), state->document.getLevel().author),
        {{{markTranslatable("NO, LEAVE IT")},
          [state] { state->document.authorTimeConsent = AuthorTimeConsent::Denied; }},
         {{markTranslatable("YES, USE MY TIME")},
          [io, state, authorTime] { storeAuthorTime(io.toast, state->document, authorTime); }}});
}

} // namespace

ScenePtr recordAuthorRun(SceneIo io, const EditorStatePtr& state, const store::Settings& settings,
                         const ActiveStage& stage) {
    LevelDocument& document = state->document;
    if (document.authorTimeConsent == AuthorTimeConsent::Denied ||
        !getModeDefinition(document.getLevel()).hasEnemies)
        return nullptr;
    const match::StageSetup setup = stage.session.createStageSetup(settings.friendlyFire);
    const match::PlayerSlots& players = stage.runner.getPlayers();
    const bool isEligible = !setup.matchInfo.isAssisted && players.size() == 1 && !players[0].isBot();
    const std::optional<level::AuthorTime> authorTime =
        isEligible ? match::createAuthorTime(setup, stage.runner.getInputLog()) : std::nullopt;
    if (!authorTime) {
        io.toast.show(Toast::Type::Report,
                      translate("Won after {}", render::formatClock(stage.runner.getWorld().tick).toView()),
                      std::string{translate("An author's time needs a win alone, at full speed, without "
                                            "rewind or help, and within 20 minutes.")});
        return nullptr;
    }
    if (const std::optional<level::AuthorTime>& best = document.getAuthorTime();
        best && best->tickCount <= authorTime->tickCount) {
        io.toast.show(Toast::Type::Report, translate("Won after {}", formatAuthorTicks(*authorTime)),
                      translate("The author's time is still {}.", formatAuthorTicks(*best)));
        return nullptr;
    }
    if (document.authorTimeConsent != AuthorTimeConsent::Granted && !isOwnLevel(document, settings))
        return createConsentScene(io, state, *authorTime);
    storeAuthorTime(io.toast, document, *authorTime);
    return nullptr;
}

ScenePtr createRemoveAuthorTimeScene(SceneIo io, const EditorStatePtr& state) {
    return createDialogScene(
        io, std::string{translate("Remove the author's time? Only another win sets a new one.")},
        {{{markTranslatable("KEEP IT")}},
         {{markTranslatable("REMOVE IT")}, [state] { state->document.removeAuthorTime(); }}});
}

} // namespace tankcity::ui::editor
