#pragma once

#include "picture.hpp"
#include "process.hpp"

namespace fulcrum::test {

/// A private X display with no window manager, driven through xdotool. Declare it before the programs on it.
/// What cannot be done throws std::runtime_error.
class Desktop {
public:
    explicit Desktop(int width = 1280, int height = 720);

    /// What a program needs to run here, with no sound and a home folder of its own, and then `changes`.
    Environment environment(Environment changes = {}) const;

    Process start(const Arguments& arguments, const Environment& changes = {}) const;

    /// Waits for the program to show a window whose title matches a regular expression. Puts it at (0, 0), so
    /// that its pixels are the screen's, and gives it the keyboard. Returns its id, for xdotool.
    std::string focus_window(Process& program, const std::string& title) const;

    /// Returns what it prints.
    std::string xdotool(Arguments arguments) const;

    /// Keys go by their X names: "space", "Escape", "ctrl+s".
    void press(const std::string& keys) const;
    void hold(const std::string& key, bool down) const;
    void type(const std::string& text) const;

    /// Button 1 is the left, 2 the middle and 3 the right; 4 and 5 turn the wheel.
    void move_mouse(int x, int y) const;
    void click(int x, int y, int button = 1) const;
    void hold_button(int button, bool down) const;

    Picture screenshot() const;

private:
    ScratchFolder folder_;
    Process server_;
    std::string display_;
};

}  // namespace fulcrum::test
