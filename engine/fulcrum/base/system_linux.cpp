#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/system.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <system_error>
#include <utility>

namespace fulcrum {
namespace {

constexpr unsigned seconds_to_stop = 20;
constexpr mode_t read_and_write_for_owner = 0600;

// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables): a signal handler can reach no other.
std::atomic<int> caught_signal{0};

void note_signal(int number) {
    if (caught_signal.exchange(number) == 0) {
        ::alarm(seconds_to_stop);
    }
}

/// The XDG specification says to ignore a relative path.
std::filesystem::path absolute_path_in(const char* variable) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): nothing of ours changes the environment.
    const char* value = std::getenv(variable);
    return value != nullptr && value[0] == '/' ? value : "";
}

std::filesystem::path xdg_folder(const char* variable, const char* under_home) {
    if (const std::filesystem::path chosen = absolute_path_in(variable); !chosen.empty()) {
        return chosen / "fulcrum";
    }
    const std::filesystem::path home = absolute_path_in("HOME");
    return home.empty() ? home : home / under_home / "fulcrum";
}

}  // namespace

UserFolders user_folders() {
    return {xdg_folder("XDG_CONFIG_HOME", ".config"), xdg_folder("XDG_STATE_HOME", ".local/state")};
}

std::filesystem::path executable_folder() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path();
}

std::vector<std::filesystem::path> system_font_folders() {
    std::vector<std::filesystem::path> folders{"/usr/share/fonts", "/usr/local/share/fonts"};
    if (const std::filesystem::path data = xdg_folder("XDG_DATA_HOME", ".local/share"); !data.empty()) {
        folders.push_back(data.parent_path() / "fonts");
    }
    return folders;
}

std::optional<FileLock> FileLock::take(const std::filesystem::path& file) {
    FileLock lock(::open(file.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, read_and_write_for_owner));
    if (lock.descriptor_ >= 0 && ::flock(lock.descriptor_, LOCK_EX | LOCK_NB) == 0) {
        return lock;
    }
    if (errno == EWOULDBLOCK) {
        return std::nullopt;
    }
    throw FileError(file.string(), start_of_file,
                    "cannot lock the file: " + std::generic_category().message(errno));
}

FileLock::FileLock(FileLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}

FileLock& FileLock::operator=(FileLock&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
}

FileLock::~FileLock() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
}

void catch_stop_signals() {
    struct sigaction action {};
    action.sa_handler = note_signal;
    action.sa_flags = SA_RESTART;
    ::sigaction(SIGINT, &action, nullptr);
    ::sigaction(SIGTERM, &action, nullptr);
    // Under nohup, a hang-up stays ignored.
    struct sigaction before {};
    if (::sigaction(SIGHUP, nullptr, &before) == 0 && before.sa_handler != SIG_IGN) {
        ::sigaction(SIGHUP, &action, nullptr);
    }
}

int stop_signal() {
    return caught_signal;
}

}  // namespace fulcrum
