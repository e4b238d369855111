#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/player.hpp>
#include <fulcrum/props/tuning_fields.hpp>

namespace fulcrum {
namespace {

enum class Output : std::size_t { grounded, deaths, holding, hand };

}  // namespace

Player::Player(Setup& setup)
    : Actor(setup, tuning_of(setup.fields()), setup.fields().color("color").value_or(palette::hero),
            setup.fields().vector("velocity")),
      eye_height_(setup.fields().number("eye_height")), reach_(setup.fields().number("reach")),
      first_person_(setup.fields().text("camera") == "first_person") {}

CharacterInput Player::decide() {
    const Input& input = sim().input(id());
    return {.move = input.move, .jump = input.jump, .crouch = input.crouch, .dash = input.dash};
}

BodyId Player::held() const {
    // Or it could be pulled underfoot and flown on. A door in the hand is still in the way.
    return holds_loose_body_ ? hand_.held() : BodyId{};
}

float Player::eye_height() const {
    return eye_height_ * capsule().height / tuning().height;
}

Reach Player::reach_toward(vec3 aim) const {
    return {.eye = state().feet + y_axis * eye_height(),
            .aim = aim,
            .velocity = state().velocity(),
            .reach = reach_,
            .strength = tuning().strength,
            .self = body(),
            .ground = state().ground ? state().ground->body : BodyId{}};
}

std::optional<Pick> Player::pick_at(vec3 aim) const {
    const auto grip_of = [this](BodyId candidate) -> std::optional<Grip> {
        const EntityId owner = sim().owner(candidate);
        const auto* grabbable = owner ? sim().prop_as<Grabbable>(owner) : nullptr;
        return grabbable != nullptr ? std::optional{grabbable->grip()} : std::nullopt;
    };
    const auto can_take = [&](BodyId candidate) { return grip_of(candidate).has_value(); };
    const auto is_mounted = [&](BodyId candidate) {
        const std::optional<Grip> grip = grip_of(candidate);
        return grip && std::holds_alternative<AxisGrip>(*grip);
    };
    return pick(sim().world(), reach_toward(aim), can_take, is_mounted);
}

void Player::drive() {
    Actor::drive();
    const Input& input = sim().input(id());
    const bool pressed = input.grab && !grab_held_;
    grab_held_ = input.grab;
    if (!input.grab) {
        let_go();
    } else if (const auto found = pressed ? pick_at(input.aim) : std::nullopt) {
        const Grip grip = sim().prop_as<Grabbable>(sim().owner(found->body))->grip();
        holds_loose_body_ = std::holds_alternative<FreeGrip>(grip);
        hand_.take(sim().world(), *found, grip, reach_toward(input.aim));
        sim().emit({"grabbed", id(), found->point});
    }
    hand_.update(reach_toward(input.aim), sim().dt());
}

void Player::let_go() {
    if (const auto point = hand_.point()) {
        sim().emit({"released", id(), *point});
    }
    hand_.release();
}

void Player::perish() {
    let_go();
    for (const EntityId entity : resets_) {
        if (Prop* prop = sim().contains(entity) && entity != id() ? sim().prop(entity) : nullptr) {
            prop->reset();
        }
    }
    Actor::perish();
}

void Player::set_checkpoint(EntityId checkpoint, vec3 feet, const std::vector<EntityId>& resets) {
    checkpoint_ = checkpoint;
    resets_ = resets;
    set_home(feet);
}

OutputValue Player::output(std::size_t row) const {
    switch (static_cast<Output>(row)) {
    case Output::grounded:
        return state().ground.has_value();
    case Output::deaths:
        return static_cast<double>(deaths());
    case Output::holding:
        if (const EntityId owner = sim().owner(hand_.held())) {
            return owner;
        }
        break;
    case Output::hand:
        if (const auto point = hand_.point()) {
            return *point;
        }
        break;
    }
    return {};
}

void Player::hash(Hasher& hasher) const {
    Actor::hash(hasher);
    hand_.hash(hasher);
    hasher.add(grab_held_);
}

PlayerView Player::view(vec3 feet) const {
    return {.feet = feet,
            .eye = feet + y_axis * eye_height(),
            .velocity = state().velocity(),
            .facing = state().facing_direction(),
            .reach = reach_,
            .first_person = first_person_,
            .hand = hand_.point()};
}

std::optional<EntityId> Player::grab_target(vec3 aim) const {
    const auto found = pick_at(aim);
    return found ? std::optional{sim().owner(found->body)} : std::nullopt;
}

Kind kinds::player() {
    KindTable table{.name = "player",
                    .category = "Characters",
                    .help =
                        "An upright capsule that runs, jumps and grabs. It is placed by its lowest point.",
                    .outputs = {{"grounded", OutputType::flag, "Whether it stands on something."},
                                {"deaths", OutputType::number, "How often it has respawned."},
                                {"holding", OutputType::entity, "What it holds."},
                                {"hand", OutputType::point, "The held point."}},
                    .check = capsule_faults};
    add_tuning_fields(table);
    rows::add(table, "Body",
              {rows::number("eye_height", 1.6, {0.01, 50, "m"}, "Over its feet, when it stands."),
               rows::number("reach", 3, {0, 100, "m"}, "How far from its eye it can grab."),
               rows::vector("velocity", {0, 0, 0}, {-1000, 1000, "m/s"}, "At the start.")});
    rows::add(table, "Look",
              {rows::choice("camera", {"third_person", "first_person"}, "How a 3D level is seen at first."),
               rows::color()});
    rows::add(table, "Collision", rows::layers("character"));
    return {std::move(table), [](const Fields& fields) { return character_figure(fields, palette::hero); },
            [](Setup& setup) { return std::make_unique<Player>(setup); }};
}

}  // namespace fulcrum
