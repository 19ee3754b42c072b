#include "tankcity/ui/match_setup.hpp"

#include "tankcity/store/stage_files.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

std::vector<store::LevelFile> selectArenas(std::vector<store::LevelFile> arenas, sim::GameMode mode) {
    std::erase_if(arenas, [mode](const store::LevelFile& file) { return file.level->getMode() != mode; });
    return arenas;
}

} // namespace

MatchSetup::MatchSetup(SetupOffer offer, SessionFactory& sessions, store::SettingsStore& settings)
    : offer_(std::move(offer)), sessions_(sessions), settings_(settings) {
    seedField_.setSeed(getInfo().endlessSeed.value_or(0));
    if (!offer_.arenas.empty()) loadArenas(getInfo().mode);
}

// A rotation starts in a random arena.
void MatchSetup::loadArenas(sim::GameMode mode) {
    offer_.session = sessions_.createSession(selectArenas(offer_.arenas, mode), match::ArenaOrder::Rotation);
    offer_.session.goToStage(Random{getSession().getSeed()}.nextInt(getInfo().stageCount) + 1);
}

render::ModeIcon MatchSetup::getEmblem() const {
    if (offer_.isStory) return render::ModeIcon::Story;
    return isDaily_ ? render::ModeIcon::Today : getMatchEmblem(getInfo().mode, getInfo().players.size());
}

bool MatchSetup::update() {
    if (offer_.arenaScanner && !offer_.arenaScanner->isFinished()) {
        const std::vector<store::LevelFile> batch = offer_.arenaScanner->scanNextBatch();
        offer_.session.appendStages(toStages(selectArenas(batch, getInfo().mode)));
        offer_.arenas.append_range(batch);
    }
    const Seed seed = isDaily_ ? offer_.dailySeed : seedField_.getSeed();
    if (!isEndless() || seed == getInfo().endlessSeed) return false;
    offer_.session = sessions_.createEndlessSession(seed);
    return true;
}

SetupRows MatchSetup::listRows() const {
    using enum SetupRow;
    const match::MatchInfo& info = getInfo();
    const bool isCompetitive = sim::gameModeDefinitions[info.mode].isCompetitive();
    SetupRows rows;
    if (isCompetitive) rows.add(Match);
    if (isEndless()) rows.add(Run);
    if (!sessions_.isOnline()) rows.add(Humans);
    if (!isCompetitive) rows.add(Partners);
    if (isCompetitive && getMatchKind() == MatchKind::TwoAgainstTwo && getRoster().humanCount == 2)
        rows.add(Teams);
    if (std::ranges::any_of(info.players, [&](const match::PlayerSlot& slot) {
            return slot.isBot() && hasHuman(info.players, slot.team);
        }))
        rows.add(PartnerSkill);
    if (!sessions_.isOnline()) rows.add(Help);
    for (const SetupRow row : {Stage, Difficulty, Rules})
        if (row != Stage || !offer_.isStory) rows.add(row);
    return rows;
}

MatchSetup::MatchKind MatchSetup::getMatchKind() const {
    if (getInfo().mode == sim::GameMode::FreeForAll) return MatchKind::FreeForAll;
    return getInfo().players.size() > 2 ? MatchKind::TwoAgainstTwo : MatchKind::Duel;
}

std::optional<MatchSetup::MatchKind> MatchSetup::findAdjacentMatchKind(int delta) const {
    constexpr int kindCount = 3;
    for (int offset = 1; offset < kindCount; ++offset) {
        const auto kind =
            static_cast<MatchKind>(wrapIndex(static_cast<int>(getMatchKind()), delta * offset, kindCount));
        const sim::GameMode mode =
            kind == MatchKind::FreeForAll ? sim::GameMode::FreeForAll : sim::GameMode::Duel;
        const bool hasArena = mode == getInfo().mode ||
                              std::ranges::contains(offer_.arenas, mode, [](const store::LevelFile& file) {
                                  return file.level->getMode();
                              });
        if (hasArena && (kind != MatchKind::Duel || getRoster().humanCount <= 2)) return kind;
    }
    return std::nullopt;
}

void MatchSetup::selectMatchKind(MatchKind kind) {
    match::Roster roster = getRoster();
    roster.teamSize = kind == MatchKind::TwoAgainstTwo ? 2 : 1;
    sessions_.setRoster(roster);
    const sim::GameMode mode =
        kind == MatchKind::FreeForAll ? sim::GameMode::FreeForAll : sim::GameMode::Duel;
    if (mode != getInfo().mode) loadArenas(mode);
}

sim::Difficulty MatchSetup::getAdjacentDifficulty(int delta) const {
    sim::GameOptions options = getInfo().options;
    options.difficulty = static_cast<sim::Difficulty>(
        std::clamp(static_cast<int>(options.difficulty) + delta, 0, sim::difficultyTraits.size() - 1));
    return resolveGameOptions(getInfo().mode, getInfo().players, options).difficulty;
}

