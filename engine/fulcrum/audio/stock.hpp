#pragma once

#include <fulcrum/audio/stuff.hpp>
#include <fulcrum/audio/waveform.hpp>

#include <array>
#include <string_view>

namespace fulcrum {

/// One of our sounds, which a level may replace with a file.
struct StockSound {
    const char* name;
    const char* help;
    float full_strength = 0;  ///< If above zero, a weaker event is quieter.
};

/// Each is played by the Simulation's event of its name.
inline constexpr auto event_sounds = std::to_array<StockSound>({
    {"jumped", "A character jumps."},
    {"landed", "A character lands: louder the faster.", 12},
    {"dashed", "A character dashes."},
    {"bounced", "A bounce pad throws a character."},
    {"died", "A character dies."},
    {"stomped", "A walker is stomped on."},
    {"coin", "A coin is taken."},
    {"checkpoint", "A checkpoint is reached."},
    {"goal", "A goal is reached."},
    {"grabbed", "A hand takes hold."},
    {"released", "A hand lets go."},
    {"thrown", "Something is thrown."},
    {"slammed", "A mechanism hits its stop, or a ragdoll is struck.", 4},
    {"clicked", "A mechanism passes a notch."},
    {"broke", "A crate breaks, or a nail gives way."},
    {"nailed", "A board is nailed."},
    {"pried", "A board is pulled off."},
    {"creaked", "A board is near to breaking off."},
});

inline constexpr auto physics_sounds = std::to_array<StockSound>({
    {"step", "A footstep, on any surface."},
    {"impact", "One body hits another."},
    {"splash", "Something falls into a tank."},
    {"creak", "Looped while a hinge turns."},
    {"rumble", "Looped while a gate or a slider moves."},
    {"water", "Looped while water runs through a valve."},
});

inline constexpr auto menu_sounds = std::to_array({"menu_move", "menu_choose", "menu_back"});

/// One of the above, or else null. Only `step` and `impact` depend on the stuff. The first call makes them
/// all.
WaveformPtr stock_sound(std::string_view name, Stuff stuff = Stuff::wood);

}  // namespace fulcrum
