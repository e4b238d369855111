#include <fulcrum/base/text.hpp>
#include <fulcrum/import/merge.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace fulcrum::importing {
namespace {

using SharedEntity = std::shared_ptr<const Entity>;

std::string digest_at(const EntityDigest& digest, const std::string& field) {
    const auto found = digest.find(field);
    return found != digest.end() ? found->second : "";
}

/// Every entity that a value may name, by itself or in a wire.
void gather_names(const Value& value, std::set<std::string>& names) {
    if (const auto* text = value.get_if<std::string>()) {
        names.insert(text->substr(0, text->find('.')));
    } else if (const auto* items = value.get_if<Value::List>()) {
        std::ranges::for_each(*items, [&](const Value& item) { gather_names(item, names); });
    } else if (const auto* entries = value.get_if<Value::Map>()) {
        std::ranges::for_each(*entries, [&](const auto& entry) { gather_names(entry.second, names); });
    }
}

class Merger {
public:
    Merger(const Level& level, const Record& record, bool prefer_map, ImportReport& report)
        : level_(level), base_(record.entities), prefer_map_(prefer_map), report_(report) {
        for (const SharedEntity& entity : level.entities) {
            ours_.emplace(entity->name, entity);
        }
    }

    std::map<std::string, EntityDigest> digests;

    std::vector<SharedEntity> merged(const Level& fresh) {
        std::set<std::string> in_map;
        for (const SharedEntity& theirs : fresh.entities) {
            in_map.insert(theirs->name);
        }
        // What is not in the map stays behind the entity that it followed, as the order is that of drawing.
        const std::set<std::string> needed = names_in_our_work();
        std::map<std::string, std::vector<SharedEntity>> following;
        std::string last;
        for (const SharedEntity& ours : level_.entities) {
            if (in_map.contains(ours->name)) {
                last = ours->name;
            } else if (stays(*ours, needed)) {
                following[last].push_back(ours);
            }
        }
        std::vector<SharedEntity> all = std::move(following[""]);
        std::set<std::string> gone;
        for (const SharedEntity& theirs : fresh.entities) {
            if (const SharedEntity kept = merged(theirs, gone.contains(std::string{parent_of(*theirs)}))) {
                all.push_back(kept);
            } else {
                gone.insert(theirs->name);
            }
            std::ranges::copy(following[theirs->name], std::back_inserter(all));
        }
        return all;
    }

private:
    /// Those that fields which were written in Fulcrum refer to, and the parents of what was changed there.
    std::set<std::string> names_in_our_work() const {
        std::set<std::string> names;
        for (const SharedEntity& ours : level_.entities) {
            const auto base = base_.find(ours->name);
            const EntityDigest digest = digest_of(*ours);
            if (base != base_.end() && base->second == digest) {
                continue;
            }
            names.insert(std::string{parent_of(*ours)});
            for (const Field& field : ours->fields) {
                if (base == base_.end() ||
                    digest_at(base->second, field.name) != digest_at(digest, field.name)) {
                    gather_names(field.value, names);
                }
            }
        }
        return names;
    }

    /// Of an entity that the map does not have.
    bool stays(const Entity& ours, const std::set<std::string>& needed) {
        const std::string name = backticked(ours.name);
        const auto base = base_.find(ours.name);
        if (base == base_.end()) {
            report_.kept.add(name + ", which was added");
            return true;
        }
        const bool is_changed = base->second != digest_of(ours) && !prefer_map_;
        if (!is_changed && !needed.contains(ours.name) && !orphans_.contains(std::string{parent_of(ours)})) {
            report_.replaced.add(name + " is removed, as the map no longer has it");
            return false;
        }
        report_.kept.add(fmt::format("{}, which has gone from the map, but {}", name,
                                     is_changed ? "was changed here" : "goes with something that stays"));
        orphans_.insert(ours.name);
        digests.insert(*base);
        return true;
    }