bool MatchSetup::canChange(SetupRow row, int delta) const {
    const match::MatchInfo& info = getInfo();
    const int humanCount = getRoster().humanCount;
    const auto staysWithin = [delta](int value, int min, int max) {
        return min <= value + delta && value + delta <= max;
    };
    switch (row) {
    case SetupRow::Match: return findAdjacentMatchKind(delta).has_value();
    case SetupRow::Humans: return staysWithin(humanCount, 1, sim::maxPlayers);
    case SetupRow::Partners: return staysWithin(info.players.size(), humanCount, sim::maxPlayers);
    case SetupRow::PartnerSkill:
        return staysWithin(static_cast<int>(getPartnerSkill()), 0, bot::partnerSkills.size() - 1);
    case SetupRow::Run:
    case SetupRow::Teams:
    case SetupRow::Help: return true;
    case SetupRow::Stage:
        if (isEndless()) return isSeedEditable();
        return sim::gameModeDefinitions[info.mode].hasRounds()
                   ? info.stageCount > 1
                   : staysWithin(info.stageNumber, 1, info.stageCount);
    case SetupRow::Difficulty: return getAdjacentDifficulty(delta) != info.options.difficulty;
    case SetupRow::Rules:
        return info.options.ruleSet || getSession().getLevel().ruleSet == sim::RuleSet::Classic;
    }
    std::unreachable();
}

// The arenas wrap, with the rotation before the first.
void MatchSetup::changeStage(int delta) {
    const match::MatchInfo& info = getInfo();
    if (isEndless()) {
        seedField_.changeDigit(delta);
    } else if (!sim::gameModeDefinitions[info.mode].hasRounds()) {
        selectStage(info.stageNumber + delta);
    } else if (const int number =
                   wrapIndex(info.isRotation() ? 0 : info.stageNumber, delta, info.stageCount + 1);
               number > 0) {
        selectStage(number);
    } else {
        restartSession(match::ArenaOrder::Rotation);
    }
}

void MatchSetup::selectStage(int stageNumber) {
    offer_.session.goToStage(stageNumber);
    restartSession(match::ArenaOrder::Fixed);
}

void MatchSetup::changeRoster(SetupRow row, int delta) {
    match::Roster roster = getRoster();
    if (row == SetupRow::Partners) roster.partnerCount = getInfo().players.size() - roster.humanCount + delta;
    if (row == SetupRow::Teams)
        roster.teamSplit = roster.teamSplit == match::TeamSplit::Opposed ? match::TeamSplit::Together
                                                                         : match::TeamSplit::Opposed;
    if (row == SetupRow::Help) {
        const int position =
            wrapIndex(roster.helpedHumanIndex.value_or(roster.humanCount), delta, roster.humanCount + 1);
        roster.helpedHumanIndex = position < roster.humanCount ? std::optional{position} : std::nullopt;
    }
    sessions_.setRoster(roster);
}

void MatchSetup::setHumanCount(int count) {
    match::Roster roster = getRoster();
    roster.humanCount = count;
    if (roster.helpedHumanIndex >= count) roster.helpedHumanIndex.reset();
    sessions_.setRoster(roster);
    restartSession(getInfo().arenaOrder);
}

void MatchSetup::change(SetupRow row, int delta) {
    store::Settings& settings = settings_.getSettings();
    sim::GameOptions& options = settings.getGameOptions(getInfo().mode);
    switch (row) {
    case SetupRow::Match: selectMatchKind(findAdjacentMatchKind(delta).value_or(getMatchKind())); break;
    case SetupRow::Run: isDaily_ = !isDaily_; break;
    case SetupRow::Humans: setHumanCount(getRoster().humanCount + delta); break;
    case SetupRow::Partners:
    case SetupRow::Teams:
    case SetupRow::Help: changeRoster(row, delta); break;
    case SetupRow::PartnerSkill:
        settings.partnerSkill =
            static_cast<bot::PartnerSkill>(static_cast<int>(settings.partnerSkill) + delta);
        break;
    case SetupRow::Stage: changeStage(delta); break;
    case SetupRow::Difficulty: options.difficulty = getAdjacentDifficulty(delta); break;
    case SetupRow::Rules:
        options.ruleSet =
            options.ruleSet == sim::RuleSet::Tank1990 ? std::nullopt : std::optional{sim::RuleSet::Tank1990};
        break;
    }
    restartSession(getInfo().arenaOrder);
    settings_.save();
}

void MatchSetup::restartSession(match::ArenaOrder arenaOrder) {
    match::MatchConfig config = sessions_.createConfig(getInfo().mode, getSession().getSeed());
    config.arenaOrder = arenaOrder;
    offer_.session = getSession().createRestartedSession(config);
}

} // namespace tankcity::ui
