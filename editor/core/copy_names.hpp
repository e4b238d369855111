#pragma once

#include <fulcrum/level/level.hpp>

#include <map>
#include <unordered_set>

namespace fulcrum::editor {

/// Free names for many copies at once, at the cost of one pass over the level.
class CopyNames {
public:
    explicit CopyNames(const Level& level) {
        taken_.reserve(level.entities.size());
        for (const auto& entity : level.entities) {
            taken_.insert(entity->name);
        }
    }

    /// Takes this very name, if it is free.
    bool take(const std::string& name) { return taken_.insert(name).second; }

    /// Takes the name with the next free number at its end.
    std::string next(const std::string& original) {
        const std::string stem = original.substr(0, original.find_last_not_of("0123456789") + 1);
        int& number = last_numbers_.try_emplace(stem, 1).first->second;
        std::string name;
        do {
            name = stem + std::to_string(++number);
        } while (!take(name));
        return name;
    }

private:
    std::unordered_set<std::string> taken_;
    std::map<std::string, int> last_numbers_;
};

}  // namespace fulcrum::editor
