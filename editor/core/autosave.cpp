#include <editor/core/autosave.hpp>
#include <fulcrum/level/level_file.hpp>

#include <utility>

namespace fulcrum::editor {

Autosave::Autosave(std::filesystem::path folder) : folder_(std::move(folder)), thread_([this] { work(); }) {}

Autosave::~Autosave() {
    flush();
    {
        const std::lock_guard lock(mutex_);
        ending_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Autosave::keep(Level level, WorkOrigin origin) {
    post({std::move(level), std::move(origin)});
}

void Autosave::clear() {
    post({});
}

bool Autosave::flush() {
    std::unique_lock lock(mutex_);
    hurried_ = true;
    changed_.notify_all();
    changed_.wait(lock, [this] { return !hurried_; });
    return fault_.empty();
}

std::string Autosave::fault() const {
    const std::lock_guard lock(mutex_);
    return fault_;
}

void Autosave::post(Job job) {
    const std::lock_guard lock(mutex_);
    waiting_ = std::move(job);
    changed_.notify_all();
}

void Autosave::work() {
    std::unique_lock lock(mutex_);
    while (!ending_) {
        changed_.wait(lock, [this] { return waiting_ || hurried_ || ending_; });
        const bool flushing = hurried_;
        std::optional<Job> job = std::exchange(waiting_, std::nullopt);
        if (job) {
            lock.unlock();
            std::string fault = carry_out(*job);
            lock.lock();
            fault_ = std::move(fault);
            if (!fault_.empty() && !waiting_) {
                waiting_ = std::move(job);
            }
        }
        if (flushing) {
            hurried_ = false;
            changed_.notify_all();
        }
        // Work that has been saved is cleared at once, or a kill would offer it back.
        changed_.wait_for(lock, rest,
                          [this] { return hurried_ || ending_ || (waiting_ && !waiting_->level); });
    }
}

std::string Autosave::carry_out(const Job& job) {
    try {
        if (job.level) {
            if (!slot_) {
                slot_ = RecoverySlot::create(folder_);
            }
            slot_->write(job.origin, format_level(*job.level));
        } else if (slot_) {
            slot_->erase();
            slot_.reset();
        }
        return {};
    } catch (const std::exception& error) {
        // Someone may have removed the folder, which only a new slot makes again.
        if (std::error_code unreadable; !std::filesystem::exists(folder_, unreadable)) {
            slot_.reset();
        }
        return error.what();
    }
}

}  // namespace fulcrum::editor
