#pragma once

#include <fulcrum/level/project.hpp>

#include <array>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace fulcrum {

inline constexpr double max_run_duration = 86'400;

/// Changes to one player's input, each of which holds until it is changed again.
struct InputRow {
    double time = 0;
    std::string player;          ///< Empty for the first.
    std::vector<Field> changes;  ///< Named as the members of Input are, with values as a file writes them.
    SourcePosition position;     ///< Where it was read.
};

/// A field of one entity, changed in play: see Simulation::set_field.
struct FieldChange {
    double time = 0;
    std::string entity;
    std::string field;
    Value value;              ///< None takes it back to its default.
    SourcePosition position;  ///< Where it was read.
};

/// What a signal should be: on or off, or else a number from `low` to `high`.
struct Wanted {
    std::optional<bool> on;
    double low = 0;
    double high = 0;
};

/// What a run says that a signal must do.
struct Expectation {
    enum class Type {
        by,      ///< It is as wanted at some tick up to `time`.
        at,      ///< It is as wanted at `time`.
        always,  ///< It is as wanted at every tick.
        never,   ///< It is as wanted at no tick.
    };

    std::string signal;  ///< `entity.output`.
    Type type = Type::by;
    double time = 0;
    Wanted wanted{.on = true};
    SourcePosition position;  ///< Where it was read.

    bool has_time() const { return type == Type::by || type == Type::at; }
};

inline constexpr std::array expectation_types{Expectation::Type::by, Expectation::Type::at,
                                              Expectation::Type::always, Expectation::Type::never};

/// As a file names it.
std::string_view key_of(Expectation::Type type);

/// Timed input for a level: at once a replay, a ghost and a test.
struct Run {
    std::filesystem::path level;  ///< As this process would open it. A file holds it relative to itself.
    int rate = 60;                ///< Steps a second.
    double duration = 0;
    std::vector<InputRow> inputs;      ///< In any order. Of two rows for one tick, the later wins.
    std::vector<FieldChange> changes;  ///< A file's `set`. Those for one tick are made in this order.
    std::vector<Expectation> expectations;
    Variables variables;  ///< Those of the project's that start with other values.

    std::string file;               ///< For messages. Empty if it was not read from one.
    SourcePosition level_position;  ///< Where `level` was read.
    SourcePosition variables_position;

    /// The tick nearest to a time.
    std::int64_t tick_at(double time) const;
    /// A time with few digits that is nearest to this tick.
    double time_at(std::int64_t tick) const;
    std::int64_t steps() const { return tick_at(duration); }
};

}  // namespace fulcrum
