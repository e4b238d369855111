#pragma once

#include <fulcrum/audio/waveform.hpp>
#include <fulcrum/base/file_stamp.hpp>
#include <fulcrum/look/sky.hpp>

#include <variant>

namespace fulcrum {

/// A file, as it was at one time.
struct MusicFile {
    std::filesystem::path path;
    FileStamp stamp = stamp_of(path);

    friend bool operator==(const MusicFile&, const MusicFile&) = default;
};

/// Music that we compose and synthesise.
struct Tune {
    Mood mood = Mood::day;
    std::uint32_t seed = 1;

    friend bool operator==(const Tune&, const Tune&) = default;
};

using MusicSource = std::variant<std::monostate, MusicFile, Tune>;

struct Music {
    MusicSource source;
    float volume = 1;
};

/// Music that never ends.
class MusicStream {
public:
    virtual ~MusicStream() = default;

    /// The next frames, left and right, at `sample_rate`.
    virtual void read(std::span<vec2> frames) = 0;
};

/// Null for none, and for a file that cannot be played.
std::unique_ptr<MusicStream> open_music(const MusicSource& source);

}  // namespace fulcrum
