#include <fulcrum/solve/repertoire.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

constexpr float slant = 0.707F;
constexpr std::array<vec2, 8> compass{
    {{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {slant, slant}, {-slant, slant}, {slant, -slant}, {-slant, -slant}}};

}  // namespace

Repertoire::Repertoire(Rehearsal& rehearsal)
    : rehearsal_(rehearsal), tuning_(rehearsal.tuning()),
      headings_(compass.begin(), rehearsal.is_flat() ? compass.begin() + 2 : compass.end()),
      full_jump_(rehearsal.ticks_in(2 * tuning_.jump_time)) {}

bool Repertoire::has_air_move(const CharacterState& state) const {
    return (tuning_.abilities.double_jump && state.air_jump_ready) ||
           (tuning_.abilities.dash && state.dash_ready);
}

std::vector<Option> Repertoire::from_support(const Phantom& phantom, bool restless) const {
    std::vector<Option> options;
    const std::optional<Touch>& ground = phantom.state.ground;
    for (const vec2 heading : headings_) {
        options.push_back({{heading}});
        if (!ground) {
            options.push_back({{.heading = heading, .jump = full_jump_}, 1});
        }
    }
    if (rehearsal_.is_flat() && (!ground || phantom.ladder)) {
        options.insert(options.end(), {{{{0, 1}}}, {{{0, -1}}}});
    }
    if (!ground) {
        options.push_back({{.crouch = true}, 1});
    } else if (ground->surface.one_way) {
        options.push_back({{.jump = 1, .crouch = true}, 1});
    }
    if (restless) {
        options.push_back({{.wait = rehearsal_.ticks_in(0.25F)}});
    }
    return options;
}

std::vector<Option> Repertoire::past(const Hitch& hitch, vec2 heading) const {
    const int run_up = hitch.edge_tick.value_or(0);
    std::vector<Option> options{{{.heading = heading, .run_up = run_up, .jump = full_jump_}, 1},
                                {{.heading = heading, .run_up = run_up, .jump = full_jump_ / 4 + 1}, 2},
                                {{.heading = heading, .run_up = run_up, .jump = 1}, 2}};
    // The last step on which a jump is still forgiven.
    const int grace = static_cast<int>(std::ceil(tuning_.coyote_time / rehearsal_.dt() - 0.5F));
    if (hitch.edge_tick && grace > 0) {
        options.push_back({{.heading = heading, .run_up = run_up + grace, .jump = full_jump_}, 1});
    }
    if (hitch.blocked || hitch.died) {
        options.push_back({{.heading = heading, .crouch = true}, 1});
    }
    if (tuning_.abilities.dash && !hitch.blocked) {
        options.push_back({{.heading = heading, .run_up = run_up, .dash = true}, 2});
    }
    return options;
}

std::vector<Option> Repertoire::blind_jumps() const {
    std::vector<Option> options{{{.jump = full_jump_}}};
    for (const vec2 heading : headings_) {
        options.push_back({{.heading = heading, .jump = full_jump_}});
        options.push_back({{.heading = heading, .jump = full_jump_ / 4 + 1}, 1});
    }
    return options;
}

std::vector<Option> Repertoire::from_air(const Phantom& phantom, Juncture juncture) const {
    const CharacterState& state = phantom.state;
    const bool flat = rehearsal_.is_flat();
    if (juncture == Juncture::ladder) {
        return {{{flat ? vec2{0, 1} : stick_toward(-phantom.ladder->front, flat)}}};
    }
    const vec2 course = stick_toward(state.facing_direction(), flat);
    const bool can_jump =
        juncture == Juncture::wall || (tuning_.abilities.double_jump && state.air_jump_ready);
    const bool can_dash = tuning_.abilities.dash && state.dash_ready;
    const int steering_level = juncture == Juncture::flung || juncture == Juncture::none ? 0 : 1;

    std::vector<Option> options{{{}, steering_level}};
    for (const vec2 heading : headings_) {
        // In 3D, going on or turning right back is tried before any other way.
        constexpr float in_line = 0.9F;
        const int level =
            std::abs(glm::dot(heading, course)) > in_line || juncture == Juncture::flung ? 0 : 1;
        options.push_back({{heading}, steering_level + level});
        if (can_jump) {
            options.push_back({{.heading = heading, .jump = full_jump_}, level});
        }
        if (can_dash) {
            options.push_back({{.heading = heading, .dash = true}, level});
        }
    }
    if (can_dash && flat) {
        for (const vec2 heading : {vec2{0, 1}, vec2{slant, slant}, vec2{-slant, slant}}) {
            options.push_back({{.heading = heading, .dash = true}});
        }
    }
    return options;
}

Aabb Repertoire::reach_of(const CharacterState& state) const {
    constexpr float furthest_down = 6;
    const float jumps = tuning_.abilities.double_jump ? 2 : 1;
    const float rising = std::max(state.velocity().y, 0.0F) / JumpArc{tuning_}.takeoff_speed();
    const float range = rehearsal_.speed() * tuning_.jump_time * (2.6F * jumps + 2 * rising) +
                        (tuning_.abilities.dash ? tuning_.dash_distance : 0);
    const float height = tuning_.jump_height * (jumps + rising * rising) +
                         (tuning_.abilities.climb ? 1.1F * tuning_.height : 0);
    return {state.feet - vec3{range, furthest_down, range}, state.feet + vec3{range, height, range}};
}

