#pragma once

#include <editor/core/field_edits.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/sim/handles.hpp>

#include <map>

namespace fulcrum::editor {

/// None unless its kind is known and every field suits its type. It may have other mistakes.
std::optional<Fields> fields_of(const Workspace& workspace, const Entity& entity);

Handles handles_of(const Workspace& workspace, const Fields& fields);

Appearance look_of(const Workspace& workspace, const Entity& entity);

/// As a file would write it, tidied, with each angle above -180 and up to 180.
Value rotation_value(quat rotation, Space space);

/// The frame that its `at` is given in.
inline Pose parent_frame(const StageItem& item) {
    return item.pose * inverse(item.look->local_pose);
}

/// The fields that a drag has changed so far. Its items are as they stood when the drag began.
class Draft {
public:
    explicit Draft(Workspace& workspace) : workspace_(workspace) {}

    /// Brings the numbers into the field's range. One that has not changed stays exactly as it was written,
    /// and a field in which none has is not written at all.
    void write(const StageItem& item, const std::string& field, const Value& value);
    void write(const StageItem& item, const std::string& field, vec3 vector);
    void reset(const StageItem& item, const std::string& field);

    /// With all that has been written to it.
    Entity edited(const StageItem& item) const;

    /// Shows it as the document's gesture. If it would give a sound entity a mistake, it leaves what was last
    /// shown, and returns the cause.
    std::optional<std::string> preview(std::string label);

private:
    Entity& working_copy(const StageItem& item);

    struct Copy {
        Entity entity;
        bool was_sound = false;
    };

    Workspace& workspace_;
    std::vector<FieldEdit> edits_;
    std::map<std::string, Copy> copies_;
};

}  // namespace fulcrum::editor
