#include <fulcrum/audio/samples.hpp>
#include <fulcrum/audio/sound_file.hpp>
#include <fulcrum/base/random.hpp>
#include <fulcrum/hearing/soundtrack.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/play_preferences.hpp>
#include <fulcrum/view/play_session.hpp>
#include <support/check.hpp>
#include <support/signal.hpp>
#include <support/terminal.hpp>

#include <sndfile.h>

namespace fulcrum::test {
namespace {

constexpr int wav_16 = SF_FORMAT_WAV | SF_FORMAT_PCM_16;
constexpr int ogg_vorbis = SF_FORMAT_OGG | SF_FORMAT_VORBIS;

/// Levels with sounds, played into a mixer.
struct Studio : Terminal {
    /// Any channel but the first is silent.
    std::filesystem::path record(const std::string& name, const Waveform& wave, int format = wav_16,
                                 int channels = 1) const {
        SF_INFO info{.samplerate = wave.rate, .channels = channels, .format = format};
        SNDFILE* file = sf_open(write(name, "").c_str(), SFM_WRITE, &info);
        REQUIRE(file != nullptr);
        std::vector<float> values(wave.samples.size() * channels);
        for (std::size_t frame = 0; frame < wave.samples.size(); ++frame) {
            values[frame * channels] = static_cast<float>(wave.samples[frame]) / full_scale;
        }
        sf_write_float(file, values.data(), std::ssize(values));
        sf_close(file);
        return path(name);
    }

    Level level_with(const std::string& entities) const {
        return load_level(write("levels/a.yaml", "fulcrum: 1\nentities:\n"
                                                 "  floor: {kind: block, at: [0, -0.5], size: [90, 1]}\n"
                                                 "  hero: {kind: player}\n" +
                                                     entities),
                          kinds);
    }

    void start(const std::string& entities) {
        session = std::make_unique<PlaySession>(level_with(entities), kinds, PlayOptions{.mixer = &mixer});
    }

    Frames play(double seconds) {
        Frames all;
        for (long left = std::lround(seconds * 60); left > 0; --left) {
            session->advance(1.0 / 60);
            const Frames part = render(mixer, 1.0 / 60);
            all.insert(all.end(), part.begin(), part.end());
        }
        return all;
    }

    /// Once things have settled.
    double hear(double hertz, double wait = 0.3) {
        play(wait);
        return amplitude_at(play(0.1), hertz);
    }

