#pragma once

#include <fulcrum/audio/waveform.hpp>

#include <filesystem>

namespace fulcrum {

/// An OGG or a WAV file, decoded as it is read.
class SoundFile {
public:
    /// Throws FileError if it is missing, damaged, empty, or has more than two channels.
    explicit SoundFile(const std::filesystem::path& file);
    SoundFile(const SoundFile&) = delete;
    SoundFile& operator=(const SoundFile&) = delete;
    ~SoundFile();

    int channels() const;
    int rate() const;
    double seconds() const;

    /// Returns how many samples there were: none at the end.
    std::size_t read(std::span<std::int16_t> samples);
    void rewind();

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

/// In seconds. It does not hold for music, which is streamed.
inline constexpr int longest_sound = 180;

/// Throws FileError as SoundFile does, and if it is longer than `longest_sound`.
Waveform read_waveform(const std::filesystem::path& file);

}  // namespace fulcrum
