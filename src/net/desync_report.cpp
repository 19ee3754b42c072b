#include "tankcity/net/desync_report.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/match/world_diff.hpp"
#include "tankcity/net/online_session.hpp"

namespace tankcity::net {

std::string formatDesyncReport(const sim::World& damagedWorld, const sim::World& correctWorld,
                               std::string_view levelName) {
    constexpr std::size_t maxFieldCount = 40;
    std::string report = formatText("Tank City {} healed a desync at tick {} of \"{}\".\n",
                                    getLocalVersion().release, correctWorld.tick, levelName);
    const auto differences = match::listDifferences(damagedWorld, correctWorld, maxFieldCount);
    for (const match::FieldDifference& field : differences)
        report += formatText("{} was {} here, expected {}\n", field.path, field.first, field.second);
    if (differences.empty())
        report += "No field differed at that tick: the fault was the host's, or had passed.\n";
    return report;
}

} // namespace tankcity::net
