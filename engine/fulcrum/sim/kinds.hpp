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

/// The kinds of one game. Start from `builtin_kinds()` and add your own.
class Kinds : public Schema {
public:
    void add(Kind kind);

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
};

}  // namespace fulcrum
