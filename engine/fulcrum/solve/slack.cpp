#include <fulcrum/solve/slack.hpp>

namespace fulcrum::solving {
namespace {

/// The footsteps from a press to its landing.
class Leap {
public:
    Leap(std::span<const Footstep> steps, Rehearsal& rehearsal) : steps_(steps), rehearsal_(rehearsal) {}

    bool succeeds_from(Phantom phantom) const {
        const std::size_t most_steps = steps_.size() + rehearsal_.ticks_in(2);
        for (std::size_t index = 0; index < most_steps; ++index) {
            const Incident incident =
                rehearsal_.step(phantom, steps_[std::min(index, steps_.size() - 1)].input);
            if (incident.died || incident.finished) {
                return !incident.died;
            }
            if (phantom.is_supported()) {
                return lands_alike(phantom.state);
            }
        }
        return false;
    }

private:
    bool lands_alike(const CharacterState& state) const {
        constexpr float same_floor = 0.6F;
        const CharacterState& meant = steps_.back().after.state;
        if (!meant.ground || !state.ground) {
            return glm::distance(state.feet, meant.feet) < 2 * same_floor;
        }
        if (state.ground->tag != meant.ground->tag) {
            return false;
        }
        // One entity, such as a tile map, may be both sides of the gap.
        const vec3 from = steps_.front().after.state.feet;
        const float across = glm::distance(from, meant.feet);
        return meant.ground->type != BodyType::fixed || (std::abs(state.feet.y - meant.feet.y) < same_floor &&
                                                         glm::distance(state.feet, meant.feet) < across);
    }

    std::span<const Footstep> steps_;
    Rehearsal& rehearsal_;
};

}  // namespace

std::vector<RouteJump> jumps_along(const Way& way, const Phantom& start, Rehearsal& rehearsal) {
    const int most = rehearsal.ticks_in(0.5F);
    const auto before = [&](std::size_t index) -> const Phantom& {
        return index == 0 ? start : way[index - 1].after;
    };
    std::vector<RouteJump> jumps;
    for (std::size_t press = 0; press < way.size(); ++press) {
        const Phantom& ready = before(press);
        if (!way[press].input.jump || ready.state.jump_held || way[press].after.is_supported()) {
            continue;
        }
        std::size_t landing = press;
        while (landing + 1 < way.size() && !way[landing].after.is_supported()) {
            ++landing;
        }
        const Leap leap{std::span{way}.subspan(press, landing - press + 1), rehearsal};
        RouteJump jump{ready.tick, ready.state.feet, way[landing].after.state.feet};
        while (jump.early < most && static_cast<std::size_t>(jump.early) < press &&
               leap.succeeds_from(before(press - jump.early - 1))) {
            ++jump.early;
        }
        for (Phantom later = ready; jump.late < most; ++jump.late) {
            if (rehearsal.step(later, {.move = way[press].input.move}).died || !leap.succeeds_from(later)) {
                break;
            }
        }
        jumps.push_back(jump);
        press = landing;
    }
    return jumps;
}

}  // namespace fulcrum::solving