    Mixer mixer;
    std::unique_ptr<PlaySession> session;
};

}  // namespace

TEST_CASE_FIXTURE(Studio, "each format is heard at its pitch and level, whole or streamed") {
    for (const int format : {wav_16, SF_FORMAT_WAV | SF_FORMAT_PCM_U8, SF_FORMAT_WAVEX | SF_FORMAT_PCM_24,
                             SF_FORMAT_WAV | SF_FORMAT_FLOAT, ogg_vorbis}) {
        for (const auto& [rate, channels] : {std::pair{22'050, 1}, {48'000, 2}}) {
            CAPTURE(format);
            const auto file = record("a.snd", sine_wave(500, 0.1, 0.5, rate), format, channels);
            Mixer alone;
            alone.hold({{1, {std::make_shared<const Waveform>(read_waveform(file))}}});
            render(alone, 0.2);
            Frames streamed(sample_rate / 4);
            open_music(MusicFile{file})->read(streamed);
            for (const Frames& frames : {render(alone, 0.25), streamed}) {
                CHECK(amplitude_at(frames, 500) == near(0.5, 0.02));
                CHECK(level_of(frames).y == near(channels == 1 ? 0.354 : 0, 0.02));
                // It has gone round twice, and a gap at the seam would be an edge.
                CHECK((format == ogg_vorbis || sharpest_edge(frames) < 0.05F));
            }
        }
    }
}

TEST_CASE_FIXTURE(Studio, "a sound plays once each time that its signal comes on, or loops while it is on") {
    record("levels/ding.wav", sine_wave(1000, 0.5));
    record("levels/hum.ogg", sine_wave(3000, 0.2), ogg_vorbis);
    start("  zone: {kind: trigger, at: [0, 1], size: [2, 0.5]}\n"
          "  ding: {kind: sound, file: ding.wav, play: zone.inside, range: 0, volume: 0.5}\n"
          "  hum: {kind: sound, file: hum.ogg, play: zone.inside, loop: true, at: [0, 6.6], range: 10}\n");
    for (int time = 0; time < 2; ++time) {
        CHECK(hear(1000, 0.2) == near(0.25, 0.01));
        CHECK(hear(1000) == near(0, 0.001));
        CHECK(hear(3000, 0) == near(0.5 * 0.25, 0.01));
        session->set_paused(true);
        CHECK(hear(3000) == near(0, 0.001));
        session->set_paused(false);
        CHECK(hear(3000) == near(0.5 * 0.25, 0.01));

        session->set_field({0, "zone", "at", Value::List{20, 1}});
        CHECK(hear(3000) == near(0, 0.001));
        session->set_field({0, "zone", "at", Value::List{0, 1}});
    }
    play(1);
    session->restart();
    CHECK(hear(1000) == near(0.25, 0.01));
    session.reset();
    render(mixer, 0.4);
    CHECK(peak_of(render(mixer, 0.1)) == 0);
}

TEST_CASE_FIXTURE(Studio, "a file replaces one of our sounds, from the level or else from the project") {
    record("sfx/a.wav", sine_wave(3000, 1));
    record("sfx/b.wav", sine_wave(5000, 1));
    write("project.yaml", "fulcrum: 1\ndefaults: {soundtrack: {coin: sfx/a.wav}}\n");
    const std::string coin = "  coin: {kind: coin, at: [0, 1]}\n";
    start(coin);
    CHECK(hear(3000) > 0.25);
    play(1);
    start(coin + "  own: {kind: soundtrack, coin: ../sfx/b.wav}\n");
    CHECK(hear(5000) > 0.25);
    CHECK(hear(3000) < 0.001);
    play(1);
    start(coin + "  own: {kind: soundtrack, coin: gone.wav}\n");
    CHECK_MESSAGE(peak_of(play(0.2)) > 0.1F, "ours stands in for a file that is missing");
}

TEST_CASE_FIXTURE(Studio, "music carries on through restarts and levels, until it is another") {
    Waveform song = sine_wave(1000, 1, 0.5, 16'000);
    const Waveform chorus = sine_wave(2000, 9, 0.5, 16'000);
    song.samples.insert(song.samples.end(), chorus.samples.begin(), chorus.samples.end());
    record("song.wav", song);
    write("project.yaml", "fulcrum: 1\ndefaults: {soundtrack: {music: song.wav}}\n");
    start("");
    CHECK(hear(1000, 0.8) == near(0.5, 0.01));
    session->restart();
    CHECK(hear(2000) == near(0.5, 0.01));
    start("  own: {kind: soundtrack, music: ../song.wav, music_volume: 0.5}\n");
    session->set_paused(true);
    CHECK(hear(2000, 0.5) == near(0.25, 0.01));
    session->set_preferences({.music_volume = 0.5F});
    CHECK(hear(2000) == near(0.125, 0.01));

    std::filesystem::rename(record("new.wav", sine_wave(3000, 0.1)), path("song.wav"));
    CHECK(session->level().assets->changed_on_disk());
    start("");
    CHECK(hear(3000, 0.9) == near(0.25, 0.01));
    CHECK(hear(2000, 0) == near(0, 0.001));
    start("  own: {kind: soundtrack, tune: silence}\n");
    CHECK(hear(3000, 0.9) == near(0, 0.001));
}

TEST_CASE_FIXTURE(Studio, "a tune follows the sky, and the title has the project's music") {
    write("project.yaml", "fulcrum: 1\ndefaults: {soundtrack: {tune: sky}}  # ours\n");
    start("  sky: {kind: sky, mood: cave}\n");
    Mixer cave;
    cave.set_music({Tune{Mood::cave}});
    CHECK(play(0.2) == render(cave, 0.2));

    Project project = read_project(path(""), kinds).project;
    CHECK(title_music(project, kinds).source == MusicSource{Tune{}});
    project.music = "title.ogg";
    save_project(project, kinds, project.file);
    CHECK(mentions(read_file(project.file), "# ours\n"));
    CHECK(fulcrum({"check", path("")}) == 0);
    CHECK(mentions(err, "project.yaml:3:1: warning: `title.ogg` cannot be played: there is no such file"));

    record("title.ogg", sine_wave(500, 0.1), ogg_vorbis);
    project = read_project(path(""), kinds).project;
    CHECK(title_music(project, kinds).source == MusicSource{MusicFile{true_path(path("title.ogg"))}});
    project.music.clear();
    save_project(project, kinds, project.file);
    CHECK(read_project(path(""), kinds).project.music.empty());

    write("project.yaml", "fulcrum: 1\nmusic: ../out.ogg\n");
    CHECK(fulcrum({"check", path("")}) == 2);
}

TEST_CASE_FIXTURE(Studio, "a file that cannot be played gives a warning and a marker, until it is mended") {
    const std::string whole = read_file(record("whole.ogg", sine_wave(500, 1), ogg_vorbis));
    write("levels/text.wav", "not a sound");
    write("levels/cut.ogg", whole.substr(0, 200));
    write("levels/folder.wav/a", "");
    record("levels/empty.wav", {});
    record("levels/surround.wav", sine_wave(500, 0.1), wav_16, 6);
    record("levels/long.wav", sine_wave(100, longest_sound + 1, 0.5, 1000));
    for (const auto& [name, cause] :
         {std::pair<std::string, std::string>{"gone.wav", "there is no such file"},
          {"folder.wav", "there is no such file"},
          {"text.wav", "it is not an OGG or a WAV"},
          {"cut.ogg", "it is damaged"},
          {"empty.wav", "there is no sound"},
          {"surround.wav", "it has 6 channels"},
          {"long.wav", "only music may be over"}}) {
        start("  it: {kind: sound, file: " + name + "}\n");
        CHECK(fulcrum({"check", path("levels/a.yaml")}) == 0);
        INFO(err);
        CHECK(mentions(err, "a.yaml:5:21: warning: "));
        CHECK(mentions(err, "cannot be played: " + cause));
        play(0.1);
        DrawList shown;
        session->simulation().draw(shown, 1);
        REQUIRE(shown.labels.size() == 1);
        CHECK(mentions(shown.labels.front().text, name));

        CHECK_FALSE(session->level().assets->changed_on_disk());
        std::filesystem::remove_all(path("levels/" + name));
        write("levels/" + name, whole);
        CHECK(session->level().assets->changed_on_disk());
    }
}

TEST_CASE_FIXTURE(Studio, "a file with random damage is played or refused") {
    Random random{3};
    int refused = 0;
    for (const int format : {wav_16, ogg_vorbis}) {
        const std::string whole = read_file(record("whole", sine_wave(500, 0.05), format));
        for (int trial = 0; trial < 40; ++trial) {
            std::string bytes = whole;
            bytes[random.below(trial % 2 == 0 ? 44 : static_cast<int>(bytes.size()))] =
                static_cast<char>(random.below(256));
            const auto file = write("damaged", bytes);
            try {
                CHECK(read_waveform(file).frames() > 0);
                Frames frames(sample_rate / 10);
                open_music(MusicFile{file})->read(frames);
                CHECK(peak_of(frames) < 2);
            } catch (const FileError&) {
                CHECK(open_music(MusicFile{file}) == nullptr);
                ++refused;
            }
        }
    }
    CHECK(refused > 20);
}

}  // namespace fulcrum::test
