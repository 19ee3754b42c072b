#include "tankcity/ui/choice_navigation.hpp"

#include "tankcity/ui/list_navigation.hpp"

namespace tankcity::ui {
namespace {

using level::Road;
using match::Pick;

// Without a focus, the cursor starts from the middle card.
Pick moveAmongCards(std::optional<Pick> focus, Direction direction) {
    if (direction == Direction::Down) return Pick::Repair;
    if (focus == Pick::Repair) return direction == Direction::Right ? Pick::Second : Pick::First;
    return static_cast<Pick>(wrapIndex(static_cast<int>(focus.value_or(Pick::Second)),
                                       toUnitVector(direction).x, match::offerSize));
}

Pick moveAlongRow(std::optional<Pick> focus, Direction direction) {
    return focus ? static_cast<Pick>(wrapIndex(static_cast<int>(*focus), toUnitVector(direction).x,
                                               static_cast<int>(allPicks.size())))
                 : Pick::First;
}

template <class Option>
void setChoiceFocus(std::optional<Option>& focus, Option option, AudioCommands& audio) {
    if (std::exchange(focus, option) != option) audio.play(SoundEffect::MenuMove);
}

} // namespace

std::optional<Pick> ChoiceNavigation::updateOffer(OfferState& offer, const ChoiceCommand& command,
                                                  const std::optional<Rect>& row) const {
    if (offer.pick) return std::nullopt;
    const auto findOptionAt = [&](std::optional<Point> pointer) {
        return findIndexAt(pointer, static_cast<int>(allPicks.size()), [&](int index) {
            const auto option = static_cast<Pick>(index);
            return row ? getOfferTileRect(*row, option) : getOfferCardRect(option);
        });
    };
    if (command.direction)
        setChoiceFocus(offer.focus, (row ? moveAlongRow : moveAmongCards)(offer.focus, *command.direction),
                       audio);
    const std::optional<int> clickedIndex = findOptionAt(clickedAt);
    if (const std::optional<int> index = clickedIndex ? clickedIndex : findOptionAt(movedTo))
        setChoiceFocus(offer.focus, static_cast<Pick>(*index), audio);
    if (!command.isConfirmed && !clickedIndex) return std::nullopt;
    if (offer.focus != Pick::Repair || offer.canRepair) return offer.focus;
    audio.play(SoundEffect::MenuBack);
    return std::nullopt;
}

std::optional<Road> ChoiceNavigation::updateRoads(RoadVotes& roads, int playerIndex,
                                                  const ChoiceCommand& command) const {
    if (roads.selectedRoad) return std::nullopt;
    std::optional<Road>& focus = roads.focuses[playerIndex];
    if (command.direction) {
        const Road road = command.direction == Direction::Right ? Road::Risky : Road::Safe;
        if (road == roads.votes[playerIndex])
            focus.reset();
        else
            setChoiceFocus(focus, road, audio);
    }
    return command.isConfirmed ? focus : std::nullopt;
}

ChoiceCommand ChoiceNavigation::getRoadMouseCommand(const match::Intermission& intermission) const {
    const std::optional<int> roadIndex =
        findIndexAt(clickedAt ? clickedAt : movedTo, static_cast<int>(allRoads.size()),
                    [&](int index) { return getRoadCardRect(intermission, static_cast<Road>(index)); });
    if (!roadIndex) return {};
    return {*roadIndex == 0 ? Direction::Left : Direction::Right, clickedAt.has_value()};
}

} // namespace tankcity::ui
