#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace fulcrum {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

/// The most bytes in a level or a run.
inline constexpr std::size_t max_file_size = 64 * mebibyte;

/// All the bytes of a file. Throws FileError if it cannot be read, or is over the limit.
std::string read_file(const std::filesystem::path& file, std::size_t limit = max_file_size);

/// Replaces a file in one step, or throws FileError and leaves it whole.
void write_file(const std::filesystem::path& file, std::string_view bytes);

/// A file that is written bit by bit beside its target, and takes the target's place only on `commit`. It
/// keeps the target's permissions, and follows a symbolic link. A device or a pipe is written to directly.
/// Every failure throws FileError.
class AtomicFile {
public:
    explicit AtomicFile(std::filesystem::path file);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    void open_draft();
    void flush();
    [[noreturn]] void fail() const;

    std::filesystem::path file_;
    std::filesystem::path target_;  ///< `file_`, with its links followed.
    std::filesystem::path draft_;   ///< Empty when there is none to rename or remove.
    int descriptor_ = -1;
    std::string pending_;
};

}  // namespace fulcrum
