#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/pile.hpp>
#include <fulcrum/props/player.hpp>
#include <fulcrum/props/player_ragdoll.hpp>
#include <fulcrum/props/tuning_fields.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

enum class Output : std::size_t { grounded, deaths, holding, hand };

std::vector<FieldFault> player_faults(const Fields& fields) {
    std::vector<FieldFault> faults = capsule_faults(fields);
    std::ranges::move(PlayerAnimation::faults(fields), std::back_inserter(faults));
    std::ranges::move(PlayerRagdoll::faults(fields), std::back_inserter(faults));
    return faults;
}

Figure player_figure(const Fields& fields) {
    Figure made = PlayerAnimation::figure(fields);
    PlayerRagdoll::add_guides(fields, made);
    return made;
}

}  // namespace

Player::Player(Setup& setup)
    : Actor(setup, tuning_of(setup.fields()), setup.fields().vector("velocity")),
      eye_height_(setup.fields().number("eye_height")),
      first_person_(setup.fields().text("camera") == "first_person"),
      can_skip_(setup.fields().flag("can_skip")), hands_(setup), animation_(setup.fields()),
      ragdoll_(PlayerRagdoll::make(setup, animation_)) {}

Player::~Player() = default;

void Player::start() {
    hands_.let_go();
    Actor::start();
    restart_figure();
    heading_ = state().facing_direction();
}

void Player::restart_figure() {
    animation_.restart(state(), tuning());
    if (ragdoll_) {
        ragdoll_->restart(state());
    }
}

bool Player::retune(Setup& setup, std::string_view field) {
    const Fields& fields = setup.fields();
    if (PlayerRagdoll::needs_rebuilding(fields, field)) {
        ragdoll_.reset();
    }
    eye_height_ = fields.number("eye_height");
    first_person_ = fields.text("camera") == "first_person";
    can_skip_ = fields.flag("can_skip");
    hands_.retune(fields);
    if (field == "at" || field == "parent") {
        checkpoint_ = {};
        resets_.clear();
    }
    retune_body(setup, field, tuning_of(fields), fields.vector("velocity"));
    if (field == "rotation") {
        heading_ = state().facing_direction();
    }
    if (field.starts_with("model") || field == "clips" || field == "height" || field == "color") {
        animation_ = PlayerAnimation{fields};
        animation_.restart(state(), tuning());
    }
    if (ragdoll_) {
        ragdoll_->retune(fields);
    } else if (fields.flag("ragdoll")) {
        ragdoll_ = PlayerRagdoll::make(setup, animation_);
        ragdoll_->restart(state());
    }
    return true;
}

void Player::add_gauges(std::vector<Gauge>& gauges) const {
    Actor::add_gauges(gauges);
    hands_.add_gauges(gauges);
}

CharacterInput Player::decide() {
    const Input& input = sim().input(id());
    vec2 move = input.move;
    if (const float pace = hands_.pace(tuning().strength); pace < 1) {
        move = vec2{clamp_length({move, 0}, 1)} * vec2{pace, sim().space() == Space::two_d ? 1 : pace};
    }
    return {.move = move, .jump = input.jump, .crouch = input.crouch, .dash = input.dash};
}

BodyId Player::held() const {
    return hands_.aloft();
}

float Player::eye_height() const {
    return eye_height_ * capsule().height / tuning().height;
}

Reach Player::reach_toward(vec3 aim) const {
    const Input& input = sim().input(id());
    const vec3 turning_axes = sim().space() == Space::two_d ? z_axis : vec3{1};
    return {.eye = state().feet + y_axis * eye_height(),
            .aim = aim,
            .velocity = state().velocity(),
            .reach = hands_.reach(),
            .strength = tuning().strength,
            .self = body(),
            .ground = state().ground ? state().ground->body : BodyId{},
            .turn = input.turn * turning_axes * radians(1),
            .push = input.pushing ? std::optional{input.push} : std::nullopt};
}

