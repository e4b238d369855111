#include <fulcrum/export/export_job.hpp>

namespace fulcrum {
namespace {

struct ExportCancelled : std::exception {};

}  // namespace

ExportJob::ExportJob(ExportOptions options, const Kinds& kinds) {
    options.progress = [this, also = std::move(options.progress)](ExportProgress progress) {
        also(progress);
        const std::lock_guard lock{mutex_};
        if (cancelled_) {
            throw ExportCancelled{};
        }
        progress_ = progress;
    };
    work_ = std::async(std::launch::async, export_game, std::move(options), std::cref(kinds));
}

ExportJob::~ExportJob() {
    cancel();
}

ExportProgress ExportJob::progress() const {
    const std::lock_guard lock{mutex_};
    return progress_;
}

void ExportJob::cancel() {
    const std::lock_guard lock{mutex_};
    cancelled_ = true;
}

bool ExportJob::has_ended() const {
    return work_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
}

std::optional<Exported> ExportJob::finish() {
    try {
        return work_.get();
    } catch (const ExportCancelled&) {
        return std::nullopt;
    }
}

}  // namespace fulcrum
