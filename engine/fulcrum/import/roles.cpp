#include <fulcrum/base/text.hpp>
#include <fulcrum/import/roles.hpp>
#include <fulcrum/rig/name_words.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::importing {
namespace {

struct UsualWords {
    std::string_view role;
    std::vector<std::string_view> words;
};

/// The first that fits counts, so "Background walls" is scenery and "Player death zones" are hazards.
const std::vector<UsualWords>& usual_words() {
    static const std::vector<UsualWords> all{
        {role::skip, {"noimp", "noimport"}},
        {role::scenery,
         {"background", "backdrop", "bg", "decor", "deco", "decoration", "scenery", "shadow", "shading",
          "parallax", "nocol", "nocollide", "nocollision", "nonsolid", "skybox"}},
        {role::one_way, {"oneway", "jumpthrough", "jumpthru", "passthrough", "dropthrough", "semisolid"}},
        {"platform", {"movingplatform", "elevator", "lift", "mover"}},
        {"ladder", {"ladder", "climbable", "climb", "vine"}},
        {"hazard",
         {"hazard", "spike", "lava", "acid", "kill", "death", "deadly", "danger", "damage", "hurt", "trap",
          "bomb", "saw", "donttouch"}},
        {"checkpoint", {"checkpoint", "savepoint", "respawn"}},
        {"bounce_pad", {"spring", "trampoline", "bouncer", "bouncepad", "jumppad"}},
        {"walker",
         {"enemy", "enemies", "mob", "monster", "walker", "slime", "blob", "zombie", "goomba", "baddie"}},
        {"coin", {"coin", "gem", "diamond", "collectible", "collectable", "pickup", "cherry", "fruit"}},
        {"crate", {"crate", "pushable", "pushblock", "rigid"}},
        {role::solid,
         {"solid",    "collision", "collider", "collide", "collidable", "col",     "colonly", "convcol",
          "ground",   "wall",      "floor",    "ceiling", "platform",   "terrain", "block",   "blocked",
          "blocking", "obstacle",  "slope",    "ramp",    "dirt",       "stone",   "rock",    "brick"}},
        {"goal", {"goal", "exit", "finish", "levelend", "endlevel", "nextlevel", "flagpole"}},
        {"player", {"player", "hero"}},
        {role::scenery, {"water", "sky", "air"}}};
    return all;
}

bool has_word(const NameWords& words, std::string_view word) {
    return words.has(word) || words.has(std::string(word) + "s");
}

/// "Start" and "SpawnPoint" are the player's, but "StartDialogue" and "BatSpawn" are not.
std::string_view role_of_a_place(const NameWords& name) {
    std::vector<std::string> words = name.words();
    std::erase_if(words, [](const std::string& word) {
        return word == "point" || word == "pos" || word == "position" || word == "location" ||
               word == "level";
    });
    const std::string word = words.size() == 1 ? words.front() : "";
    if (word == "start" || word == "spawn" || word == "spawnpoint" || word == "entrance") {
        return "player";
    }
    return word == "end" || word == "flag" ? "goal" : "";
}

std::string_view role_in_property(const std::string& name, const Value& value) {
    const NameWords words(name);
    if (const auto* text = value.get_if<std::string>()) {
        if (words.has("bodytype") || equal_ignoring_case(name, "body")) {
            const bool is_fixed =
                equal_ignoring_case(*text, "static") || equal_ignoring_case(*text, "kinematic");
            return equal_ignoring_case(*text, "dynamic") ? "crate" : (is_fixed ? role::solid : "");
        }
        if (!text->empty() && (equal_ignoring_case(name, "to") || words.has("nextlevel"))) {
            return "goal";
        }
        const bool is_a_type =
            words.words().size() == 1 && words.has_any({"type", "class", "tag", "collision"});
        return is_a_type ? role_in_words(*text) : "";
    }
    const std::string_view meant = role_in_words(name);
    if (value == Value{false} || value == Value{0}) {
        return meant == role::solid ? role::scenery : "";
    }
    const bool is_on = value == Value{true} || value == Value{1} || value.get_if<Value::Map>() != nullptr;
    return is_on ? meant : "";
}

/// How much a role says. A property that says "solid" outweighs one that says "not a wall".
int weight_of_role(const Role& role) {
    if (role.is_specific()) {
        return 3;
    }
    return role.name == role::solid ? 2 : (role ? 1 : 0);
}

}  // namespace

std::string Role::kind() const {
    if (is_ground()) {
        return "block";
    }
    return name == role::scenery || name == role::skip ? "" : name;
}

std::string subject_of(const Labels& labels) {
    const std::string& name = labels.name.empty() ? labels.type : labels.name;
    return name.empty() ? fmt::format("an unnamed {}", labels.what)
                        : fmt::format("{} {}", labels.what, backticked(name));
}

std::string_view role_in_words(std::string_view name) {
    constexpr std::size_t longest_name = 200;
    const NameWords words(name.substr(0, longest_name));
    if (words.words().empty()) {
        return {};
    }
    for (const UsualWords& usual : usual_words()) {
        if (std::ranges::any_of(usual.words, [&](std::string_view word) { return has_word(words, word); })) {
            return usual.role;
        }
    }
    return role_of_a_place(words);
}

Role guess_by_words(const Labels& labels) {
    Role best;
    const auto consider = [&](const std::string& words, const auto& reason) {
        // A "Back layer" is scenery, but a scene's "Back wall" and Blender's "Empty" are not.
        const bool is_nothing = (labels.what == "layer" && NameWords(words).has("back")) ||
                                (labels.what == "value" && NameWords(words).has("empty"));
        const Role found{std::string(is_nothing ? role::scenery : role_in_words(words))};
        if (found && (!best || (found.is_specific() && !best.is_specific()))) {
            best = {found.name, reason()};
        }
    };
    consider(labels.type, [&] {
        return labels.what == "value" ? fmt::format("IntGrid value {}", backticked(labels.type))
                                      : fmt::format("{} of class {}", labels.what, backticked(labels.type));
    });
    // A tile's name is its tileset's, which says nothing of the one tile.
    if (labels.what != "tile" && labels.what != "value") {
        consider(labels.name, [&] { return subject_of(labels); });
    }
    for (const std::string& tag : labels.tags) {
        consider(tag, [&] { return fmt::format("{} tagged {}", labels.what, backticked(tag)); });
    }
    return best;
}

Role guess_by_properties(const Labels& labels) {
    Role best;
    for (const auto& [name, value] : labels.properties) {
        Role found{std::string(role_in_property(name, value))};
        if (weight_of_role(found) > weight_of_role(best)) {
            found.reason = fmt::format("{} with the property {}", labels.what, backticked(name));
            best = std::move(found);
        }
    }
    return best;
}

Role guess_role(const Labels& labels) {
    Role by_words = guess_by_words(labels);
    Role by_properties = guess_by_properties(labels);
    return by_words.is_specific() || !by_properties ? std::move(by_words) : std::move(by_properties);
}

bool tells_role(const std::string& name, const Value& value) {
    // Where a goal leads is lost, and so is what a class holds.
    const std::string_view meant = role_in_property(name, value);
    const auto* members = value.get_if<Value::Map>();
    const bool says_more = (meant == "goal" && value.get_if<std::string>() != nullptr) ||
                           (members != nullptr && !members->empty());
    return !meant.empty() && !says_more;
}

}  // namespace fulcrum::importing
