#pragma once

#include <fulcrum/audio/stock.hpp>
#include <fulcrum/hearing/hearing.hpp>
#include <support/signal.hpp>

#include <stage/stage.hpp>

namespace fulcrum::test {

/// Plays a stage, and listens from one place.
class Listener {
public:
    /// All that was heard in a stretch of time.
    struct Heard {
        std::vector<Tone> begun;
        std::vector<HeldTone> held;  ///< In its last step.
        std::size_t most_in_a_step = 0;

        std::vector<Tone> all(std::string_view name, Stuff stuff = Stuff::wood) const {
            std::vector<Tone> found = begun;
            std::ranges::transform(held, std::back_inserter(found), &HeldTone::tone);
            std::erase_if(found, [&](const Tone& tone) { return tone.wave != stock_sound(name, stuff); });
            return found;
        }

        Tone loudest(std::string_view name, Stuff stuff = Stuff::wood) const {
            const std::vector<Tone> found = all(name, stuff);
            REQUIRE(!found.empty());
            return std::ranges::max(found, {}, &Tone::gain);
        }
    };

    explicit Listener(Stage& stage) : stage_{stage}, hearing_{stage.sim(), stage.kinds()} {}

    Heard play(float seconds) {
        Heard heard;
        for (long left = std::lround(seconds / stage_.dt()); left > 0; --left) {
            stage_.play(stage_.dt());
            const bool has_hero = !stage_.sim().players().empty();
            const Soundscape& now =
                hearing_.listen(stage_.sim(), std::array{Ear{has_hero ? stage_.at() : vec3{0}}});
            heard.begun.insert(heard.begun.end(), now.begun.begin(), now.begun.end());
            heard.held = now.held;
            heard.most_in_a_step = std::max(heard.most_in_a_step, now.begun.size());
        }
        return heard;
    }

private:
    Stage& stage_;
    Hearing hearing_;
};

inline Frames rendered(const Tone& tone, double seconds = 0.3) {
    Mixer mixer;
    mixer.play(tone);
    return render(mixer, seconds);
}

}  // namespace fulcrum::test
