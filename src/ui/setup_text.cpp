#include "tankcity/ui/setup_text.hpp"

#include "tankcity/render/match_labels.hpp"
#include "tankcity/ui/display_text.hpp"

#include <utility>

namespace tankcity::ui {
namespace {

constexpr EnumArray<sim::Difficulty, std::string_view, 3> botOpponentHelp{
    {markTranslatable("The computer is slow, and you cannot hurt your own base."),
     markTranslatable("The computer gives you a fair fight."),
     markTranslatable("The computer plays as well as it can.")}};

constexpr EnumArray<sim::Difficulty, std::string_view, 3> humanOpponentHelp{
    {markTranslatable("Nobody can hurt their own base."),
     markTranslatable("Careful: your own shots can destroy your base."),
     {}}};

sim::StageRules getStageRules(const MatchSetup& setup) {
    return setup.getInfo().options.getStageRules(setup.getSession().getLevel());
}

FixedString formatEmblemName(render::ModeIcon emblem) {
    return FixedString{"{}", translate(emblemInfos[emblem].name)};
}

FixedString formatStageValue(const MatchSetup& setup) {
    const match::MatchInfo& info = setup.getInfo();
    if (setup.isEndless())
        return setup.isSeedEditable() ? setup.getSeedField().getText()
                                      : FixedString{"{}", info.endlessSeed.value_or(0)};
    if (info.isRotation()) return translateFixed("ALL {} IN TURN", info.stageCount);
    return setup.isScanning() ? translateFixed("{} OF {}+", info.stageNumber, info.stageCount)
                              : translateFixed("{} OF {}", info.stageNumber, info.stageCount);
}

// Returns untranslated text, as the next function does.
std::string_view getStageHelpText(const MatchSetup& setup) {
    if (setup.isEndless())
        return markTranslatable("The same seed gives the same stages. Give a friend yours.");
    if (setup.getInfo().isRotation()) return markTranslatable("Each round is played in the next arena.");
    return sim::gameModeDefinitions[setup.getInfo().mode].hasRounds()
               ? markTranslatable("Every round is played in this arena.")
               : markTranslatable("Only a game from stage 1 counts for the top ten.");
}

std::string_view getRulesHelpText(const MatchSetup& setup) {
    const match::MatchInfo& info = setup.getInfo();
    const sim::RuleSet ruleSet = getStageRules(setup).ruleSet;
    if (ruleSet == sim::RuleSet::Tank1990 && !info.options.ruleSet)
        return markTranslatable("This level asks for the 1990 rules, with boat and big gun.");
    if (ruleSet == sim::RuleSet::Tank1990 && !sim::gameModeDefinitions[info.mode].hasEnemies)
        return markTranslatable("Two more power-ups: a boat and a big gun.");
    return emblemInfos[render::getModeIcon(ruleSet)].description;
}

} // namespace

std::string_view getRowName(const MatchSetup& setup, SetupRow row) {
    switch (row) {
    case SetupRow::Match: return translate("Match");
    case SetupRow::Run: return translate("Run");
    case SetupRow::Humans: return translate("People");
    case SetupRow::Partners: return translate("Computer partners");
    case SetupRow::PartnerSkill: return translate("Partner's skill");
    case SetupRow::Teams: return translate("Teams");
    case SetupRow::Help: return translate("Extra help for");
    case SetupRow::Stage: return translate(gameModeInfos[setup.getInfo().mode].stageRowName);
    case SetupRow::Difficulty: return translate("Difficulty");
    case SetupRow::Rules: return translate("Rules");
    }
    std::unreachable();
}

FixedString formatRowValue(const MatchSetup& setup, SetupRow row) {
    const match::PlayerSlots& players = setup.getInfo().players;
    switch (row) {
    case SetupRow::Match: return formatEmblemName(setup.getEmblem());
    case SetupRow::Run:
        return setup.isSeedEditable() ? translateFixed("ANY SEED") : formatEmblemName(setup.getEmblem());
    case SetupRow::Humans: return FixedString{"{}", countHumans(players)};
    case SetupRow::Partners: return FixedString{"{}", players.size() - countHumans(players)};
    case SetupRow::PartnerSkill: return FixedString{"{}", getPartnerSkillName(setup.getPartnerSkill())};
    case SetupRow::Teams:
        return hasOpposingHumans(players) ? translateFixed("PEOPLE APART")
                                          : translateFixed("PEOPLE TOGETHER");
    case SetupRow::Help: {
        const auto* helped = std::ranges::find(players, sim::Help::On, &match::PlayerSlot::help);
        return helped != players.end() ? render::getPlayerName(static_cast<int>(helped - players.begin()))
                                       : translateFixed("NOBODY");
    }
    case SetupRow::Stage: return formatStageValue(setup);
    case SetupRow::Difficulty: return formatEmblemName(render::getModeIcon(getStageRules(setup).difficulty));
    case SetupRow::Rules: return formatEmblemName(render::getModeIcon(getStageRules(setup).ruleSet));
    }
    std::unreachable();
}

std::string_view getRowHelpText(const MatchSetup& setup, SetupRow row) {
    const match::MatchInfo& info = setup.getInfo();
    const bool isCompetitive = sim::gameModeDefinitions[info.mode].isCompetitive();
    switch (row) {
    case SetupRow::Match:
    case SetupRow::Run: return translate(emblemInfos[setup.getEmblem()].description);
    case SetupRow::Humans:
        return countHumans(info.players) == 1 ? translate("Alone, any keys or pad drive your tank.")
                                              : translate("Friends can also press fire to join during play.");
    case SetupRow::Partners: return translate("They guard the base until you give them another order.");
    case SetupRow::PartnerSkill: return translate("How quickly your computer partners react and fire.");
    case SetupRow::Teams: return translate("Two people can share a team, or each lead one.");
    case SetupRow::Help:
        return isCompetitive ? translate("This player cannot hurt their own base.")
                             : translate("Loses no lives and spares the base. Counts as assisted.");
    case SetupRow::Stage: return translate(getStageHelpText(setup));
    case SetupRow::Difficulty:
        if (!isCompetitive)
            return translate(emblemInfos[render::getModeIcon(info.options.difficulty)].description);
        return translate((countHumans(info.players) == info.players.size()
                              ? humanOpponentHelp
                              : botOpponentHelp)[info.options.difficulty]);
    case SetupRow::Rules: return translate(getRulesHelpText(setup));
    }
    std::unreachable();
}

} // namespace tankcity::ui
