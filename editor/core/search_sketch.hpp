#pragma once

#include <editor/core/search_marks.hpp>
#include <editor/core/sketch.hpp>

namespace fulcrum::editor {

namespace search_colors {
inline constexpr Color route = Color::hex(0xffffff);
inline constexpr Color reached = Color::hex(0x35b6ff);
inline constexpr Color trap = Color::hex(0xff5c8a);
inline constexpr Color missed = Color::hex(0xd9a0ff);
inline constexpr Color easy = Color::hex(0x8fe3a8);
inline constexpr Color tight = Color::hex(0xffc14d);
inline constexpr Color very_tight = Color::hex(0xff7b6e);
}  // namespace search_colors

Color finding_color(const SearchFinding& finding);

/// The pixels that a label takes at most, at a scale of 100%.
vec2 label_room(std::string_view label);

/// Labels never overlap: where there is no room for all, the easiest jumps go without. A stale result is
/// faint, and has none.
void sketch_search(const SearchMarks& marks, Space space, bool is_stale, float ui_scale, Sketch& sketch);

}  // namespace fulcrum::editor