std::vector<Target> Repertoire::targets_near(const Phantom& phantom) {
    const vec3 feet = phantom.state.feet;
    const Aabb region = reach_of(phantom.state);
    Forecast& forecast = rehearsal_.forecast();
    forecast.seek(phantom.tick);
    near_.clear();
    forecast.gather(region, rehearsal_.filter(), near_);

    std::vector<Target> targets;
    const auto offer = [&](Target::Type type, vec3 point, BodyId body, EntityId entity = {}) {
        const Pose pose = body ? forecast.find_state(body).value_or(BodyState{}).pose : Pose{};
        targets.push_back(
            {type, {pose.to_local(point), body, type == Target::Type::surface && !body}, point, entity});
    };
    for (const Obstacle& obstacle : near_) {
        const BodyId body = obstacle.type == BodyType::fixed ? BodyId{} : obstacle.body;
        if (obstacle.type == BodyType::character) {
            continue;
        }
        if (const auto top = top_of(obstacle, feet); top && top->y < region.high.y + skin) {
            offer(Target::Type::surface, *top, body);
        }
        if (tuning_.abilities.climb && is_pole(obstacle)) {
            offer(Target::Type::pole, obstacle.bounds.centre(), body);
        }
    }
    const Aabb touched{region.low, region.high + y_axis * tuning_.height};
    for (const Forecast::Active& active : forecast.influences_in(touched)) {
        const std::optional<Aabb> box = bounds_of(*active.influence);
        if (!box || !overlaps(*box, touched)) {
            continue;
        }
        if (std::holds_alternative<FinishLine>(*active.influence)) {
            offer(Target::Type::finish, box->centre(), {});
        } else if (std::holds_alternative<Prize>(*active.influence)) {
            offer(Target::Type::prize, box->centre(), {}, active.entity);
        } else if (const auto* foe = std::get_if<Foe>(active.influence);
                   foe != nullptr && foe->stompable &&
                   std::ranges::count(phantom.flattened, foe->body) == 0) {
            offer(Target::Type::foe, box->centre(), foe->body, active.entity);
        }
    }
    const auto distance = [feet](const Target& target) {
        return glm::length(horizontal(target.point - feet));
    };
    std::erase_if(targets, [&](const Target& target) { return distance(target) > region.size().x / 2; });
    std::ranges::stable_sort(targets, {}, distance);
    return targets;
}

std::vector<Option> Repertoire::toward(const Target& target, const Phantom& phantom,
                                       Juncture juncture) const {
    const CharacterState& state = phantom.state;
    const bool can_jump = phantom.is_supported() || (juncture != Juncture::flung &&
                                                     tuning_.abilities.double_jump && state.air_jump_ready);
    // A stomp bounces higher if the button is still down.
    const int jump = can_jump ? full_jump_ * (target.type == Target::Type::foe ? 2 : 1) : 0;
    std::vector<Move> moves;
    if (target.type != Target::Type::pole) {
        moves.push_back({.mark = target.mark});
    }
    // There may be nothing to land on under a prize, and a pole is caught only by one who presses on.
    if (target.type == Target::Type::pole || target.type == Target::Type::prize) {
        moves.push_back({.heading = stick_toward(target.point - state.feet, rehearsal_.is_flat())});
    }
    std::vector<Option> options;
    for (const Move& move : moves) {
        options.push_back({move});
        options.back().move.jump = jump;
        if (state.ground) {
            options.push_back({move});  // A walk that finds an edge is followed by a jump from there.
        }
    }
    return options;
}

bool Repertoire::is_pole(const Obstacle& obstacle) const {
    const vec3 size = obstacle.bounds.size();
    const bool is_round = std::holds_alternative<PlacedCylinder>(obstacle.solid) ||
                          std::holds_alternative<PlacedCapsule>(obstacle.solid);
    return is_round && size.y > tuning_.height / 2 && size.y > 2 * std::max(size.x, size.z);
}

/// The nearest place on it that is well in from its edge, in the world.
std::optional<vec3> Repertoire::top_of(const Obstacle& obstacle, vec3 feet) const {
    if (std::holds_alternative<Triangle>(obstacle.solid)) {
        return std::nullopt;
    }
    const Aabb& box = obstacle.bounds;
    const vec3 inset = glm::min(box.size() / 2.0F, vec3{1.5F * tuning_.radius});
    vec3 over = glm::clamp(feet, box.low + inset, glm::max(box.high - inset, box.low + inset));
    over.y = box.high.y + skin;
    std::optional<RayHit> hit = raycast({over, -y_axis, box.size().y + skin}, obstacle.solid);
    if (!hit) {
        over = {box.centre().x, over.y, rehearsal_.is_flat() ? 0 : box.centre().z};
        hit = raycast({over, -y_axis, box.size().y + skin}, obstacle.solid);
    }
    if (!hit || hit->normal.y < std::cos(radians(tuning_.max_slope)) - 1e-3F) {
        return std::nullopt;
    }
    const vec3 point = over - y_axis * hit->distance;
    const UprightCapsule ankle{point + y_axis * tuning_.radius, 0, 0};
    const auto covers_it = [&](const Obstacle& other) {
        return overlaps(other.bounds, ankle.bounds()) &&
               separation(ankle, other.solid, rehearsal_.forecast().space()).distance < 0;
    };
    if (std::ranges::any_of(near_, covers_it)) {
        return std::nullopt;
    }
    return point;
}

}  // namespace fulcrum::solving
