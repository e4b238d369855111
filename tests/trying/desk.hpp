#pragma once

#include <editor/core/edits.hpp>
#include <editor/core/trying.hpp>

#include <stage/stage.hpp>

namespace fulcrum::test {

/// A stage's level, open in the editor.
struct Desk {
    explicit Desk(Stage& stage) : workspace(stage.kinds()) {
        workspace.start_new(stage.level().space);
        workspace.document.reset(stage.level());
    }

    const Simulation& sim() const { return trying.session()->simulation(); }
    vec3 hero() const { return sim().pose(sim().find("hero")).position; }

    void edit(std::string_view entity, std::string_view field, Value value) {
        workspace.document.apply(
            editor::set_field(workspace.document.level(), entity, field, std::move(value)));
    }

    void wait(int frames) {
        for (int frame = 0; frame < frames; ++frame) {
            trying.advance(1.0 / 60);
        }
    }

    editor::Workspace workspace;
    editor::Trying trying{workspace, false};
};

/// A cursor over a point: side on in 2D, and from above in 3D.
inline Ray cursor_over(const Stage& stage, vec3 point) {
    return stage.flat() ? Ray{point + z_axis * 50.0F, -z_axis, 100}
                        : Ray{point + y_axis * 50.0F, -y_axis, 100};
}

inline void on_both_desks(const std::function<void(Stage&)>& scene) {
    in_both_spaces(scene, {60});
}

}  // namespace fulcrum::test
