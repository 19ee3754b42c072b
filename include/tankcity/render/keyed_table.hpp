#pragma once

#include "tankcity/core/enum_array.hpp"

#include <stdexcept>

namespace tankcity::render {

// Returns `rows` indexed by their `id` members, so that the order of an enum need not match that of its
// table. Compilation fails unless the ids are the values 0 to RowCount - 1, once each.
template <class Row, std::size_t RowCount>
consteval auto makeKeyedTable(const Row (&rows)[RowCount]) {
    EnumArray<decltype(Row::id), Row, RowCount> table{};
    std::array<bool, RowCount> isAssigned{};
    for (const Row& row : rows) {
        const auto index = static_cast<std::size_t>(row.id);
        if (index >= RowCount || isAssigned[index]) throw std::logic_error("each id needs exactly one row");
        isAssigned[index] = true;
        table[row.id] = row;
    }
    return table;
}

} // namespace tankcity::render
