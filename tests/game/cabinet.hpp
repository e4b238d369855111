#pragma once

#include <fulcrum/base/files.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <game/flow.hpp>
#include <support/folders.hpp>

#include <doctest/doctest.h>

#include <algorithm>

namespace fulcrum::test {

using game::Screen;

/// A project of three short levels, a person's folders, and a game with no window to play it in.
struct Cabinet {
    static constexpr std::string_view title = "Trial";

    Cabinet() {
        for (const char* name : {"one", "two", "three"}) {
            write_level(name);
        }
        write_project("[one.yaml, two.yaml, three.yaml]");
    }

    void write_level(const std::string& name, const std::string& goal_fields = "",
                     const std::string& more = "") const {
        write_file(folder.path() / (name + ".yaml"), "fulcrum: 1\nname: " + name + R"(
space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [60, 1]}
  hero: {kind: player, at: [0, 0]}
  exit: {kind: goal, at: [3, 1])" + goal_fields + "}\n" + more);
    }

    void write_project(const std::string& levels) const {
        write_file(folder.path() / "project.yaml",
                   "fulcrum: 1\ntitle: Trial\nvariables: {keys: 1}\nlevels: " + levels + "\n");
    }

    /// Ends the game that is running, if one is.
    void start() {
        flow.reset();
        flow = std::make_unique<game::Flow>(load_project(folder.path(), kinds), kinds, options());
    }

    game::FlowOptions options() {
        return {.folders = folders, .play = {.sound = false}, .complain = [this](const std::string& message) {
                    complaints.push_back(message);
                }};
    }

    void wait(double seconds) const {
        for (long left = std::lround(seconds * 60); left > 0; --left) {
            flow->advance(1.0 / 60);
        }
    }

    void tap(Key key) const {
        flow->handle(KeyEvent{key, true});
        flow->handle(KeyEvent{key, false});
    }

    void tap(PadButton button, int pad = 0) const {
        flow->handle(PadButtonEvent{pad, button, true});
        flow->handle(PadButtonEvent{pad, button, false});
    }

    const game::MenuItem& item(const std::string& label) const {
        const auto& items = flow->page().items;
        const auto found = std::ranges::find(items, label, &game::MenuItem::label);
        INFO(label);
        REQUIRE(found != items.end());
        return *found;
    }

    void click(const std::string& label) const {
        const vec2 place = item(label).patch.centre();
        flow->handle(MouseButtonEvent{MouseButton::left, true, place});
        flow->handle(MouseButtonEvent{MouseButton::left, false, place});
    }

    void finish_level() const {
        flow->handle(KeyEvent{Key::d, true});
        wait(2.5);
        flow->handle(KeyEvent{Key::d, false});
        REQUIRE(flow->screen() == Screen::results);
    }

    std::string focused() const { return flow->page().items.at(flow->menu().focus()).label; }
    std::string level_name() const { return flow->scene()->level().name; }

    static std::filesystem::path own_file(const std::filesystem::path& root, const char* name) {
        const std::filesystem::path own = root / "games" / game::folder_name_for(title);
        std::filesystem::create_directories(own);
        return own / name;
    }

    ScratchFolder folder;
    UserFolders folders{folder.path() / "config", folder.path() / "state"};
    Kinds kinds = builtin_kinds();
    std::vector<std::string> complaints;
    std::unique_ptr<game::Flow> flow;
};

}  // namespace fulcrum::test
