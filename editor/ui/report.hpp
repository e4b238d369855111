#pragma once

#include <fulcrum/view/camera.hpp>

#include <filesystem>
#include <string>
#include <string_view>

namespace fulcrum::editor {

/// What `--report FILE` writes, so that a script can find things on screen and wait for the editor: one
/// `key<TAB>value` a line, replaced as a whole. With no file it does nothing.
class Report {
public:
    explicit Report(std::filesystem::path file) : file_(std::move(file)) {}

    bool wanted() const { return !file_.empty(); }

    void begin_frame() { frame_.clear(); }
    void add(std::string_view key, std::string_view value);
    void add(std::string_view key, std::initializer_list<float> numbers);
    void add_camera(const Camera& camera, const PixelRect& area);
    /// The centre of the last widget as `widget/GROUP/NAME`, if it can be seen.
    void add_widget(std::string_view group, std::string_view name);

    /// Writes the last frame's lines, after each look at the window's events. `settled` says that the frame
    /// shows the outcome of all of them. Throws FileError.
    void write(bool settled);

private:
    std::filesystem::path file_;
    std::string frame_;
    long polls_ = 0;
};

}  // namespace fulcrum::editor
