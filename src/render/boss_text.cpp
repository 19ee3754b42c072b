#include "tankcity/render/boss_text.hpp"

#include "tankcity/core/translation.hpp"

namespace tankcity::render {
namespace {

// Untranslated.
struct BossText {
    std::string_view title;
    EnumArray<int, BossInstruction, 3> instructions; // by phase
};

constexpr auto bossTexts = makeEnumArray<sim::BossKind, BossText>({
    {markTranslatable("Siege tank"),
     {{{
         {markTranslatable("Shoot the treads"), markTranslatable("Shoot the treads")},
         {markTranslatable("Shoot the gun"), markTranslatable("Shoot the gun")},
     }}}},
    {markTranslatable("Gunboat"),
     {{{
         {markTranslatable("Shoot both bow guns"), markTranslatable("Shoot its guns")},
         {markTranslatable("Shoot its wheelhouse"), markTranslatable("Shoot the helm")},
     }}}},
    {markTranslatable("Logger"),
     {{{
         {markTranslatable("Shoot its engine from behind"), markTranslatable("Shoot its engine")},
         {markTranslatable("Shoot the saws from the sides"), markTranslatable("Shoot the saws")},
     }}}},
    {markTranslatable("Icebreaker"),
     {{{
         {markTranslatable("Stunned! Shoot its sides"), markTranslatable("Shoot its sides")},
         {markTranslatable("Stunned! Shoot both ends"), markTranslatable("Shoot both ends")},
     }}}},
    {markTranslatable("Scorpion"),
     {{{
         {markTranslatable("Shoot both claws"), markTranslatable("Shoot the claws")},
         {markTranslatable("Shoot its tail from behind"), markTranslatable("Shoot the tail")},
     }}}},
    {markTranslatable("Factory"),
     {{{
         {markTranslatable("Shoot all three doors"), markTranslatable("Shoot the doors")},
         {markTranslatable("Shoot both chimneys"), markTranslatable("Shoot chimneys")},
     }}}},
    {markTranslatable("Citadel"),
     {{{
         {markTranslatable("Shoot the four towers"), markTranslatable("Shoot the towers")},
         {markTranslatable("Shoot the side batteries"), markTranslatable("Shoot batteries")},
         {markTranslatable("Shoot the front gate"), markTranslatable("Shoot the gate")},
     }}}},
});
static_assert(bossTexts.size() == sim::bossDefinitions.size(), "each boss needs a row");

} // namespace

std::string_view getBossTitle(sim::BossKind kind) {
    return translate(bossTexts[kind].title);
}

BossInstruction getBossInstruction(const sim::Boss& boss) {
    if (boss.getPhase().movement == sim::BossMovement::Charge && !boss.isStunned())
        return {translate("Lure it into steel"), translate("Lure into steel")};
    const BossInstruction& instruction = bossTexts[boss.getKind()].instructions[boss.getPhaseIndex()];
    return {translate(instruction.text), translate(instruction.shortText)};
}

} // namespace tankcity::render
