#pragma once

#include <editor/core/sketch.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <memory>

namespace fulcrum::editor {

enum class JumpStyle {
    hop,       ///< The shortest tap, at a run.
    full,      ///< Held all the way, at a run.
    furthest,  ///< With the player's wall jump, double jump and dash, each at the top of its arc.
};

/// Where the feet go in one jump.
struct JumpPath {
    JumpStyle style = JumpStyle::full;
    std::vector<vec3> points;  ///< The take-off, and then the end of each step.
    bool landed = false;

    float height() const;
    /// Over the ground.
    float distance() const { return glm::length(horizontal(points.back() - points.front())); }
};

/// Steps the first player's own controller through the simulation's world as it stands. `heading` is a
/// horizontal unit vector. There must be such a player: see `first_actor`.
JumpPath trace_jump(const Simulation& sim, vec3 feet, vec3 heading, JumpStyle style);

/// The jumps that the player could make from the ground under the cursor, while the level is edited.
class JumpPreview {
public:
    /// Does nothing during a gesture. The level is built again only when an edit has been committed.
    void update(const Workspace& workspace, const Ray& cursor);

    const std::vector<JumpPath>& paths() const { return paths_; }
    /// How many times a level has been built.
    int builds() const { return builds_; }

    /// `scale` is that of the labels' text.
    void sketch(Sketch& sketch, float scale) const;

private:
    void build(const Workspace& workspace);
    void steer(vec3 feet, const Camera& camera);

    std::unique_ptr<Simulation> world_;  ///< Null if the level has mistakes. It is never stepped.
    std::uint64_t revision_ = 0;
    int builds_ = 0;
    std::optional<vec3> steered_at_;
    std::optional<vec3> heading_;
    std::vector<JumpPath> paths_;
};

}  // namespace fulcrum::editor
