#pragma once

#include <editor/core/inspection.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/view/picture_textures.hpp>

namespace fulcrum::editor {

/// What outlasts a frame of the fields: the one list that is dropped down, and their pictures.
struct ListMemory {
    std::string search;
    std::vector<std::string> options;
    PictureTextures thumbnails;
};

struct FieldContext {
    App& app;
    const Inspection& inspection;
    ListMemory& list;
    std::string prefix;  ///< Of the names that widgets are reported under: `bones/head/` in a table.
};

/// The widgets for one field's value, whatever its type, filling the width that is left.
class FieldEditor {
public:
    FieldEditor(const FieldContext& context, const FieldRow& row)
        : context_(context), app_(context.app), row_(row), spec_(*row.spec),
          name_(context.prefix + row.name) {}

    /// The edit, in a frame in which the user makes one.
    std::optional<RowEdit> draw();

private:
    std::optional<Value> widgets();
    /// For values that differ too much to be shown together: a button that gives them all the first one's.
    std::optional<Value> make_alike();

    // In field_editor.cpp.
    std::optional<Value> flag(bool on, bool mixed, std::string_view part = {});
    std::optional<Value> number(double value, bool mixed, std::string_view part = {});
    /// A row of numbers, `width` wide in all.
    std::optional<Value> numbers(Value::List values, float width);
    std::optional<Value> range();
    std::optional<Value> color();
    std::optional<Value> rows_of_numbers();
    /// A tick box that gives a field whose default is none a first value, or takes it away.
    std::optional<Value> optional_switch(Value first);
    Value::List with_new_row(Value::List rows) const;

    // In field_editor_words.cpp.
    std::optional<Value> free_text();
    std::optional<Value> lines();
    std::optional<Value> name();
    std::optional<Value> names();
    std::optional<Value> choices();
    std::optional<Value> input();
    std::optional<Value> table();
    /// Of the image that a file field names, if it is one that can be read.
    void thumbnail(const std::string& path);
    /// What a field that holds names may hold.
    std::vector<std::string> name_options() const;
    /// `choose`, asking for the options only as the list opens.
    std::optional<std::string> drop_down(Chooser chooser);

    /// The value as a T, or an empty T if it is something else, such as none.
    template <typename T>
    static T as(const Value& value) {
        const T* held = value.get_if<T>();
        return held != nullptr ? *held : T{};
    }

    static float width_left();
    /// What is left once a row's remove button has its share.
    static float width_beside_button();
    static void beside();

    const FieldContext& context_;
    App& app_;
    const FieldRow& row_;
    const FieldSpec& spec_;
    std::string name_;
    std::optional<int> part_;  ///< Which of a row of numbers changed.
};

}  // namespace fulcrum::editor
