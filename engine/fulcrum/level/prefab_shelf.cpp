#include <fulcrum/base/files.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/prefab_shelf.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

/// Unwinds the measuring of prefabs that loop or go too deep, so that none on the way is remembered in part.
class EndlessPrefabs : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::size_t bytes_in(const Value& value) {
    std::size_t bytes = sizeof(Value);
    if (const auto* text = value.get_if<std::string>()) {
        bytes += text->size();
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            bytes += bytes_in(item);
        }
    } else if (const auto* entries = value.get_if<Value::Map>()) {
        for (const auto& [key, entry] : *entries) {
            bytes += key.size() + bytes_in(entry);
        }
    }
    return bytes;
}

std::size_t bytes_in(const Entity& entity) {
    std::size_t bytes = sizeof(Entity) + entity.name.size() + entity.kind.size();
    for (const Field& field : entity.fields) {
        bytes += field.name.size() + bytes_in(field.value);
    }
    return bytes;
}

std::string loop_of(const std::vector<std::filesystem::path>& chain, const std::filesystem::path& again) {
    std::string text = "a prefab cannot hold itself: ";
    for (auto link = std::find(chain.begin(), chain.end(), again); link != chain.end(); ++link) {
        text += backticked(link->filename().string()) + " holds ";
    }
    return text + backticked(again.filename().string());
}

std::string_view space_name(Space space) {
    return space == Space::two_d ? "2d" : "3d";
}

}  // namespace

void PrefabBulk::add_members(const PrefabBulk& prefab, std::string_view instance_name) {
    // The instance's name goes before each member's, and before its parent's.
    entities += prefab.entities;
    bytes += prefab.bytes + prefab.entities * 2 * static_cast<double>(instance_name.size());
}

bool PrefabBulk::is_over_limit() const {
    return entities > static_cast<double>(max_members) || bytes > static_cast<double>(max_member_bytes);
}

PrefabShelf::PrefabShelf(const Level& level, const Schema& schema)
    : schema_(schema), space_(level.space), shown_folder_(std::filesystem::path(level.file).parent_path()),
      assets_(level.assets) {}

const Prefab* PrefabShelf::find(std::string_view path) {
    if (const auto known = found_.find(path); known != found_.end()) {
        return known->second;
    }
    const Prefab* prefab = nullptr;
    try {
        std::vector<std::filesystem::path> chain;
        prefab = measure(path, chain);
    } catch (const EndlessPrefabs& endless) {
        prefab = &endless_.emplace(path, Prefab{.refusal = endless.what()}).first->second;
    }
    return found_.emplace(path, prefab).first->second;
}

const Prefab* PrefabShelf::measure(std::string_view path, std::vector<std::filesystem::path>& chain) {
    const KindTable* table = schema_.find(prefab_kind);
    if (!assets_ || table == nullptr || value_fault(std::string(path), *table->find_field("file"), space_)) {
        return nullptr;
    }
    std::filesystem::path file;
    try {
        file = assets_->resolve(path);
    } catch (const FileError&) {
        return nullptr;
    }
    if (std::find(chain.begin(), chain.end(), file) != chain.end()) {
        throw EndlessPrefabs(loop_of(chain, file));
    }
    const auto known = measured_.find(file);
    if (chain.size() + (known != measured_.end() ? known->second.depth : 1) > max_prefab_depth) {
        throw EndlessPrefabs(
            fmt::format("its prefabs lie more than {} deep in one another", max_prefab_depth));
    }
    if (known != measured_.end()) {
        return &known->second;
    }

    Prefab prefab = read(path, file);
    if (prefab.source) {
        chain.push_back(file);
        for (const auto& entity : prefab.source->level.entities) {
            prefab.bulk.entities += 1;
            prefab.bulk.bytes += static_cast<double>(bytes_in(*entity));
            const Prefab* inner = is_instance(*entity)
                                      ? measure(path_from_level(prefab.folder, prefab_path(*entity)), chain)
                                      : nullptr;
            if (inner != nullptr) {
                prefab.bulk.add_members(inner->bulk, entity->name);
                prefab.depth = std::max(prefab.depth, inner->depth + 1);
            }
        }
        chain.pop_back();
    }
    return &measured_.emplace(file, std::move(prefab)).first->second;
}

Prefab PrefabShelf::read(std::string_view path, const std::filesystem::path& file) const {
    const std::filesystem::path from_level = file.lexically_relative(assets_->folder());
    Prefab prefab{.folder = from_level.parent_path(),
                  .file = (shown_folder_ / from_level).lexically_normal().string()};
    const std::string named = backticked(from_level.generic_string());
    try {
        using Shared = std::shared_ptr<const LevelSource>;
        prefab.source = *assets_->load<Shared>(path, [this](const std::filesystem::path& found) {
            return std::make_shared<const LevelSource>(read_file(found), found.string(), schema_);
        });
        prefab.mistakes = prefab.source->findings.sorted();
        if (const Space space = prefab.source->level.space; space != space_) {
            prefab.refusal =
                fmt::format("{} is {}, and this level is {}", named, space_name(space), space_name(space_));
            prefab.source.reset();
        }
    } catch (const FileError& error) {
        const Diagnostic& first = error.diagnostics().front();
        prefab.refusal = fmt::format("the prefab {} cannot be used: {}", named, first.cause);
        if (start_of_file < first.position) {
            prefab.mistakes = error.diagnostics();
        }
    }
    for (Diagnostic& mistake : prefab.mistakes) {
        mistake.file = prefab.file;
    }
    return prefab;
}

std::string path_from_level(const std::filesystem::path& folder, std::string_view written) {
    return written.empty() ? std::string() : (folder / written).lexically_normal().generic_string();
}

}  // namespace fulcrum
