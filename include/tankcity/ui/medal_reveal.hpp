#pragma once

#include "tankcity/store/score_store.hpp"
#include "tankcity/ui/medal_view.hpp"

namespace tankcity::ui {

// Only Story stores medals, so elsewhere every medal would be labelled as new on every win.
enum class NewMedalLabel : std::uint8_t { Hidden, Shown };

// The medals of a won stage, which the results scene reveals one at a time.
class MedalReveal {
public:
    MedalReveal(const store::StageRecords& records, const sim::MissionConfig& mission, NewMedalLabel newLabel)
        : medals_(records.medals), previousMedals_(records.previousMedals), mission_(mission),
          newLabel_(newLabel) {}

    // Runs one tick. Each new medal plays a sound as it is revealed.
    void update(AudioCommands& audio);

    // Reveals the remaining medals at once.
    void skip(AudioCommands& audio);

    // Draws three columns across `bounds`, which must be 28 px high.
    void draw(DrawList& list, const Rect& bounds) const;

private:
    void advanceTo(int tick, AudioCommands& audio);
    bool isNew(MedalKind kind) const { return hasMedal(medals_, kind) && !hasMedal(previousMedals_, kind); }

    sim::Medals medals_;
    sim::Medals previousMedals_;
    sim::MissionConfig mission_;
    NewMedalLabel newLabel_;
    int tick_ = 0;
};

} // namespace tankcity::ui
