#pragma once

#include <editor/core/appearance.hpp>

#include <unordered_map>

namespace fulcrum::editor {

/// Makes the appearances of many entities. Those that differ only in their name, their place and their wires
/// share one drawing, as most of a large level's do.
class Likenesses {
public:
    Likenesses(const Kinds& kinds, Setting setting) : kinds_(kinds), setting_(setting) {}

    std::shared_ptr<const Appearance> appearance(const std::shared_ptr<const Entity>& entity);

private:
    const Kinds& kinds_;
    Setting setting_;
    std::unordered_multimap<std::uint64_t, std::shared_ptr<const Appearance>> originals_;
};

}  // namespace fulcrum::editor
