#pragma once

#include <editor/ui/app.hpp>
#include <fulcrum/base/system.hpp>
#include <fulcrum/level/settings_file.hpp>

#include <chrono>

namespace fulcrum::editor {

/// What goes on between frames: autosave, watching the disk, and keeping the settings. Only this brings the
/// editor to the user's own folders.
class Housekeeping {
public:
    /// Loads the settings, and turns autosave on. The app must outlive it.
    Housekeeping(App& app, const UserFolders& folders);

    /// As the user last left it, or else this.
    ivec2 window_size(ivec2 usual) const;

    void between_frames(ivec2 window_size);

    /// Writes all that is waiting, and says on the terminal what has become of unsaved work.
    void finish();

private:
    void save_settings();

    App& app_;
    std::optional<SettingsFile> settings_file_;
    bool has_told_of_settings_ = false;
    std::optional<ivec2> last_window_size_;
    std::chrono::steady_clock::time_point next_look_;
    std::chrono::steady_clock::time_point next_save_;
};

inline constexpr ivec2 smallest_window{640, 400};
inline constexpr ivec2 largest_window{8192, 8192};

}  // namespace fulcrum::editor
