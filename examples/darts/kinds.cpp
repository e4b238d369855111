// A quiver lets a player throw darts, and a target gives a signal once a dart has hit it.

#include "kinds.hpp"

#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace darts {
namespace {

using namespace fulcrum;

constexpr Color red{0.86F, 0.24F, 0.2F};
constexpr Color cream{0.98F, 0.94F, 0.82F};
constexpr vec3 dart_size{0.5F, 0.06F, 0.06F};
constexpr vec3 target_size{0.3F, 1.2F, 1.2F};

class Target final : public Prop {
public:
    explicit Target(Setup& setup) { setup.add_body({.pose = setup.pose(), .parts = {{Box{target_size}}}}); }

    void strike() { hit_ = true; }
    void reset() override { hit_ = false; }
    OutputValue output(std::size_t /*row*/) const override { return hit_; }

private:
    bool hit_ = false;
};

class Dart final : public Prop {
public:
    explicit Dart(Setup& setup) : sim_(setup.sim()), id_(setup.id()) {
        setup.add_body({.type = BodyType::dynamic,
                        .pose = setup.pose(),
                        .velocity = {setup.fields().vector("velocity")},
                        .parts = {{Box{dart_size}}},
                        .mass = 0.2F});
    }

    void on_contact(const PropContact& contact) override {
        if (Target* target = contact.other ? sim_.prop_as<Target>(contact.other) : nullptr) {
            target->strike();
        }
        spent_ = true;
    }

    void sense() override {
        if (spent_ || sim_.pose(id_).position.y < sim_.fall_limit()) {
            sim_.remove(id_);
        }
    }

private:
    Simulation& sim_;
    EntityId id_;
    bool spent_ = false;
};

class Quiver final : public Prop {
public:
    Quiver(Setup& setup, std::uint32_t button)
        : sim_(setup.sim()), name_(setup.fields().entity().name), owner_(setup.fields().text("owner")),
          speed_(setup.fields().number("speed")), button_(button) {}

    void start() override { player_ = sim_.try_find(owner_).value_or(EntityId{}); }

    void sense() override {
        const bool down = sim_.contains(player_) && (sim_.input(player_).actions & button_) != 0;
        if (down && !was_down_) {
            throw_dart();
        }
        was_down_ = down;
    }

    OutputValue output(std::size_t /*row*/) const override { return static_cast<double>(thrown_); }
    void hash(Hasher& hasher) const override { hasher.add(was_down_); }

private:
    void throw_dart() {
        const PlayerView view = sim_.view_of(player_, 1);
        const bool flat = sim_.space() == Space::two_d;
        const vec3 ahead = flat ? x_axis * std::copysign(1.0F, view.facing.x) : view.facing;
        const float heading = degrees(std::atan2(-ahead.z, ahead.x));

        Entity dart{.name = name_ + "-dart-" + std::to_string(++thrown_), .kind = "darts:dart"};
        dart.set("at", to_value(view.eye + ahead * 0.8F, sim_.space()));
        dart.set("rotation", flat ? Value{heading} : to_value(y_axis * heading, sim_.space()));
        dart.set("velocity", to_value(ahead * speed_ + y_axis * 2.0F, sim_.space()));
        sim_.emit({"thrown", sim_.spawn(dart), view.eye});
    }

    Simulation& sim_;
    std::string name_;
    std::string owner_;
    float speed_;
    std::uint32_t button_;
    EntityId player_;
    bool was_down_ = false;
    int thrown_ = 0;
};

Figure dart_figure(const Fields& /*fields*/) {
    Figure figure;
    figure.moving.solids = {{Box{dart_size}, {}, {cream}}, {Box{vec3{0.14F}}, {x_axis * -0.2F}, {red}}};
    return figure;
}

Figure target_figure(const Fields& /*fields*/) {
    Figure figure;
    figure.base.solids = {{Box{target_size}, {}, {red}},
                          {Box{target_size * vec3{1.1F, 0.62F, 1.02F}}, {}, {cream}},
                          {Box{target_size * vec3{1.2F, 0.24F, 1.04F}}, {}, {red}}};
    return figure;
}

/// Guides show only in the editor.
Figure quiver_figure(const Fields& fields) {
    return {.guides = dart_figure(fields).moving};
}

Kind target_kind() {
    return {.table = {.name = "darts:target",
                      .category = "Darts",
                      .help = "A board to hit with a dart.",
                      .outputs = {{"hit", OutputType::flag, "On once a dart has hit it."}}},
            .figure = target_figure,
            .create = [](Setup& setup) { return std::make_unique<Target>(setup); }};
}

Kind dart_kind() {
    const FieldSpec velocity{.name = "velocity",
                             .type = FieldType::vector,
                             .fallback = Value::List{0, 0, 0},
                             .min = -100,
                             .max = 100,
                             .unit = "m/s",
                             .help = "As it starts."};
    return {.table = {.name = "darts:dart",
                      .category = "Darts",
                      .help = "Flies until it hits something.",
                      .fields = {velocity}},
            .figure = dart_figure,
            .create = [](Setup& setup) { return std::make_unique<Dart>(setup); }};
}

Kind quiver_kind(std::uint32_t button) {
    const FieldSpec owner{
        .name = "owner", .type = FieldType::entity, .target_kind = "player", .help = "Who may throw."};
    const FieldSpec speed{
        .name = "speed", .fallback = 16, .min = 1, .max = 50, .unit = "m/s", .help = "Of each dart."};
    return {.table = {.name = "darts:quiver",
                      .category = "Darts",
                      .help = "Gives a player darts to throw.",
                      .fields = {owner, speed},
                      .outputs = {{"thrown", OutputType::number, "How many have been thrown."}}},
            .figure = quiver_figure,
            .create = [button](Setup& setup) { return std::make_unique<Quiver>(setup, button); }};
}

}  // namespace

Kinds kinds() {
    Kinds all = builtin_kinds();
    const std::uint32_t button =
        all.add_action({.name = "darts:throw", .label = "Throw a dart", .key = "J", .pad = "L3"});
    all.add(target_kind());
    all.add(dart_kind());
    all.add(quiver_kind(button));
    return all;
}

}  // namespace darts
