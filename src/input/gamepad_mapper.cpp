#include "tankcity/input/gamepad_mapper.hpp"

#include <algorithm>

namespace tankcity::input {
namespace {

constexpr int stickEngagePercent = 40;
constexpr int stickReleasePercent = 28;
constexpr int stickSwitchPercent = 125; // of the deflection in the current direction
constexpr int repeatDelayTicks = 22;
constexpr int repeatIntervalTicks = 5;

struct ButtonDefinition {
    GamepadButton button;
    std::string_view label;
    std::optional<UiAction> action{}; // in menus, whatever is bound
};

constexpr auto buttonDefinitions = std::to_array<ButtonDefinition>({
    {GamepadButton::Up, "Up", UiAction::Up},
    {GamepadButton::Right, "Right", UiAction::Right},
    {GamepadButton::Down, "Down", UiAction::Down},
    {GamepadButton::Left, "Left", UiAction::Left},
    {GamepadButton::A, "A", UiAction::Confirm},
    {GamepadButton::B, "B", UiAction::Back},
    {GamepadButton::X, "X", UiAction::Edit},
    {GamepadButton::Y, "Y", UiAction::Secondary},
    {GamepadButton::LeftShoulder, "LB", UiAction::PageUp},
    {GamepadButton::RightShoulder, "RB", UiAction::PageDown},
    {GamepadButton::LeftTrigger, "LT"},
    {GamepadButton::RightTrigger, "RT"},
    {GamepadButton::LeftStick, "LS"},
    {GamepadButton::RightStick, "RS"},
    {GamepadButton::Select, "Select", UiAction::Reload},
    {GamepadButton::Start, "Start"},
});
static_assert(buttonDefinitions.size() == gamepadButtonCount);

constexpr EnumArray<Direction, GamepadButton, 4> directionButtons{
    {GamepadButton::Up, GamepadButton::Right, GamepadButton::Down, GamepadButton::Left}};

constexpr EnumArray<int, InputDevice, maxGamepads> gamepadDevices{
    {InputDevice::Pad1, InputDevice::Pad2, InputDevice::Pad3, InputDevice::Pad4}};

const ButtonDefinition& getDefinition(GamepadButton button) {
    return *std::ranges::find(buttonDefinitions, button, &ButtonDefinition::button);
}

bool isDirectionButton(GamepadButton button) {
    return std::ranges::contains(directionButtons, button);
}

} // namespace

std::optional<Direction> getStickDirection(Point axisValues, std::optional<Direction> previous) {
    const auto getPercent = [&](Direction direction) {
        const Point unit = toUnitVector(direction);
        return (unit.x * axisValues.x + unit.y * axisValues.y) * 100 / maxAxisValue;
    };
    const Direction strongest = std::ranges::max(allDirections, {}, getPercent);
    if (previous && getPercent(*previous) >= stickReleasePercent &&
        getPercent(strongest) * 100 <= getPercent(*previous) * stickSwitchPercent)
        return previous;
    return getPercent(strongest) >= stickEngagePercent ? std::optional{strongest} : std::nullopt;
}

std::optional<int> toGamepadIndex(InputDevice device) {
    for (int gamepadIndex = 0; gamepadIndex < maxGamepads; ++gamepadIndex)
        if (gamepadDevices[gamepadIndex] == device) return gamepadIndex;
    return std::nullopt;
}

std::string_view getButtonLabel(GamepadButton button) {
    return getDefinition(button).label;
}

std::string_view getButtonLabel(UiAction action) {
    const auto* found =
        std::ranges::find(buttonDefinitions, std::optional{action}, &ButtonDefinition::action);
    return found != buttonDefinitions.end() ? found->label : std::string_view{};
}

void GamepadMapper::handleEvent(const GamepadConnectEvent& event) {
    gamepads_[event.gamepadIndex].name = event.name;
    state_.connectedDevices.set(DeviceId{DeviceType::Gamepad, event.gamepadIndex}.toOrdinal());
}

void GamepadMapper::handleEvent(const GamepadDisconnectEvent& event) {
    const DeviceId device{DeviceType::Gamepad, event.gamepadIndex};
    state_.connectedDevices.reset(device.toOrdinal());
    state_.assignment.releaseDevice(device);
    for (const ButtonDefinition& definition : buttonDefinitions)
        handleEvent(GamepadButtonEvent{ButtonPhase::Release, event.gamepadIndex, definition.button});
    handleEvent(GamepadStickEvent{event.gamepadIndex});
    gamepads_[event.gamepadIndex] = {};
    if (std::ranges::none_of(gamepads_, [](const Gamepad& gamepad) { return gamepad.name.has_value(); }))
        state_.activeDevice = DeviceType::Keyboard;
}

void GamepadMapper::handleEvent(const GamepadButtonEvent& event) {
    const bool isPress = event.phase != ButtonPhase::Release;
    auto isHeld = gamepads_[event.gamepadIndex].heldButtons[static_cast<std::size_t>(event.button)];
    if (isHeld == isPress) return; // a trigger reports every movement
    isHeld = isPress;
    if (state_.mode == InputMode::Editing) state_.deviceEvents.emplace_back(event);
    if (isPress)
        handlePress(event.gamepadIndex, event.button);
    else
        handleRelease(event.gamepadIndex, event.button);
}

void GamepadMapper::handleEvent(const GamepadStickEvent& event) {
    const ButtonSet stick{ButtonSet::Type::GamepadStick, event.gamepadIndex};
    std::optional<Direction>& direction = gamepads_[event.gamepadIndex].stickDirection;
    const std::optional<Direction> previous =
        std::exchange(direction, getStickDirection(event.axisValues, direction));
    if (direction == previous) return;
    heldAction_.reset();
    if (previous) state_.buttons.release({stick, movementActions[*previous]});
    if (!direction || state_.mode == InputMode::Rebinding) return;
    state_.pressButton({stick, movementActions[*direction]});
    beginAction(event.gamepadIndex, findAction(directionButtons[*direction]));
}

std::optional<UiAction> GamepadMapper::findAction(GamepadButton button) const {
    const InputMode mode = state_.mode;
    if (mode == InputMode::Editing && !isDirectionButton(button)) return std::nullopt;
    if (button == GamepadButton::Start)
        return mode == InputMode::Menu || acceptsText(mode) ? UiAction::Confirm : UiAction::Back;
    if (mode == InputMode::Play && button != GamepadButton::Select) return std::nullopt;
    return getDefinition(button).action;
}

void GamepadMapper::beginAction(int gamepadIndex, std::optional<UiAction> action) {
    state_.lastPressDevice = {DeviceType::Gamepad, gamepadIndex};
    state_.activeDevice = DeviceType::Gamepad;
    if (!action) return;
    state_.queueAction(*action);
    heldAction_ = action;
    heldTicks_ = 0;
}

void GamepadMapper::handlePress(int gamepadIndex, GamepadButton button) {
    if (state_.mode == InputMode::Rebinding && button != GamepadButton::Start) {
        state_.capturedInput = button;
        return;
    }
    for (const PlayerAction action : allPlayerActions) {
        if (bindings_[action] != button) continue;
        state_.pressButton({{ButtonSet::Type::GamepadButtons, gamepadIndex}, action});
        // B may be bound to fire, and must not close a scene that opens while it is being tapped.
        if (state_.extendInputLockout()) return;
    }
    beginAction(gamepadIndex, findAction(button));
}

void GamepadMapper::handleRelease(int gamepadIndex, GamepadButton button) {
    if (heldAction_ == findAction(button) || isDirectionButton(button)) heldAction_.reset();
    for (const PlayerAction action : allPlayerActions)
        if (bindings_[action] == button)
            state_.buttons.release({{ButtonSet::Type::GamepadButtons, gamepadIndex}, action});
}

void GamepadMapper::update() {
    if (!heldAction_) return;
    ++heldTicks_;
    if (heldTicks_ >= repeatDelayTicks && heldTicks_ % repeatIntervalTicks == 0)
        state_.queueRepeatedAction(*heldAction_);
}

} // namespace tankcity::input
