#include "tankcity/ui/display_text.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/io/timestamp.hpp"
#include "tankcity/level/generator/stage_name.hpp"
#include "tankcity/level/level_names.hpp"
#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/expedition_text.hpp"
#include "tankcity/ui/hud_info.hpp"
#include "tankcity/ui/mission_text.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::ui {

std::string_view getEnemyName(sim::EnemyKind type) {
    switch (type) {
    case sim::EnemyKind::Basic: return translate("basic");
    case sim::EnemyKind::Fast: return translate("fast");
    case sim::EnemyKind::Power: return translate("power");
    case sim::EnemyKind::Armour: return translate("armour");
    case sim::EnemyKind::Bulldozer: return translate("bulldozer");
    case sim::EnemyKind::Depot: return translate("depot");
    case sim::EnemyKind::BossTread: return translate("tread");
    case sim::EnemyKind::BossGun: return translate("gun");
    case sim::EnemyKind::Amphibian: return translate("amphibian");
    case sim::EnemyKind::Ambusher: return translate("ambusher");
    case sim::EnemyKind::Torch: return translate("torch");
    case sim::EnemyKind::Plough: return translate("plough");
    case sim::EnemyKind::Burrower: return translate("burrower");
    case sim::EnemyKind::Minelayer: return translate("minelayer");
    case sim::EnemyKind::Repairer: return translate("repairer");
    case sim::EnemyKind::Mortar: return translate("mortar");
    case sim::EnemyKind::Turret: return translate("turret");
    case sim::EnemyKind::BossPart: return translate("boss");
    }
    std::unreachable();
}

std::string_view getThemeName(sim::Theme theme) {
    switch (theme) {
    case sim::Theme::Town: return translate("town");
    case sim::Theme::River: return translate("river");
    case sim::Theme::Forest: return translate("forest");
    case sim::Theme::Winter: return translate("winter");
    case sim::Theme::Desert: return translate("desert");
    case sim::Theme::Foundry: return translate("foundry");
    case sim::Theme::Fortress: return translate("fortress");
    case sim::Theme::Village: return translate("village");
    case sim::Theme::Meadow: return translate("meadow");
    case sim::Theme::Snowfield: return translate("snowfield");
    case sim::Theme::Dunes: return translate("dunes");
    }
    std::unreachable();
}

std::string_view getOrderName(bot::Order order) {
    switch (order) {
    case bot::Order::Guard: return translate("guard");
    case bot::Order::Follow: return translate("follow");
    case bot::Order::Attack: return translate("attack");
    }
    std::unreachable();
}

std::string_view getPartnerSkillName(bot::PartnerSkill skill) {
    switch (skill) {
    case bot::PartnerSkill::Rookie: return translate("rookie");
    case bot::PartnerSkill::Regular: return translate("regular");
    case bot::PartnerSkill::Expert: return translate("expert");
    }
    std::unreachable();
}

std::string_view getPlayerConfigName(match::PlayerConfig playerConfig, sim::GameMode mode) {
    const bool isCompetitive = sim::gameModeDefinitions[mode].isCompetitive();
    switch (playerConfig) {
    case match::PlayerConfig::Solo: return translate("1 player");
    case match::PlayerConfig::Pair:
        return isCompetitive ? translate("1P against 2P") : translate("2 players");
    case match::PlayerConfig::WithBot:
        return isCompetitive ? translate("1P against CPU") : translate("1 player + computer");
    case match::PlayerConfig::Trio: return translate("3 players");
    case match::PlayerConfig::TrioWithBot: return translate("3 with the computer");
    case match::PlayerConfig::Quartet: return translate("4 players");
    case match::PlayerConfig::QuartetWithBot: return translate("4 with the computer");
    }
    std::unreachable();
}

