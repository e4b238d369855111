# The headers that are installed, under fulcrum/. A program that is written against the first list keeps
# working in every later release, so add to it only with care.

set(FULCRUM_PUBLIC_HEADERS
  base/diagnostic base/fixed_vector base/handle base/hasher base/version
  geometry/convex geometry/hull geometry/math geometry/mesh geometry/raycast geometry/shape geometry/sweep
  motion/integrator motion/point_mass
  physics/body physics/joint physics/surroundings physics/vicinity physics/world
  physics/box2d/box2d_backend physics/bullet/bullet_backend
  control/drive control/pid control/spring
  character/cling character/controller character/crowd character/jump_arc character/state character/touch
  character/tuning
  embed/embedded_character embed/box2d/box2d_character embed/bullet/bullet_character
  hand/grip
  look/color look/draw_list
  level/assets level/fields level/level level/level_file level/project level/schema level/value
  audio/sound_fields audio/stuff audio/waveform
  sim/audible sim/entity_id sim/gauges sim/handles sim/input sim/kinds sim/progress sim/prop sim/review sim/setup
  sim/simulation sim/tunable
  props/builtin_kinds props/influence props/portable_body props/roles
  run/play run/playback run/recorder run/referee run/run run/run_file
  solve/solve
  import/import import/report
  programs/cli programs/editor programs/game)

# These are installed only because those include them. They may change.
set(FULCRUM_SUPPORTING_HEADERS
  geometry/bounds_tree
  physics/backend physics/contact_rules
  character/footing character/mover character/nearby)
