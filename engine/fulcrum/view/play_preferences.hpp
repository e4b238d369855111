#pragma once

#include <fulcrum/view/bindable_actions.hpp>

namespace fulcrum {

/// How a person likes to play. None of it changes what a run records.
struct PlayPreferences {
    ActionTable table;
    Bindings bindings = table.defaults;
    float volume = 1;        ///< From 0 to 1.
    float music_volume = 1;  ///< Likewise, as a share of that.
    float sensitivity = 1;   ///< Multiplies how fast the mouse and the stick turn the camera.
    bool invert_x = false;
    bool invert_y = false;

    friend bool operator==(const PlayPreferences&, const PlayPreferences&) = default;
};

}  // namespace fulcrum
