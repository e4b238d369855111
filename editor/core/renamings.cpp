#include <editor/core/renamings.hpp>

namespace fulcrum::editor {

void Renamings::follow(const Level& level) {
    // A renaming changes one name, and leaves every entity in its row.
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; before_.size() == level.entities.size() && row < before_.size(); ++row) {
        if (before_[row] != level.entities[row] && before_[row]->name != level.entities[row]->name) {
            rows.push_back(row);
        }
    }
    if (rows.size() == 1 && before_[rows[0]]->kind == level.entities[rows[0]]->kind) {
        const std::string& from = before_[rows[0]]->name;
        const std::string& to = level.entities[rows[0]]->name;
        for (auto& [old, present] : names_) {
            if (present == from) {
                present = to;
            }
        }
        names_[from] = to;
    }
    std::erase_if(names_, [&level](const auto& names) {
        return level.find(names.first) != nullptr || level.find(names.second) == nullptr;
    });
    before_ = level.entities;
}

}  // namespace fulcrum::editor
