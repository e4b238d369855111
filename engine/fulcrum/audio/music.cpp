#include <fulcrum/audio/music.hpp>
#include <fulcrum/audio/samples.hpp>
#include <fulcrum/audio/sound_file.hpp>
#include <fulcrum/audio/tune.hpp>
#include <fulcrum/base/diagnostic.hpp>

#include <algorithm>
#include <array>

namespace fulcrum {
namespace {

class LoopedFile final : public MusicStream {
public:
    explicit LoopedFile(const std::filesystem::path& file) : file_{file} {}

    void read(std::span<vec2> frames) override {
        const double stride = static_cast<double>(file_.rate()) / sample_rate;
        for (vec2& frame : frames) {
            for (; fraction_ >= 1; fraction_ -= 1) {
                std::shift_left(window_.begin(), window_.end(), 1);
                window_.back() = next_frame();
            }
            frame = between_frames(window_, static_cast<float>(fraction_));
            fraction_ += stride;
        }
    }

private:
    vec2 next_frame() {
        if (next_ >= filled_) {
            refill();
        }
        const std::size_t left = next_;
        next_ += file_.channels();
        return vec2{piece_[left], piece_[next_ - 1]} / full_scale;
    }

    void refill() {
        next_ = 0;
        filled_ = file_.read(piece_);
        if (filled_ == 0) {
            file_.rewind();
            filled_ = file_.read(piece_);
        }
        if (filled_ == 0) {
            // It has been spoilt while it played.
            piece_.fill(0);
            filled_ = piece_.size();
        }
    }

    SoundFile file_;
    std::array<std::int16_t, 2048> piece_{};
    std::size_t filled_ = 0;
    std::size_t next_ = 0;
    std::array<vec2, 4> window_{};
    double fraction_ = 3;  ///< Past the window's second frame. At first the window is yet to be filled.
};

}  // namespace

std::unique_ptr<MusicStream> open_music(const MusicSource& source) {
    if (const auto* tune = std::get_if<Tune>(&source)) {
        return play_tune(*tune);
    }
    const auto* file = std::get_if<MusicFile>(&source);
    try {
        return file != nullptr ? std::make_unique<LoopedFile>(file->path) : nullptr;
    } catch (const FileError&) {
        return nullptr;
    }
}

}  // namespace fulcrum
