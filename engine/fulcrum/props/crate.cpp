#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/roles.hpp>
#include <fulcrum/props/solid_fields.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {
namespace {

class Crate final : public Prop, public Grabbable, public Perishable {
public:
    explicit Crate(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()),
          home_(setup.pose()), home_velocity_{.linear = setup.fields().vector("velocity")},
          palm_(setup.fields().text("grip") == "palm"), respawns_(setup.fields().flag("respawn")),
          body_(setup.add_body({.type = BodyType::dynamic,
                                .pose = home_,
                                .velocity = home_velocity_,
                                .parts = solid::parts(setup.fields(), solid::Body::loose),
                                .filter = setup.filter(),
                                .mass = setup.fields().number("mass"),
                                .angular_damping = rolling_resistance})) {}

    void sense() override {
        if (sim_.world().pose(body_).position.y < sim_.fall_limit()) {
            perish();
        }
    }

    void reset() override { sim_.world().teleport(body_, home_, home_velocity_); }

    void perish() override {
        if (respawns_) {
            reset();
        } else if (sim_.world().pose(body_).position.y < sim_.fall_limit()) {
            sim_.remove(id_);
        }
    }

    Grip grip() const override { return FreeGrip{.keeps_orientation = palm_}; }

private:
    static constexpr float rolling_resistance = 0.1F;

    Simulation& sim_;
    EntityId id_;
    Pose home_;
    Velocity home_velocity_;
    bool palm_;
    bool respawns_;
    BodyId body_;
};

Figure crate_figure(const Fields& fields) {
    return {.moving = solid::drawing(fields, solid::Body::loose, Pattern::planks)};
}

}  // namespace

Kind kinds::crate() {
    KindTable table{
        .name = "crate", .category = "Props", .help = "A free body, to push, carry and stand on."};
    solid::add_shape_fields(table, {0.8, 0.8, 0.8});
    rows::add(
        table, "Body",
        {rows::number("mass", 10, rows::mass, "A player lifts about 80 kg, and pushes about 160."),
         rows::choice("grip", {"pinch", "palm"},
                      "From a pinch it dangles; in a palm it keeps its orientation."),
         rows::vector("velocity", {0, 0, 0}, {-100, 100, "m/s"}, "At the start."),
         rows::flag("respawn", true, "Goes back to its start after a hazard or a fall out of the level.")});
    solid::add_surface_fields(table, solid::Body::loose);
    solid::add_look_fields(table);
    rows::add(table, "Collision", rows::layers("crate"));
    return {std::move(table), crate_figure, [](Setup& setup) { return std::make_unique<Crate>(setup); }};
}

}  // namespace fulcrum
