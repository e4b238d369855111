#pragma once

#include <editor/core/field_rows.hpp>

// The value of a field of type `table`: a map from names to maps of cells.

namespace fulcrum::editor {

struct TableRow {
    std::string name;
    bool is_written = false;
    /// One for each column. With no columns, one with no spec for each cell that is written.
    std::vector<FieldRow> cells;
};

/// The rows that the kind offers, and then any others that are written.
std::vector<TableRow> rows_of_table(const FieldRow& field, Space space);

/// With no value, the cell goes, and so does a row that it leaves empty.
Value with_cell(const Value& table, const std::string& row, const std::string& column,
                std::optional<Value> value);

Value with_row(const Value& table, const std::string& row);
/// None once the last row has gone.
Value without_row(const Value& table, const std::string& row);

}  // namespace fulcrum::editor