Carrier Player::as_carrier() const {
    const Input& input = sim().input(id());
    const vec3 look{input.look.x, input.look.y, sim().space() == Space::two_d ? 0 : input.look.z};
    return {.reach = reach_toward(input.aim),
            .capsule = capsule(),
            .heading = direction_or(look, heading_),
            .ground_velocity = state().frame_velocity,
            .distance = hands_.carry_distance()};
}

float Player::burden() const {
    const World& world = sim().world();
    if (hands_.carried()) {
        return hands_.carried_mass();
    }
    const BodyId body = hands_.grabbed_loose_body();
    return body && !is_supported(world, body) ? total_mass(world, pile_from(world, {body})) : 0;
}

void Player::skip_ahead() {
    bool is_ahead = !sim().contains(checkpoint_);
    for (const EntityId entity : sim().entities()) {
        if (auto* next = is_ahead ? sim().prop_as<Waypoint>(entity) : nullptr) {
            next->claim(*this);
            hands_.let_go();
            place_at_home();
            restart_figure();
            return;
        }
        is_ahead = is_ahead || entity == checkpoint_;
    }
}

void Player::drive() {
    const Input& input = sim().input(id());
    if (!std::exchange(skip_held_, input.skip) && input.skip && can_skip_) {
        skip_ahead();
    }
    Actor::drive();
    if (ragdoll_) {
        ragdoll_->drive(state());
    }
    heading_ = direction_or({input.move.x, 0, sim().space() == Space::two_d ? 0 : input.move.y}, heading_);
    hands_.update(is_down() ? Input{} : input, as_carrier());
    spare_held_body();
}

/// A body in the hand that the player passes through must pass through the stand-in too.
void Player::spare_held_body() {
    World& world = sim().world();
    Filter filter = query_filter().filter;
    filter.ignores |= world.contains(held()) && !hands_.carried() ? world.filter(held()).layer : 0;
    if (is_down()) {
        filter.ignores = ~Layers{0};
    }
    world.set_filter(body(), filter);
}

bool Player::is_down() const {
    return ragdoll_ && !ragdoll_->is_standing();
}

void Player::on_contact(const PropContact& contact) {
    Actor::on_contact(contact);
    if (ragdoll_) {
        ragdoll_->feel(contact);
    }
}

bool Player::obey_ragdoll() {
    switch (ragdoll_->sense()) {
    case PlayerRagdoll::Order::move:
        return true;
    case PlayerRagdoll::Order::follow:
        hands_.let_go();
        be_carried(ragdoll_->feet(), ragdoll_->velocity());
        animation_.restart({.facing = state().facing, .ground = Touch{}}, tuning());
        break;
    case PlayerRagdoll::Order::stand:
        stand_at(ragdoll_->feet(), ragdoll_->facing());
        animation_.restart(state(), tuning());
        heading_ = state().facing_direction();
        break;
    case PlayerRagdoll::Order::give_up:
        count_death();
        come_back();
        break;
    case PlayerRagdoll::Order::respawn:
        come_back();
        break;
    }
    return false;
}

void Player::move() {
    if (ragdoll_ && !obey_ragdoll()) {
        return;
    }
    const float facing = state().facing;
    const int lives_lost = deaths();
    Actor::move();
    if (ragdoll_) {
        ragdoll_->feel(report());
    }
    if (sim().space() == Space::three_d && sim().input(id()).move == vec2{0} && deaths() == lives_lost) {
        heading_ = glm::normalize(glm::angleAxis(state().facing - facing, y_axis) * heading_);
    }
    animation_.advance(state(), tuning(), report(), static_cast<bool>(hands_.carried()), sim().dt());
    arms_.advance({hands_.grabbed(), hands_.point().value_or(vec3{0}), hands_.carried(), state().cling},
                  animation_.frame(state().feet), sim().input(id()).move == vec2{0});
}

void Player::draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float blend) const {
    ModelPose limbs = animation_.pose(blend);
    Pose frame = animation_.frame(pose.position, blend);
    if (ragdoll_) {
        ragdoll_->pose(limbs, frame, blend, list);
    }
    arms_.reach(list, animation_.rig(), limbs, frame, blend);
    list.skins.push_back(animation_.skin(limbs, frame));
}

