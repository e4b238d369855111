#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/audio/stock.hpp>
#include <game/menu_sound.hpp>

namespace fulcrum::game {

void MenuSound::play(std::string_view name) {
    if (mixer_ != nullptr) {
        mixer_->play({stock_sound(name)});
    }
}

void MenuSound::set_music(const Music& music) {
    if (mixer_ != nullptr) {
        mixer_->set_music(music);
    }
}

void MenuSound::set_volumes(const PlayPreferences& preferences) {
    if (mixer_ != nullptr) {
        mixer_->set_volumes(preferences.volume, preferences.music_volume);
    }
}

}  // namespace fulcrum::game
