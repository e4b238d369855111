#include <fulcrum/hand/clearance.hpp>
#include <fulcrum/props/breakage.hpp>
#include <fulcrum/props/carry_fields.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/roles.hpp>
#include <fulcrum/props/solid_fields.hpp>
#include <fulcrum/sim/tunable.hpp>

namespace fulcrum {
namespace {

FreeGrip crate_grip(const Fields& fields) {
    const std::string grip = fields.text("grip");
    return {.keeps_orientation = grip != "pinch",
            .edge_range = grip == "edge" ? std::optional{fields.number("grip_range")} : std::nullopt};
}

class Crate final : public Prop, public Grabbable, public Portable, public Perishable, public Tunable {
public:
    explicit Crate(Setup& setup)
        : sim_(setup.sim()), break_speed_(setup.fields().number("break_speed")),
          body_(setup.add_body({.type = BodyType::dynamic,
                                .pose = setup.pose(),
                                .velocity = {setup.fields().vector("velocity")},
                                .parts = solid::parts(setup.fields(), solid::Body::loose),
                                .filter = setup.filter(),
                                .mass = setup.fields().number("mass")})),
          cargo_(carry_fields::make_cargo(setup, body_, rolling_resistance)), id_(setup.id()),
          home_(setup.pose()), home_velocity_{.linear = setup.fields().vector("velocity")},
          grip_(crate_grip(setup.fields())), respawns_(setup.fields().flag("respawn")),
          portable_(setup.fields().flag("portable")) {
        cargo_->when_lifted([&sim = sim_, id = id_] { sim.set_idle(id, false); });
    }

    bool retune(Setup& setup, std::string_view field) override {
        if (is_placing(field) || field == "velocity" || wreck_) {
            return false;
        }
        const Fields& fields = setup.fields();
        grip_ = crate_grip(fields);
        respawns_ = fields.flag("respawn");
        portable_ = fields.flag("portable");
        break_speed_ = fields.number("break_speed");
        carry_fields::retune(*cargo_, setup, solid::parts(fields, solid::Body::loose), rolling_resistance);
        sim_.set_idle(id_, false);
        return true;
    }

    void drive() override {
        cargo_->update(sim_.dt());
        if (is_breakable()) {
            gauge_.watch(sim_.world(), body_);
        } else if (!wreck_ && cargo_->is_settled()) {
            sim_.set_idle(id_, true);
        }
    }

    void on_contact(const PropContact& contact) override {
        if (is_breakable()) {
            blow_ = std::max(blow_,
                             gauge_.impact(sim_.world(), contact.other_body, contact.point, contact.normal));
        }
    }

    void sense() override {
        if (const float blow = std::exchange(blow_, 0.0F); blow > break_speed_) {
            shatter(blow);
        } else if (wreck_) {
            if (respawns_ && sim_.time() - wreck_->time >= respawn_delay) {
                reset();
            }
        } else if (sim_.world().pose(body_).position.y < sim_.fall_limit()) {
            perish();
        }
    }

    void reset() override {
        cargo_->let_fly();
        if (wreck_) {
            mend();
        }
        sim_.world().teleport(body_, home_, home_velocity_);
        sent_home_at_ = sim_.tick();
        blow_ = 0;
    }

    void perish() override {
        if (respawns_) {
            reset();
        } else if (sim_.world().pose(body_).position.y < sim_.fall_limit()) {
            sim_.remove(id_);
        }
    }

    OutputValue output(std::size_t /*row*/) const override { return wreck_ != nullptr; }

    void hash(Hasher& hasher) const override {
        cargo_->hash(hasher);
        hasher.add(wreck_ ? static_cast<float>(wreck_->time) : 0.0F);
    }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float blend) const override {
        if (!wreck_) {
            list.append(figure.moving, pose);
            return;
        }
        const float age = static_cast<float>(sim_.time() - wreck_->time) + blend * sim_.dt();
        wreck_->splinters.draw(list, age, figure.moving.solids.front().material.color, sim_.space());
    }

    Grip grip() const override { return grip_; }

    bool can_be_held() const override {
        return !wreck_ && !cargo_->carrier() && sent_home_at_ != sim_.tick();
    }

    std::shared_ptr<Cargo> cargo() const override { return portable_ && !wreck_ ? cargo_ : nullptr; }

private:
    static constexpr float rolling_resistance = 0.1F;
    static constexpr double respawn_delay = 1;  // s

