#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/file_stamp.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/paths.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/relocate.hpp>

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <utility>

namespace fulcrum {
namespace {

/// One that cannot be read at all is empty, and has the reason as its mistake.
ProjectReading project_as_seen_from(const std::filesystem::path& folder, const std::filesystem::path& file,
                                    const Schema& schema) {
    try {
        ProjectReading reading = parse_project(read_file(file), file, schema);
        for (Entity& defaults : reading.project.defaults) {
            rewrite_paths(defaults, schema,
                          [&](std::string& path) { path = path_from(folder, file.parent_path(), path); });
        }
        return reading;
    } catch (const FileError& error) {
        return {{.file = file}, error.diagnostics()};
    }
}

}  // namespace

std::filesystem::path true_path(const std::filesystem::path& path) {
    std::error_code error;
    std::filesystem::path plain = std::filesystem::absolute(path.empty() ? "." : path, error);
    // The first pass stops following links at a missing folder, which a `..` may then leave again.
    for (int pass = 0; pass < 2; ++pass) {
        const std::filesystem::path followed = std::filesystem::weakly_canonical(plain, error);
        plain = error ? plain.lexically_normal() : followed;
    }
    return plain.has_filename() ? plain : plain.parent_path();
}

std::optional<std::string> missing_file_fault(const std::string& written, const Assets& assets) {
    std::error_code error;
    const std::filesystem::path file = assets.resolve(written);
    if (std::filesystem::is_regular_file(file, error)) {
        return std::nullopt;
    }
    std::vector<std::string> others;
    for (std::filesystem::directory_iterator entry(file.parent_path(), error); !error && entry != end(entry);
         entry.increment(error)) {
        others.push_back((std::filesystem::path(written).parent_path() / entry->path().filename()).string());
    }
    std::sort(others.begin(), others.end());
    std::erase(others, written);
    return "there is no file " + backticked(written) + did_you_mean(written, others);
}

struct Assets::Impl {
    struct Loaded {
        FileStamp stamp;
        std::shared_ptr<const void> content;
        std::optional<FileError> failure;
    };

    std::filesystem::path folder;
    std::filesystem::path root;
    std::map<std::filesystem::path, FileStamp> project_places;  ///< Where one was looked for.
    std::recursive_mutex mutex;
    std::map<std::pair<std::filesystem::path, std::type_index>, Loaded> loaded;
    /// Following links asks the disk, and thousands of entities may name one file.
    std::map<std::string, std::filesystem::path, std::less<>> resolved;
    std::map<std::filesystem::path, std::set<std::filesystem::path>> needs;
    std::set<std::filesystem::path>* needs_of_reader = nullptr;  ///< Of the file that is being read.

    const std::filesystem::path& noted(const std::filesystem::path& file) const {
        if (needs_of_reader != nullptr) {
            needs_of_reader->insert(file);
        }
        return file;
    }
};

Assets::Assets(const std::filesystem::path& folder, const std::filesystem::path& root)
    : impl_(std::make_shared<Impl>()) {
    impl_->folder = true_path(folder);
    impl_->root = true_path(root);
}

Assets::~Assets() = default;

std::shared_ptr<const Assets> Assets::of_level(const std::filesystem::path& file, const Schema& schema) {
    const std::filesystem::path folder = true_path(file.parent_path());
    const std::filesystem::path project = find_project(folder);
    // A prefab that is opened by itself reaches the files that it does as a part of a level.
    const std::filesystem::path own = folder.filename() == prefab_folder ? folder.parent_path() : folder;
    auto assets = std::make_shared<Assets>(folder, project.empty() ? own : project.parent_path());
    for (std::filesystem::path above = folder;; above = above.parent_path()) {
        const std::filesystem::path place = above / project_file_name;
        assets->impl_->project_places.emplace(place, stamp_of(place));
        if (place == project || !above.has_relative_path()) {
            break;
        }
    }
    if (!project.empty()) {
        assets->project_ =
            std::make_shared<const ProjectReading>(project_as_seen_from(folder, project, schema));
    }
    return assets;
}

std::shared_ptr<const Assets> Assets::with_project(ProjectReading project) const {
    std::shared_ptr<Assets> other(new Assets(*this));
    other->project_ = std::make_shared<const ProjectReading>(std::move(project));
    return other;
}

const std::filesystem::path& Assets::folder() const {
    return impl_->folder;
}

const std::filesystem::path& Assets::root() const {
    return impl_->root;
}

std::filesystem::path Assets::resolve(std::string_view written) const {
    const std::lock_guard lock(impl_->mutex);
    if (const auto known = impl_->resolved.find(written); known != impl_->resolved.end()) {
        return impl_->noted(known->second);
    }
    const auto refusal = [&](const std::string& cause) { return FileError(std::string(written), {}, cause); };
    if (written.find('\\') != std::string_view::npos || written.find('\0') != std::string_view::npos) {
        throw refusal("a path has `/` between its folders");
    }
    if (std::filesystem::path(written).is_absolute()) {
        throw refusal("a path must be relative to the file that holds it");
    }
    std::filesystem::path file = true_path(impl_->folder / written);
    if (!lies_under(file, impl_->root)) {
        throw refusal("it lies outside " + impl_->root.string() + "; copy it into that folder");
    }
    impl_->resolved.emplace(written, file);
    return impl_->noted(file);
}

std::shared_ptr<const void> Assets::load_once(std::string_view written, std::type_index type,
                                              const Maker& make) const {
    const std::lock_guard lock(impl_->mutex);
    const std::pair key{resolve(written), type};
    auto found = impl_->loaded.find(key);
    if (found == impl_->loaded.end()) {
        Impl::Loaded fresh{.stamp = stamp_of(key.first)};
        auto* const outer_needs = std::exchange(impl_->needs_of_reader, &impl_->needs[key.first]);
        try {
            fresh.content = make(key.first);
        } catch (const FileError& error) {
            fresh.failure = error;
        } catch (...) {
            impl_->needs_of_reader = outer_needs;
            throw;
        }
        impl_->needs_of_reader = outer_needs;
        found = impl_->loaded.insert_or_assign(key, std::move(fresh)).first;
    }
    if (found->second.failure) {
        throw FileError(*found->second.failure);
    }
    return found->second.content;
}

std::vector<std::filesystem::path> Assets::needed_by(const std::filesystem::path& file) const {
    const std::lock_guard lock(impl_->mutex);
    const auto found = impl_->needs.find(file);
    if (found == impl_->needs.end()) {
        return {};
    }
    return {found->second.begin(), found->second.end()};
}

std::vector<std::string> Assets::paths_used() const {
    const std::lock_guard lock(impl_->mutex);
    std::vector<std::string> paths;
    paths.reserve(impl_->resolved.size());
    for (const auto& [written, file] : impl_->resolved) {
        paths.push_back(written);
    }
    return paths;
}

bool Assets::changed_on_disk() const {
    const std::lock_guard lock(impl_->mutex);
    for (const auto& [place, stamp] : impl_->project_places) {
        if (stamp_of(place) != stamp) {
            return true;
        }
    }
    return std::any_of(impl_->loaded.begin(), impl_->loaded.end(),
                       [](const auto& entry) { return stamp_of(entry.first.first) != entry.second.stamp; });
}

}  // namespace fulcrum
