#pragma once

#include "tankcity/core/format.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/sim/validation.hpp"

#include <optional>
#include <string>
#include <utility>

// Builds the errors of validation.cpp and mission_validation.cpp.
namespace tankcity::sim {

using OptionalError = std::optional<ValidationError>;

ValidationError makeError(std::string field, const auto& value, std::string expected) {
    return {std::move(field), formatText("{}", value), std::move(expected)};
}

inline ValidationError prependPath(std::string_view parentPath, ValidationError error) {
    error.field.insert(0, parentPath);
    return error;
}

inline std::string formatPoint(Point point) {
    return formatText("({}, {})", point.x, point.y);
}

inline std::string formatCell(Cell cell) {
    return formatPoint({cell.column, cell.row});
}

inline std::string formatListSize(int size) {
    return formatText("a list of {}", size);
}

inline std::string formatMapSize(const TileMap& map) {
    return formatText("{}x{} cells", map.getColumnCount(), map.getRowCount());
}

inline std::string formatTankId(TankId id) {
    return formatText("{}/{}", toString(id.side), id.index);
}

// Calls validate(entity) for each of `entities`, which is stored as the list at `path`.
OptionalError validateList(std::string_view path, const auto& entities, auto validate) {
    int index = 0;
    for (const auto& entity : entities) {
        if (const OptionalError error = validate(entity))
            return prependPath(formatText("{}/{}", path, index), *error);
        ++index;
    }
    return std::nullopt;
}

} // namespace tankcity::sim
