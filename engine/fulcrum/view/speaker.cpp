#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/audio/samples.hpp>
#include <fulcrum/base/console.hpp>
#include <fulcrum/view/speaker.hpp>

#include <SFML/Audio/SoundStream.hpp>
#include <SFML/System/Err.hpp>

#include <array>
#include <sstream>

namespace fulcrum {

namespace {

/// SFML keeps three of these queued, and looks every 10 ms. OpenAL takes 1,024 frames at a time, so much
/// shorter ones would run dry.
constexpr std::size_t chunk_frames = 896;

/// For its lifetime, keeps what SFML says and drops what else goes to standard error. Finding no device, ALSA
/// and OpenAL write there at length, and SFML has no other way to tell us.
class Hush {
public:
    Hush() : sfml_stream_{sf::err().rdbuf(&said_)} {}
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;

    ~Hush() { sf::err().rdbuf(sfml_stream_); }

    bool sfml_complained() const { return !said_.view().empty(); }

private:
    std::stringbuf said_;
    std::streambuf* sfml_stream_;
    MutedErrors muted_;
};

}  // namespace

class Speaker::Stream final : public sf::SoundStream {
public:
    explicit Stream(Mixer& mixer) : mixer_{mixer} {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;
    /// Its thread must end before the members go.
    ~Stream() override { SoundStream::stop(); }

    void start() {
        initialize(2, sample_rate);
        play();
    }

private:
    bool onGetData(Chunk& chunk) override {
        std::array<vec2, chunk_frames> frames;
        mixer_.render(frames);
        for (std::size_t index = 0; index < samples_.size(); ++index) {
            samples_[index] = to_sample(frames[index / 2][static_cast<int>(index % 2)]);
        }
        chunk = {samples_.data(), samples_.size()};
        return true;
    }

    void onSeek(sf::Time /*time*/) override {}

    Mixer& mixer_;
    std::array<sf::Int16, 2 * chunk_frames> samples_{};
};

Speaker::Speaker(Mixer& mixer) {
    {
        const Hush hush;
        stream_ = std::make_unique<Stream>(mixer);
        if (hush.sfml_complained()) {
            stream_.reset();
            return;
        }
    }
    stream_->start();
}

Speaker::~Speaker() = default;

}  // namespace fulcrum
