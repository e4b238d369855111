#include <fulcrum/base/files.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/prefab_shelf.hpp>
#include <fulcrum/level/relocate.hpp>

#include <algorithm>
#include <set>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;
using FileSet = std::set<fs::path>;

constexpr std::size_t max_copied_size = 1024 * mebibyte;
constexpr int max_copy_folders = 1000;

std::optional<fs::path> try_to_resolve(const Assets& assets, std::string_view written) {
    try {
        return assets.resolve(written);
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::set<std::string> paths_in(const Level& level, const Schema& schema) {
    std::set<std::string> paths;
    for (const auto& entity : level.entities) {
        Entity copy = *entity;
        rewrite_paths(copy, schema, [&](const std::string& path) { paths.insert(path); });
    }
    return paths;
}

/// The file at a path from the level's folder, and those that it needs in turn.
FileSet files_behind(const std::string& path, const Assets& assets, PrefabShelf& shelf,
                     const Schema& schema) {
    FileSet files;
    std::vector<std::string> waiting{path};
    while (!waiting.empty()) {
        const std::string next = std::move(waiting.back());
        waiting.pop_back();
        const std::optional<fs::path> file = try_to_resolve(assets, next);
        if (!file || !files.insert(*file).second) {
            continue;
        }
        for (const fs::path& needed : assets.needed_by(*file)) {
            waiting.push_back(needed.lexically_relative(assets.folder()).generic_string());
        }
        if (const Prefab* prefab = shelf.find(next); prefab != nullptr && prefab->source) {
            for (const std::string& inner : paths_in(prefab->source->level, schema)) {
                waiting.push_back(path_from_level(prefab->folder, inner));
            }
        }
    }
    return files;
}

bool can_reach(const Assets& assets, const fs::path& file) {
    return try_to_resolve(assets, file.lexically_relative(assets.folder()).generic_string()).has_value();
}

bool is_free_for(const fs::path& target, const fs::path& original) {
    std::error_code error;
    if (fs::symlink_status(target, error).type() == fs::file_type::not_found) {
        return error != std::errc::not_a_directory;
    }
    return fs::is_regular_file(target, error) && fs::is_regular_file(original, error) &&
           read_file(target, max_copied_size) == read_file(original, max_copied_size);
}

/// The copies keep their places relative to one another, so that the paths inside them still hold.
fs::path folder_for_copies(const FileSet& files, const Assets& from, const Assets& to,
                           const fs::path& level) {
    for (int attempt = 1; attempt <= max_copy_folders; ++attempt) {
        fs::path folder = attempt == 1 ? to.root() : to.root() / ("assets" + std::to_string(attempt));
        const auto fits = [&](const fs::path& file) {
            const fs::path target = folder / file.lexically_relative(from.root());
            return target != to.folder() / level.filename() && can_reach(to, target) &&
                   is_free_for(target, file);
        };
        if (std::all_of(files.begin(), files.end(), fits)) {
            return folder;
        }
    }
    throw FileError(level.string(), {}, "there is no free folder beside it for the files that it needs");
}

}  // namespace

void rewrite_paths(Entity& entity, const Schema& schema, const std::function<void(std::string&)>& rewrite) {
    const auto visit = [&](std::string& text, FieldType type) {
        if (type == FieldType::file && !text.empty()) {
            rewrite(text);
        }
    };
    const KindTable* table = schema.find(entity.kind);
    for (Field& field : entity.fields) {
        const FieldSpec* spec = table != nullptr ? table->find_field(field.name) : nullptr;
        if (spec != nullptr && (spec->type == FieldType::file || spec->type == FieldType::table)) {
            for_each_text(field.value, *spec, visit);
        }
    }
    if (is_instance(entity)) {
        for_each_override(Entity(entity), [&](const std::string& member, const std::string& field,
                                              Value value) {
            if (const auto* spec = field_of_any_kind(schema, field, {FieldType::file, FieldType::table})) {
                for_each_text(value, *spec, visit);
                set_override(entity, member, field, std::move(value));
            }
        });
    }
}

std::string path_from(const fs::path& to, const fs::path& from, std::string_view written) {
    if (fs::path(written).is_absolute()) {
        return std::string(written);
    }
    return (from / written).lexically_normal().lexically_relative(to).generic_string();
}

Relocation::Relocation(const Level& level, const Schema& schema, fs::path file)
    : schema_(schema), file_(std::move(file)), to_(Assets::of_level(file_, schema)) {
    std::error_code error;
    const bool is_device = fs::exists(file_, error) && !fs::is_regular_file(file_, error);
    if (level.assets && (is_device || level.assets->folder() == to_->folder())) {
        to_ = level.assets;
    }
    if (!level.assets || to_ == level.assets) {
        return;
    }
    from_ = level.assets;

    PrefabShelf shelf(level, schema);
    FileSet outside;
    std::vector<std::string> leaving;
    for (const std::string& path : paths_in(level, schema)) {
        FileSet files = files_behind(path, *from_, shelf, schema);
        if (!std::all_of(files.begin(), files.end(),
                         [&](const fs::path& it) { return can_reach(*to_, it); })) {
            leaving.push_back(path);
            outside.merge(files);
        }
    }
    std::erase_if(outside, [&](const fs::path& it) { return !fs::is_regular_file(it, error); });
    const fs::path folder = folder_for_copies(outside, *from_, *to_, file_);
    const auto copy_of = [&](const fs::path& it) { return folder / it.lexically_relative(from_->root()); };
    for (const fs::path& original : outside) {
        copies_.emplace(original, copy_of(original));
    }
    for (const std::string& path : leaving) {
        copied_paths_[path] =
            copy_of(from_->resolve(path)).lexically_relative(to_->folder()).generic_string();
    }
}

void Relocation::copy_files() const {
    std::error_code error;
    if (!copies_.empty() && !fs::is_directory(to_->folder(), error)) {
        throw FileError(file_.string(), {}, "cannot be written: its folder does not exist");
    }
    for (const auto& [original, copy] : copies_) {
        if (!fs::exists(copy, error)) {
            fs::create_directories(copy.parent_path(), error);
            write_file(copy, read_file(original, max_copied_size));
        }
    }
}

void Relocation::apply(Level& level) {
    level.file = file_.string();
    level.assets = to_;
    if (!from_) {
        return;
    }
    for (auto& entity : level.entities) {
        const auto [known, is_new] = moved_.try_emplace(entity);
        if (is_new) {
            known->second = moved(entity);
        }
        entity = known->second;
    }
}

std::shared_ptr<const Entity> Relocation::moved(const std::shared_ptr<const Entity>& entity) const {
    Entity copy = *entity;
    rewrite_paths(copy, schema_, [this](std::string& path) {
        const auto copied = copied_paths_.find(path);
        path =
            copied != copied_paths_.end() ? copied->second : path_from(to_->folder(), from_->folder(), path);
    });
    return copy == *entity ? entity : std::make_shared<const Entity>(std::move(copy));
}

}  // namespace fulcrum
