#include "tankcity/match/world_diff.hpp"

#include "tankcity/match/json_serializer.hpp"

namespace tankcity::match {

std::vector<FieldDifference> listDifferences(const sim::World& first, const sim::World& second,
                                             std::size_t maxCount) {
    const Json firstJson = toJson(first);
    const Json secondJson = toJson(second);
    std::vector<FieldDifference> differences;
    for (const Json& operation : Json::diff(firstJson, secondJson)) {
        if (differences.size() == maxCount) break;
        const std::string path = operation.at("path");
        const Json::json_pointer pointer{path};
        differences.push_back(
            {path, firstJson.contains(pointer) ? formatJsonValue(firstJson[pointer]) : "nothing",
             operation.contains("value") ? formatJsonValue(operation["value"]) : "nothing"});
    }
    return differences;
}

} // namespace tankcity::match
