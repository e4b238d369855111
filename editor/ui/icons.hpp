#pragma once

/// Glyphs of Font Awesome 4.7, as UTF-8.
namespace fulcrum::editor::icons {

inline constexpr const char* add = "\uf067";
inline constexpr const char* caret = "\uf0d7";
inline constexpr const char* cube = "\uf1b2";
inline constexpr const char* duplicate = "\uf24d";
inline constexpr const char* error = "\uf057";
inline constexpr const char* file = "\uf0f6";
inline constexpr const char* folder = "\uf07b";
inline constexpr const char* folder_up = "\uf148";
inline constexpr const char* frame = "\uf05b";
inline constexpr const char* magnet = "\uf076";
inline constexpr const char* move = "\uf047";
inline constexpr const char* okay = "\uf058";
inline constexpr const char* open = "\uf07c";
inline constexpr const char* play = "\uf04b";
inline constexpr const char* plug = "\uf1e6";
inline constexpr const char* pointer = "\uf245";
inline constexpr const char* redo = "\uf01e";
inline constexpr const char* remove = "\uf00d";
inline constexpr const char* rename = "\uf040";
inline constexpr const char* save = "\uf0c7";
inline constexpr const char* square = "\uf096";
inline constexpr const char* stop = "\uf04d";
inline constexpr const char* trash = "\uf1f8";
inline constexpr const char* undo = "\uf0e2";
inline constexpr const char* warning = "\uf071";

}  // namespace fulcrum::editor::icons
