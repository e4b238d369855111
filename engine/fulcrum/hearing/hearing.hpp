#pragma once

#include <fulcrum/audio/music.hpp>
#include <fulcrum/hearing/ear.hpp>

namespace fulcrum {

class Schema;
class Simulation;

/// What there is to hear of one simulation. It only reads that, and needs no device.
class Hearing {
public:
    /// In one step. The quietest of any more are left out.
    static constexpr std::size_t most_impacts = 6;

    /// `schema` must outlive it.
    Hearing(const Simulation& sim, const Schema& schema);
    Hearing(const Hearing&) = delete;
    Hearing& operator=(const Hearing&) = delete;
    ~Hearing();

    /// After each step. It is good until the next call.
    const Soundscape& listen(const Simulation& sim, std::span<const Ear> ears);

    const Music& music() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
