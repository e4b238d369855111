#include <editor/core/recovery.hpp>
#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/files.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <fstream>
#include <iomanip>
#include <random>
#include <sstream>

namespace fulcrum::editor {
namespace {

/// With the version of the format. It makes the line a comment, so that the file opens as a level too.
constexpr std::string_view recovery_mark = "#fulcrum-recovery-1";
constexpr std::size_t longest_recovery_header = mebibyte;

std::filesystem::path lock_file_of(std::filesystem::path recovery_file) {
    return recovery_file.replace_extension(".lock");
}

/// Leaves the stream at the start of the level.
std::optional<WorkOrigin> read_origin(std::istream& stream) {
    std::string mark;
    WorkOrigin origin;
    stream >> mark >> origin.known >> origin.file;
    return mark == recovery_mark && stream.get() == '\n' ? std::optional(origin) : std::nullopt;
}

bool is_abandoned(const std::filesystem::path& recovery_file) {
    try {
        return RecoverySlot::take(recovery_file).has_value();
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

RecoverySlot RecoverySlot::create(const std::filesystem::path& folder) {
    // If this fails, so does the lock, which says why.
    std::error_code ignored;
    std::filesystem::create_directories(folder, ignored);
    std::random_device random;
    while (true) {
        std::filesystem::path file = folder / fmt::format("{:08x}{:08x}.yaml", random(), random());
        if (auto lock = FileLock::take(lock_file_of(file))) {
            return {std::move(file), std::move(*lock)};
        }
    }
}

std::optional<RecoverySlot> RecoverySlot::take(const std::filesystem::path& recovery_file) {
    auto lock = FileLock::take(lock_file_of(recovery_file));
    if (!lock) {
        return std::nullopt;
    }
    RecoverySlot slot(recovery_file, std::move(*lock));
    // Only under the lock is it certain that no other editor has just recovered it.
    if (std::error_code error; !std::filesystem::exists(recovery_file, error) && !error) {
        slot.erase();
        return std::nullopt;
    }
    return slot;
}

void RecoverySlot::write(const WorkOrigin& origin, std::string_view level) const {
    std::ostringstream header;
    header << recovery_mark << ' ' << origin.known << ' ' << origin.file << '\n';
    AtomicFile output(file_);
    output.write(header.str());
    output.write(level);
    output.commit();
}

std::string RecoverySlot::read_level() const {
    const std::string bytes = read_file(file_, max_file_size + longest_recovery_header);
    std::istringstream stream(bytes);
    if (!read_origin(stream)) {
        throw FileError(file_.string(), start_of_file, "this is not a recovery file");
    }
    return bytes.substr(static_cast<std::size_t>(stream.tellg()));
}

void RecoverySlot::erase() const {
    std::error_code ignored;
    std::filesystem::remove(file_, ignored);
    std::filesystem::remove(lock_file_of(file_), ignored);
}

std::vector<LostWork> find_lost_work(const std::filesystem::path& folder) {
    std::vector<LostWork> found;
    std::error_code error;
    for (std::filesystem::directory_iterator entry(folder, error); !error && entry != end(entry);
         entry.increment(error)) {
        const std::filesystem::path& file = entry->path();
        if (file.extension() != ".yaml") {
            continue;
        }
        std::ifstream stream(file, std::ios::binary);
        if (const auto origin = read_origin(stream); origin && is_abandoned(file)) {
            found.push_back({file, *origin, stamp_of(file).written});
        }
    }
    std::ranges::sort(found, std::greater{}, &LostWork::written);
    return found;
}

}  // namespace fulcrum::editor