void Player::draw_own_view(DrawList& list, const Pose& pose, float blend) const {
    arms_.draw_own_view(list, animation_.rig(), animation_.pose(blend), pose.position, animation_.color(),
                        blend);
}

void Player::perish() {
    if (ragdoll_ && ragdoll_->is_dead()) {
        return;
    }
    hands_.let_go();
    count_death();
    if (ragdoll_ && state().feet.y >= sim().fall_limit()) {
        ragdoll_->die();
    } else {
        come_back();
    }
}

void Player::come_back() {
    for (const EntityId entity : resets_) {
        if (Prop* prop = sim().contains(entity) && entity != id() ? sim().prop(entity) : nullptr) {
            prop->reset();
        }
    }
    respawn();
    restart_figure();
    heading_ = state().facing_direction();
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
        if (const EntityId owner = sim().owner(hands_.grabbed() ? hands_.grabbed() : hands_.carried())) {
            return owner;
        }
        break;
    case Output::hand:
        if (const auto point = hands_.point()) {
            return *point;
        }
        break;
    }
    return {};
}

void Player::hash(Hasher& hasher) const {
    Actor::hash(hasher);
    hands_.hash(hasher);
    animation_.hash(hasher);
    if (ragdoll_) {
        ragdoll_->hash(hasher);
    }
    fulcrum::hash(hasher, heading_);
    hasher.add(skip_held_);
}

PlayerView Player::view(vec3 feet) const {
    const std::optional<Track> track = hands_.track();
    const BodyState mount = track && track->mount ? sim().world().state(track->mount) : BodyState{};
    const bool rides_mount = track && state().ground && state().ground->body == track->mount;
    return {.feet = feet,
            .eye = feet + y_axis * eye_height(),
            .velocity = state().velocity(),
            .facing = state().facing_direction(),
            .reach = hands_.reach(),
            .first_person = first_person_,
            .hand = hands_.point(),
            .grabbed = sim().owner(hands_.grabbed()),
            .carried = sim().owner(hands_.carried()),
            .way = track ? std::optional{track->way} : std::nullopt,
            .hinge = track ? track->hinge : std::nullopt,
            .mount_velocity = mount.velocity_at(hands_.point().value_or(feet)),
            .ride_spin = rides_mount ? mount.velocity.angular.y : 0};
}

std::optional<EntityId> Player::grab_target(vec3 aim) const {
    const auto found = hands_.grab_target(reach_toward(aim));
    return found ? std::optional{sim().owner(found->body)} : std::nullopt;
}

std::optional<EntityId> Player::carry_target() const {
    const BodyId found = hands_.carry_target(as_carrier());
    return found ? std::optional{sim().owner(found)} : std::nullopt;
}

Kind kinds::player() {
    KindTable table{
        .name = "player",
        .category = "Characters",
        .help = "An upright capsule that runs, jumps, grabs and carries. It is placed by its lowest point.",
        .outputs = {{"grounded", OutputType::flag, "Whether it stands on something."},
                    {"deaths", OutputType::number, "How often it has respawned."},
                    {"holding", OutputType::entity, "What it holds."},
                    {"hand", OutputType::point, "The held point."}},
        .check = player_faults};
    add_tuning_fields(table);
    rows::add(table, "Body",
              {rows::number("eye_height", 1.6, {0.01, 50, "m"}, "Over its feet, when it stands."),
               rows::vector("velocity", {0, 0, 0}, {-1000, 1000, "m/s"}, "At the start.")});
    PlayerHands::add_fields(table);
    rows::add(table, "Rules",
              {rows::flag("can_skip", false, "Whether `skip` takes it to the next checkpoint in the file.")});
    rows::add(table, "Look",
              {rows::choice("camera", {"third_person", "first_person"}, "How a 3D level is seen at first."),
               rows::color()});
    rows::add(table, "Look", PlayerAnimation::rows());
    PlayerRagdoll::add_fields(table);
    rows::add(table, "Collision", rows::layers("character"));
    return {std::move(table), player_figure, [](Setup& setup) { return std::make_unique<Player>(setup); },
            add_capsule_handles};
}

}  // namespace fulcrum
