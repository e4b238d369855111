// Every call to the operating system that reading and writing files needs.

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/files.hpp>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t block_size = std::size_t{1} << 16U;
constexpr int max_links = 40;
constexpr mode_t read_and_write_for_all = 0666;
constexpr mode_t permission_bits = 07777;

/// Closes a descriptor at the end of the scope.
class Opened {
public:
    Opened(const fs::path& file, int flags) : descriptor_(::open(file.c_str(), flags | O_CLOEXEC)) {}
    Opened(const Opened&) = delete;
    Opened& operator=(const Opened&) = delete;
    ~Opened() {
        if (descriptor_ >= 0) {
            ::close(descriptor_);
        }
    }

    int descriptor() const { return descriptor_; }

private:
    int descriptor_;
};

[[noreturn]] void throw_errno(const fs::path& file, std::string_view verb) {
    const std::string reason = std::generic_category().message(errno);
    throw FileError(file.string(), start_of_file, fmt::format("cannot {} the file: {}", verb, reason));
}

/// Unlike fs::canonical, this follows a link to a file that is not there yet.
fs::path follow_links(fs::path file) {
    std::error_code error;
    for (int links = 0; links < max_links && fs::is_symlink(file, error); ++links) {
        file = file.parent_path() / fs::read_symlink(file, error);
    }
    return file;
}

bool is_standard_output(const struct stat& status) {
    struct stat output {};
    return ::fstat(STDOUT_FILENO, &output) == 0 && output.st_dev == status.st_dev &&
           output.st_ino == status.st_ino;
}

/// Where the file system or the user's rights do not allow this, the save is still worth having.
void copy_ownership(const fs::path& from, int descriptor) {
    struct stat status {};
    if (::stat(from.c_str(), &status) == 0) {
        [[maybe_unused]] const int owned = ::fchown(descriptor, status.st_uid, status.st_gid);
        ::fchmod(descriptor, status.st_mode & permission_bits);
    }
}

}  // namespace

std::string read_file(const fs::path& file, std::size_t limit) {
    const Opened opened(file, O_RDONLY);
    if (opened.descriptor() < 0) {
        throw_errno(file, "read");
    }
    std::string bytes;
    std::string block(block_size, '\0');
    while (bytes.size() <= limit) {
        const ssize_t count = ::read(opened.descriptor(), block.data(), block.size());
        if (count == 0) {
            return bytes;
        }
        if (count > 0) {
            bytes.append(block, 0, static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            throw_errno(file, "read");
        }
    }
    const double mebibytes = static_cast<double>(limit) / mebibyte;
    throw FileError(file.string(), start_of_file,
                    fmt::format("the file is over the limit of {:g} MiB", mebibytes));
}

void write_file(const fs::path& file, std::string_view bytes) {
    AtomicFile output(file);
    output.write(bytes);
    output.commit();
}

AtomicFile::AtomicFile(fs::path file) : file_(std::move(file)) {
    struct stat status {};
    const bool exists = ::stat(file_.c_str(), &status) == 0;
    // A rename would replace a read-only file, which its owner did not want changed.
    if (exists ? ::access(file_.c_str(), W_OK) != 0 : errno != ENOENT) {
        fail();
    }
    if (exists && (!S_ISREG(status.st_mode) || is_standard_output(status))) {
        descriptor_ = ::open(file_.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    } else {
        open_draft();
    }
    if (descriptor_ < 0) {
        fail();
    }
}

AtomicFile::~AtomicFile() {
    if (descriptor_ >= 0) {
        ::close(descriptor_);
    }
    if (!draft_.empty()) {
        ::unlink(draft_.c_str());
    }
}

void AtomicFile::write(std::string_view bytes) {
    pending_ += bytes;
    if (pending_.size() >= block_size) {
        flush();
    }
}

void AtomicFile::commit() {
    flush();
    if (draft_.empty()) {
        return;
    }
    if (::fsync(descriptor_) != 0 || ::close(std::exchange(descriptor_, -1)) != 0 ||
        ::rename(draft_.c_str(), target_.c_str()) != 0) {
        fail();
    }
    draft_.clear();

    // The new name lasts through a power cut only once its folder is on the disk too.
    const Opened folder(target_.parent_path() / ".", O_RDONLY | O_DIRECTORY);
    if (folder.descriptor() >= 0) {
        ::fsync(folder.descriptor());
    }
}

void AtomicFile::open_draft() {
    target_ = follow_links(file_);
    for (int attempt = 0; descriptor_ < 0; ++attempt) {
        draft_ = target_.parent_path() / fmt::format(".fulcrum-{}-{}.tmp", ::getpid(), attempt);
        descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, read_and_write_for_all);
        if (descriptor_ < 0 && errno != EEXIST) {
            fail();
        }
    }
    copy_ownership(target_, descriptor_);
}

void AtomicFile::flush() {
    std::string_view rest = pending_;
    while (!rest.empty()) {
        const ssize_t count = ::write(descriptor_, rest.data(), rest.size());
        if (count >= 0) {
            rest.remove_prefix(static_cast<std::size_t>(count));
        } else if (errno != EINTR) {
            fail();
        }
    }
    pending_.clear();
}

void AtomicFile::fail() const {
    throw_errno(file_, "write");
}

}  // namespace fulcrum
