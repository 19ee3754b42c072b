#include "tankcity/level/generator/expedition_regions.hpp"

#include "region_info.hpp"

namespace tankcity::level {

const generator::RegionInfo& generator::getRegionInfo(Region region) {
    static constexpr EnumArray<Region, const RegionInfo*, regionCount> regionInfos{
        {{&townRegion, &riverRegion, &forestRegion, &winterRegion, &desertRegion, &foundryRegion,
          &fortressRegion}}};
    return *regionInfos[region];
}

Region getExpeditionRegion(Seed runSeed, int actNumber) {
    assert(1 <= actNumber && actNumber <= actCount);
    using enum Region;
    static constexpr EnumArray<int, std::array<Region, 3>, actCount> candidatesByAct{
        {{{Town, River, Forest}, {Forest, Winter, Desert}, {Desert, Foundry, Fortress}}}};
    generator::GeneratorRandom random{Random::mixBits(runSeed)};
    Region region = random.pickFrom(candidatesByAct[0]);
    for (int actIndex = 1; actIndex < actNumber; ++actIndex) {
        const std::span<const Region> candidates = candidatesByAct[actIndex];
        region = random.pickFrom(candidates.subspan(candidates.front() == region ? 1 : 0));
    }
    return region;
}

} // namespace tankcity::level
