#pragma once

#include <fulcrum/audio/stuff.hpp>
#include <fulcrum/audio/waveform.hpp>

#include <optional>
#include <string_view>

namespace fulcrum {

/// A sound where it is made.
struct Noise {
    enum class Span : std::uint8_t {
        once,      ///< It begins in this step, and rings out.
        looped,    ///< For as long as it is given in every step.
        followed,  ///< Likewise, but it plays through only once. For what is long enough to move meanwhile.
    };

    std::string_view stock;  ///< A built-in sound, by the name that a `soundtrack` replaces it by.
    WaveformPtr wave;        ///< In place of that.
    Span span = Span::once;
    vec3 at{0};
    float volume = 1;
    float pitch = 1;
    float range = 32;  ///< Where it has faded to nothing. With 0 it is the same everywhere.
    Stuff stuff = Stuff::wood;
    std::uint16_t slot = 0;  ///< Tells apart those of one entity that last.
    double age = 0;          ///< Of one that is followed: the seconds since it began.
};

/// A prop that is also this makes sounds of its own. It is asked only while somebody listens.
class Audible {
public:
    virtual ~Audible() = default;

    /// After each step.
    virtual void add_noises(std::vector<Noise>& /*noises*/) const {}

    /// How it sounds when it is trodden on or struck, where that is not how it looks.
    virtual std::optional<Stuff> stuff() const { return std::nullopt; }
};

/// From 0 toward 1 as `amount` grows, and a half at `middle`: more is always louder, and never too loud.
inline float saturated(float amount, float middle) {
    return amount / (amount + middle);
}

}  // namespace fulcrum
