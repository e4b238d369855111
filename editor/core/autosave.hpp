#pragma once

#include <editor/core/recovery.hpp>
#include <fulcrum/level/level.hpp>

#include <chrono>
#include <condition_variable>
#include <mutex>
#include <thread>

namespace fulcrum::editor {

/// Keeps a recovery file up to date, from a thread of its own: a level is a value, so it needs no lock on the
/// document. The file outlasts this object unless it was cleared.
class Autosave {
public:
    /// The rest between two writes. With the time that writing takes, it is the most that a kill can lose.
    static constexpr std::chrono::seconds rest{2};

    explicit Autosave(std::filesystem::path folder);
    Autosave(const Autosave&) = delete;
    Autosave& operator=(const Autosave&) = delete;
    /// Writes what is waiting first.
    ~Autosave();

    const std::filesystem::path& folder() const { return folder_; }

    /// Each returns at once, and takes the place of whatever was waiting.
    void keep(Level level, WorkOrigin origin);
    void clear();

    /// Does what is waiting now, and returns whether all is well.
    bool flush();

    /// Why the last write failed, or empty. It is tried again after each rest.
    std::string fault() const;

private:
    struct Job {
        std::optional<Level> level;  ///< None removes the file.
        WorkOrigin origin;
    };

    void post(Job job);
    void work();
    /// Returns the fault.
    std::string carry_out(const Job& job);

    std::filesystem::path folder_;
    std::optional<RecoverySlot> slot_;  ///< The thread's alone.

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    std::optional<Job> waiting_;
    std::string fault_;
    bool hurried_ = false;
    bool ending_ = false;

    std::thread thread_;
};

}  // namespace fulcrum::editor
