#include <editor/core/editing_state.hpp>
#include <editor/core/field_rows.hpp>

namespace fulcrum::editor {

EditingState own_editing_state(const Entity& entity) {
    const Value* editing = entity.find("editing");
    return editing != nullptr ? EditingState{holds(*editing, "hidden"), holds(*editing, "locked")}
                              : EditingState{};
}

}  // namespace fulcrum::editor
