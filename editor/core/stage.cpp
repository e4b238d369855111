#include <editor/core/boxes.hpp>
#include <editor/core/stage.hpp>

namespace fulcrum::editor {

void Stage::update(const Level& level) {
    if (level.space != space_ || level.assets != assets_) {
        space_ = level.space;
        assets_ = level.assets;
        items_.clear();
    }
    replace_items(level);
    index_by_name_.clear();
    for (std::size_t index = 0; index < items_.size(); ++index) {
        index_by_name_.try_emplace(items_[index].name(), index);
    }
    place_items();
}

void Stage::replace_items(const Level& level) {
    // Most edits leave most entities in their rows. Only those that changed rows need looking up.
    const auto stayed = [&](std::size_t row) {
        return row < items_.size() && row < level.entities.size() &&
               items_[row].look->entity == level.entities[row];
    };
    std::unordered_map<const Entity*, std::shared_ptr<const Appearance>> displaced;
    for (std::size_t row = 0; row < items_.size(); ++row) {
        if (!stayed(row)) {
            displaced.emplace(items_[row].look->entity.get(), items_[row].look);
        }
    }

    std::vector<StageItem> items;
    items.reserve(level.entities.size());
    for (const auto& entity : level.entities) {
        if (stayed(items.size())) {
            items.push_back(std::move(items_[items.size()]));
        } else if (const auto known = displaced.find(entity.get()); known != displaced.end()) {
            items.push_back({known->second});
        } else {
            items.push_back(
                {std::make_shared<const Appearance>(appearance_of(entity, kinds_, level.setting()))});
        }
    }
    items_ = std::move(items);
}

void Stage::place_items() {
    // Each chain of parents is climbed to the first item already reached, and then placed on the way down.
    // That ends a loop too.
    std::vector<bool> reached(items_.size());
    std::vector<std::size_t> chain;
    for (std::size_t start = 0; start < items_.size(); ++start) {
        Pose frame;
        for (std::size_t index = start;;) {
            if (reached[index]) {
                frame = items_[index].pose * items_[index].look->seat;
                break;
            }
            reached[index] = true;
            items_[index].pose = {};
            chain.push_back(index);
            const std::string_view parent_name = parent_of(*items_[index].look->entity);
            const auto parent = parent_name.empty() ? index_by_name_.end() : index_by_name_.find(parent_name);
            if (parent == index_by_name_.end()) {
                break;
            }
            index = parent->second;
        }
        for (; !chain.empty(); chain.pop_back()) {
            StageItem& item = items_[chain.back()];
            item.pose = frame * item.look->local_pose;
            item.bounds = world_bounds(item.look->bounds, item.pose);
            frame = item.pose * item.look->seat;
        }
    }
}

const StageItem* Stage::find(std::string_view name) const {
    const auto found = index_by_name_.find(name);
    return found != index_by_name_.end() ? &items_[found->second] : nullptr;
}

std::optional<Aabb> Stage::extent_of(const Selection& names) const {
    std::optional<Aabb> all;
    for (const StageItem& item : items_) {
        if (names.empty() || names.contains(item.name())) {
            const Aabb box = world_bounds(item.look->extent, item.pose);
            all = all ? merged(*all, box) : box;
        }
    }
    return all;
}

void Stage::draw(DrawList& list) const {
    for (const StageItem& item : items_) {
        list.append(item.look->body, item.pose);
        list.append(item.look->guides, item.pose);
    }
}

}  // namespace fulcrum::editor
