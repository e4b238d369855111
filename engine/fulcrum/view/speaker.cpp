#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/speaker.hpp>
#include <fulcrum/view/synth.hpp>

#include <SFML/Audio/Listener.hpp>
#include <SFML/Audio/Sound.hpp>
#include <SFML/Audio/SoundBuffer.hpp>
#include <SFML/System/Err.hpp>
#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <sstream>

namespace fulcrum {

namespace {

constexpr std::size_t voice_count = 8;
constexpr float full_volume = 70;    // Of SFML's 100.
constexpr float half_heard_at = 10;  // In metres.

/// For its lifetime, keeps what SFML says and drops what else goes to standard error. Finding no device, ALSA
/// and OpenAL write there at length, and SFML has no other way to tell us.
class Hush {
public:
    Hush() : sfml_stream_{sf::err().rdbuf(&said_)} {
        const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }

    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

    ~Hush() {
        sf::err().rdbuf(sfml_stream_);
        dup2(standard_error_, STDERR_FILENO);
        close(standard_error_);
    }

    bool sfml_complained() const { return !said_.view().empty(); }

private:
    std::stringbuf said_;
    std::streambuf* sfml_stream_;
    int standard_error_ = dup(STDERR_FILENO);
};

}  // namespace

struct Speaker::Device {
    std::vector<EventSound> sounds = event_sounds();
    std::vector<sf::SoundBuffer> buffers{sounds.size()};
    std::array<sf::Sound, voice_count> voices;
    std::size_t oldest_voice = 0;
};

Speaker::Speaker() {
    const Hush hush;
    device_ = std::make_unique<Device>();
    if (hush.sfml_complained()) {
        device_.reset();
        return;
    }
    for (std::size_t index = 0; index < device_->sounds.size(); ++index) {
        const std::vector<std::int16_t> samples = synthesise(device_->sounds[index].notes);
        device_->buffers[index].loadFromSamples(samples.data(), samples.size(), 1, sample_rate);
    }
}

Speaker::~Speaker() = default;

void Speaker::set_volume(float volume) {
    if (device_) {
        sf::Listener::setGlobalVolume(100 * volume);
    }
}

void Speaker::play(const Event& event, vec3 listener) {
    if (!device_) {
        return;
    }
    const auto sound = std::ranges::find(device_->sounds, event.name, &EventSound::event);
    if (sound == device_->sounds.end()) {
        return;
    }
    const float strength =
        sound->full_strength > 0 ? std::min(event.strength / sound->full_strength, 1.0F) : 1;
    const float remoteness = length_squared(event.at - listener) / (half_heard_at * half_heard_at);

    sf::Sound& voice = device_->voices.at(device_->oldest_voice);
    device_->oldest_voice = (device_->oldest_voice + 1) % voice_count;
    voice.setBuffer(device_->buffers[sound - device_->sounds.begin()]);
    voice.setVolume(full_volume * strength / (1 + remoteness));
    voice.play();
}

}  // namespace fulcrum
