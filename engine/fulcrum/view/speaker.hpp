#pragma once

#include <fulcrum/geometry/math.hpp>

#include <memory>

namespace fulcrum {

struct Event;

/// Plays the sounds of a Simulation's events. With no sound device it plays and prints nothing.
class Speaker {
public:
    Speaker();
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(const Event& event, vec3 listener);

    /// Of everything, from 0 to 1.
    void set_volume(float volume);

private:
    struct Device;
    std::unique_ptr<Device> device_;  ///< Null if there is none.
};

}  // namespace fulcrum
