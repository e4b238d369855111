#include <editor/core/boxes.hpp>
#include <editor/core/likenesses.hpp>
#include <editor/core/stage.hpp>
#include <fulcrum/level/follow_entities.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/look/playfield.hpp>

#include <algorithm>
#include <map>

namespace fulcrum::editor {

void Stage::update(const Level& level) {
    if (level.space != space_ || level.assets != assets_) {
        space_ = level.space;
        assets_ = level.assets;
        items_.clear();
    }
    expansion_.update(level);
    Likenesses likenesses{kinds_, level.setting()};
    const auto make = [&](std::size_t row) {
        const std::shared_ptr<const Appearance> look = likenesses.appearance(entities()[row]);
        return StageItem{.look = look, .bounds = look->bounds, .drawn_bounds = look->drawn_bounds};
    };
    follow_entities(
        items_, entities(), [](const StageItem& item) { return item.look->entity.get(); }, make);
    find_parents();
    place_items();
    fit_holders();
}

void Stage::find_parents() {
    for (StageItem& item : items_) {
        item.parent = item.look->parent.empty() ? std::nullopt : expansion_.row_of(item.look->parent);
        item.is_dressed = false;
    }
    for (const StageItem& item : items_) {
        if (item.parent && item.look->is_costume && !item.look->is_faint && !item.look->editing.hidden) {
            items_[*item.parent].is_dressed = true;
        }
    }
}

void Stage::place_items() {
    // Each chain of parents is climbed to the first item already placed, and then placed on the way down. One
    // that loops starts from the world's frame.
    enum class Progress : std::uint8_t { unseen, climbed, placed };
    std::vector<Progress> progress(items_.size());
    std::vector<std::size_t> chain;
    for (std::size_t start = 0; start < items_.size(); ++start) {
        for (std::optional<std::size_t> row = start; row && progress[*row] == Progress::unseen;
             row = items_[*row].parent) {
            progress[*row] = Progress::climbed;
            chain.push_back(*row);
        }
        for (; !chain.empty(); chain.pop_back()) {
            StageItem& item = items_[chain.back()];
            Pose pose = item.look->local_pose;
            item.editing = item.look->editing;
            item.lift = item.look->is_character && space_ == Space::two_d ? playfield::characters : 0;
            if (item.parent && progress[*item.parent] == Progress::placed) {
                const StageItem& parent = items_[*item.parent];
                pose = parent.pose * parent.look->seat * pose;
                item.editing = item.editing | parent.editing;
                item.lift = std::max(item.lift, parent.lift);
            }
            if (pose != item.pose) {
                item.pose = pose;
                item.bounds = world_bounds(item.look->bounds, pose);
                item.drawn_bounds = world_bounds(item.look->drawn_bounds, pose);
            }
            progress[chain.back()] = Progress::placed;
        }
    }
}

/// An instance or a group is as large as all that hangs from it.
void Stage::fit_holders() {
    std::map<std::size_t, Aabb> extents;
    for (const StageItem& item : items_) {
        std::optional<std::size_t> row = item.look->is_holder ? std::nullopt : item.parent;
        for (int depth = 0; row && depth < max_parent_depth; ++depth, row = items_[*row].parent) {
            if (items_[*row].look->is_holder) {
                const Aabb box = world_bounds(item.look->extent, inverse(items_[*row].pose) * item.pose);
                Aabb& extent = extents.try_emplace(*row, box).first->second;
                extent = merged(extent, box);
            }
        }
    }
    for (std::size_t row = 0; row < items_.size(); ++row) {
        StageItem& item = items_[row];
        if (!item.look->is_holder) {
            continue;
        }
        const auto found = extents.find(row);
        const Aabb extent = found != extents.end() ? found->second : item.look->own_bounds;
        if (extent.low != item.look->extent.low || extent.high != item.look->extent.high) {
            Appearance fitted = *item.look;
            fitted.extent = extent;
            fitted.bounds = merged(extent, fitted.own_bounds);
            item.bounds = world_bounds(fitted.bounds, item.pose);
            item.look = std::make_shared<const Appearance>(std::move(fitted));
        }
    }
}

const StageItem* Stage::find(std::string_view name) const {
    const std::optional<std::size_t> row = expansion_.row_of(name);
    return row ? &items_[*row] : nullptr;
}

std::optional<Aabb> Stage::extent_of(const Selection& names) const {
    std::optional<Aabb> all;
    const auto add = [&all](const StageItem& item) {
        const Aabb box = world_bounds(item.look->extent, item.pose);
        all = all ? merged(*all, box) : box;
    };
    for (const std::string& name : names) {
        if (const StageItem* item = find(name)) {
            add(*item);
        }
    }
    if (names.empty()) {
        std::for_each(items_.begin(), items_.end(), add);
    }
    return all;
}

}  // namespace fulcrum::editor
