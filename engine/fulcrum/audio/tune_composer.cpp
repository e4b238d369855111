#include <fulcrum/audio/tune.hpp>
#include <fulcrum/base/random.hpp>

#include <algorithm>
#include <array>
#include <cstdlib>

namespace fulcrum {
namespace {

constexpr int octave = 12;
constexpr std::array major_scale{0, 2, 4, 5, 7, 9, 11};
constexpr std::array pentatonic_scale{0, 2, 4, 7, 9};

/// A minor mood is written in its relative major, and dwells on that scale's sixth degree.
struct TuneStyle {
    int tonic;  ///< Of the major scale, as a key near middle C.
    int beats_a_minute;
    std::array<int, bars_to_a_verse> roots;  ///< Of each bar's chord, as degrees from 0.
    float busyness;                          ///< The chance of a note on a beat.
};

/// In the order of Mood.
constexpr std::array<TuneStyle, mood_names.size()> tune_styles{{{60, 100, {0, 4, 5, 3, 0, 3, 4, 0}, 0.75F},
                                                                {58, 82, {3, 0, 1, 5, 3, 1, 4, 0}, 0.6F},
                                                                {59, 70, {5, 3, 0, 4, 5, 3, 2, 5}, 0.5F},
                                                                {56, 62, {5, 5, 1, 1, 5, 3, 2, 5}, 0.35F},
                                                                {64, 86, {0, 2, 3, 0, 5, 3, 4, 0}, 0.55F}}};

/// In semitones over the tonic, from the root up.
using Triad = std::array<int, 3>;

Triad triad_on(int root) {
    const auto tone = [](std::size_t degree) {
        return major_scale.at(degree % major_scale.size()) + (degree >= major_scale.size() ? octave : 0);
    };
    return {tone(root), tone(root + 2), tone(root + 4)};
}

/// From 0 to 6, whatever their octaves.
int semitones_apart(int one, int other) {
    const int apart = std::abs(one - other) % octave;
    return std::min(apart, octave - apart);
}

/// The nearest tone that suits: one of the chord's or, in passing, a pentatonic one that does not rub on it.
int nearest_suiting(int wanted, const Triad& triad, bool passing) {
    const auto suits = [&](int tone) {
        const auto at = [tone](int semitones) {
            return [=](int other) { return semitones_apart(tone, other) == semitones; };
        };
        return std::ranges::any_of(triad, at(0)) ||
               (passing && std::ranges::any_of(pentatonic_scale, at(0)) &&
                std::ranges::none_of(triad, at(1)));
    };
    for (int away = 0;; ++away) {
        for (const int tone : {wanted - away, wanted + away}) {
            if (suits(tone)) {
                return tone;
            }
        }
    }
}

/// A rhythm and a contour two bars long, which is bent to whatever chords it is played over.
using Motif = std::vector<TuneNote>;

Motif invent_motif(Random& random, float busyness) {
    constexpr int lowest = 9;
    constexpr int highest = 23;
    constexpr int last_quaver = quavers_to_a_bar + 4;  // It ends with a breath.
    Motif motif;
    int height = octave + random.below(8);
    for (int quaver = 0; quaver <= last_quaver; ++quaver) {
        if (quaver % quavers_to_a_bar == 0 || random.chance(quaver % 2 == 0 ? busyness : busyness / 3)) {
            motif.push_back({.quaver = quaver, .key = height});
            const int leap = (2 + random.below(3)) * (random.chance(0.5F) ? 1 : -1);
            height += height + leap < lowest || height + leap > highest ? -leap : leap;
        }
    }
    return motif;
}

/// A statement, its repeat, an answer, and the statement again, which comes home in the last bar.
void add_melody(std::vector<TuneNote>& notes, const TuneStyle& style, Random& random) {
    const Motif statement = invent_motif(random, style.busyness);
    const Motif answer = invent_motif(random, style.busyness);
    constexpr int last_bar = (bars_to_a_verse - 1) * quavers_to_a_bar;
    int start = 0;
    for (const Motif* motif : {&statement, &statement, &answer, &statement}) {
        for (const TuneNote& note : *motif) {
            const int quaver = start + note.quaver;
            const Triad triad = triad_on(style.roots.at(quaver / quavers_to_a_bar));
            if (quaver < last_bar) {
                const bool passing = quaver % (quavers_to_a_bar / 2) != 0;
                notes.push_back({.quaver = quaver, .key = nearest_suiting(note.key, triad, passing)});
            }
        }
        start += 2 * quavers_to_a_bar;
    }
    notes.push_back({.quaver = last_bar, .key = triad_on(style.roots.back()).front() + octave});
}

void add_accompaniment(std::vector<TuneNote>& notes, const TuneStyle& style) {
    constexpr std::array broken_chord{0, 1, 2, 1};
    for (int bar = 0; bar < bars_to_a_verse; ++bar) {
        Triad triad = triad_on(style.roots.at(bar));
        const int start = bar * quavers_to_a_bar;
        notes.push_back({TuneNote::Part::bass, start, triad.front() - (triad.front() > 5 ? 2 : 1) * octave});
        // Inverted to lie round the tonic, so that one chord leads smoothly to the next.
        for (int& tone : triad) {
            tone = (tone + 5) % octave - 5;
        }
        std::ranges::sort(triad);
        for (int beat = 0; beat < std::ssize(broken_chord); ++beat) {
            notes.push_back({TuneNote::Part::chord, start + 2 * beat, triad.at(broken_chord.at(beat))});
        }
    }
}

}  // namespace

double quaver_seconds(Mood mood) {
    return 30.0 / tune_styles.at(static_cast<std::size_t>(mood)).beats_a_minute;
}

std::vector<TuneNote> compose_verse(const Tune& tune, int verse) {
    const TuneStyle& style = tune_styles.at(static_cast<std::size_t>(tune.mood));
    std::vector<TuneNote> notes;
    add_accompaniment(notes, style);
    // Each melody is heard twice, and then the ear has a verse's rest.
    if (verse % 3 != 2) {
        Random random{(tune.seed * 1009 + verse / 3 * 31 + static_cast<std::uint32_t>(tune.mood)) *
                      2654435761U};
        add_melody(notes, style, random);
    }
    for (TuneNote& note : notes) {
        note.key += style.tonic;
    }
    std::ranges::stable_sort(notes, {}, &TuneNote::quaver);
    return notes;
}

}  // namespace fulcrum
