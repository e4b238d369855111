#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/look/draw_list.hpp>

#include <functional>
#include <map>
#include <memory>

namespace fulcrum {

class Handles;
class Prop;
class Setup;

/// One kind of entity: what files say of it, how it looks, and what it does.
struct Kind {
    KindTable table;
    std::function<Figure(const Fields&)> figure;
    /// Adds the entity's bodies and joints. Returns null if it then has nothing more to do.
    std::function<std::unique_ptr<Prop>(Setup&)> create;

    /// Optional: the fields that a designer can drag in the viewport.
    std::function<void(const Fields&, Handles&)> handles;
};

/// A button of a game's own. Runs hold it, and players can rebind it, like any of ours.
struct GameAction {
    std::string name;   ///< As runs write it: `game:action`. No input of ours will ever have a colon.
    std::string label;  ///< As players see it: "Throw a dart".
    std::string key;    ///< Its first key or mouse button, as the game's settings name it: "Q".
    std::string pad;    ///< Likewise its gamepad button: "LB".
};

/// The kinds of one game. Start from `builtin_kinds()` and add your own.
class Kinds : public Schema {
public:
    void add(Kind kind);

    /// Returns its bit in Input::actions. Throws std::invalid_argument if the name is taken or has no colon,
    /// or there are 32 already.
    std::uint32_t add_action(GameAction action);
    /// In the order of their bits, from the lowest.
    const std::vector<GameAction>& actions() const { return actions_; }

    /// The entity must be valid.
    Figure figure(const Entity& entity, Setting setting) const;
    void add_handles(const Fields& fields, Handles& handles) const;

    std::unique_ptr<Prop> create(Setup& setup) const;

private:
    struct Hooks {
        std::function<Figure(const Fields&)> figure;
        std::function<std::unique_ptr<Prop>(Setup&)> create;
        std::function<void(const Fields&, Handles&)> handles;
    };

    std::map<const KindTable*, Hooks> hooks_;
    std::vector<GameAction> actions_;
};

}  // namespace fulcrum
