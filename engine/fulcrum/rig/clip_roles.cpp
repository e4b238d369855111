#include <fulcrum/rig/clip_roles.hpp>
#include <fulcrum/rig/name_words.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// One way to name a role's clip. A name must have one of `words`, and one of `also` if that lists any.
struct Naming {
    std::vector<std::string_view> words;
    std::vector<std::string_view> also;
};

/// The best first.
std::vector<Naming> namings_of(ClipRole role) {
    const std::vector<std::string_view> crouching{"crouch", "crouching", "crouched", "duck", "ducking"};
    const std::vector<std::string_view> rising{"getup", "gettingup", "standup", "standingup"};
    switch (role) {
    case ClipRole::idle:
        return {{{"idle", "idling"}}, {{"stand", "standing", "breathe", "breathing", "survey", "wait"}}};
    case ClipRole::walk:
        return {{{"walk", "walking"}}};
    case ClipRole::run:
        return {{{"run", "running"}}, {{"jog", "jogging", "sprint", "sprinting", "gallop"}}};
    case ClipRole::jump:
        // A character leaves the ground at once, so a wind-up would come too late.
        return {{{"jumpup", "jumpingup", "jumpidle", "jumploop"}}, {{"jump", "jumping", "leap"}}};
    case ClipRole::fall:
        return {{{"fall", "falling"}}, {{"jumpidle", "jumploop", "air", "airborne"}}};
    case ClipRole::carry:
        return {{{"carry", "carrying", "hold", "holding"}}};
    case ClipRole::crouch:
        return {{crouching}};
    case ClipRole::crouch_walk:
        return {{crouching, {"walk", "walking", "forward", "fwd"}},
                {{"sneak", "sneaking", "crawl", "crawling"}}};
    case ClipRole::climb:
        return {{{"climb", "climbing", "ladder"}}};
    case ClipRole::hang:
        return {{{"hang", "hanging"}}};
    case ClipRole::mantle:
        return {{{"mantle", "mantling", "vault", "climbup", "pullup"}}};
    case ClipRole::get_up_back:
        return {{rising, {"back", "supine", "faceup", "lie"}}, {rising}};
    case ClipRole::get_up_front:
        return {{rising, {"front", "prone", "facedown", "belly", "stomach"}}};
    }
    return {};
}

/// Whether the name says that the clip is a variant which would look wrong: "Sit_Idle" is no idle.
bool is_for_something_else(const NameWords& name, ClipRole role) {
    const bool upright = role == ClipRole::idle || role == ClipRole::walk || role == ClipRole::run;
    if (upright && name.has_any({"crouch", "crouching", "crouched", "jump", "jumping", "fall", "falling",
                                 "lie", "hang", "hanging", "swim", "swimming", "up", "back"})) {
        return true;
    }
    if (role == ClipRole::crouch && name.has_any({"walk", "walking", "forward", "fwd"})) {
        return true;
    }
    return name.has_any(
        {"backward", "backwards", "strafe", "sit", "sitting", "land", "landing", "death", "attack"});
}

}  // namespace

const Clip* match_clip(const Model& model, ClipRole role) {
    for (const Naming& naming : namings_of(role)) {
        const Clip* best = nullptr;
        std::size_t fewest_words = 0;
        for (const Clip& clip : model.clips) {
            const NameWords name{clip.name};
            const auto is_in_name = [&name](std::string_view word) { return name.has(word); };
            const bool fits = std::ranges::any_of(naming.words, is_in_name) &&
                              (naming.also.empty() || std::ranges::any_of(naming.also, is_in_name)) &&
                              !is_for_something_else(name, role);
            // A lone letter numbers a variant, and does not qualify it.
            const auto words = static_cast<std::size_t>(
                std::ranges::count_if(name.words(), [](const std::string& word) { return word.size() > 1; }));
            if (fits && (best == nullptr || words < fewest_words)) {
                best = &clip;
                fewest_words = words;
            }
        }
        if (best != nullptr) {
            return best;
        }
    }
    return nullptr;
}

std::optional<ClipRole> stand_in_for(ClipRole role) {
    switch (role) {
    case ClipRole::run:
    case ClipRole::crouch_walk:
    case ClipRole::climb:
        return ClipRole::walk;
    case ClipRole::fall:
    case ClipRole::mantle:
        return ClipRole::jump;
    case ClipRole::hang:
        return ClipRole::fall;
    case ClipRole::get_up_front:
        return ClipRole::get_up_back;
    case ClipRole::walk:
    case ClipRole::jump:
    case ClipRole::crouch:
    case ClipRole::get_up_back:
        return ClipRole::idle;
    case ClipRole::idle:
    case ClipRole::carry:
        break;
    }
    return std::nullopt;
}

}  // namespace fulcrum
