#pragma once

#include <fulcrum/audio/music.hpp>
#include <fulcrum/view/play_preferences.hpp>

#include <string_view>

namespace fulcrum {
class Mixer;
}

namespace fulcrum::game {

/// What the game plays outside its levels.
class MenuSound {
public:
    /// With no mixer it does nothing.
    explicit MenuSound(Mixer* mixer) : mixer_{mixer} {}

    /// One of `menu_sounds`.
    void play(std::string_view name);
    void set_music(const Music& music);
    void set_volumes(const PlayPreferences& preferences);

private:
    Mixer* mixer_;
};

}  // namespace fulcrum::game
