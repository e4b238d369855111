#include <fulcrum/audio/stock.hpp>
#include <fulcrum/audio/synth.hpp>
#include <fulcrum/audio/tune.hpp>
#include <support/check.hpp>
#include <support/signal.hpp>

#include <set>

namespace fulcrum::test {

TEST_CASE("a note has its pitch and its length") {
    const std::vector<Note> notes{{.length = 0.5F, .from_hertz = 400}};
    const std::vector<std::int16_t> samples = synthesise(notes).samples;
    REQUIRE(samples.size() == sample_rate / 2);
    int cycles = 0;
    for (std::size_t index = 1; index < sample_rate / 4; ++index) {
        cycles += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
    }
    CHECK(cycles == near(100, 1));
}

TEST_CASE("every sound can be heard, and neither clips nor clicks") {
    std::set<std::string> names{menu_sounds.begin(), menu_sounds.end()};
    for (const auto& sounds : {std::span<const StockSound>{event_sounds}, {physics_sounds}}) {
        for (const StockSound& sound : sounds) {
            names.insert(sound.name);
        }
    }
    for (const std::string& name : names) {
        for (int stuff = 0; stuff < stuff_count; ++stuff) {
            CAPTURE(name);
            CAPTURE(stuff);
            const std::vector<std::int16_t>& samples = stock_sound(name, static_cast<Stuff>(stuff))->samples;
            const auto [lowest, highest] = std::ranges::minmax(samples);
            CHECK(highest > 2000);
            CHECK(std::max(-lowest, +highest) < 32'000);
            if (name != "creak" && name != "rumble" && name != "water") {
                CHECK(samples.front() == near(0, 10));
                CHECK(samples.back() == near(0, 10));
            }
        }
    }
}

TEST_CASE("a loop bends no more at its seam than it does elsewhere") {
    for (const std::string name : {"creak", "rumble", "water"}) {
        CAPTURE(name);
        const std::vector<std::int16_t>& samples = stock_sound(name)->samples;
        const std::size_t count = samples.size();
        const auto bend_at = [&](std::size_t index) {
            return std::abs(samples[(index + count - 1) % count] - 2 * samples[index] +
                            samples[(index + 1) % count]);
        };
        int elsewhere = 0;
        for (std::size_t index = 1; index + 1 < count; ++index) {
            elsewhere = std::max(elsewhere, bend_at(index));
        }
        CHECK(std::max(bend_at(0), bend_at(count - 1)) <= elsewhere);
    }
}

TEST_CASE("every tune keeps to one scale, and no two notes of a bar rub") {
    for (std::size_t mood = 0; mood < mood_names.size(); ++mood) {
        for (int verse = 0; verse < 60; ++verse) {
            const std::vector<TuneNote> notes =
                compose_verse({static_cast<Mood>(mood), verse / 6U}, verse % 6);
            std::set<int> tones;
            int rubs = 0;
            for (const TuneNote& note : notes) {
                tones.insert(note.key % 12);
                rubs += static_cast<int>(std::ranges::count_if(notes, [&](const TuneNote& other) {
                    const bool together = note.quaver / quavers_to_a_bar == other.quaver / quavers_to_a_bar;
                    return together && (note.key + 1) % 12 == other.key % 12;
                }));
            }
            CHECK(tones.size() <= 7);
            CHECK(rubs == 0);
        }
    }
    const auto keys = [](std::uint32_t seed) {
        std::vector<int> all;
        std::ranges::transform(compose_verse({.seed = seed}, 0), std::back_inserter(all), &TuneNote::key);
        return all;
    };
    CHECK(keys(1) != keys(2));
}

TEST_CASE("a tune is quiet, and sounds the notes that were written") {
    Mixer mixer;
    mixer.set_music({Tune{}});
    const Frames opening = render(mixer, 0.55);
    for (const TuneNote& note : compose_verse({}, 0)) {
        if (note.quaver == 0) {
            const double hertz = 440 * std::exp2((note.key - 69) / 12.0);
            CHECK(amplitude_at(opening, hertz) > 3 * amplitude_at(opening, hertz * std::exp2(1 / 12.0)));
        }
    }
    const Frames more = render(mixer, 3);
    CHECK(peak_of(more) < 0.3F);
    CHECK(level_of(more).x > 0.02F);
}

}  // namespace fulcrum::test
