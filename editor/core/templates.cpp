#include <editor/core/templates.hpp>
#include <fulcrum/level/level_file.hpp>

#include <array>

namespace fulcrum::editor {
namespace {

constexpr const char* basic_2d_text = R"(fulcrum: 1
name: Untitled
space: 2d

entities:
  # The ground
  ground: {kind: block, at: [0, -1.5], size: [20, 3]}
  step: {kind: block, at: [7, 0.5], size: [6, 1]}

  # The level is won when the player reaches the goal.
  hero: {kind: player, at: [-7, 0]}
  exit: {kind: goal, at: [8, 2], size: [1, 2]}
)";

constexpr const char* puzzle_2d_text = R"(fulcrum: 1
name: Untitled
space: 2d

entities:
  # The floor leaves a hole for the plate, so that the crate can slide onto it.
  west_floor: {kind: block, at: [-5.5, -1.5], size: [9, 3]}
  plate_bed: {kind: block, at: [0, -1.65], size: [2, 2.7], material: tiles}
  east_floor: {kind: block, at: [5.5, -1.5], size: [9, 3]}
  lintel: {kind: block, at: [5, 5], size: [1, 4], material: tiles}

  hero: {kind: player, at: [-7, 0]}
  exit: {kind: goal, at: [8, 1], size: [1, 2]}

  # The gate's `open` is wired to the plate, so a weight there holds it up.
  box: {kind: crate, at: [-4, 0.5], size: [1, 1], mass: 25, grip: palm}
  plate: {kind: plate, at: [0, -0.15], size: [2, 0.3], min_mass: 10}
  gate: {kind: gate, at: [5, 1.5], size: [0.5, 3], slide: [0, 2.8], open: plate.pressed}
  hint: {kind: sign, at: [-2, 3.5], text: "Put the crate on the plate."}
)";

constexpr const char* basic_3d_text = R"(fulcrum: 1
name: Untitled
space: 3d

entities:
  # The ground
  ground: {kind: block, at: [0, -0.5, 0], size: [20, 1, 12]}
  step: {kind: block, at: [7, 0.5, 0], size: [6, 1, 6]}

  # The level is won when the player reaches the goal.
  hero: {kind: player, at: [-7, 0, 0]}
  exit: {kind: goal, at: [8, 2, 0], size: [1.5, 2, 1.5]}
)";

constexpr const char* puzzle_3d_text = R"(fulcrum: 1
name: Untitled
space: 3d

entities:
  # The floor leaves a hole for the plate, so that the crate can slide onto it.
  west_floor: {kind: block, at: [-5.5, -0.5, 0], size: [9, 1, 10]}
  north_floor: {kind: block, at: [0, -0.5, -3], size: [2, 1, 4]}
  south_floor: {kind: block, at: [0, -0.5, 3], size: [2, 1, 4]}
  plate_bed: {kind: block, at: [0, -0.65, 0], size: [2, 0.7, 2], material: tiles}
  east_floor: {kind: block, at: [5.5, -0.5, 0], size: [9, 1, 10]}
  # The walls reach past the floor, so that no jump goes round them.
  north_wall: {kind: block, at: [5, 2, -4.75], size: [1, 4, 6.5], material: tiles}
  south_wall: {kind: block, at: [5, 2, 4.75], size: [1, 4, 6.5], material: tiles}
  lintel: {kind: block, at: [5, 3.5, 0], size: [1, 1, 3], material: tiles}

  hero: {kind: player, at: [-7, 0, 0]}
  exit: {kind: goal, at: [8, 1, 0], size: [1.5, 2, 1.5]}

  # The gate's `open` is wired to the plate, so a weight there holds it up.
  box: {kind: crate, at: [-4, 0.5, 0], size: [1, 1, 1], mass: 25, grip: palm}
  plate: {kind: plate, at: [0, -0.15, 0], size: [2, 0.3, 2], min_mass: 10}
  gate: {kind: gate, at: [5, 1.5, 0], size: [0.4, 3, 3], slide: [0, 2.8, 0], open: plate.pressed}
  hint: {kind: sign, at: [0, 2, -3], text: "Put the crate\non the plate.", text_height: 0.3}
)";

struct TemplateText {
    const char* name;
    const char* help;
    const char* text;
};

constexpr const char* basic_help = "Ground, a player and a goal.";
constexpr const char* puzzle_help = "A crate, a plate and a gate.";
constexpr const char* empty_help = "Nothing at all.";

constexpr std::array<TemplateText, 6> template_texts{{
    {"Basic 2D", basic_help, basic_2d_text},
    {"Puzzle 2D", puzzle_help, puzzle_2d_text},
    {"Empty 2D", empty_help, "fulcrum: 1\nname: Untitled\nspace: 2d\nentities: {}\n"},
    {"Basic 3D", basic_help, basic_3d_text},
    {"Puzzle 3D", puzzle_help, puzzle_3d_text},
    {"Empty 3D", empty_help, "fulcrum: 1\nname: Untitled\nspace: 3d\nentities: {}\n"},
}};

}  // namespace

std::vector<LevelTemplate> level_templates(const Schema& schema) {
    std::vector<LevelTemplate> templates;
    for (const TemplateText& source : template_texts) {
        LevelReading reading = parse_level(source.text, "", schema);
        if (reading.level.entities.empty()) {
            // With no text to patch, the first save lays the level out in the usual way.
            reading.level.source.reset();
        }
        if (!has_errors(reading.diagnostics)) {
            templates.push_back({source.name, source.help, std::move(reading.level)});
        }
    }
    return templates;
}

}  // namespace fulcrum::editor
