#include <fulcrum/base/random.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/view/play_session.hpp>

#include <bench/rewind/recording_sizes.hpp>

#include <algorithm>
#include <cmath>
#include <functional>

namespace fulcrum::bench {
namespace {

constexpr PixelRect recording_area{.size = {1280, 720}};

constexpr std::string_view flat_yard = R"(fulcrum: 1
space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [900, 1]}
  hero: {kind: player}
  box: {kind: crate, at: [1.5, 0.4]}
)";

constexpr std::string_view deep_yard = R"(fulcrum: 1
space: 3d
entities:
  floor: {kind: block, at: [0, -0.5, 0], size: [900, 1, 900]}
  hero: {kind: player}
)";

/// Works the devices for one frame at a time.
struct ScriptedHands {
    PlaySession& session;
    int frame = 0;
    Random random{1};

    /// From -1 to 1, and back in about `period` seconds, but never the same way twice.
    float wander(float period) const {
        const float turns = 2 * pi * static_cast<float>(frame) / 60 / period;
        return 0.7F * std::sin(turns) + 0.3F * std::sin(2.7F * turns);
    }

    void press(Key key, int period, int frames_down) const {
        if (frame % period == 0 || frame % period == frames_down) {
            session.handle(KeyEvent{key, frame % period == 0});
        }
    }

    void lean(PadAxis axis, float by) {
        constexpr float tremor = 0.01F;
        session.handle(PadAxisEvent{0, axis, by + random.between(-tremor, tremor)});
    }

    void keys() const {
        press(Key::d, 120, 90);
        press(Key::space, 60, 15);
    }

    void keys_and_pointer() const {
        keys();
        session.handle(MouseMoveEvent{vec2{640, 360} + 200.0F * vec2{wander(3), wander(2)}, {}});
    }

    void drag() const {
        const vec2 crate = session.camera().pixel_of({1.5F, 0.4F, 0}, recording_area).value_or(vec2{0});
        if (frame == 0) {
            session.handle(MouseButtonEvent{MouseButton::left, true, crate});
        } else {
            session.handle(MouseMoveEvent{glm::round(crate + 30.0F * vec2{wander(3), wander(2) - 1}), {}});
        }
    }

    void stick() {
        lean(PadAxis::left_x, std::clamp(2 * wander(4), -0.99F, 0.99F));
        press(Key::space, 60, 15);
    }

    void mouse_look() const {
        press(Key::v, 3600, 1);
        press(Key::w, 240, 220);
        press(Key::space, 60, 15);
        session.handle(MouseMoveEvent{{}, glm::round(vec2{10 * wander(4), wander(3)})});
    }

    void two_sticks() {
        lean(PadAxis::left_x, 0.5F * wander(5));
        lean(PadAxis::left_y, 0.9F);
        lean(PadAxis::right_x, 0.8F * wander(4));
        press(Key::space, 60, 15);
    }
};

RecordingSize record_a_minute(std::string devices, std::string_view yard,
                              const std::function<void(ScriptedHands&)>& work) {
    const Kinds kinds = builtin_kinds();
    const Level level = parse_level(yard, "yard.yaml", kinds).level;
    PlaySession session{level, kinds, {.record = true, .sound = false}};
    session.set_area(recording_area);
    for (ScriptedHands hands{session}; hands.frame < 3600; ++hands.frame) {
        work(hands);
        session.advance(1.0 / 60);
    }
    const std::string text = format_run(session.recording(), "yard.run.yaml");
    const Run run = parse_run(text, "yard.run.yaml");
    std::uint64_t last_hash = 0;
    play(run, level, kinds, [&](const Simulation& sim) { last_hash = sim.hash(); });
    return {std::move(devices), static_cast<double>(text.size()) / 1000,
            static_cast<double>(run.inputs.size()), last_hash == session.simulation().hash()};
}

}  // namespace

std::vector<RecordingSize> measure_recording_sizes() {
    return {record_a_minute("2D, keys and an idle pointer", flat_yard, &ScriptedHands::keys_and_pointer),
            record_a_minute("2D, a stick", flat_yard, &ScriptedHands::stick),
            record_a_minute("2D, a crate on the pointer", flat_yard, &ScriptedHands::drag),
            record_a_minute("3D, keys", deep_yard, &ScriptedHands::keys),
            record_a_minute("3D, keys and mouse look", deep_yard, &ScriptedHands::mouse_look),
            record_a_minute("3D, two sticks", deep_yard, &ScriptedHands::two_sticks)};
}

}  // namespace fulcrum::bench
