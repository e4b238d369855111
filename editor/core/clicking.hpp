#pragma once

#include <editor/core/stage.hpp>

namespace fulcrum::editor {

/// Says what a click on an item selects: the outermost group or prefab instance round it that the selection
/// is not already inside, or else the item itself.
class Wholes {
public:
    Wholes(const Stage& stage, const Selection& selection);

    const std::string& of(const StageItem& item) const;
    /// For a double click: one level further in.
    const std::string& inside(const StageItem& item) const;

private:
    /// From the outermost whole that has not been entered down to the item.
    std::vector<const StageItem*> nest_of(const StageItem& item) const;

    const Stage& stage_;
    Selection entered_;
};

/// Whether it is selected, or is a part of a group or an instance that is.
bool is_selected_part(const Stage& stage, const Selection& selection, const StageItem& item);

/// What a tool moves, turns or scales: those that are not locked and hang from none of the others.
std::vector<StageItem> movable_items(const Stage& stage, const Selection& selection);

/// These, and all that hangs from them.
Selection with_carried(const Stage& stage, const std::vector<StageItem>& items);

Selection item_names(const std::vector<StageItem>& items);

}  // namespace fulcrum::editor
