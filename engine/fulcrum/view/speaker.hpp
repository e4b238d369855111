#pragma once

#include <memory>

namespace fulcrum {

class Mixer;

/// Sends what a Mixer renders to the sound device, from a thread of its own. With no device it plays and
/// prints nothing.
class Speaker {
public:
    /// The mixer must outlive it.
    explicit Speaker(Mixer& mixer);
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

private:
    class Stream;
    std::unique_ptr<Stream> stream_;  ///< Null if there is no device.
};

}  // namespace fulcrum
