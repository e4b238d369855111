#include <editor/core/jump_preview.hpp>
#include <editor/core/standing.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr float longest_jump = 6;   // s
constexpr float deepest_jump = 12;  // Metres below the take-off.

/// Presses the buttons for one style of jump.
class Jumper {
public:
    Jumper(JumpStyle style, const Abilities& abilities, vec2 move)
        : style_(style), left_(style == JumpStyle::furthest ? abilities : Abilities{}), move_(move) {}

    CharacterInput next(const CharacterState& state, int step) {
        if (step == 0 || style_ == JumpStyle::hop) {
            return {.move = move_, .jump = step == 0};
        }
        const bool kicks = left_.wall_jump && state.wall_sliding;
        if (state.velocity().y > 0 || !(kicks || left_.double_jump)) {
            const bool dashes = state.velocity().y <= 0 && std::exchange(left_.dash, false);
            return {.move = move_, .jump = true, .dash = dashes};
        }
        if (state.jump_held) {
            return {.move = move_};  // So that the next is a new press.
        }
        (kicks ? left_.wall_jump : left_.double_jump) = false;
        move_ = kicks ? -move_ : move_;
        return {.move = move_, .jump = true};
    }

private:
    JumpStyle style_;
    Abilities left_;
    vec2 move_;
};

Color jump_color(JumpStyle style) {
    constexpr std::array colors{Color::hex(0xffffff), Color::hex(0x4de1ff), Color::hex(0xff8ae2)};
    return colors.at(static_cast<std::size_t>(style));
}

vec3 summit_of(const JumpPath& path) {
    return *std::ranges::max_element(path.points, {}, [](vec3 point) { return point.y; });
}

/// Leaves out a note that would lie over an earlier one.
void add_clear_note(Sketch& sketch, std::size_t first, float scale, Note note) {
    const vec2 room = vec2{96, 26} * scale;
    for (std::size_t index = first; index < sketch.notes.size(); ++index) {
        if (glm::all(glm::lessThan(glm::abs(sketch.notes[index].at - note.at), room))) {
            return;
        }
    }
    sketch.notes.push_back(std::move(note));
}

}  // namespace

float JumpPath::height() const {
    return summit_of(*this).y - points.front().y;
}

JumpPath trace_jump(const Simulation& sim, vec3 feet, vec3 heading, JumpStyle style) {
    const Actor& actor = *first_actor(sim);
    const CharacterTuning& tuning = actor.tuning();
    const CharacterWorld world{sim.world(), actor.query_filter(), sim.world().gravity()};
    CharacterController controller;
    CharacterState state = controller.place(feet, tuning, world);
    state.own_velocity = heading * tuning.run_speed;
    state.facing = std::atan2(-heading.z, heading.x);

    Jumper jumper{style, tuning.abilities, {heading.x, heading.z}};
    JumpPath path{.style = style, .points = {state.feet}};
    const auto most_steps = static_cast<int>(longest_jump / sim.dt());
    for (int step = 0; step < most_steps && !path.landed && state.feet.y > feet.y - deepest_jump; ++step) {
        controller.step(state, jumper.next(state, step), tuning, world, sim.dt());
        path.points.push_back(state.feet);
        path.landed = state.ground.has_value();
    }
    return path;
}

void JumpPreview::build(const Workspace& workspace) {
    revision_ = workspace.document.committed_revision();
    world_.reset();
    ++builds_;
    try {
        world_ = std::make_unique<Simulation>(workspace.document.committed(), workspace.kinds());
    } catch (const std::exception&) {
        return;  // The problems panel says why.
    }
}

/// The way that the cursor last went, to the nearest eighth of a turn; at first, across the picture.
void JumpPreview::steer(vec3 feet, const Camera& camera) {
    constexpr float least_travel = 0.6F;
    const vec3 travel = horizontal(feet - steered_at_.value_or(feet));
    if (heading_ && glm::length(travel) < least_travel) {
        return;
    }
    const vec3 way = heading_ ? travel : camera.right();
    const float angle = std::round(std::atan2(way.z, way.x) / (pi / 4)) * (pi / 4);
    heading_ = vec3{std::cos(angle), 0, std::sin(angle)};
    steered_at_ = feet;
}

void JumpPreview::update(const Workspace& workspace, const Ray& cursor) {
    paths_.clear();
    if (workspace.document.in_gesture()) {
        return;
    }
    if (revision_ != workspace.document.committed_revision()) {
        build(workspace);
    }
    const std::optional<vec3> feet =
        world_ ? standing_place(*world_, to_visible_surface(workspace, cursor)) : std::nullopt;
    if (!feet) {
        return;
    }
    steer(*feet, workspace.camera.camera());
    const vec3 ahead =
        workspace.space() == Space::two_d ? std::copysign(1.0F, heading_->x) * x_axis : *heading_;
    const Abilities& abilities = first_actor(*world_)->tuning().abilities;
    const bool is_gifted = abilities.double_jump || abilities.dash || abilities.wall_jump;
    for (const vec3 heading : {ahead, -ahead}) {
        paths_.push_back(trace_jump(*world_, *feet, heading, JumpStyle::full));
        if (is_gifted) {
            JumpPath furthest = trace_jump(*world_, *feet, heading, JumpStyle::furthest);
            if (furthest.points != paths_.back().points) {
                paths_.push_back(std::move(furthest));
            }
        }
    }
    paths_.push_back(trace_jump(*world_, *feet, ahead, JumpStyle::hop));
}

void JumpPreview::sketch(Sketch& sketch, float scale) const {
    const std::size_t first_note = sketch.notes.size();
    const auto label = [&](std::string words, vec3 at, float drop, Color color) {
        if (const std::optional<vec2> pixel = sketch.camera().pixel_of(at, sketch.area())) {
            add_clear_note(sketch, first_note, scale,
                           {.text = std::move(words), .at = *pixel + vec2{0, drop}, .color = color});
        }
    };
    for (const JumpPath& path : paths_) {
        const Color color = jump_color(path.style);
        sketch.curve(path.points, {color, path.style == JumpStyle::hop ? 1.5F : 2.5F});
        label(fmt::format("{:.2f} m high", path.height()), summit_of(path), 0, color);
        if (path.landed) {
            constexpr float under_the_mark = 46;
            sketch.dot(path.points.back(), 5, color);
            label(fmt::format("{:.2f} m far", path.distance()), path.points.back(), under_the_mark * scale,
                  color);
        }
    }
    if (!paths_.empty()) {
        sketch.dot(paths_.front().points.front(), 4, colors::note, true);
    }
}

}  // namespace fulcrum::editor
