#include "tankcity/ui/hud_prompts.hpp"

#include "tankcity/render/hud_panels.hpp"

namespace tankcity::ui {
namespace {

using input::DeviceId;

// Prefers a gamepad. Of the keyboard layouts it offers only those that most people know.
std::optional<DeviceId> findJoinDevice(const input::InputState& state, const input::HumanPlayers& humans) {
    std::optional<DeviceId> found;
    for (const DeviceId device : input::allDevices)
        if (state.connectedDevices[device.toOrdinal()] && state.assignment.canJoin(device, humans) &&
            (!device.isKeyboard() || (!found && device.index < input::primaryLayoutCount)))
            found = device;
    return found;
}

// Draws the prompt's first glyph, centered at `offsetY` in `panel`, above its description.
void drawStackedPrompt(DrawList& list, const Rect& panel, int offsetY, const ButtonPrompt& prompt) {
    const ButtonGlyph glyph = fitGlyph(prompt.glyphs[0], render::panelTextWidth - 4);
    drawButtonGlyph(list, {panel.getCenter().x - measureGlyph(glyph) / 2, panel.y + offsetY}, glyph);
    drawCenteredLine(list, panel, offsetY + 14, prompt.description, Font::Text, colors::steel);
}

// Draws `prompt` in the bar's spare `segment`, or `exitPrompt` if that is absent or too wide. Returns
// whether it has drawn `prompt`.
bool drawSparePrompt(SceneFrame& frame, const Rect& segment, const std::optional<ButtonPrompt>& prompt,
                     const ButtonPrompt& exitPrompt) {
    const PromptStyle style{.maxWidth = segment.width - 4};
    const auto fitFirstGlyph = [&](ButtonPrompt candidate) {
        candidate.glyphs[0] = fitGlyph(candidate.glyphs[0], segment.width / 2);
        return candidate;
    };
    const bool showsExit = !prompt || measurePrompts({fitFirstGlyph(*prompt)}, style) > segment.width;
    drawPrompts(frame.hudLayer, {segment.getCenter().x, segment.y + 1},
                {fitFirstGlyph(showsExit ? exitPrompt : prompt.value_or(exitPrompt))}, style);
    if (showsExit) frame.clickTargets.push_back({segment, UiAction::Back});
    return !showsExit;
}

// Returns the order's prompt for the local player `localIndex`, or nullopt without a bot teammate.
std::optional<ButtonPrompt> findOrderPrompt(const SceneIo& io, const HudPromptContext& context,
                                            int localIndex) {
    const auto isBotTeammate = [&](const match::PlayerSlot& slot) {
        return slot.isBot() && slot.team == context.players[context.localPlayers[localIndex]].team;
    };
    if (std::ranges::none_of(context.players, isBotTeammate)) return std::nullopt;
    const DeviceId device = io.input.assignment.findDevice(context.deviceOwners[localIndex])
                                .value_or(DeviceId{io.input.activeDevice, 0});
    const ButtonGlyph glyph = io.prompts.makeGlyph(device, input::PlayerAction::Order);
    if (glyph.label.empty()) return std::nullopt;
    return ButtonPrompt{{glyph}, translate("give order")};
}

// Returns whether it has drawn the order's prompt, which only a lone local player gets.
bool drawPanelPrompts(SceneFrame& frame, const render::HudLayout& layout, const SceneIo& io,
                      const HudPromptContext& context) {
    const ButtonPrompt& exitPrompt = context.exitPrompt;
    DrawList& list = frame.hudLayer;
    const std::optional<ButtonPrompt> orderPrompt =
        context.localPlayers.size() == 1 ? findOrderPrompt(io, context, 0) : std::nullopt;
    if (!layout.sparePanel) {
        if (context.mode == sim::GameMode::Expedition) return false; // the upgrades fill the partner's panel
        if (!orderPrompt || layout.playerPanels.size() != 2 || context.localPlayers[0] >= 2) return false;
        drawStackedPrompt(list, layout.playerPanels[1 - context.localPlayers[0]], 83, *orderPrompt);
        return true;
    }

    const Rect& panel = *layout.sparePanel;
    std::optional<ButtonPrompt> prompt = orderPrompt;
    if (const std::optional<DeviceId> device = findJoinDevice(io.input, context.deviceOwners);
        device && context.joinPrompt == JoinPrompt::Shown && !prompt)
        prompt =
            ButtonPrompt{{io.prompts.makeGlyph(*device, input::PlayerAction::Fire)}, translate("to join")};

    if (layout.isBar()) return drawSparePrompt(frame, panel, prompt, exitPrompt) && orderPrompt.has_value();
    if (layout.hasCompactPanels()) {
        drawStackedPrompt(list, panel, 15, prompt.value_or(exitPrompt));
    } else {
        const Rect exitRect{panel.x, panel.getBottom() - 24, panel.width, 24};
        if (prompt) drawStackedPrompt(list, panel, 52, *prompt);
        drawPrompts(list, {exitRect.getCenter().x, exitRect.y + 3}, {exitPrompt},
                    {.maxWidth = exitRect.width});
        frame.clickTargets.push_back({exitRect, UiAction::Back});
    }
    return orderPrompt.has_value();
}

void drawOrderHint(SceneFrame& frame, const SceneIo& io, const HudPromptContext& context) {
    constexpr int startTick = 7 * sim::ticksPerSecond; // after the online hint for markers
    constexpr int endTick = startTick + 3 * sim::ticksPerSecond;
    if (context.stageTick < startTick || context.stageTick >= endTick ||
        std::ranges::any_of(
            context.players, [](const match::PlayerSlot& slot) { return slot.order.has_value(); }))
        return;
    for (int localIndex = 0; localIndex < context.localPlayers.size(); ++localIndex)
        if (const std::optional<ButtonPrompt> prompt = findOrderPrompt(io, context, localIndex)) {
            drawHudPrompt(frame, *prompt, colors::sky);
            return;
        }
}

} // namespace

void drawHudPrompts(SceneFrame& frame, const render::HudLayout& layout, const SceneIo& io,
                    const HudPromptContext& context) {
    if (!drawPanelPrompts(frame, layout, io, context)) drawOrderHint(frame, io, context);
}

} // namespace tankcity::ui
