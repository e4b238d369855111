#include <fulcrum/audio/samples.hpp>
#include <fulcrum/audio/sound_file.hpp>
#include <fulcrum/base/diagnostic.hpp>

#include <sndfile.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <mutex>

namespace fulcrum {
namespace {

constexpr int lowest_file_rate = 1000;
constexpr int highest_file_rate = 384'000;

/// The library knows many more formats. Their decoders are kept from the file, as that of MP3 prints.
bool is_ogg_or_wav(std::istream& file) {
    constexpr int wav_format_at = 20;
    std::string start(wav_format_at + 2, '\0');
    file.read(start.data(), std::ssize(start));
    const bool holds_mp3 = start.ends_with(std::string_view{"\x55\0", 2});
    return start.starts_with("OggS") ||
           (start.starts_with("RIFF") && start.substr(8, 4) == "WAVE" && !holds_mp3);
}

}  // namespace

struct SoundFile::Impl {
    SF_INFO info{};
    std::unique_ptr<SNDFILE, int (*)(SNDFILE*)> handle{nullptr, sf_close};
    std::vector<float> values;
};

SoundFile::SoundFile(const std::filesystem::path& file) : impl_{std::make_unique<Impl>()} {
    const auto refusal = [&](const std::string& cause) { return FileError(file.string(), {}, cause); };
    if (std::error_code unreadable; !std::filesystem::is_regular_file(file, unreadable)) {
        throw refusal("there is no such file");
    }
    std::ifstream bytes{file, std::ios::binary};
    if (!bytes) {
        throw refusal("it cannot be read");
    }
    if (!is_ogg_or_wav(bytes)) {
        throw refusal("it is not an OGG or a WAV file");
    }
    {
        // The library keeps the reason for a failure to open in a global.
        static std::mutex opening;
        const std::lock_guard lock{opening};
        impl_->handle.reset(sf_open(std::filesystem::absolute(file).c_str(), SFM_READ, &impl_->info));
    }
    const SF_INFO& info = impl_->info;
    if (!impl_->handle || info.frames == SF_COUNT_MAX || info.samplerate < lowest_file_rate ||
        info.samplerate > highest_file_rate) {
        throw refusal("it is damaged, or cut short");
    }
    if (info.channels > 2) {
        throw refusal("it has " + std::to_string(info.channels) + " channels; save it as mono or stereo");
    }
    if (std::array<std::int16_t, 2> first{}; read(first) == 0) {
        throw refusal("there is no sound in it");
    }
    rewind();
}

SoundFile::~SoundFile() = default;

int SoundFile::channels() const {
    return impl_->info.channels;
}

int SoundFile::rate() const {
    return impl_->info.samplerate;
}

double SoundFile::seconds() const {
    return static_cast<double>(impl_->info.frames) / rate();
}

std::size_t SoundFile::read(std::span<std::int16_t> samples) {
    // As floats, since the library's own whole numbers wrap round where a loud OGG overshoots.
    std::vector<float>& values = impl_->values;
    values.resize(samples.size());
    const sf_count_t count = sf_read_float(impl_->handle.get(), values.data(), std::ssize(values));
    values.resize(std::max<sf_count_t>(count, 0));
    std::ranges::transform(values, samples.begin(), to_sample);
    return values.size();
}

void SoundFile::rewind() {
    sf_seek(impl_->handle.get(), 0, SEEK_SET);
}

Waveform read_waveform(const std::filesystem::path& file) {
    SoundFile sound{file};
    if (sound.seconds() > longest_sound) {
        throw FileError(file.string(), {}, "it is over " + std::to_string(longest_sound) + " s long");
    }
    Waveform wave{.channels = sound.channels(), .rate = sound.rate()};
    std::array<std::int16_t, 4096> piece{};
    while (const std::size_t count = sound.read(piece)) {
        wave.samples.insert(wave.samples.end(), piece.begin(), piece.begin() + count);
    }
    return wave;
}

}  // namespace fulcrum
