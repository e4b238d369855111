#pragma once

#include <editor/core/field_rows.hpp>
#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// The widgets for one field's value, whatever its type, filling the width that is left.
class FieldEditor {
public:
    /// `owner` is the entity's name, and `search` the text in an open list's search box.
    FieldEditor(App& app, const std::string& owner, const FieldRow& row, std::string& search)
        : app_(app), owner_(owner), row_(row), spec_(*row.spec), search_(search) {}

    /// The new value, in a frame in which the user changes it.
    std::optional<Value> draw();

private:
    std::optional<Value> flag(bool on);
    std::optional<Value> number(double value, double low, double high, std::string_view part = {});
    /// A row of numbers, `width` wide in all.
    std::optional<Value> numbers(Value::List values, float width);
    std::optional<Value> free_text();
    std::optional<Value> name();
    std::optional<Value> names();
    std::optional<Value> choices();
    std::optional<Value> range();
    std::optional<Value> color();
    std::optional<Value> input();
    std::optional<Value> rows_of_numbers();

    /// A tick box that gives a field whose default is none a first value, or takes it away.
    std::optional<Value> optional_switch(Value first);
    /// What a field that holds names may hold.
    std::vector<std::string> name_options() const;
    Value::List with_new_row(Value::List rows) const;

    App& app_;
    const std::string& owner_;
    const FieldRow& row_;
    const FieldSpec& spec_;
    std::string& search_;
};

/// Whether the field's widgets need the whole width of the inspector, under its name.
bool needs_full_width(FieldType type);

}  // namespace fulcrum::editor
