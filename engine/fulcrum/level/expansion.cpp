#include <fulcrum/level/expansion.hpp>
#include <fulcrum/level/instantiate.hpp>
#include <fulcrum/level/prefab.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <bit>
#include <set>
#include <unordered_map>

namespace fulcrum {
namespace {

using EntityRows = std::vector<std::shared_ptr<const Entity>>;

/// Finds rows by name. It is one flat table, as it is filled again at each edit of a level of any size.
class NameIndex {
public:
    void fill(const EntityRows& rows) {
        slots_.assign(std::bit_ceil(2 * rows.size() + 1), {});
        repeats_.clear();
        for (std::size_t row = 0; row < rows.size(); ++row) {
            const std::size_t hash = std::hash<std::string_view>{}(rows[row]->name);
            Slot& slot = slots_[place_of(rows[row]->name, hash, rows)];
            if (slot.row == no_row) {
                slot = {static_cast<std::uint32_t>(row), static_cast<std::uint32_t>(hash)};
            } else {
                repeats_.push_back(row);
            }
        }
    }

    const std::vector<std::size_t>& repeats() const { return repeats_; }

    std::optional<std::size_t> find(std::string_view name, const EntityRows& rows) const {
        const Slot& slot = slots_[place_of(name, std::hash<std::string_view>{}(name), rows)];
        return slot.row == no_row ? std::nullopt : std::optional<std::size_t>(slot.row);
    }

private:
    static constexpr std::uint32_t no_row = UINT32_MAX;

    struct Slot {
        std::uint32_t row = no_row;
        std::uint32_t hash = 0;
    };

    std::size_t place_of(std::string_view name, std::size_t hash, const EntityRows& rows) const {
        const std::size_t mask = slots_.size() - 1;
        for (std::size_t place = hash & mask;; place = (place + 1) & mask) {
            const Slot& slot = slots_[place];
            if (slot.row == no_row ||
                (slot.hash == static_cast<std::uint32_t>(hash) && rows[slot.row]->name == name)) {
                return place;
            }
        }
    }

    std::vector<Slot> slots_{Slot{}};
    std::vector<std::size_t> repeats_;
};

/// Whether two instances have the same members, and the same places to blame for them.
bool expand_alike(const Entity& a, const Entity& b) {
    const auto field_of = [](const Entity& instance, std::string_view name) {
        const auto is_it = [name](const Field& field) { return field.name == name; };
        const auto found = std::find_if(instance.fields.begin(), instance.fields.end(), is_it);
        return found != instance.fields.end() ? &*found : nullptr;
    };
    const auto agree = [&](std::string_view name) {
        const Field* x = field_of(a, name);
        const Field* y = field_of(b, name);
        return x == nullptr || y == nullptr ? x == y : x->position == y->position && x->value == y->value;
    };
    return a.name == b.name && a.position == b.position && agree("file") && agree("overrides");
}

}  // namespace

struct Expansion::Impl {
    struct Instance {
        std::shared_ptr<const Entity> entity;
        std::size_t row = 0;
        const Prefab* prefab = nullptr;
        std::shared_ptr<const Instantiation> made;  ///< Null while the level is over the limit.
    };

    explicit Impl(const Schema& level_schema) : schema(level_schema) {}

    void follow_origin(const Level& level) {
        if (shelf && level.space == origin.space && level.assets == origin.assets &&
            level.source == origin.source && level.file == origin.file) {
            return;
        }
        origin = {.space = level.space, .file = level.file, .source = level.source, .assets = level.assets};
        instances.clear();
        shelf = std::make_unique<PrefabShelf>(level, schema);
    }

    /// Takes over what was made of each, and measures the whole before any more is made.
    void list_instances(const Level& level) {
        const std::vector<Instance> before = std::exchange(instances, {});
        std::unordered_map<std::string_view, const Instance*> by_name;
        const auto earlier = [&](const Entity& entity) -> const Instance* {
            if (instances.size() < before.size() && before[instances.size()].entity->name == entity.name) {
                return &before[instances.size()];
            }
            for (std::size_t index = by_name.empty() ? 0 : before.size(); index < before.size(); ++index) {
                by_name.emplace(before[index].entity->name, &before[index]);
            }
            const auto found = by_name.find(entity.name);
            return found != by_name.end() ? found->second : nullptr;
        };

        PrefabBulk bulk;
        one_too_many.reset();
        slashed.clear();
        for (const auto& entity : level.entities) {
            if (level.source && is_member(entity->name)) {
                slashed.push_back(entity);
            }
            if (!is_instance(*entity)) {
                continue;
            }
            const Instance* old = earlier(*entity);
            if (old != nullptr && (old->entity == entity || expand_alike(*old->entity, *entity))) {
                instances.push_back({entity, 0, old->prefab, old->made});
            } else {
                instances.push_back({entity, 0, shelf->find(prefab_path(*entity))});
            }
            if (const Prefab* prefab = instances.back().prefab) {
                bulk.add_members(prefab->bulk, entity->name);
            }
            if (!one_too_many && bulk.is_over_limit()) {
                one_too_many = entity;
            }
        }
    }

