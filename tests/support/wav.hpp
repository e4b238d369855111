#pragma once

#include <fulcrum/audio/waveform.hpp>
#include <fulcrum/base/files.hpp>
#include <support/folders.hpp>

#include <cstring>
#include <map>

namespace fulcrum::test {

/// A WAV file of 16-bit samples.
inline std::string wav_bytes(const Waveform& wave) {
    const auto number = [](std::size_t value, int bytes) {
        std::string text;
        for (; bytes > 0; --bytes, value >>= 8U) {
            text += static_cast<char>(value & 0xffU);
        }
        return text;
    };
    const std::size_t frame_size = sizeof(std::int16_t) * wave.channels;
    std::string body = "WAVEfmt " + number(16, 4) + number(1, 2) + number(wave.channels, 2) +
                       number(wave.rate, 4) + number(frame_size * wave.rate, 4) + number(frame_size, 2) +
                       number(16, 2) + "data" + number(frame_size * wave.frames(), 4);
    for (const std::int16_t sample : wave.samples) {
        body += number(static_cast<std::uint16_t>(sample), 2);
    }
    return "RIFF" + number(body.size(), 4) + body;
}

/// Has a program's OpenAL Soft write to a file what it would send to a device.
class SoundTap {
public:
    SoundTap() {
        write_file(settings(),
                   "channels = stereo\nsample-type = float32\nfrequency = 44100\n[wave]\nfile = " +
                       output().string() + "\n");
    }

    std::map<std::string, std::string> environment() const {
        return {{"ALSOFT_DRIVERS", "wave"}, {"ALSOFT_CONF", settings()}};
    }

    /// Silence, until there has been so much.
    std::vector<vec2> latest(double seconds) const {
        constexpr std::size_t header_size = 68;
        std::vector<vec2> frames(static_cast<std::size_t>(seconds * sample_rate), vec2{0});
        const std::string bytes = std::filesystem::exists(output()) ? read_file(output()) : "";
        const std::size_t wanted = frames.size() * sizeof(vec2);
        if (bytes.size() >= header_size + wanted) {
            const std::size_t end = bytes.size() - (bytes.size() - header_size) % sizeof(vec2);
            std::memcpy(static_cast<void*>(frames.data()), &bytes[end - wanted], wanted);
        }
        return frames;
    }

private:
    std::filesystem::path settings() const { return folder_.path() / "alsoft.conf"; }
    std::filesystem::path output() const { return folder_.path() / "heard.wav"; }

    ScratchFolder folder_;
};

}  // namespace fulcrum::test
