#include "tankcity/ui/session_factory.hpp"

#include "tankcity/store/stage_files.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui {

Seed SessionFactory::generateSeed() {
    return std::exchange(nextSeed_, Random::mixBits(nextSeed_ + 1));
}

Seed SessionFactory::generateShortSeed() {
    return match::makeShortSeed(generateSeed());
}

void SessionFactory::adoptPlayers(const match::PlayerSlots& players) {
    const int humanCount = countHumans(players);
    if (humanCount == 0) return;
    roster_.humanCount = humanCount;
    roster_.partnerCount = players.size() - humanCount;
    roster_.helpedHumanIndex.reset();
    for (int humanIndex = 0; const match::PlayerSlot& slot : players) {
        if (slot.isBot()) continue;
        if (slot.help == sim::Help::On) roster_.helpedHumanIndex = humanIndex;
        ++humanIndex;
    }
}

match::MatchConfig SessionFactory::createConfig(sim::GameMode mode, Seed seed) const {
    return createMatchConfig(mode, roster_, settings_.getGameOptions(mode), seed);
}

match::GameSession SessionFactory::createSession(const std::vector<store::LevelFile>& files,
                                                 match::ArenaOrder arenaOrder) {
    match::MatchConfig config = createConfig(files.front().level->getMode(), generateSeed());
    if (files.size() > 1) config.arenaOrder = arenaOrder;
    return match::GameSession{config, toStages(files)};
}

match::GameSession SessionFactory::createEndlessSession(Seed seed) const {
    return match::GameSession{createConfig(sim::GameMode::Endless, seed)};
}

match::GameSession SessionFactory::createExpeditionSession(const match::ExpeditionConfig& config,
                                                           Seed seed) const {
    match::MatchConfig matchConfig = createConfig(sim::GameMode::Expedition, seed);
    matchConfig.expedition = config;
    return match::GameSession{matchConfig};
}

match::GameSession SessionFactory::createDailyExpeditionSession(match::DayNumber date) const {
    return createExpeditionSession({.dailyDate = date}, 0);
}

std::optional<match::GameSession> SessionFactory::loadSession(const std::filesystem::path& path, Toast& toast,
                                                              match::ArenaOrder arenaOrder) {
    return createFirstPackSession(store::readLevelFiles(path, store::ScanDepth::UntilFirstPack), toast,
                                  arenaOrder);
}

std::optional<match::GameSession>
SessionFactory::createFirstPackSession(const std::vector<store::LevelFile>& files, Toast& toast,
                                       match::ArenaOrder arenaOrder) {
    const std::vector<store::LevelFile> pack = selectFirstPack(files);
    for (const store::LevelFile& file : files) {
        if (!file.error) continue;
        toast.showWarning(pack.empty() ? translate("This cannot be played")
                                       : translate("A bad file was left out"),
                          file.error->getShortMessage());
        break;
    }
    if (pack.empty()) return std::nullopt;
    return createSession(pack, arenaOrder);
}

match::Roster cycleRoster(sim::GameMode mode, const match::Roster& roster, int delta) {
    constexpr auto presets = makeEnumArray<int, match::Roster>({{1}, {2}, {1, 1}, {3}, {4}});
    const auto getCounts = [](const match::Roster& each) {
        return std::pair{each.humanCount, each.partnerCount};
    };
    int index = static_cast<int>(std::ranges::find(presets, getCounts(roster), getCounts) - presets.begin());
    match::Roster next = roster;
    do {
        index = wrapIndex(index, delta, presets.size());
        std::tie(next.humanCount, next.partnerCount) = getCounts(presets[index]);
    } while (next.partnerCount > 0 && sim::gameModeDefinitions[mode].isCompetitive());
    return next;
}

} // namespace tankcity::ui
