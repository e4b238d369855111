#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/handles.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

DrawList button_cap(vec3 size, Color color, bool down, bool lit) {
    const float top = size.y * (down ? 0.15F : 0.5F);
    DrawList cap;
    sketch::rod(cap, y_axis * (-size.y / 4), y_axis * top, 0.4F * std::min(size.x, size.z),
                lit ? Material{palette::spring, Pattern::glow} : Material{color});
    return cap;
}

/// A hand takes only what can move, so a button is a body on a slider, though one with no travel.
class Button final : public Prop, public Grabbable, public Tunable {
public:
    explicit Button(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), size_(setup.fields().vector("size")),
          color_(setup.fields().color("color").value_or(palette::handle)),
          toggles_(setup.fields().text("mode") == "toggle"),
          linger_(setup.fields().text("mode") == "timed" ? steps_in(setup.fields().number("time")) : 0) {
        body_ = setup.add_body({.type = BodyType::dynamic,
                                .pose = setup.pose(),
                                .parts = {{Box{size_}}},
                                .filter = setup.filter(),
                                .mass = mass,
                                .gravity_scale = 0});
        mount_ = inverse(setup.carrier_pose()) * setup.pose();
        grip_ = {.type = JointType::slider,
                 .base = setup.carrier(),
                 .anchor = mount_.position,
                 .axis = mount_.rotation * y_axis,
                 .limits = Limits{0, 0}};
        fasten(setup.pose());
    }

    void drive() override { rejoin_carrier(); }

    void on_contact(const PropContact& contact) override { hit_ = hit_ || is_on_face(contact.normal); }

    void sense() override {
        rejoin_carrier();
        const bool touched = std::exchange(hit_, false) || is_pressed_by_character();
        clicked_ = touched && down_for_ == 0;
        latched_ = toggles_ && latched_ != clicked_;
        down_for_ = touched ? steps_in(return_time) : std::max(down_for_ - 1, 0L);
        lingers_for_ = touched ? linger_ : std::max(lingers_for_ - 1, 0L);
    }

    void reset() override {
        down_for_ = 0;
        lingers_for_ = 0;
        clicked_ = false;
        latched_ = false;
    }

    OutputValue output(std::size_t row) const override { return row == 0 ? is_on() : clicked_; }

    void hash(Hasher& hasher) const override {
        hasher.add(down_for_);
        hasher.add(lingers_for_);
    }

    void draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float /*blend*/) const override {
        list.append(button_cap(size_, color_, down_for_ > 0, is_on()), pose);
    }

    Grip grip() const override { return grip_; }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Button&>(before);
        down_for_ = old.down_for_;
        clicked_ = old.clicked_;
        lingers_for_ = std::min(old.lingers_for_, linger_);
        latched_ = toggles_ && old.latched_;
    }

private:
    static constexpr float mass = 5;
    /// It comes back up in this many seconds, so that what rattles on it presses it only once.
    static constexpr float return_time = 0.15F;

    void fasten(const Pose& pose) {
        grip_.joint = sim_.world().add_joint({.type = grip_.type,
                                              .body = body_,
                                              .base = grip_.base,
                                              .anchor = pose.position,
                                              .axis = pose.rotation * y_axis,
                                              .limits = grip_.limits});
    }

    /// A carrier that respawns leaves its joints behind.
    void rejoin_carrier() {
        World& world = sim_.world();
        if (!grip_.base || world.contains(grip_.joint)) {
            return;
        }
        const BodyState carrier = world.state(grip_.base);
        const Pose pose = carrier.pose * mount_;
        world.teleport(body_, pose, {carrier.velocity_at(pose.position), carrier.velocity.angular});
        fasten(pose);
    }

    long steps_in(float seconds) const { return std::lround(seconds / sim_.dt()); }

    bool is_on() const { return toggles_ ? latched_ : down_for_ > 0 || lingers_for_ > 0; }

    bool is_on_face(vec3 normal) const { return glm::dot(normal, sim_.pose(id_).rotation * y_axis) > 0.5F; }

    bool is_pressed_by_character() const {
        const auto touches = [this](EntityId entity) {
            const auto* actor = sim_.prop_as<Actor>(entity);
            const auto touch = actor != nullptr ? actor->touch_with(id_) : std::nullopt;
            return touch && is_on_face(touch->normal);
        };
        const auto grabs = [this](EntityId player) { return sim_.view_of(player, 1).grabbed == id_; };
        return std::ranges::any_of(sim_.characters(), touches) || std::ranges::any_of(sim_.players(), grabs);
    }

    Simulation& sim_;
    EntityId id_;
    vec3 size_;
    Color color_;
    bool toggles_;
    long linger_;
    BodyId body_;
    Pose mount_;  ///< In the carrier's frame.
    AxisGrip grip_;

    bool hit_ = false;  ///< By a body, in this step.
    long down_for_ = 0;
    long lingers_for_ = 0;
    bool clicked_ = false;
    bool latched_ = false;
};

Figure button_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    Figure made{.moving = button_cap(size, fields.color("color").value_or(palette::handle), false, false)};
    sketch::box(made.base, y_axis * (-size.y / 4), size * vec3{1, 0.5F, 1}, {palette::iron});
    return made;
}

void button_handles(const Fields& /*fields*/, Handles& handles) {
    handles.out_of_wall = y_axis;
}

}  // namespace

Kind kinds::button() {
    KindTable table{.name = "button",
                    .category = "Signals",
                    .help = "Pressed by a grab, or by whatever touches its face, which is along its own y.",
                    .outputs = {{"pressed", OutputType::flag, "On as its mode says."},
                                {"clicked", OutputType::flag, "On for one step at each press."}}};
    FieldSpec time = rows::number("time", 3, {0, 3600, "s"}, "How long it stays on after it is let go.");
    time.only_when = {"mode", {"timed"}};
    rows::add(table, "Shape", {rows::size({0.4, 0.16, 0.4})});
    rows::add(table, "Signal",
              {rows::choice("mode", {"momentary", "toggle", "timed"},
                            "It is on while it is held, from one press to the next, or for a time."),
               std::move(time)});
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision", rows::layers("mechanism", {"world"}));
    return {std::move(table), button_figure, [](Setup& setup) { return std::make_unique<Button>(setup); },
            button_handles};
}

}  // namespace fulcrum
