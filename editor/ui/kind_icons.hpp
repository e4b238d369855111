#pragma once

#include <fulcrum/level/schema.hpp>

namespace fulcrum::editor {

namespace icons {
inline constexpr const char* grouping = "\uf247";
inline constexpr const char* hidden = "\uf070";
inline constexpr const char* locked = "\uf023";
inline constexpr const char* shown = "\uf06e";
inline constexpr const char* ungrouping = "\uf248";
inline constexpr const char* unlocked = "\uf09c";
}  // namespace icons

}  // namespace fulcrum::editor