    /// Null if it is to be left out.
    SharedEntity merged(const SharedEntity& theirs, bool parent_is_gone) {
        const std::string name = backticked(theirs->name);
        digests[theirs->name] = digest_of(*theirs);
        const auto base = base_.find(theirs->name);
        const auto ours = ours_.find(theirs->name);
        if (ours != ours_.end()) {
            return merged(base_.at(theirs->name), ours->second, theirs);
        }
        if (parent_is_gone || (base != base_.end() && !prefer_map_)) {
            report_.kept.add(name + " stays out, as it was deleted or renamed");
            return nullptr;
        }
        if (!base_.empty()) {
            report_.replaced.add(name + " is added from the map");
        }
        return theirs;
    }

    SharedEntity merged(const EntityDigest& base, const SharedEntity& ours, const SharedEntity& theirs) {
        const std::string name = backticked(theirs->name);
        EntityDigest& recorded = digests[theirs->name];
        const EntityDigest their_digest = recorded;
        const EntityDigest our_digest = digest_of(*ours);
        EntityDigest fields = their_digest;
        fields.insert(our_digest.begin(), our_digest.end());
        std::vector<std::string> taken;
        std::vector<std::string> kept;
        std::vector<std::string> disputed;
        for (const auto& [field, unused] : fields) {
            const std::string was = digest_at(base, field);
            if (digest_at(our_digest, field) == digest_at(their_digest, field)) {
                continue;
            }
            if (digest_at(their_digest, field) == was) {
                kept.push_back(field);
            } else {
                (digest_at(our_digest, field) == was || prefer_map_ ? taken : disputed).push_back(field);
            }
        }
        // Rows mean nothing without their place and their tilesets, nor fields without their kind.
        const auto binds_the_rest = [&](const std::string& field) {
            return field == "rows" || ours->kind != theirs->kind;
        };
        const bool is_whole =
            std::ranges::any_of(kept, binds_the_rest) || std::ranges::any_of(disputed, binds_the_rest);
        if (is_whole && !taken.empty()) {
            std::vector<std::string>& loser = prefer_map_ ? kept : taken;
            std::ranges::move(loser, std::back_inserter(prefer_map_ ? taken : disputed));
            loser.clear();
        }
        // A dispute is reported again until it is settled.
        for (const std::string& field : disputed) {
            recorded[field] = digest_at(base, field);
        }
        note(report_.replaced, name, taken, "");
        note(report_.kept, name, kept, "");
        note(report_.kept, name, disputed, ", which the map has changed too; --prefer-map takes the map's");
        return taken.empty() ? ours : with_fields(*ours, *theirs, taken);
    }

    static SharedEntity with_fields(Entity ours, const Entity& theirs,
                                    const std::vector<std::string>& fields) {
        for (const std::string& field : fields) {
            if (field == "kind") {
                ours.kind = theirs.kind;
            } else if (const Value* value = theirs.find(field)) {
                ours.set(field, *value);
            } else {
                ours.unset(field);
            }
        }
        return std::make_shared<const Entity>(std::move(ours));
    }

    static void note(Remarks& remarks, const std::string& name, const std::vector<std::string>& fields,
                     std::string_view ending) {
        if (!fields.empty()) {
            remarks.add(fmt::format("{}: {}{}", name, fmt::join(fields, ", "), ending));
        }
    }

    const Level& level_;
    const std::map<std::string, EntityDigest>& base_;
    bool prefer_map_;
    ImportReport& report_;
    std::map<std::string, SharedEntity> ours_;
    std::set<std::string> orphans_;  ///< Those that stay, though the map no longer has them.
};

}  // namespace

void merge_import(Level& level, const Level& fresh, Record& record, bool prefer_map, ImportReport& report) {
    Merger merger(level, record, prefer_map, report);
    level.entities = merger.merged(fresh);
    record.entities = std::move(merger.digests);
}

}  // namespace fulcrum::importing
