#include "tankcity/ui/scenes/online_invite.hpp"

#include "tankcity/ui/invite_code_view.hpp"
#include "tankcity/ui/route_report.hpp"

namespace tankcity::ui {
namespace {

constexpr Rect inviteCodePanel{4, 25, 376, 66};
constexpr Rect inviteRoutesPanel{4, 92, 376, 58};
constexpr Rect inviteAdvicePanel{4, 151, 376, 47};

class OnlineInviteScene final : public Scene {
public:
    OnlineInviteScene(SceneIo io, const net::OnlineSession& session, input::Clipboard& clipboard)
        : Scene(io), session_(session), inviteCode_(io, clipboard) {}

    SceneTransition update(std::optional<UiAction> action) override {
        if (action == UiAction::Back || !session_.isHost()) return goBack();
        if (action == UiAction::Confirm || action == UiAction::Secondary || action == UiAction::Copy)
            inviteCode_.copyCode(session_.getHostRoutes());
        inviteCode_.update();
        return {};
    }

    void draw(SceneFrame& frame) const override {
        DrawList& list = frame.backgroundLayer;
        drawMenuBackground(list, translate("INVITE"));
        if (!session_.isHost()) return; // it has yielded to the previous host
        const net::HostRoutes& routes = session_.getHostRoutes();
        for (const Rect& panel : {inviteCodePanel, inviteRoutesPanel, inviteAdvicePanel})
            drawPanel(list, panel);
        inviteCode_.draw(list, inviteCodePanel.inflate(-6), routes);
        frame.clickTargets.push_back({inviteCodePanel, UiAction::Confirm});
        Point position = inviteRoutesPanel.getTopLeft() + Point{8, 5};
        for (const RouteStatus& status : listRouteStatuses(routes)) {
            drawRouteName(list, position, status, 58);
            drawText(list, position + Point{60, 0}, status.detail,
                     {.maxWidth = inviteRoutesPanel.width - 74});
            position.y += textLineHeight;
        }
        if (inviteCode_.isJustCopied())
            drawParagraph(list, inviteAdvicePanel.inflate(-6), InviteCodeView::getCopiedText(),
                          {.color = colors::mint});
        else
            drawParagraph(list, inviteAdvicePanel.inflate(-6), formatRouteAdvice(routes),
                          {.color = lacksInternetRoute(routes) ? colors::salmon : colors::silver});
        drawFooter(frame, {makePrompt(UiAction::Confirm, translate("copy the code")), makeBackPrompt()});
    }

private:
    const net::OnlineSession& session_;
    InviteCodeView inviteCode_;
};

} // namespace

ScenePtr createOnlineInviteScene(SceneIo io, const net::OnlineSession& session, input::Clipboard& clipboard) {
    return std::make_unique<OnlineInviteScene>(io, session, clipboard);
}

} // namespace tankcity::ui
