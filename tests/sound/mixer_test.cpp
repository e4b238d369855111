#include <fulcrum/base/random.hpp>
#include <fulcrum/hearing/ear.hpp>
#include <support/check.hpp>
#include <support/signal.hpp>

namespace fulcrum::test {
namespace {

WaveformPtr shared_sine(double hertz, double seconds, int rate = sample_rate) {
    return std::make_shared<const Waveform>(sine_wave(hertz, seconds, 0.5, rate));
}

/// The steepest that a sine is, from one frame to the next.
float slope_of_sine(float hertz, float amplitude) {
    return 2 * pi * hertz * amplitude / sample_rate;
}

}  // namespace

TEST_CASE("a tone has its gain and its pitch, whatever its own rate, and ends") {
    for (const int rate : {8000, sample_rate, 48'000}) {
        Mixer mixer;
        mixer.play({shared_sine(400, 0.6, rate), 0.5F, 0, 1.5F});
        render(mixer, 0.05);
        CHECK(amplitude_at(render(mixer, 0.3), 600) == near(0.25, 0.002));
        render(mixer, 0.06);
        CHECK(peak_of(render(mixer, 0.05)) == 0);
    }
}

TEST_CASE("panning keeps the power") {
    for (const float pan : {-1.0F, -0.3F, 0.0F, 0.8F}) {
        Mixer mixer;
        mixer.hold({{1, {shared_sine(100, 0.1), 1, pan}}});
        render(mixer, 0.3);
        const vec2 level = level_of(render(mixer, 0.1));
        CHECK(glm::length(level) == near(0.5, 0.002));
        CHECK((level.y * level.y - level.x * level.x) / glm::dot(level, level) == near(pan, 0.01));
    }
}

TEST_CASE("a loop never clicks, however it is started, stopped, moved, paused and turned down") {
    // At its crest, where a sudden start would show most.
    HeldTone held{1, {shared_sine(100, 0.1)}, true, 0.0025};
    Mixer mixer;
    Random random{5};
    Frames all;
    for (int step = 0; step < 300; ++step) {
        held.tone.gain = random.unit();
        held.tone.pan = random.between(-1, 1);
        mixer.hold(random.chance(0.7F) ? std::vector{held} : std::vector<HeldTone>{});
        mixer.set_pace(random.chance(0.2F) ? 0 : random.between(0.1F, 1));
        mixer.set_volumes(random.unit(), 1);
        const Frames part = render(mixer, random.between(0.001F, 0.03F));
        all.insert(all.end(), part.begin(), part.end());
    }
    CHECK(peak_of(all) > 0.2F);
    CHECK(sharpest_edge(all) < slope_of_sine(100, 1));
    mixer.hold({});
    render(mixer, 0.4);
    CHECK(peak_of(render(mixer, 0.05)) == 0);
}

TEST_CASE("a pause silences what is held and keeps its place, and slow motion lowers it") {
    Mixer mixer;
    const HeldTone once{1, {shared_sine(400, 1)}, false};
    mixer.hold({once});
    mixer.set_pace(0);
    render(mixer, 2);
    CHECK(peak_of(render(mixer, 0.1)) == 0);
    mixer.set_pace(0.25);
    render(mixer, 0.3);
    CHECK(brightness_of(render(mixer, 0.2)) == near(200, 2));
    render(mixer, 2);
    mixer.hold({once});
    CHECK_MESSAGE(peak_of(render(mixer, 0.1)) == 0, "what has played through does not begin again");
}

TEST_CASE("a din is turned down and not clipped, and afterwards the level comes back") {
    Mixer mixer;
    mixer.hold({{1, {shared_sine(100, 0.1)}}});
    render(mixer, 0.3);
    for (int count = 0; count < 500; ++count) {
        mixer.play({shared_sine(300, 0.01 * (1 + count % 2) * 15), 1});
    }
    const Frames din = render(mixer, 0.14);
    CHECK(peak_of(din) == near(Mixer::ceiling, 0.001));
    // Clipping would make odd harmonics.
    const auto steady = std::span{din}.last(sample_rate / 10);
    CHECK(amplitude_at(steady, 900) < 0.03 * amplitude_at(steady, 300));
    render(mixer, 0.7);
    CHECK(peak_of(render(mixer, 0.1)) == near(0.5, 0.002));
}

TEST_CASE("with too many tones, the quietest give way") {
    Mixer mixer;
    const auto hertz = [](std::size_t index) { return 200 + 100 * static_cast<double>(index); };
    const auto gain = [](std::size_t index) { return 0.01F + 0.001F * static_cast<float>(index); };
    constexpr std::size_t extra = 3;
    std::size_t count = 0;
    SUBCASE("begun") {
        for (; count < Mixer::most_begun + extra; ++count) {
            mixer.play({shared_sine(hertz(count), 0.5), gain(count)});
        }
    }
    SUBCASE("held") {
        std::vector<HeldTone> tones;
        for (; count < Mixer::most_held + extra; ++count) {
            tones.push_back({count, {shared_sine(hertz(count), 0.01), gain(count)}});
        }
        mixer.hold(tones);
    }
    render(mixer, 0.3);
    const Frames mix = render(mixer, 0.1);
    for (std::size_t index = 0; index < count; ++index) {
        CHECK(amplitude_at(mix, hertz(index)) == near(index < extra ? 0 : gain(index) / 2, 0.0003));
    }
}

TEST_CASE("a tone that makes no sense is not played") {
    Mixer mixer;
    for (const Tone& tone :
         {Tone{}, Tone{shared_sine(100, 0)}, Tone{shared_sine(100, 1), unlimited},
          Tone{shared_sine(100, 1), 1, std::nanf("")}, Tone{shared_sine(100, 1), 1, 0, -1}}) {
        mixer.play(tone);
        mixer.hold({{1, tone}});
        CHECK(render(mixer, 0.02) == Frames(882, vec2{0}));
    }
}

TEST_CASE("a noise fades with distance, and comes from its side of the picture") {
    const std::array ahead{Ear{}};
    const auto at = [](vec3 place) { return Noise{.at = place, .range = 20}; };
    CHECK(as_heard(at(vec3{0}), ahead).gain == 1);
    CHECK(as_heard(at({0, 6, 8}), ahead).gain == near(0.25, 1e-6));
    CHECK(as_heard(at({21, 0, 0}), ahead).gain == 0);
    CHECK(as_heard({.at = {500, 0, 0}, .range = 0}, ahead).gain == 1);
    CHECK(as_heard(at({0, 6, 8}), ahead).pan == 0);
    CHECK(as_heard(at({8, 0, 0}), ahead).pan > 0.6F);
    CHECK(as_heard(at({8, 0, 0}), std::array{Ear{.right = -x_axis}}).pan < -0.6F);

    const std::array split{Ear{.side = -1}, Ear{.at = {0, 0, 30}, .side = 1}};
    CHECK(as_heard(at({0, 0, 30}), split).gain == 1);
    CHECK(as_heard(at({0, 0, 30}), split).pan > 0.2F);
    CHECK(as_heard(at({0, 0, 0}), split).pan < -0.2F);
    CHECK(as_heard(at({0, 0, 15.01F}), split).pan == near(as_heard(at({0, 0, 14.99F}), split).pan, 0.01));
}

}  // namespace fulcrum::test
