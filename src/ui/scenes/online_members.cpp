#include "tankcity/ui/scenes/online_members.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/online_text.hpp"
#include "tankcity/ui/room_view.hpp"
#include "tankcity/ui/scenes/dialog.hpp"
#include "tankcity/ui/scroll_list.hpp"

namespace tankcity::ui {
namespace {

// No key or button that drives or fires answers an applicant, since the scene can open during a stage.
class OnlineMembersScene final : public Scene {
public:
    OnlineMembersScene(SceneIo io, net::OnlineSession& session) : Scene(io), session_(session) { listRows(); }

    void onEnter() override {
        if (session_.getRoom().phase == net::RoomPhase::Playing) getInput().suppressInputUntilIdle();
    }

    // The rows are listed last, so that an action refers to the row that was shown.
    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back) return goBack();
        if (getToast().isShowing(Toast::Type::Prompt)) getToast().dismiss(); // the list has the applicant
        const bool isActivated = list_.update(action, getMouse(), getAudio());
        if (const net::Member* member = findRemovableMember();
            member != nullptr && (isActivated || action == UiAction::Edit))
            return confirmRemoval(*member);
        if (const net::Applicant* applicant = findSelectedApplicant()) {
            if (action == UiAction::Reload) session_.admitApplicant(applicant->connection);
            if (action == UiAction::Edit) session_.declineApplicant(applicant->connection);
        }
        listRows();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("WHO IS HERE"));
        list_.draw(list, [&](const ScrollList::Row& row) {
            std::visit([&](const auto& entry) { drawRow(list, row, entry); }, rows_[row.index]);
        });
        if (findSelectedApplicant() != nullptr)
            drawFooter(frame, {makePrompt(UiAction::Reload, translate("let in")),
                               makePrompt(UiAction::Edit, translate("decline")), makeBackPrompt()});
        else
            drawFooter(frame, {findRemovableMember() != nullptr
                                   ? makePrompt(UiAction::Confirm,
                                                translate(IN_CONTEXT("a player from the room", "remove")))
                                   : ButtonPrompt{},
                               makeBackPrompt()});
    }

private:
    using Entry = std::variant<net::Applicant, net::Member>;
    using EntryId = std::variant<transport::ConnectionId, net::MemberId>;

    static EntryId getId(const Entry& entry) {
        if (const auto* applicant = std::get_if<net::Applicant>(&entry)) return applicant->connection;
        return std::get<net::Member>(entry).id;
    }

    const Entry* findSelectedEntry() const { return rows_.empty() ? nullptr : &rows_[list_.getCursor()]; }

    const net::Applicant* findSelectedApplicant() const {
        return session_.isHost() ? std::get_if<net::Applicant>(findSelectedEntry()) : nullptr;
    }

    const net::Member* findRemovableMember() const {
        const auto* member = std::get_if<net::Member>(findSelectedEntry());
        return session_.isHost() && member != nullptr && member->id != session_.getLocalId() ? member
                                                                                             : nullptr;
    }

    // Applicants come first, and spectators last. The cursor stays on its entry.
    void listRows() {
        const Entry* selected = findSelectedEntry();
        const std::optional<EntryId> selectedId =
            selected != nullptr ? std::optional{getId(*selected)} : std::nullopt;
        rows_.clear();
        if (session_.isHost()) rows_.append_range(session_.listApplicants());
        for (const bool isSpectator : {false, true})
            for (const net::Member& member : session_.getRoom().members)
                if (member.isSpectator() == isSpectator) rows_.emplace_back(member);
        const auto found =
            std::ranges::find_if(rows_, [&](const Entry& entry) { return getId(entry) == selectedId; });
        list_.reset(rows_.size(), found != rows_.end() ? static_cast<std::size_t>(found - rows_.begin()) : 0);
    }

    SceneTransition confirmRemoval(const net::Member& member) {
        getAudio().play(SoundEffect::MenuSelect);
        const auto remove = [this, id = member.id] {
            if (session_.isHost()) session_.removeMember(id);
        };
        return PushScene{createDialogScene(
            getIo(),
            translate("Remove {}? From then on, nobody joins without your consent, even with the code.",
                      formatMemberName(member.name).toView()),
            {{{markTranslatable("CANCEL")}}, {{markTranslatable("REMOVE")}, remove}})};
    }

    static void drawRow(DrawList& list, const ScrollList::Row& row, const net::Applicant& applicant) {
        drawIconTile(list, row.thumbnail.inflate(-5), Icon::Plus, colors::yellow);
        drawParagraph(list, row.firstLine, formatMemberName(applicant.name).toView(),
                      makeUserTextStyle(row.color));
        drawParagraph(list, row.secondLine,
                      applicant.playerCount == 0
                          ? std::string{translate("asks to watch")}
                          : translatePlural("asks to join with {} player", "asks to join with {} players",
                                            applicant.playerCount),
                      {.color = colors::orange});
    }

    std::string formatRoles(const net::Member& member) const {
        const net::Room& room = session_.getRoom();
        std::string roles{member.isSpectator() ? translate("spectator") : ""};
        for (const int index : room.listSlots(member.id))
            roles = joinListItems(roles, render::getPlayerName(index));
        if (member.id == room.hostId) roles = joinListItems(roles, translate("host"));
        if (member.id == session_.getLocalId()) roles = joinListItems(roles, translate("you"));
        return roles;
    }

    void drawRow(DrawList& list, const ScrollList::Row& row, const net::Member& member) const {
        constexpr int connectionWidth = 100;
        const net::SlotIndices slots = session_.getRoom().listSlots(member.id);
        const int textWidth = row.firstLine.width - connectionWidth;
        if (slots.empty())
            drawIconTile(list, row.thumbnail.inflate(-5), Icon::Search, colors::frost);
        else
            list.drawSpriteCentered(render::getPlayerSprite(slots[0], 0), row.thumbnail.getCenter());
        drawParagraph(list, row.firstLine, formatMemberName(member.name).toView(),
                      makeUserTextStyle(row.color));
        drawText(list, row.secondLine.getTopLeft(), formatRoles(member),
                 {.color = colors::steel, .maxWidth = textWidth});
        if (member.id != session_.getRoom().hostId)
            drawConnection(
                list, {row.firstLine.x + textWidth, row.firstLine.y + 5, connectionWidth, textLineHeight},
                member);
    }

    net::OnlineSession& session_;
    std::vector<Entry> rows_;
    ScrollList list_{{42, 27, 300, 169}, {26, 26}};
};

} // namespace

ScenePtr createOnlineMembersScene(SceneIo io, net::OnlineSession& session) {
    return std::make_unique<OnlineMembersScene>(io, session);
}

} // namespace tankcity::ui
