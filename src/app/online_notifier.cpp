#include "tankcity/app/online_notifier.hpp"

#include "tankcity/core/overloaded.hpp"
#include "tankcity/ui/key_labels.hpp"
#include "tankcity/ui/online_text.hpp"

namespace tankcity::app {
namespace {

constexpr int applicantReminderTicks = 30 * sim::ticksPerSecond;

} // namespace

void OnlineNotifier::update(const net::OnlineSession& session, const net::SessionUpdate& update) {
    for (const net::SessionEvent& event : update.events) showEvent(event, session.getLocalId());
    updateApplicantPrompt(session.isHost() ? session.listApplicants() : std::vector<net::Applicant>{});
}

void OnlineNotifier::reportMissingTanks(const net::OnlineSession& session, int requestedPlayerCount) const {
    const net::Member* member = session.getRoom().findMember(session.getLocalId());
    if (member == nullptr || member->playerCount >= requestedPlayerCount) return;
    io_.toast.show(ui::Toast::Type::Report,
                   member->isSpectator() ? std::string{translate("No tank is free, so you are watching")}
                                         : translatePlural("Only {} tank was free", "Only {} tanks were free",
                                                           member->playerCount),
                   {});
}

// Each title is complete, since only the title is visible during play.
void OnlineNotifier::showEvent(const net::SessionEvent& event, net::MemberId localId) const {
    const auto showAbout = [&](const net::Member& member, const std::string& title) {
        if (member.id != localId) io_.toast.showInfo(title, {});
    };
    std::visit(
        Overloaded{
            [&](const net::MemberJoined& joined) {
                const net::Member& member = joined.member;
                showAbout(member,
                          member.isSpectator()
                              ? translate("{} is watching", ui::formatMemberName(member.name).toView())
                              : translate("{} has joined", ui::formatMemberName(member.name).toView()));
                io_.audio.play(ui::SoundEffect::Pickup);
            },
            [&](const net::MemberLeft& left) {
                showAbout(left.member,
                          translate("{} has left", ui::formatMemberName(left.member.name).toView()));
            },
            [&](const net::PresenceChanged& changed) {
                const net::Member& member = changed.member;
                if (member.isSpectator()) return;
                showAbout(member, member.isPresent
                                      ? translate("{} is back", ui::formatMemberName(member.name).toView())
                                      : translate("{} lost the connection",
                                                  ui::formatMemberName(member.name).toView()));
            },
            [&](const net::HostChanged& changed) {
                io_.toast.showUnlessImportant(
                    ui::Toast::Type::Report,
                    changed.host.id == localId
                        ? std::string{translate("You are now the host")}
                        : translate("{} is now the host", ui::formatMemberName(changed.host.name).toView()),
                    {});
            },
            [](const auto& /*stageEvent*/) {}},
        event);
}

// UiAction::Reload answers the prompt: neither its key nor its button can be bound to driving or firing.
void OnlineNotifier::updateApplicantPrompt(const std::vector<net::Applicant>& applicants) {
    if (applicants.empty()) {
        if (promptedApplicant_ && io_.toast.isShowing(ui::Toast::Type::Prompt)) io_.toast.dismiss();
        promptedApplicant_.reset();
        return;
    }
    const net::Applicant& applicant = applicants.front(); // the one that the members scene selects
    const bool isNew = promptedApplicant_ != applicant.connection;
    if (!isNew && ++ticksSincePrompt_ < applicantReminderTicks) return;
    promptedApplicant_ = applicant.connection;
    ticksSincePrompt_ = 0;
    if (isNew) io_.audio.play(ui::SoundEffect::Pause);
    io_.toast.show(
        ui::Toast::Type::Prompt,
        translate("{} asks to join: press {}", ui::formatMemberName(applicant.name).toView(),
                  ui::translateKeyLabel(io_.prompts.makeGlyph(input::UiAction::Reload).label).toView()),
        {});
}

} // namespace tankcity::app
