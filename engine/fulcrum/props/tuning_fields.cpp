#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/tuning_fields.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

struct TuningRow {
    const char* group;
    const char* name;
    float* value;
    rows::Quantity quantity;
    const char* help;
};

/// Each number of a tuning, as a field. Writing the table and reading an entity both go by this list.
std::vector<TuningRow> rows_of(CharacterTuning& tuning) {
    constexpr rows::Quantity seconds{0, 10, "s"};
    constexpr rows::Quantity speed{0, 1000, "m/s"};
    constexpr rows::Quantity multiplier{0.1, 10, "×"};
    return {
        {"Run", "run_speed", &tuning.run_speed, speed, "With the stick fully over."},
        {"Run", "speed_up_time", &tuning.ground.speed_up, seconds, "From rest to the run speed."},
        {"Run", "brake_time", &tuning.ground.brake, seconds, "From the run speed to rest, with no input."},
        {"Run", "turn_time", &tuning.ground.turn, seconds, "The same, with the stick held the other way."},
        {"Run", "facing_time", &tuning.facing_time, seconds,
         "In which it makes 63% of a turn to face its way."},
        {"Run", "crouch_pace", &tuning.crouch_pace, rows::fraction,
         "The part of the run speed left when crouching."},
        {"Run", "max_slope", &tuning.max_slope, {0, 85, "°"}, "Anything steeper is a wall."},
        {"Run",
         "step_height",
         &tuning.step_height,
         {0, 10, "m"},
         "The highest step that it walks up or down."},
        {"Jump", "jump_height", &tuning.jump_height, {0.01, 100, "m"}, "Of a held jump."},
        {"Jump",
         "jump_time",
         &tuning.jump_time,
         {0.1, 10, "s"},
         "To the apex. With the height, it sets gravity."},
        {"Jump", "tap_height", &tuning.tap_height, {0.05, 1}, "The part of the height that a tap reaches."},
        {"Jump", "apex_gravity", &tuning.apex_gravity, multiplier,
         "Near the top of a held jump. Below 1 it hangs."},
        {"Jump", "fall_gravity", &tuning.fall_gravity, multiplier, "On the way down."},
        {"Jump",
         "max_fall_speed",
         &tuning.max_fall_speed,
         {0.1, 1000, "m/s"},
         "Where gravity stops adding speed."},
        {"Jump", "coyote_time", &tuning.coyote_time, seconds, "How long after a ledge a press still jumps."},
        {"Jump", "jump_buffer", &tuning.jump_buffer, seconds, "How long before landing a press still jumps."},
        {"Jump",
         "corner_correction",
         &tuning.corner_correction,
         {0, 10, "m"},
         "How far a jump is nudged round a corner that its head clips."},
        {"Air", "air_speed_up_time", &tuning.air.speed_up, seconds, "From rest to the run speed."},
        {"Air", "air_brake_time", &tuning.air.brake, seconds, "From the run speed to rest, with no input."},
        {"Air", "air_turn_time", &tuning.air.turn, seconds, "The same, with the stick held the other way."},
        {"Abilities", "wall_slide_speed", &tuning.wall_slide_speed, speed, "Down a wall that it presses on."},
        {"Abilities", "wall_jump_speed", &tuning.wall_jump_speed, speed, "Away from the wall."},
        {"Abilities", "dash_distance", &tuning.dash_distance, {0.1, 50, "m"}, "Of one dash."},
        {"Abilities", "dash_time", &tuning.dash_time, {0.05, 10, "s"}, "Of one dash."},
        {"Abilities", "climb_speed", &tuning.climb_speed, {0.1, 50, "m/s"}, "On a ladder."},
        {"Body", "radius", &tuning.radius, {0.05, 10, "m"}, "Of its capsule."},
        {"Body", "height", &tuning.height, {0.1, 50, "m"}, "Of its capsule."},
        {"Body",
         "crouch_height",
         &tuning.crouch_height,
         {0.1, 50, "m"},
         "Kept between its width and its height."},
        {"Body", "mass", &tuning.mass, rows::mass, "What it weighs on bodies, and resists them with."},
        {"Body", "strength", &tuning.strength, {0, 1e6, "N"}, "The most that it lifts or pushes."},
    };
}

std::vector<Preset> presets() {
    return {
        {"balanced", {}},
        {"tight",
         {{"run_speed", 7},
          {"speed_up_time", 0.04},
          {"brake_time", 0.03},
          {"turn_time", 0.02},
          {"jump_time", 0.3},
          {"fall_gravity", 1.2},
          {"apex_gravity", 0.5},
          {"max_fall_speed", 16},
          {"air_speed_up_time", 0.07},
          {"air_brake_time", 0.08},
          {"air_turn_time", 0.05}}},
        {"floaty",
         {{"run_speed", 5},
          {"speed_up_time", 0.2},
          {"brake_time", 0.2},
          {"turn_time", 0.12},
          {"jump_height", 1.8},
          {"jump_time", 0.6},
          {"fall_gravity", 0.9},
          {"apex_gravity", 0.4},
          {"max_fall_speed", 8},
          {"air_speed_up_time", 0.3},
          {"air_brake_time", 0.6},
          {"air_turn_time", 0.25}}},
        {"heavy",
         {{"run_speed", 5},
          {"speed_up_time", 0.35},
          {"brake_time", 0.25},
          {"turn_time", 0.18},
          {"facing_time", 0.14},
          {"jump_height", 1},
          {"jump_time", 0.33},
          {"fall_gravity", 2},
          {"apex_gravity", 1},
          {"max_fall_speed", 40},
          {"air_speed_up_time", 0.8},
          {"air_brake_time", 1.5},
          {"air_turn_time", 0.6},
          {"mass", 140},
          {"strength", 1600}}},
    };
}

}  // namespace

void add_tuning_fields(KindTable& table) {
    table.presets = presets();
    std::vector<std::string> names;
    for (const Preset& preset : table.presets) {
        names.push_back(preset.name);
    }
    rows::add(table, "Feel",
              {rows::choice("preset", std::move(names), "A set of defaults for the fields below."),
               {.name = "abilities",
                .type = FieldType::choices,
                .fallback = Value::List{},
                .options = {"wall_jump", "double_jump", "dash", "climb"},
                .help = "What it can do besides run and jump."},
               rows::choice("integrator", {"semi_implicit", "euler", "verlet"},
                            "The method that moves it under gravity.")});
    CharacterTuning defaults;
    for (const TuningRow& row : rows_of(defaults)) {
        rows::add(table, row.group, {rows::number(row.name, *row.value, row.quantity, row.help)});
    }
}

CharacterTuning tuning_of(const Fields& fields) {
    CharacterTuning tuning;
    for (const TuningRow& row : rows_of(tuning)) {
        *row.value = fields.number(row.name);
    }
    const std::string method = fields.text("integrator");
    if (method != "semi_implicit") {
        tuning.integrator = method == "euler" ? Integrator::euler : Integrator::verlet;
    }
    const std::vector<std::string> abilities = fields.words("abilities");
    const auto has = [&](std::string_view name) {
        return std::ranges::find(abilities, name) != abilities.end();
    };
    tuning.abilities = {has("wall_jump"), has("double_jump"), has("dash"), has("climb")};
    return tuning;
}

}  // namespace fulcrum
