#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/view/level_sound.hpp>
#include <fulcrum/view/speaker.hpp>

namespace fulcrum {

LevelSound::LevelSound(const Schema& schema, Mixer* mixer)
    : schema_{schema}, own_mixer_{mixer == nullptr ? std::make_unique<Mixer>() : nullptr},
      mixer_{mixer == nullptr ? *own_mixer_ : *mixer}, speaker_{mixer == nullptr
                                                                    ? std::make_unique<Speaker>(mixer_)
                                                                    : nullptr} {}

LevelSound::~LevelSound() {
    mixer_.hold({});
}

void LevelSound::start_over(const Simulation& sim) {
    hearing_.emplace(sim, schema_);
    mixer_.hold({});
    mixer_.set_music(hearing_->music());
}

void LevelSound::listen(const Simulation& sim, std::span<const Ear> ears) {
    const Soundscape& heard = hearing_->listen(sim, ears);
    for (const Tone& tone : heard.begun) {
        mixer_.play(tone);
    }
    mixer_.hold(heard.held);
    mixer_.set_music(hearing_->music());
}

}  // namespace fulcrum
