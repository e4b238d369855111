#pragma once

#include <fulcrum/export/export.hpp>

#include <future>
#include <mutex>

namespace fulcrum {

/// An export that runs on a thread of its own.
class ExportJob {
public:
    /// `kinds` must outlive it.
    ExportJob(ExportOptions options, const Kinds& kinds);
    ExportJob(const ExportJob&) = delete;
    ExportJob& operator=(const ExportJob&) = delete;
    /// Cancels, and waits.
    ~ExportJob();

    ExportProgress progress() const;
    /// It ends soon, and leaves an earlier export whole. One that is nearly done may still succeed.
    void cancel();
    bool has_ended() const;

    /// Waits for the end, once. Nothing if it was cancelled. Throws what the export threw.
    std::optional<Exported> finish();

private:
    mutable std::mutex mutex_;
    ExportProgress progress_;
    bool cancelled_ = false;
    std::future<Exported> work_;  ///< Last, as its destructor waits for what uses the others.
};

}  // namespace fulcrum
