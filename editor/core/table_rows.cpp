#include <editor/core/table_rows.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

using NamedValue = Value::Map::value_type;

Value::Map map_of(const Value& value) {
    const auto* entries = value.get_if<Value::Map>();
    return entries != nullptr ? *entries : Value::Map{};
}

/// A row's name is exact, and a column's is in any letter case.
Value::Map::iterator find_cell(Value::Map& cells, const std::string& column) {
    return std::ranges::find_if(cells,
                                [&](const NamedValue& it) { return equal_ignoring_case(it.first, column); });
}

std::vector<FieldRow> cells_of(const FieldSpec& table, Value::Map inherited, Value::Map written,
                               Space space) {
    std::vector<FieldRow> cells;
    for (const FieldSpec& column : table.columns) {
        FieldRow& cell = cells.emplace_back(FieldRow{column.name, &column});
        const auto offered = find_cell(inherited, column.name);
        cell.inherited = offered != inherited.end() ? in_space(offered->second, column.type, space)
                                                    : default_value(column, space);
        cell.value = cell.inherited;
        if (const auto own = find_cell(written, column.name); own != written.end()) {
            cell.written = own->second;
            cell.fault = value_fault(own->second, column, space);
            cell.value = cell.fault ? cell.inherited : own->second;
            written.erase(own);
        }
    }
    for (const auto& [name, value] : written) {
        cells.push_back({.name = name, .value = value, .written = value});
    }
    return cells;
}

}  // namespace

std::vector<TableRow> rows_of_table(const FieldRow& field, Space space) {
    Value::Map written = map_of(field.value);
    std::vector<TableRow> rows;
    for (const auto& [name, inherited] : field.offered_rows) {
        const auto own = std::ranges::find(written, name, &NamedValue::first);
        const bool is_written = own != written.end();
        rows.push_back(
            {name, is_written,
             cells_of(*field.spec, map_of(inherited), map_of(is_written ? own->second : Value{}), space)});
        if (is_written) {
            written.erase(own);
        }
    }
    for (const auto& [name, cells] : written) {
        rows.push_back({name, true, cells_of(*field.spec, {}, map_of(cells), space)});
    }
    return rows;
}

Value with_cell(const Value& table, const std::string& row, const std::string& column,
                std::optional<Value> value) {
    Value::Map rows = map_of(with_row(table, row));
    Value& slot = std::ranges::find(rows, row, &NamedValue::first)->second;
    Value::Map cells = map_of(slot);
    const auto cell = find_cell(cells, column);
    if (value && cell != cells.end()) {
        cell->second = std::move(*value);
    } else if (value) {
        cells.emplace_back(column, std::move(*value));
    } else if (cell != cells.end()) {
        cells.erase(cell);
    }
    if (cells.empty()) {
        return without_row(table, row);
    }
    slot = std::move(cells);
    return rows;
}

Value with_row(const Value& table, const std::string& row) {
    Value::Map rows = map_of(table);
    if (std::ranges::count(rows, row, &NamedValue::first) == 0) {
        rows.emplace_back(row, Value::Map{});
    }
    return rows;
}

Value without_row(const Value& table, const std::string& row) {
    Value::Map rows = map_of(table);
    std::erase_if(rows, [&](const NamedValue& it) { return it.first == row; });
    return rows.empty() ? Value{} : Value(std::move(rows));
}

}  // namespace fulcrum::editor
