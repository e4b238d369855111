#include <fulcrum/audio/tune.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {
namespace {

struct Instrument {
    std::array<float, 3> harmonics;  ///< The loudness of the first three.
    float decay;                     ///< The seconds in which the first falls to 1/e. The others go sooner.
    float attack;
    float right;  ///< Its share of the right side.
};

/// In the order of TuneNote::Part.
constexpr std::array<Instrument, 3> instruments{{{{0.06F, 0.025F, 0.006F}, 0.8F, 0.02F, 0.5F},
                                                 {{0.035F, 0.007F, 0.002F}, 0.55F, 0.015F, 0.38F},
                                                 {{0.065F, 0.012F, 0.007F}, 0.42F, 0.005F, 0.58F}}};

/// A sine that dies away: a point that spirals in, which costs no call of sin.
struct Harmonic {
    vec2 point;
    vec2 turn;  ///< What the point is multiplied by at each frame, as a complex number.
    vec2 sides;
    float swell;  ///< How much it opens at each frame.
    float opening = 0;

    vec2 next() {
        point = {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
        opening = std::min(opening + swell, 1.0F);
        return sides * (point.y * opening);
    }
};

class TunePlayer final : public MusicStream {
public:
    explicit TunePlayer(const Tune& tune)
        : tune_{tune}, quaver_frames_{static_cast<std::size_t>(quaver_seconds(tune.mood) * sample_rate)},
          echo_(2 * quaver_frames_) {}

    void read(std::span<vec2> frames) override {
        constexpr float echo_gain = 0.25F;
        for (vec2& frame : frames) {
            if (frame_ % quaver_frames_ == 0) {
                begin_quaver(static_cast<int>(frame_ / quaver_frames_));
            }
            vec2& echo = echo_[frame_++ % echo_.size()];
            frame = vec2{echo.y, echo.x} * echo_gain;
            for (Harmonic& harmonic : ringing_) {
                frame += harmonic.next();
            }
            echo = frame;
        }
    }

private:
    void begin_quaver(int quaver) {
        constexpr int quavers_to_a_verse = quavers_to_a_bar * bars_to_a_verse;
        constexpr float unheard = 1e-4F;
        std::erase_if(ringing_, [](const Harmonic& each) { return glm::length(each.point) < unheard; });
        if (quaver % quavers_to_a_verse == 0) {
            verse_ = compose_verse(tune_, quaver / quavers_to_a_verse);
        }
        for (const TuneNote& note : verse_) {
            if (note.quaver == quaver % quavers_to_a_verse) {
                strike(note);
            }
        }
    }

    void strike(const TuneNote& note) {
        const Instrument& instrument = instruments.at(static_cast<std::size_t>(note.part));
        const float hertz = 440 * std::exp2(static_cast<float>(note.key - 69) / 12);
        const float accent = note.quaver % 4 == 0 ? 1 : 0.8F;
        float multiple = 1;
        for (const float loudness : instrument.harmonics) {
            const float angle = 2 * pi * hertz * multiple / sample_rate;
            const float shrink = std::exp(-multiple / (instrument.decay * sample_rate));
            ringing_.push_back({.point = {loudness * accent, 0},
                                .turn = vec2{std::cos(angle), std::sin(angle)} * shrink,
                                .sides = vec2{1 - instrument.right, instrument.right} * 2.0F,
                                .swell = 1 / (instrument.attack * sample_rate)});
            multiple += 1;
        }
    }

    Tune tune_;
    std::size_t quaver_frames_;
    std::size_t frame_ = 0;
    std::vector<TuneNote> verse_;
    std::vector<Harmonic> ringing_;
    std::vector<vec2> echo_;  ///< The last beat, which comes back on the other side.
};

}  // namespace

std::unique_ptr<MusicStream> play_tune(const Tune& tune) {
    return std::make_unique<TunePlayer>(tune);
}

}  // namespace fulcrum
