#include <CLI/CLI.hpp>
#include <editor/core/recent_files.hpp>
#include <editor/ui/editor_window.hpp>
#include <editor/ui/shortcuts.hpp>
#include <fulcrum/base/version.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/programs/editor.hpp>
#include <fulcrum/view/display_check.hpp>

#include <fmt/core.h>

#include <charconv>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;
using editor::largest_window;
using editor::smallest_window;

constexpr int status_unusable = 2;
constexpr int status_after_signal = 128;
constexpr ivec2 usual_window{1280, 720};

struct Options {
    std::string level;
    std::string new_space;
    std::string size;
    std::vector<std::string> selected;
    std::string screenshot;
    std::string report;
    bool shortcuts = false;
};

void describe_options(CLI::App& line, Options& options) {
    line.add_option("LEVEL", options.level, "The level to open; with none, the start screen");
    line.add_option("--new", options.new_space, "Start an empty level, to be saved as LEVEL if that is given")
        ->transform(CLI::IsMember({"2d", "3d"}, CLI::ignore_case));
    line.add_option("--size", options.size, "The window's size in pixels; else as it was left, or 1280x720")
        ->type_name("WxH");
    line.add_option("--select", options.selected, "Start with this entity selected; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    line.add_option("--screenshot", options.screenshot, "Write the window as a PNG, and exit")
        ->type_name("FILE");
    line.add_option("--report", options.report, "Keep writing what is where on screen, for scripts and tests")
        ->type_name("FILE");
    line.set_version_flag("--version", "fulcrum-editor " + std::string(version()));
    line.add_flag("--shortcuts", options.shortcuts, "Print every command and its keys as Markdown, and exit");
}

ivec2 window_size(const std::string& text) {
    const char* end = text.data() + text.size();
    ivec2 size{0};
    const char* next = std::from_chars(text.data(), end, size.x).ptr;
    const bool whole = next != end && *next == 'x' && std::from_chars(next + 1, end, size.y).ptr == end;
    if (!whole || size != glm::clamp(size, smallest_window, largest_window)) {
        throw std::runtime_error(fmt::format("--size must be WxH, from {}x{} to {}x{}, not {}",
                                             smallest_window.x, smallest_window.y, largest_window.x,
                                             largest_window.y, text));
    }
    return size;
}

void start_level(const Options& options, editor::App& app) {
    editor::Workspace& workspace = app.workspace;
    std::error_code unreadable;
    if (options.new_space.empty() && options.level.empty()) {
        app.on_start_screen = true;
        app.has_level = false;
    } else if (options.new_space.empty()) {
        app.files.open_at_once(options.level);
    } else if (fs::exists(options.level, unreadable)) {
        throw FileError(
            {{.file = options.level, .cause = "the file exists already; leave out --new to open it"}});
    } else {
        workspace.start_new(options.new_space == "2d" ? Space::two_d : Space::three_d, options.level);
    }

    for (const std::string& name : options.selected) {
        if (workspace.document.level().find(name) == nullptr) {
            throw std::runtime_error(fmt::format("--select: the level has no entity called {}", name));
        }
    }
    workspace.document.select({options.selected.begin(), options.selected.end()});
}

/// Returns the exit status.
int edit(const Options& options, const Kinds& kinds) {
    const ivec2 size = options.size.empty() ? usual_window : window_size(options.size);
    protect_work(options.screenshot, Written::other);
    protect_work(options.report, Written::other);
    editor::App app(kinds, options.report);
    start_level(options, app);
    if (!options.screenshot.empty()) {
        editor::EditorWindow(app, size).save_screenshot(options.screenshot);
        return 0;
    }

    // An editor that cannot start leaves the user's folders alone.
    const auto display = require_display();
    editor::Housekeeping housekeeping(app, user_folders());
    if (!options.level.empty() && options.new_space.empty()) {
        editor::add_recent_file(app.settings, options.level);
    }
    editor::EditorWindow window(app, options.size.empty() ? housekeeping.window_size(size) : size);
    catch_stop_signals();
    try {
        window.run(housekeeping);
    } catch (const std::exception&) {
        housekeeping.finish();
        throw;
    }
    housekeeping.finish();
    return stop_signal() != 0 ? status_after_signal + stop_signal() : 0;
}

}  // namespace

int run_editor(int argc, char** argv, const Kinds& kinds) {
    CLI::App line{"Builds levels in 2D and 3D, and plays them.", "fulcrum-editor"};
    Options options;
    describe_options(line, options);
    try {
        line.parse(argc, argv);
        if (options.shortcuts) {
            fmt::print("{}", editor::shortcuts_page());
            return 0;
        }
        return edit(options, kinds);
    } catch (const CLI::ParseError& error) {
        return line.exit(error) == 0 ? 0 : status_unusable;
    } catch (const FileError& error) {
        fmt::print(stderr, "{}\n", error.what());
    } catch (const std::exception& error) {
        fmt::print(stderr, "error: {}\n", error.what());
    }
    return status_unusable;
}

}  // namespace fulcrum