    Names list_rows(const Level& level) {
        // Most rows stay as they are, and comparing them is cheaper than counting their owners up and down.
        std::size_t count = 0;
        bool same_names = true;
        const auto add = [&](const std::shared_ptr<const Entity>& entity) {
            if (count == rows.size()) {
                same_names = false;
                rows.push_back(entity);
            } else if (rows[count] != entity) {
                same_names = same_names && rows[count]->name == entity->name;
                rows[count] = entity;
            }
            ++count;
        };
        refused.clear();
        auto instance = instances.begin();
        for (const auto& entity : level.entities) {
            add(entity);
            if (instance == instances.end() || instance->entity != entity) {
                continue;
            }
            instance->row = count - 1;
            expand(*instance);
            if (instance->made) {
                for (const PrefabMember& member : instance->made->members) {
                    add(member.entity);
                }
            }
            ++instance;
        }
        if (same_names && count == rows.size()) {
            return Names::same;
        }
        rows.resize(count);
        names.fill(rows);
        return Names::changed;
    }

    void expand(Instance& instance) {
        if (one_too_many) {
            instance.made.reset();
            refused.insert(instance.entity->name);
            return;
        }
        if (!instance.made) {
            instance.made = std::make_shared<const Instantiation>(
                instantiate(*instance.entity, origin.source.get(), *shelf, schema));
        }
        refused.insert(instance.made->refused.begin(), instance.made->refused.end());
    }

    /// Null for an entity of the level's own.
    const PrefabMember* member_at(std::size_t row) const {
        const auto is_before = [](const Instance& instance, std::size_t it) { return instance.row < it; };
        const auto after = std::lower_bound(instances.begin(), instances.end(), row, is_before);
        if (after == instances.begin() || !std::prev(after)->made) {
            return nullptr;
        }
        const Instance& instance = *std::prev(after);
        const std::size_t index = row - instance.row - 1;
        return index < instance.made->members.size() ? &instance.made->members[index] : nullptr;
    }

    const Schema& schema;
    Level origin;  ///< With no entities.
    std::unique_ptr<PrefabShelf> shelf;
    std::vector<Instance> instances;
    std::shared_ptr<const Entity> one_too_many;
    std::set<std::string, std::less<>> refused;
    EntityRows slashed;
    EntityRows rows;
    NameIndex names;
};

Expansion::Expansion(const Schema& schema) : impl_(std::make_unique<Impl>(schema)) {}

Expansion::Expansion(const Level& level, const Schema& schema) : Expansion(schema) {
    update(level);
}

Expansion::~Expansion() = default;

Expansion::Names Expansion::update(const Level& level) {
    impl_->follow_origin(level);
    impl_->list_instances(level);
    return impl_->list_rows(level);
}

const std::vector<std::shared_ptr<const Entity>>& Expansion::entities() const {
    return impl_->rows;
}

std::optional<std::size_t> Expansion::row_of(std::string_view name) const {
    return impl_->names.find(name, impl_->rows);
}

const Entity* Expansion::find(std::string_view name) const {
    const std::optional<std::size_t> row = row_of(name);
    return row ? impl_->rows[*row].get() : nullptr;
}

const std::vector<std::size_t>& Expansion::rows_with_taken_names() const {
    return impl_->names.repeats();
}

const Entity* Expansion::inherited(std::string_view member) const {
    const std::optional<std::size_t> row = row_of(member);
    const PrefabMember* found = row ? impl_->member_at(*row) : nullptr;
    return found != nullptr ? found->inherited.get() : nullptr;
}

std::vector<Diagnostic> Expansion::mistakes() const {
    std::vector<Diagnostic> found;
    for (const auto& entity : impl_->slashed) {
        found.push_back({.position = entity->position,
                         .cause = fmt::format("{}: {}", backticked(entity->name), slash_in_name),
                         .entity = entity->name});
    }
    if (const auto& entity = impl_->one_too_many) {
        found.push_back({.position = entity->position,
                         .cause = fmt::format("{}: with it, the level's prefabs come to more than {} members "
                                              "or {} MiB",
                                              backticked(entity->name), max_members, max_member_bytes >> 20U),
                         .entity = entity->name});
    }
    for (const Impl::Instance& instance : impl_->instances) {
        if (instance.made) {
            found.insert(found.end(), instance.made->mistakes.begin(), instance.made->mistakes.end());
        }
    }
    for (Diagnostic& mistake : found) {
        if (mistake.file.empty()) {
            mistake.file = impl_->origin.file;
        }
    }
    return found;
}

bool Expansion::is_in_refused_instance(std::string_view name) const {
    for (std::size_t slash = name.find('/'); slash != std::string_view::npos;
         slash = name.find('/', slash + 1)) {
        if (impl_->refused.contains(name.substr(0, slash))) {
            return true;
        }
    }
    return false;
}

std::vector<std::shared_ptr<const Entity>> Expansion::standing_alone() const {
    EntityRows rows = impl_->rows;
    for (auto& entity : rows) {
        if (is_instance(*entity)) {
            Entity bare = *entity;
            bare.unset("file");
            bare.unset("overrides");
            entity = std::make_shared<const Entity>(std::move(bare));
        }
    }
    return rows;
}

void Expansion::locate(Diagnostic& diagnostic, std::size_t row) const {
    const Prefab* holder = nullptr;
    if (const PrefabMember* member = impl_->member_at(row)) {
        holder = member->prefab;
        for (const PrefabMember::Overridden& overridden : member->overridden) {
            if (overridden.position == diagnostic.position) {
                holder = overridden.holder;
            }
        }
    }
    diagnostic.file = holder != nullptr ? holder->file : impl_->origin.file;
}

Level expanded(const Level& level, const Schema& schema) {
    Level flat = level;
    flat.entities = Expansion(level, schema).standing_alone();
    flat.source.reset();
    return flat;
}

}  // namespace fulcrum
