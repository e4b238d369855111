#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <filesystem>
#include <map>
#include <string>

namespace fulcrum {

/// Writes down each change of every player's input, as a run that replays to the same hashes.
class Recorder {
public:
    /// `level` is the file that the simulation's level came from.
    explicit Recorder(std::filesystem::path level);

    /// Call before every step, from tick 0 on, once the step's inputs are set.
    void record(const Simulation& sim);

    /// Call for each field that has been set since the last step. The change's own time is ignored.
    void record(const Simulation& sim, FieldChange change);

    /// It lasts to the end of the last step recorded.
    const Run& run() const { return run_; }

private:
    Run run_;
    std::string first_player_;
    std::map<std::string, Input> held_;
};

/// A device's input without the noise that would fill a recording: its numbers are cut to thousandths, and
/// `aim` is zero unless it grabs or throws. Pass the result to `set_input`.
Input without_noise(const Input& input);

}  // namespace fulcrum