std::string formatPlayers(const match::PlayerSlots& players, sim::GameMode mode) {
    if (mode == sim::GameMode::Duel)
        return translate("{} against {}", getTeamName(players, sim::TeamId::First).toView(),
                         getTeamName(players, sim::TeamId::Second).toView());
    const int botCount = players.size() - countHumans(players);
    std::string humans = translatePlural("{} player", "{} players", countHumans(players));
    if (botCount == 0) return humans;
    return botCount == 1 ? translate("{} + computer", humans)
                         : translatePlural("{1} + {0} computer", "{1} + {0} computers", botCount, humans);
}

FixedString getTeamName(const match::PlayerSlots& players, sim::TeamId team) {
    return render::getTeamName(listPlayerTeams(players), team, getBotFlags(players));
}

std::string formatScores(std::span<const int> scores) {
    return scores.size() <= 2
               ? joinText(scores, " + ")
               : formatText("{}", std::ranges::fold_left(scores, std::int64_t{0}, std::plus{}));
}

std::string joinListItems(std::string_view first, std::string_view second) {
    if (first.empty() || second.empty()) return std::string{first.empty() ? second : first};
    // TRANSLATORS: joins the items of a list
    return translate("{}, {}", first, second);
}

std::string formatGameOptions(sim::GameOptions options) {
    std::string_view difficulty;
    if (options.difficulty == sim::Difficulty::Easy) difficulty = translate("easy");
    if (options.difficulty == sim::Difficulty::Hard) difficulty = translate("hard");
    return joinListItems(difficulty,
                         options.ruleSet == sim::RuleSet::Tank1990 ? translate("1990 rules") : "");
}

FixedString formatStageName(const match::MatchInfo& info, const sim::Level& level) {
    return info.endlessSeed || info.expedition ? level::translateGeneratedName(level.name)
                                               : FixedString{"{}", level::translateLevelName(level)};
}

std::string formatStageTitle(const match::StageSetup& setup) {
    const match::MatchInfo& info = setup.matchInfo;
    const std::string_view name = level::translateLevelName(setup.level);
    switch (info.mode) {
    case sim::GameMode::Campaign:
        return info.stageCount > 1 ? translate("Stage {}: {}", info.stageNumber, name) : std::string{name};
    case sim::GameMode::Duel:
        return info.players.size() > 2 ? translate("2 vs 2, round {}: {}", info.getRoundNumber(), name)
                                       : translate("Duel, round {}: {}", info.getRoundNumber(), name);
    case sim::GameMode::FreeForAll:
        return translate("Free-for-all, round {}: {}", info.getRoundNumber(), name);
    case sim::GameMode::Expedition:
        return translate("{}, stage {}",
                         formatExpeditionTitle(info.expedition.value_or(match::ExpeditionState{}).config),
                         info.stageNumber);
    case sim::GameMode::Endless:
        return translate("Endless {}, stage {}", info.endlessSeed.value_or(0), info.stageNumber);
    }
    std::unreachable();
}

std::string formatSavedGameTitle(const store::SaveGame& game, const store::SaveStore& saves) {
    const match::MatchInfo& info = game.setup.matchInfo;
    const std::string name{formatStageName(info, game.setup.level).toView()};
    if (game.kind == store::SaveKind::Trial) return translate("Last tried: {}", name);
    if (const auto id = store::findStoryStageId(game.levelId); id && info.stageCount == 1)
        return translate("Story {}: {}", formatStoryStageId(*id).toView(), name);
    if (info.mode != sim::GameMode::Campaign || info.stageCount == 1) return formatStageTitle(game.setup);
    if (game.levelId.empty()) return translate("Online {}/{}: {}", info.stageNumber, info.stageCount, name);
    const std::string packTitle = saves.readPackTitle(game);
    return translate("{} {}/{}: {}", level::translatePackTitle(packTitle), info.stageNumber, info.stageCount,
                     name);
}

std::string formatDate(std::uint64_t timestamp) {
    return io::formatLocalTime(timestamp, "%Y-%m-%d %H:%M");
}

} // namespace tankcity::ui
