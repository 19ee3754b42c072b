#include "tankcity/ui/room_view.hpp"

#include "tankcity/match/expedition/daily.hpp"
#include "tankcity/render/hud_info.hpp"
#include "tankcity/render/level_preview.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/render/upgraded_tank.hpp"
#include "tankcity/sim/upgrades/upgrade_info.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/game_mode_info.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/lobby.hpp"
#include "tankcity/ui/online_text.hpp"

namespace tankcity::ui {
namespace {

// A user's text, in the narrow font if that avoids truncation.
void drawUserLine(DrawList& list, const Rect& line, std::string_view text, Color color) {
    drawText(
        list, line.getTopLeft(), text,
        {render::selectTextFont(text, line.width), color, Align::Left, line.width, TextOverflow::Truncate});
}

Rect getCardLine(const Rect& card, int index) {
    return {card.x + 6, card.y + 20 + index * textLineHeight, card.width - 11, textLineHeight};
}

void drawReadiness(DrawList& list, const Rect& card, const net::Room& room, const net::Member& member) {
    const Rect badge{card.x + 46, card.y + 5, card.width - 51, 13};
    const auto drawBadge = [&](std::string_view text, Color textColor, Color background) {
        list.fillRect(badge, background);
        drawText(list, {badge.getCenter().x, badge.y + 1}, text,
                 {Font::Text, textColor, Align::Center, badge.width - 2});
    };
    if (member.id == room.hostId && room.phase == net::RoomPhase::Lobby)
        drawBadge(translate("host"), colors::untinted, colors::blue);
    else if (member.isReady)
        drawBadge(translate("ready"), colors::untinted, colors::leaf);
    else
        drawBadge(translate("ready?"), colors::steel, colors::ink);
}

void drawMemberCard(DrawList& list, const Rect& card, const net::OnlineSession& session,
                    const net::Member& member, Color color) {
    const net::Room& room = session.getRoom();
    drawReadiness(list, card, room, member);
    drawUserLine(list, getCardLine(card, 0), formatMemberName(member.name).toView(),
                 member.isPresent ? color : colors::iron);
    const Rect line = getCardLine(card, 1);
    if (member.id == session.getLocalId()) list.drawOutline(card, color);
    if (!card.contains(line)) return;
    if (member.id != room.hostId)
        drawConnection(list, line, member);
    else if (session.isHost())
        drawText(list, line.getTopLeft(), translate("you"), {.color = colors::steel, .maxWidth = line.width});
}

void drawOpenCard(DrawList& list, const Rect& card, int playerIndex) {
    list.fillRect(card.inflate(-2), colors::shade);
    list.drawOutline(card.inflate(-2), colors::slate);
    list.drawSpriteCentered(render::getPlayerSprite(playerIndex, 0), card.getCenter() - Point{0, 6},
                            colors::slate);
    drawText(list, card.getCenter() + Point{0, 3}, translate(IN_CONTEXT("free player slot", "open")),
             {Font::Text, colors::steel, Align::Center, card.width - 10});
}

std::string formatGameDetails(const net::GameSummary& game) {
    const bool hasStageNumber =
        game.isSavedRun || (game.mode == sim::GameMode::Campaign && game.stageCount > 1);
    return hasStageNumber ? translate("stage {} of {}", game.stageNumber, game.stageCount) : std::string{};
}

void drawSpectators(DrawList& list, const Rect& line, const net::Room& room) {
    std::string names;
    for (const net::Member& member : room.members)
        if (member.isSpectator()) names = joinListItems(names, formatMemberName(member.name).toView());
    std::string text = translate("Watching: {}", names);
    if (names.empty())
        text = translate("No spectators");
    else if (measureText(text, Font::Narrow) > line.width)
        text = translatePlural("{} spectator", "{} spectators", room.countSpectators());
    list.fillRect({line.x, line.y - 2, line.width, 1}, colors::slate);
    drawText(list, line.getTopLeft(), text,
             {.color = names.empty() ? colors::steel : colors::frost, .maxWidth = line.width});
}

// Above the spectators' line: a saved run's stage, a daily expedition's twist, or the picture beside the
// chassis rows.
void drawExpeditionOffer(DrawList& list, const Rect& panel, const net::OnlineSession& session,
                         const match::ExpeditionConfig& config) {
    const net::Room& room = session.getRoom();
    const net::SlotIndices slots = session.listLocalSlots();
    drawUserLine(list, {panel.x + 6, panel.y + 4, panel.width - 12, textLineHeight},
                 formatGameTitle(room.game), colors::untinted);
    const Rect picture{panel.x + 6, panel.y + 22, 34, 34};
    list.fillRect(picture, colors::ink);
    list.drawSpriteCentered(slots.empty() ? getEmblemSprite(render::ModeIcon::Expedition)
                                          : getSprite(render::SpriteId::ChassisPicture,
                                                      static_cast<int>(room.listChassis()[slots[0]])),
                            picture.getCenter());
    if (room.game.hasChassisChoice()) return;

    const match::Twist& twist = match::getTwist(config);
    const bool isSaved = room.game.isSavedRun;
    const Point corner{picture.getRight() + 4, panel.y + 16};
    const int width = panel.getRight() - 5 - corner.x;
    drawText(list, corner, isSaved ? translate("SAVED RUN") : translate(twist.title),
             {.color = colors::yellow, .maxWidth = width});
    drawParagraph(list, {corner.x, corner.y + textLineHeight, width, 3 * textLineHeight},
                  isSaved ? formatGameDetails(room.game) : std::string{translate(twist.description)},
                  {.color = colors::steel});
}

} // namespace

void drawRoomCards(DrawList& list, const Rect& bounds, const net::OnlineSession& session, sim::GameMode mode,
                   const match::PlayerSlots& slots) {
    const net::Room& room = session.getRoom();
    FixedVector<const net::Member*, sim::maxPlayers> humans;
    for (const std::optional<net::MemberId>& owner : room.owners)
        if (owner) humans.add(room.findMember(*owner));
    if (mode == sim::GameMode::Duel)
        drawText(list, bounds.getCenter() - Point{0, 4}, translate("VS"),
                 {Font::Bold, colors::untinted, Align::Center, versusGapWidth});
    for (int index = 0, humanIndex = 0; index < sim::maxPlayers; ++index) {
        const Rect card = getPlayerCardRect(bounds, mode, index);
        if (index >= slots.size()) {
            drawOpenCard(list, card, index);
            continue;
        }
        drawPanel(list, card);
        if (room.game.expedition && mode == sim::GameMode::Expedition)
            render::drawUpgradedTank(list, sim::createLoadout(room.listChassis()[index]), index,
                                     card.getTopLeft() + Point{13, 12});
        else
            list.drawSprite(render::getPlayerSprite(index, 0), card.getTopLeft() + Point{5, 4});
        drawPlayerName(list, card.getTopLeft() + Point{23, 8}, index, getBotFlags(slots));
        if (slots[index].isBot())
            drawParagraph(list, getCardLine(card, 0), translate("computer"), {.color = colors::steel});
        else if (const net::Member* member = humanIndex < humans.size() ? humans[humanIndex++] : nullptr)
            drawMemberCard(list, card, session, *member, getPlayerColor(index));
    }
}

void drawConnection(DrawList& list, const Rect& line, const net::Member& member) {
    constexpr int barsWidth = 11;
    const int ping = std::min(member.pingMilliseconds, 999);
    render::drawSignalBars(list, line.getTopLeft() + Point{0, 2},
                           member.isPresent ? std::optional{ping} : std::nullopt);
    FixedString text = member.route == transport::Route::Relay ? translateFixed("{} ms relay", ping)
                                                               : translateFixed("{} ms direct", ping);
    if (!member.isPresent) text = translateFixed("no signal");
    drawText(
        list, line.getTopLeft() + Point{barsWidth, 0}, text,
        {.color = member.isPresent ? colors::steel : colors::salmon, .maxWidth = line.width - barsWidth});
}

ValueRow getChassisRow(const Rect& panel, int localIndex, int localPlayerCount) {
    const int height = std::min(48 / localPlayerCount, 16);
    const int top = panel.y + 40 - height * localPlayerCount / 2;
    return {{panel.x + 43, top + localIndex * height, panel.width - 48, height}, 84};
}

void drawGamePanel(DrawList& list, const Rect& panel, const net::OnlineSession& session) {
    const net::Room& room = session.getRoom();
    const net::GameSummary& game = room.game;
    const render::ModeIcon emblem = getMatchEmblem(game.mode, room.slots.size());
    const Rect picture{panel.x + 6, panel.y + 6, 54, 54};
    Rect line{picture.getRight() + 4, panel.y + 5, panel.width - picture.width - 15, textLineHeight};
    drawPanel(list, panel);
    drawSpectators(list, {panel.x + 6, panel.getBottom() - 17, panel.width - 12, textLineHeight}, room);
    if (game.expedition) {
        drawExpeditionOffer(list, panel, session, *game.expedition);
        return;
    }
    list.fillRect(picture, colors::ink);
    if (session.isHost() && room.phase == net::RoomPhase::Lobby)
        drawMinimap(list, picture, session.getOffer().session.getLevel());
    else
        list.drawSpriteCentered(getEmblemSprite(emblem), picture.getCenter());

    const std::string title = formatGameTitle(game);
    line.y += drawParagraph(list, {line.x, line.y, line.width, 2 * textLineHeight}, title,
                            {render::selectTextFont(title, line.width * 3 / 2), colors::untinted, Align::Left,
                             0, TextOverflow::Truncate});
    const std::string modeName{game.mode == sim::GameMode::Campaign ? translate("CO-OP")
                                                                    : translate(emblemInfos[emblem].name)};
    for (const std::string& text : {modeName, formatGameDetails(game), formatGameOptions(game.options)})
        if (!text.empty()) line.y += drawParagraph(list, line, text, {.color = colors::steel});
}

} // namespace tankcity::ui
