#include "tankcity/ui/stage_report_view.hpp"

#include "tankcity/core/overloaded.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/ui/display_text.hpp"
#include "tankcity/ui/hud_info.hpp"

namespace tankcity::ui {
namespace {

struct AwardText {
    std::string_view name;
    FixedString (*formatValue)(int value);
};

constexpr auto awardTexts = makeEnumArray<match::AwardType, AwardText>({
    {markTranslatable("Top gun"),
     [](int value) { return FixedString{"{}", translatePlural("{} kill", "{} kills", value)}; }},
    {IN_CONTEXT("award", "Sure shot"), [](int value) { return translateFixed("{}% hit", value); }},
    {markTranslatable("Collector"),
     [](int value) { return FixedString{"{}", translatePlural("{} power-up", "{} power-ups", value)}; }},
    {markTranslatable("Untouched"), [](int /*value*/) { return translateFixed("0 deaths"); }},
    {markTranslatable("Guardian"),
     [](int value) { return FixedString{"{}", translatePlural("{} save", "{} saves", value)}; }},
    {markTranslatable("Wrecker"),
     [](int value) { return FixedString{"{}", translatePlural("{} brick", "{} bricks", value)}; }},
    {IN_CONTEXT("award", "Explorer"),
     [](int value) { return FixedString{"{}", translatePlural("{} block", "{} blocks", value)}; }},
    {markTranslatable("Rapid fire"),
     [](int value) { return FixedString{"{}", translatePlural("{} shot", "{} shots", value)}; }},
    {markTranslatable("Raider"),
     [](int value) { return FixedString{"{}", translatePlural("{} base", "{} bases", value)}; }},
    {markTranslatable("Good sport"), [](int /*value*/) { return FixedString{}; }},
});

FixedString getHazardName(sim::Terrain terrain) {
    switch (terrain) {
    case sim::Terrain::Fire: return translateFixed("a forest fire");
    case sim::Terrain::Mine: return translateFixed("a mine");
    case sim::Terrain::Piston: return translateFixed("a piston");
    case sim::Terrain::Bridge:
    case sim::Terrain::BrokenBridge: return translateFixed("a falling bridge");
    case sim::Terrain::ThinIce:
    case sim::Terrain::IceHole: return translateFixed("thin ice");
    default: return translateFixed("deep water");
    }
}

FixedString getAttackerName(const match::DecisiveHit& hit, const render::PlayerLabels& labels) {
    constexpr auto enemyNames = makeEnumArray<sim::EnemyKind, std::string_view>(
        {markTranslatable("a basic tank"), markTranslatable("a fast tank"), markTranslatable("a power tank"),
         markTranslatable("an armour tank"), markTranslatable("a bulldozer"), markTranslatable("a depot"),
         markTranslatable("the boss"), markTranslatable("the boss"), markTranslatable("an amphibian"),
         markTranslatable("an ambusher"), markTranslatable("a torch"), markTranslatable("a plough"),
         markTranslatable("a burrower"), markTranslatable("a minelayer"), markTranslatable("a repairer"),
         markTranslatable("a mortar"), markTranslatable("a turret"), markTranslatable("the boss")});
    static_assert(enemyNames.size() == sim::enemyTraits.size(), "each enemy type needs a name");
    if (hit.terrain) return getHazardName(*hit.terrain);
    if (hit.strike == sim::StrikeKind::Barrel) return translateFixed("an exploding barrel");
    return std::visit(
        Overloaded{[&](sim::EnemyKind kind) { return FixedString{"{}", translate(enemyNames[kind])}; },
                   [&](int playerIndex) { return render::getPlayerName(playerIndex, labels); }},
        hit.attacker);
}

} // namespace

render::PlayerLabels getPlayerLabels(const StageReport& report) {
    render::PlayerLabels labels{getBotFlags(report.setup.matchInfo.players)};
    if (report.online) std::ranges::copy(report.online->names, labels.names.values.begin());
    return labels;
}

std::string getShortPlayerName(const StageReport& report, int playerIndex) {
    constexpr std::size_t maxCodePointCount = 6;
    const render::PlayerLabels labels = getPlayerLabels(report);
    if (labels.names[playerIndex].empty())
        return std::string{render::getPlayerName(playerIndex, labels).toView()};
    return encodeUtf8(decodeUtf8Lossy(labels.names[playerIndex]).substr(0, maxCodePointCount));
}

FixedString getTeamName(const StageReport& report, sim::TeamId team) {
    return render::getTeamName(listPlayerTeams(report.setup.matchInfo.players), team,
                               getPlayerLabels(report));
}

bool hasLocalHuman(const StageReport& report, sim::TeamId team) {
    const match::PlayerSlots& players = report.setup.matchInfo.players;
    return std::ranges::any_of(listHumans(players), [&](int index) {
        return players[index].team == team && !(report.online && report.online->isRemote[index]);
    });
}

std::string formatLossCause(const StageReport& report) {
    const sim::StageResult& result = report.completion.result;
    const std::optional<match::DecisiveHit>& hit = report.summary.decisiveHit;
    if (!hit || (result.round ? result.round->result.isOnTime() : result.winningTeam.has_value())) return {};
    const FixedString attacker = getAttackerName(*hit, getPlayerLabels(report));
    if (hit->ally == sim::AllyKind::Convoy) return translate("The convoy was lost to {}.", attacker.toView());
    if (hit->ally) return translate("The outpost was destroyed by {}.", attacker.toView());
    if (!hit->baseTeam) return translate("The last life was lost to {}.", attacker.toView());
    if (const int* playerIndex = std::get_if<int>(&hit->attacker);
        result.round && playerIndex != nullptr && !hit->terrain && hit->strike != sim::StrikeKind::Barrel &&
        report.setup.matchInfo.players[*playerIndex].team == *hit->baseTeam)
        return translate("{} destroyed their own base.", attacker.toView());
    if (result.round)
        return translate("{} destroyed the base of {}.", attacker.toView(),
                         getTeamName(report, *hit->baseTeam).toView());
    return translate("The base was destroyed by {}.", attacker.toView());
}

void drawAward(DrawList& list, const Rect& rect, match::Award award) {
    const AwardText& text = awardTexts[award.type];
    const FixedString value = text.formatValue(award.value);
    const TextStyle valueStyle{.color = colors::steel, .maxWidth = rect.width - blockSize - 1};
    const int left = rect.getCenter().x - (blockSize + 1 + render::measureFittedText(value, valueStyle)) / 2;
    list.drawSprite(getSprite(SpriteId::Award, static_cast<int>(award.type)), {left, rect.y});
    drawText(list, {left + blockSize + 1, rect.y + 3}, value, valueStyle);
    drawText(list, {rect.getCenter().x, rect.y + blockSize}, translate(text.name),
             {Font::Text, colors::yellow, Align::Center, rect.width});
}

bool canWatchLastSeconds(const StageReport& report) {
    const sim::StageResult& result = report.completion.result;
    return !report.inputLog.empty() && (result.round || !result.winningTeam);
}

ButtonPrompt makeWatchPrompt(const PromptFactory& prompts, const StageReport& report) {
    return canWatchLastSeconds(report)
               ? prompts.makePrompt(UiAction::Secondary, translate("watch the last 10 seconds"))
               : ButtonPrompt{};
}

} // namespace tankcity::ui
