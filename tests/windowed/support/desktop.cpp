#include "desktop.hpp"

#include <fstream>
#include <stdexcept>

namespace fulcrum::test {

namespace {

std::string first_line(const std::string& text) {
    return text.substr(0, text.find('\n'));
}

/// The header of an XWD file is a row of big-endian words, of which these matter here.
enum class XwdWord { header_size = 0, width = 4, height = 5, color_count = 19 };

int read_word(std::istream& file, XwdWord word) {
    constexpr int word_size = 4;
    file.seekg(static_cast<std::streamoff>(word) * word_size);
    unsigned value = 0;
    for (int byte = 0; byte < word_size; ++byte) {
        value = value << 8U | static_cast<unsigned>(file.get());
    }
    return static_cast<int>(value);
}

}  // namespace

// Without -noreset the server would restart each time that its last client, often xdotool, had gone.
Desktop::Desktop(int width, int height)
    : server_{{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir", folder_.path().string(),
               "-screen", "0", std::to_string(width) + "x" + std::to_string(height) + "x24"}} {
    if (!server_.prints("\n")) {
        throw std::runtime_error("Xvfb did not start: " + server_.errors());
    }
    display_ = ":" + first_line(server_.output());
}

Environment Desktop::environment(Environment changes) const {
    // Mesa and OpenAL keep memory until the process ends, which LeakSanitizer would report.
    changes.insert({{"DISPLAY", display_},
                    {"WAYLAND_DISPLAY", ""},
                    {"ALSOFT_DRIVERS", "null"},
                    {"ASAN_OPTIONS", "detect_leaks=0"},
                    {"LSAN_OPTIONS", "detect_leaks=0"},
                    {"HOME", folder_.path().string()},
                    {"XDG_CONFIG_HOME", ""},
                    {"XDG_DATA_HOME", ""},
                    {"XDG_STATE_HOME", ""}});
    return changes;
}

Process Desktop::start(const Arguments& arguments, const Environment& changes) const {
    return Process{arguments, environment(changes)};
}

std::string Desktop::focus_window(Process& program, const std::string& title) const {
    std::string window;
    const bool settled = eventually([&] {
        Process search = start({"xdotool", "search", "--onlyvisible", "--name", title});
        search.wait();
        window = first_line(search.output());
        return !window.empty() || !program.running();
    });
    if (!settled || window.empty()) {
        throw std::runtime_error("no window called " + title + " appeared: " + program.errors());
    }
    xdotool({"windowmove", window, "0", "0", "windowfocus", "--sync", window});
    return window;
}

std::string Desktop::xdotool(Arguments arguments) const {
    arguments.insert(arguments.begin(), "xdotool");
    Process tool = start(arguments);
    if (tool.wait() != 0) {
        throw std::runtime_error("xdotool failed: " + tool.errors());
    }
    return tool.output();
}

void Desktop::press(const std::string& keys) const {
    xdotool({"key", keys});
}

void Desktop::hold(const std::string& key, bool down) const {
    xdotool({down ? "keydown" : "keyup", key});
}

void Desktop::type(const std::string& text) const {
    xdotool({"type", "--", text});
}

void Desktop::move_mouse(int x, int y) const {
    xdotool({"mousemove", std::to_string(x), std::to_string(y)});
}

void Desktop::click(int x, int y, int button) const {
    move_mouse(x, y);
    xdotool({"click", std::to_string(button)});
}

void Desktop::hold_button(int button, bool down) const {
    xdotool({down ? "mousedown" : "mouseup", std::to_string(button)});
}

Picture Desktop::screenshot() const {
    // Xvfb keeps its screen in this file: a header, a colour table, then 32 bits for each pixel.
    constexpr int color_size = 12;
    std::ifstream file{folder_.path() / "Xvfb_screen0", std::ios::binary};
    Picture picture{.width = read_word(file, XwdWord::width), .height = read_word(file, XwdWord::height)};
    file.seekg(read_word(file, XwdWord::header_size) + read_word(file, XwdWord::color_count) * color_size);
    picture.pixels.resize(static_cast<std::size_t>(picture.width) * picture.height);
    file.read(reinterpret_cast<char*>(picture.pixels.data()),
              static_cast<std::streamsize>(picture.pixels.size() * sizeof(std::uint32_t)));
    if (!file) {
        throw std::runtime_error("cannot read the screen of Xvfb");
    }
    for (std::uint32_t& pixel : picture.pixels) {
        pixel &= 0xffffffU;
    }
    return picture;
}

}  // namespace fulcrum::test
