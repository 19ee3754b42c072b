// The members of OnlineGameplay that draw.

#include "tankcity/render/player_markers.hpp"
#include "tankcity/ui/hud_prompts.hpp"
#include "tankcity/ui/online_gameplay.hpp"
#include "tankcity/ui/story_info.hpp"

namespace tankcity::ui {
namespace {

// The hint follows the names at the spawn.
constexpr int markerHintStartTick = 2 * sim::ticksPerSecond;
constexpr int markerHintEndTick = 7 * sim::ticksPerSecond;

void drawLocalPanelMark(DrawList& list, const render::HudLayout& layout, int playerIndex) {
    if (playerIndex >= layout.playerPanels.size()) return;
    const Rect& panel = layout.playerPanels[playerIndex];
    list.drawOutline(layout.isBar() ? panel : panel.inflate(-1), getPlayerColor(playerIndex));
}

} // namespace

render::HudInfo OnlineGameplay::createHudInfo() const {
    render::HudInfo info =
        makeStageHudInfo(game_.getMatchInfo(), game_.getLevel(), info_.bestScore, info_.storyStageId);
    info.names = players_.listNames();
    for (int index = 0; index < sim::maxPlayers; ++index) {
        if (players_.isDropped(index))
            info.statuses[index] = {Icon::Warning, translate("CPU drives")};
        else if (const std::optional<int> ping = players_.findPingMilliseconds(index))
            info.statuses[index] = {.label = {}, .pingMilliseconds = ping};
    }
    return info;
}

void OnlineGameplay::draw(SceneFrame& frame, const ButtonPrompt& exitPrompt) const {
    const sim::World& world = getWorld();
    const render::HudInfo info = createHudInfo();
    const render::HudLayout layout = drawHud(frame, world, info);
    input::HumanPlayers localPlayers; // the room can grant a slot before the stage has it
    for (const int index : players_.getLocalPlayers())
        if (index < game_.getPlayers().size()) localPlayers.add(index);
    for (const int index : localPlayers) drawLocalPanelMark(frame.hudLayer, layout, index);
    drawHudPrompts(frame, layout, io_,
                   {game_.getPlayers(), localPlayers, players_.listLocalIndices(), exitPrompt,
                    canJoin() ? JoinPrompt::Shown : JoinPrompt::Hidden, world.mode, world.tick});

    presenter_.drawPlayfield(frame, game_.getLevel(), getAccessibilityOptions(settings_),
                             paintInfos[settings_.paint].decal);
    drawTankLabels(frame.entityLayer, info);
    orderLabels_.draw(frame.entityLayer, world, info);
    markers_.draw(frame.entityLayer, world.map.getBounds());
    presenter_.drawBanner(frame, info.getLabels());
}

// A local tank always has an arrow, and a dropped player's always has a label.
void OnlineGameplay::drawTankLabels(DrawList& list, const render::HudInfo& info) const {
    const sim::World& world = getWorld();
    render::PlayerLabels labels = info.getLabels();
    for (int index = 0; index < sim::maxPlayers; ++index)
        if (players_.isDropped(index)) labels.names[index] = translate("CPU");
    if (players_.getLocalPlayers().size() == 1)
        labels.names[players_.getLocalPlayers()[0]] = translate("YOU");
    render::drawPlayerMarkers(list, world, labels);

    for (const sim::PlayerTank& player : world.players) {
        const int index = player.getIndex();
        if (!player.isSolid() || info.botFlags[index] || render::hasJustSpawned(player, world)) continue;
        if (nameTicksLeft_ > 0 || players_.isDropped(index))
            render::drawPlayerLabel(list, world, index, render::getPlayerName(index, labels));
        else if (players_.isLocal(index))
            render::drawPlayerArrow(list, world, index);
    }
}

void OnlineGameplay::drawMessage(SceneFrame& frame) const {
    if (drawStageWarning(frame, getWorld(), presenter_.getBreachWarningTicks(), settings_)) return;
    if (info_.teachesMarker && !hasPlacedMarker_ && !players_.isSpectating() &&
        markerHintStartTick <= playedTicks_ && playedTicks_ < markerHintEndTick)
        drawHudPrompt(frame, makeMarkerPrompt(), colors::sky);
}

ButtonPrompt OnlineGameplay::makeMarkerPrompt() const {
    const bool hasMouse = io_.input.activeDevice == DeviceType::Keyboard;
    return io_.prompts.makeRewindPrompt(hasMouse ? translate("or click: set marker")
                                                 : translate("set marker"));
}

} // namespace tankcity::ui
