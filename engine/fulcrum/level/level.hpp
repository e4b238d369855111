#pragma once

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/geometry/math.hpp>
#include <fulcrum/level/value.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// The version of the file format that this build writes, and the newest that it reads.
inline constexpr int format_version = 1;

/// One `name: value` of an entity.
struct Field {
    std::string name;  ///< As its table spells it, if a table has it.
    Value value;
    SourcePosition position;  ///< Where it was read; no part of equality.
};

/// One thing in a level, as its file describes it.
struct Entity {
    std::string name;
    std::string kind;
    std::vector<Field> fields;  ///< Only those that were written, in order.
    /// Where it was read; no part of equality. Saving finds a renamed entity's comments by it.
    SourcePosition position;
    SourcePosition kind_position;

    /// Null if the field was not written.
    const Value* find(std::string_view field) const;
    void set(std::string_view field, Value value);
    void unset(std::string_view field);

    /// The order of the fields does not matter.
    friend bool operator==(const Entity& a, const Entity& b);
};

class Assets;

/// What an entity's fields depend on, beyond its kind's table.
struct Setting {
    Space space;
    const Assets* assets;  ///< Borrowed. Null for a level that has no folder yet.

    Setting(Space level_space, const Assets* level_assets = nullptr)
        : space(level_space), assets(level_assets) {}
};

/// The text that a level was read from, which saving edits so as to keep comments and layout.
struct LevelSource;

/// A level is a value. Copies share their entities, which never change: an edit swaps in a new one.
struct Level {
    std::string name;
    Space space = Space::two_d;
    double gravity = 9.81;
    std::vector<std::shared_ptr<const Entity>> entities;

    std::string file;  ///< For messages. Empty if it was not read from one.
    std::shared_ptr<const LevelSource> source;
    std::shared_ptr<const Assets> assets;  ///< Null until it has a folder.

    /// Good for as long as `assets` is.
    Setting setting() const { return {space, assets.get()}; }

    /// Null if there is none of that name.
    const Entity* find(std::string_view entity) const;

    /// Replaces the entity of the same name, or else appends.
    void put(Entity entity);

    /// Compares what the levels hold, not where they came from.
    friend bool operator==(const Level& a, const Level& b);
};

}  // namespace fulcrum
