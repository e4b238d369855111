#pragma once

#include <editor/core/edits.hpp>
#include <editor/core/run_files.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/folders.hpp>

#include <doctest/doctest.h>

#include <thread>

namespace fulcrum::test {

/// Calls `is_done` until it is, and fails rather than hang.
inline void keep_at(const std::function<bool()>& is_done) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::minutes{3};
    while (!is_done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            FAIL("it never happened");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{1});
    }
}

/// A folder of levels and runs in one space, and the editor's state without its window.
struct Studio {
    explicit Studio(Space level_space) : space(level_space) {}

    std::filesystem::path path(const std::string& name) const { return true_path(scratch.path()) / name; }

    std::filesystem::path write(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories(path(name).parent_path());
        write_file(path(name), text);
        return path(name);
    }

    /// A line of `entities`, with its middle at x and y. In 3D it is 2 m deep.
    std::string box(const std::string& name, const std::string& kind, vec2 at, vec2 size) const {
        const auto text = [&](vec2 v, const char* z) {
            return "[" + std::to_string(v.x) + ", " + std::to_string(v.y) + (is_flat() ? "" : z) + "]";
        };
        return "  " + name + ": {kind: " + kind + ", at: " + text(at, ", 0") +
               ", size: " + text(size, ", 2") + "}\n";
    }

    /// A player at the origin, and these.
    std::filesystem::path write_level(const std::string& name, const std::string& entities) const {
        return write(name, std::string("fulcrum: 1\nspace: ") + (is_flat() ? "2d" : "3d") +
                               "\nentities:\n  hero: {kind: player}\n" + entities);
    }

    /// A floor from x = -2 to `end`, with a goal at 5.
    std::string corridor(float end = 30) const {
        return box("floor", "block", {(end - 2) / 2, -0.5}, {end + 2, 1}) +
               box("exit", "goal", {5, 1}, {1, 2});
    }

    void move(const std::string& entity, vec3 by) {
        workspace.document.apply(editor::move(workspace.document.level(), kinds, {entity}, by));
    }

    bool is_flat() const { return space == Space::two_d; }

    Space space;
    ScratchFolder scratch;
    const Kinds kinds = builtin_kinds();
    editor::Workspace workspace{kinds};
};

}  // namespace fulcrum::test