    /// While it is broken its body has no parts, and is pinned where it broke.
    struct Wreck {
        double time = 0;
        Splinters splinters;
        std::vector<Part> parts;
        MotorId pin;
    };

    bool is_breakable() const { return break_speed_ > 0 && !wreck_; }

    void shatter(float blow) {
        cargo_->let_fly();
        World& world = sim_.world();
        const Pose pose = world.pose(body_);
        const std::span<const Part> parts = world.parts(body_);
        wreck_ = std::make_unique<Wreck>(
            Wreck{sim_.time(), {bounds_of(parts, pose), world.gravity()}, {parts.begin(), parts.end()}, {}});
        world.set_parts(body_, {});
        world.teleport(body_, pose);
        wreck_->pin = world.add_motor(body_, pose.position);
        world.command(wreck_->pin, {.max_force = 2 * world.mass(body_) * std::abs(world.gravity())});
        sim_.emit({"broke", id_, pose.position, blow});
    }

    void mend() {
        std::erase_if(wreck_->parts, [this](const Part& part) { return !sim_.tagged(part.tag); });
        sim_.world().remove(wreck_->pin);
        sim_.world().set_parts(body_, std::move(wreck_->parts));
        wreck_.reset();
    }

    // What every step reads is kept together.
    Simulation& sim_;
    float break_speed_;
    float blow_ = 0;  ///< The hardest in this step.
    BodyId body_;
    std::unique_ptr<Wreck> wreck_;
    std::shared_ptr<Cargo> cargo_;

    EntityId id_;
    Pose home_;
    Velocity home_velocity_;
    FreeGrip grip_;
    bool respawns_;
    bool portable_;
    ImpactGauge gauge_;
    std::int64_t sent_home_at_ = -1;
};

Figure crate_figure(const Fields& fields) {
    Figure made{.moving = solid::drawing(fields, solid::Body::loose, Pattern::planks)};
    for (Solid& piece : made.moving.solids) {
        piece.material.outlined = true;
    }
    return made;
}

std::vector<Preset> crate_presets() {
    return {{"plain", {}},
            {"light", {{"mass", 2}, {"color", "#f0d29a"}}},
            {"heavy", {{"mass", 50}, {"material", "metal"}}},
            {"fragile", {{"mass", 5}, {"break_speed", 6}, {"color", "#e58fa0"}}},
            {"loose", carry_fields::loose_preset()}};
}

}  // namespace

Kind kinds::crate() {
    KindTable table{.name = "crate",
                    .category = "Props",
                    .help = "A free body, to push, carry and stand on.",
                    .outputs = {{"broken", OutputType::flag, "Whether it is in pieces."}},
                    .presets = crate_presets()};
    rows::add(
        table, "Type",
        {rows::choice("preset", names_of(table.presets),
                      "A set of defaults for the fields below. The loose one trails on a soft spring.")});
    solid::add_shape_fields(table, {0.8, 0.8, 0.8});
    FieldSpec grip_range =
        rows::number("grip_range", 0.25, {0.01, 100, "m"}, "How far from an edge a grab may be aimed.");
    grip_range.only_when = {{"grip", {"edge"}}};
    rows::add(
        table, "Body",
        {rows::number("mass", 10, rows::mass, "A player lifts about 80 kg, and pushes about 160."),
         rows::choice("grip", {"pinch", "palm", "edge"},
                      "From a pinch it dangles; in a palm it keeps its orientation; by an edge it turns with "
                      "the arm."),
         grip_range, rows::vector("velocity", {0, 0, 0}, {-100, 100, "m/s"}, "At the start."),
         rows::number("break_speed", 0, {0, 1000, "m/s"},
                      "It breaks when it hits a wall faster than this, or is hit as hard. With 0, never."),
         rows::flag("respawn", true,
                    "Goes back to its start after breaking, a hazard or a fall out of the level.")});
    carry_fields::add(table);
    solid::add_surface_fields(table, solid::Body::loose);
    solid::add_look_fields(table);
    rows::add(table, "Collision", rows::layers("crate"));
    return {std::move(table), crate_figure, [](Setup& setup) { return std::make_unique<Crate>(setup); },
            add_shape_handles};
}

}  // namespace fulcrum
