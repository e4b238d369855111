#include <fulcrum/props/carry_fields.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/sim/tunable.hpp>

namespace fulcrum::carry_fields {
namespace {

FieldSpec only_with(const char* field, const char* choice, FieldSpec spec) {
    spec.only_when = {{field, {choice}}};
    return spec;
}

CarryTuning carry_tuning_of(Setup& setup, float mass) {
    const Fields& fields = setup.fields();
    CarryTuning tuning{.stiffness = fields.number("carry_stiffness"),
                       .damping = fields.number("carry_damping"),
                       .match = fields.number("carry_match"),
                       .drag = fields.number("carried_drag"),
                       .far_distance = fields.number("far_distance"),
                       .far_pull = fields.number("far_pull"),
                       .ignores = setup.layers("carry_ignores")};
    if (fields.text("carry_spring") == "frequency") {
        const float angular_frequency = 2 * pi * fields.number("carry_frequency");
        tuning.stiffness = mass * angular_frequency * angular_frequency;
        tuning.damping = mass * angular_frequency * 2 * fields.number("carry_damping_ratio");
    }
    if (fields.text("pull") == "exponential") {
        tuning.exponential_base = fields.number("pull_base");
        tuning.exponential_from = fields.number("pull_from");
    }
    return tuning;
}

}  // namespace

void add(KindTable& table) {
    constexpr rows::Quantity drag{0, 100, "1/s"};
    constexpr rows::Quantity distance{0, 100, "m"};
    const auto by_frequency = [](FieldSpec spec) {
        return only_with("carry_spring", "frequency", std::move(spec));
    };
    const auto by_stiffness = [](FieldSpec spec) {
        return only_with("carry_spring", "stiffness", std::move(spec));
    };
    const auto exponential = [](FieldSpec spec) { return only_with("pull", "exponential", std::move(spec)); };
    rows::add(
        table, "Carry",
        {rows::flag("portable", true, "Whether it can be carried. It can be grabbed either way."),
         rows::choice("carry_spring", {"frequency", "stiffness"},
                      "How the spring is given. By frequency, every mass feels the same."),
         by_frequency(rows::number("carry_frequency", 3, {0.1, 30, "Hz"}, "Higher follows more tightly.")),
         by_frequency(rows::number("carry_damping_ratio", 1, {0, 10}, "Below 1 it overshoots and bobs.")),
         by_stiffness(rows::number("carry_stiffness", 800, {1, 1e6, "N/m"}, "The pull toward its place.")),
         by_stiffness(rows::number("carry_damping", 50, {0, 1e5, "N·s/m"}, "Toward the matched velocity.")),
         rows::number("carry_match", 1, rows::fraction,
                      "The share of the carrier's velocity that it takes on. With less, it trails."),
         rows::number("far_distance", 3, distance, "This far from its place, it is pulled harder."),
         rows::number("far_pull", 3, {1, 100}, "How many times as hard."),
         rows::choice("pull", {"linear", "exponential"}, "How the pull grows with the distance."),
         exponential(rows::number("pull_base", 3, {1, 100}, "Each metre multiplies the pull by this.")),
         exponential(rows::number("pull_from", 1, distance, "Where that begins.")),
         rows::number("carried_drag", 0, drag, "Its damping while it is carried."),
         rows::number("drag", 0, drag, "Its damping at other times."),
         {.name = "carry_ignores",
          .type = FieldType::layers,
          .fallback = Value::List{"character", "vehicle"},
          .help = "The layers that it passes through while carried, besides its carrier's."}});
}

Value::Map loose_preset() {
    return {{"carry_spring", "stiffness"}, {"carry_stiffness", 800}, {"carry_damping", 50},
            {"carry_match", 0.3},          {"carried_drag", 8},      {"drag", 0.1}};
}

std::shared_ptr<Cargo> make_cargo(Setup& setup, BodyId body, float rolling_resistance) {
    return std::make_shared<Cargo>(setup.world(), body, carry_tuning_of(setup, setup.world().mass(body)),
                                   Damping{setup.fields().number("drag"), rolling_resistance});
}

void retune(Cargo& cargo, Setup& setup, std::vector<Part> parts, float rolling_resistance) {
    World& world = setup.world();
    const float mass = setup.fields().number("mass");
    cargo.retune(carry_tuning_of(setup, mass), {setup.fields().number("drag"), rolling_resistance}, [&] {
        refit_body(world, cargo.body(), setup.id(), std::move(parts));
        world.set_mass(cargo.body(), mass);
        world.set_filter(cargo.body(), setup.filter());
    });
}

}  // namespace fulcrum::carry_fields
