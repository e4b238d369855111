#pragma once

#include <fulcrum/level/assets.hpp>

#include <string>
#include <vector>

namespace fulcrum::editor {

/// The files under the root that have one of these endings, sorted, as the level would write their paths.
/// Hidden folders are left out. In a very large tree only the shallower folders are searched.
std::vector<std::string> asset_paths(const Assets& assets, const std::vector<std::string>& endings);

}  // namespace fulcrum::editor
