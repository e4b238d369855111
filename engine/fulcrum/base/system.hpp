#pragma once

#include <filesystem>
#include <optional>
#include <vector>

// What a program needs of the operating system, beyond reading and writing files.

namespace fulcrum {

/// Where Fulcrum keeps things for this user. They need not exist yet, and are empty if there is no home.
struct UserFolders {
    std::filesystem::path config;
    std::filesystem::path state;
};

UserFolders user_folders();

/// The folder that the running program is in.
std::filesystem::path executable_folder();

/// Where fonts are installed, for all users and for this one. They need not exist.
std::vector<std::filesystem::path> system_font_folders();

/// A claim on a file, against other processes and other locks in this one. It ends with the object, or with
/// the process, however that dies.
class FileLock {
public:
    /// Makes the file if need be. None if it is locked already. Throws FileError if it cannot be locked.
    static std::optional<FileLock> take(const std::filesystem::path& file);

    FileLock(FileLock&& other) noexcept;
    FileLock& operator=(FileLock&& other) noexcept;
    ~FileLock();

private:
    explicit FileLock(int descriptor) : descriptor_(descriptor) {}

    int descriptor_;
};

/// From now on an interrupt, a hang-up or a request to terminate only sets `stop_signal`. A process that has
/// not ended some seconds later is taken to be stuck, and dies.
void catch_stop_signals();

/// The number of the signal that has come, or 0.
int stop_signal();

}  // namespace fulcrum
