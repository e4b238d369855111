#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/view/camera.hpp>
#include <support/check.hpp>
#include <support/desktop.hpp>

namespace fulcrum::test {

/// The command that starts the real editor.
Arguments editor_command(Arguments arguments);

/// A field of an entity in a level's file, as flow YAML, or "unset".
std::string saved_field(const std::filesystem::path& file, std::string_view entity, std::string_view field);

/// Works the real editor with mouse and keys on a private display. It finds things, and knows when the editor
/// has caught up, from the editor's `--report`; it never sleeps. What cannot be done throws.
class Designer {
public:
    Designer(Arguments command, Space space, ivec2 screen = {1280, 720});

    Process& editor() { return editor_; }

    // Each returns once the editor shows the outcome.
    void press(const std::string& keys);
    void hold(const std::string& key, bool down);
    void type(const std::string& text);
    void type_line(const std::string& text);
    void point(vec2 pixel);
    void hold_button(bool down);
    void click(vec2 pixel);
    void click(const std::string& widget) { click(pixel_of(widget)); }
    /// Opens the palette's tab for a built-in kind, and clicks the kind.
    void choose_kind(const std::string& kind);
    void drag(vec2 from, vec2 to);
    /// Clicks a field of the inspector, types over it, and presses Enter.
    void enter(const std::string& field, const std::string& text);

    /// Widgets go by names like `palette/crate` and `field/size/0`.
    vec2 pixel_of(const std::string& widget) const;
    vec2 pixel_of(vec3 point) const;
    Camera camera() const;

    /// Empty if the report has no such line.
    std::string reported(const std::string& key) const;
    float number(const std::string& key) const { return numbers(key).at(0); }
    vec3 position(const std::string& entity) const;

    /// Reads the report again and again until the condition holds.
    void wait_until(const std::string& what, const std::function<bool()>& condition);
    void wait_for(const std::string& key, const std::string& value);
    /// Waits for this much more of the game's own time.
    void play_for(float seconds);

    const Desktop& desktop() const { return desktop_; }

private:
    void read_report();
    void settle();
    std::vector<float> numbers(const std::string& key) const;

    Space space_;
    ScratchFolder folder_;
    Desktop desktop_;
    Process editor_;
    std::map<std::string, std::string> report_;
};

}  // namespace fulcrum::test
