#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/sound_look.hpp>
#include <fulcrum/sim/audible.hpp>
#include <fulcrum/sim/handles.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <array>

namespace fulcrum {
namespace {

/// Nothing in a simulation depends on what it remembers, so that is no part of the hash.
class SoundSource final : public Prop, public Audible, public Tunable {
public:
    explicit SoundSource(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), play_(setup.input("play")),
          file_(setup.fields().text("file")), noise_{.span = setup.fields().flag("loop")
                                                                 ? Noise::Span::looped
                                                                 : Noise::Span::followed,
                                                     .volume = setup.fields().number("volume"),
                                                     .pitch = setup.fields().number("pitch"),
                                                     .range = setup.fields().number("range")} {}

    void settle() override {
        const bool on = sim_.read(play_) >= on_threshold;
        if (on && !plays_.is_on) {
            // Nothing is heard before the first step.
            plays_.starts.at(++plays_.count % most_at_once) = std::max<std::int64_t>(sim_.tick(), 1);
        }
        plays_.is_on = on;
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        plays_ = dynamic_cast<const SoundSource&>(before).plays_;
    }

    void add_noises(std::vector<Noise>& noises) const override {
        Noise noise = noise_;
        noise.wave = wave();
        noise.at = sim_.pose(id_).position;
        if (!noise.wave) {
            return;
        }
        if (noise.span == Noise::Span::looped) {
            if (plays_.is_on) {
                noises.push_back(noise);
            }
            return;
        }
        for (std::size_t back = 0; back < std::min(plays_.count, most_at_once); ++back) {
            const std::size_t play = plays_.count - back;
            noise.slot = static_cast<std::uint16_t>(play);
            noise.age =
                static_cast<double>(sim_.tick() - plays_.starts.at(play % most_at_once)) / sim_.rate();
            if (noise.age * noise.pitch < noise.wave->seconds()) {
                noises.push_back(noise);
            }
        }
    }

private:
    static constexpr std::size_t most_at_once = 4;

    struct Plays {
        bool is_on = false;
        std::size_t count = 0;
        std::array<std::int64_t, most_at_once> starts{};  ///< The ticks of the latest.
    };

    /// It is not decoded until somebody listens.
    const WaveformPtr& wave() const {
        if (!wave_) {
            wave_ = load_waveform(file_, sim_.setting().assets);
        }
        return *wave_;
    }

    Simulation& sim_;
    EntityId id_;
    InputPort play_;
    std::string file_;
    Noise noise_;
    Plays plays_;
    mutable std::optional<WaveformPtr> wave_;
};

Figure sound_figure(const Fields& fields) {
    Figure made = loudspeaker_figure(sound_faults(fields));
    if (const float range = fields.number("range"); range > 0) {
        const vec3 axis = fields.space() == Space::two_d ? z_axis : y_axis;
        sketch::arc(made.guides, x_axis * range, axis, 0, 2 * pi, palette::guide.faded(0.5F));
    }
    return made;
}

}  // namespace

Kind kinds::sound() {
    KindTable table{.name = "sound",
                    .category = "Signals",
                    .help = "Plays a file when its signal comes on, or loops it while that is on.",
                    .check = sound_faults};
    rows::add(table, "Sound",
              {sound_row("file", "An OGG or a WAV file, mono or stereo."),
               rows::input("play", 1, "One that is on from the start plays at the start."),
               rows::flag("loop", false, "Goes round while `play` is on, and fades when it goes off."),
               rows::number("volume", 1, {0, 4}, "Against the file's own."),
               rows::number("pitch", 1, {0.25, 4}, "2 is an octave up, and twice as fast."),
               rows::number("range", 15, {0, 1000, "m"},
                            "Where it has faded to nothing. With 0 it is the same everywhere.")});
    return {std::move(table), sound_figure, [](Setup& setup) { return std::make_unique<SoundSource>(setup); },
            [](const Fields&, Handles& handles) { handles.lengths.push_back({"range"}); }};
}

}  // namespace fulcrum
