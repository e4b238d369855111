#include <editor/ui/editor_window.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <bench/levels/costs.hpp>
#include <bench/levels/timing.hpp>
#include <epoxy/gl.h>

#include <cmath>
#include <utility>

namespace fulcrum::bench {
namespace {

/// While it lives, the renderer submits everything and the driver draws nothing.
class WithoutDrawing {
public:
    WithoutDrawing()
        : instanced_(std::exchange(epoxy_glDrawArraysInstanced, [](GLenum, GLint, GLsizei, GLsizei) {})),
          arrays_(std::exchange(epoxy_glDrawArrays, [](GLenum, GLint, GLsizei) {})),
          elements_(std::exchange(epoxy_glDrawElements, [](GLenum, GLsizei, GLenum, const void*) {})),
          clear_(std::exchange(epoxy_glClear, [](GLbitfield) {})) {
        // Dear ImGui calls the driver by pointers of its own.
        glEnable(GL_RASTERIZER_DISCARD);
    }
    WithoutDrawing(const WithoutDrawing&) = delete;
    WithoutDrawing& operator=(const WithoutDrawing&) = delete;
    ~WithoutDrawing() {
        glDisable(GL_RASTERIZER_DISCARD);
        epoxy_glDrawArraysInstanced = instanced_;
        epoxy_glDrawArrays = arrays_;
        epoxy_glDrawElements = elements_;
        epoxy_glClear = clear_;
    }

private:
    PFNGLDRAWARRAYSINSTANCEDPROC instanced_;
    PFNGLDRAWARRAYSPROC arrays_;
    PFNGLDRAWELEMENTSPROC elements_;
    PFNGLCLEARPROC clear_;
};

}  // namespace

FrameCost measure_frames(const std::filesystem::path& file, const std::string& crate) {
    const Kinds kinds = builtin_kinds();
    editor::App app(kinds, {});
    app.workspace.open(file);
    app.document().select({crate});
    std::optional<editor::EditorWindow> window;
    try {
        window.emplace(app, ivec2{1600, 1000});
    } catch (const ViewError&) {
        return {};
    }
    const WithoutDrawing without_drawing;
    const auto frame_time = [&] {
        std::vector<double> times;
        times.reserve(repeats);
        for (int repeat = 0; repeat < repeats; ++repeat) {
            times.push_back(milliseconds_of([&] { window->draw_frame(1.0 / 60); }));
        }
        return median_of(times);
    };
    frame_time();

    // From a room's width, by doubling, to the whole level.
    const Aabb whole = app.workspace.stage().extent_of({}).value_or(Aabb{});
    FrameCost cost{.worst = 0};
    for (const float part : {1 / 16.0F, 1 / 8.0F, 1 / 4.0F, 1 / 2.0F, 1.0F}) {
        const vec3 half = whole.size() * (part / 2);
        app.workspace.camera.frame({whole.centre() - half, whole.centre() + half});
        cost.far = frame_time();
        cost.near = std::isnan(cost.near) ? cost.far : cost.near;
        cost.worst = std::max(cost.worst, cost.far);
    }
    return cost;
}

}  // namespace fulcrum::bench
