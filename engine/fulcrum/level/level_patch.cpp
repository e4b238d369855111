#include <fulcrum/base/text.hpp>
#include <fulcrum/level/level_patch.hpp>
#include <fulcrum/level/yaml_form.hpp>

#include <algorithm>
#include <map>
#include <unordered_map>
#include <utility>

namespace fulcrum {
namespace {

using yaml::Aliases;
using yaml::Entry;
using yaml::Member;
using yaml::Node;
using yaml::Splices;

constexpr std::size_t entity_indent = 2;

Value::Map entries_of(const Entity& entity) {
    Value::Map entries;
    if (!entity.kind.empty()) {
        entries.emplace_back("kind", entity.kind);
    }
    for (const Field& field : entity.fields) {
        entries.emplace_back(field.name, field.value);
    }
    return entries;
}

Value::Map entities_of(const Level& level) {
    Value::Map entities;
    for (const auto& entity : level.entities) {
        entities.emplace_back(entity->name, entries_of(*entity));
    }
    return entities;
}

/// Hands out each entry of a map once, by its key in any letter case.
class EntryPool {
public:
    explicit EntryPool(Value::Map entries) : entries_(std::move(entries)), taken_(entries_.size()) {}

    const Value* take(std::string_view key) {
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (!taken_[i] && equal_ignoring_case(entries_[i].first, key)) {
                taken_[i] = true;
                return &entries_[i].second;
            }
        }
        return nullptr;
    }

    Value::Map rest() const {
        Value::Map left;
        for (std::size_t i = 0; i < entries_.size(); ++i) {
            if (!taken_[i]) {
                left.push_back(entries_[i]);
            }
        }
        return left;
    }

private:
    Value::Map entries_;
    std::vector<bool> taken_;
};

}  // namespace

LevelPatch::LevelPatch(const Level& level, const LevelSource& source)
    : level_(level), source_(source), editor_(source.tree().document), origins_(level.entities.size()),
      spelled_out_(level.entities.size()) {
    match_entities();
    spell_out_users(
        [](std::size_t user, std::optional<std::size_t> owner) { return !owner || *owner > user; });
}

/// By name and place in the file, then by name, then by place alone, which finds those that were renamed.
void LevelPatch::match_entities() {
    const auto& read = source_.level.entities;
    std::unordered_map<std::string_view, std::size_t> by_name;
    std::map<SourcePosition, std::size_t> by_position;
    for (std::size_t old = 0; old < read.size(); ++old) {
        by_name.emplace(read[old]->name, old);
        by_position.emplace(read[old]->position, old);
    }

    enum class Clue { both, name, position };
    std::vector<bool> claimed(read.size());
    for (const Clue clue : {Clue::both, Clue::name, Clue::position}) {
        for (std::size_t index = 0; index < origins_.size(); ++index) {
            if (origins_[index]) {
                continue;
            }
            const Entity& entity = *level_.entities[index];
            const auto named = by_name.find(entity.name);
            const auto placed = by_position.find(entity.position);
            std::optional<std::size_t> old;
            if (clue == Clue::name) {
                old = named == by_name.end() ? old : named->second;
            } else if (placed != by_position.end() &&
                       (clue == Clue::position || read[placed->second]->name == entity.name)) {
                old = placed->second;
            }
            if (old && !claimed[*old]) {
                claimed[*old] = true;
                origins_[index] = old;
            }
        }
    }
}

bool LevelPatch::spell_out(std::size_t entity) {
    const bool was = spelled_out_[entity];
    spelled_out_[entity] = true;
    return !was;
}

bool LevelPatch::spell_out_users_of_changed_anchors() {
    return spell_out_users([this](std::size_t /*user*/, std::optional<std::size_t> owner) {
        return !owner || spelled_out_[*owner] ||
               *level_.entities[*owner] != *source_.level.entities[origins_[*owner].value_or(0)];
    });
}

bool LevelPatch::spell_out_everything() {
    spelled_out_.assign(spelled_out_.size(), true);
    return !std::exchange(everything_spelled_out_, true);
}

bool LevelPatch::spell_out_users(
    const std::function<bool(std::size_t, std::optional<std::size_t>)>& is_unsafe) {
    struct Owner {
        const Node* last = nullptr;
        std::optional<std::size_t> index;
    };
    std::map<const Node*, Owner> owners;  // By their first node.
    for (const Entry& entry : source_.tree().entries) {
        owners[entry.key].last = &entry.value->with_descendants().back();
    }
    for (std::size_t index = 0; index < origins_.size(); ++index) {
        if (const auto old = origins_[index]) {
            owners[source_.tree().entries[*old].key].index = index;
        }
    }

    bool changed = false;
    for (std::size_t user = 0; user < origins_.size(); ++user) {
        const auto old = origins_[user];
        if (!old) {
            continue;
        }
        for (const Node& node : source_.tree().entries[*old].value->with_descendants()) {
            const auto after =
                node.type == Node::Type::alias ? owners.upper_bound(&node.resolved()) : owners.begin();
            if (after == owners.begin()) {
                continue;
            }
            const Owner& owner = std::prev(after)->second;
            if (&node.resolved() <= owner.last && is_unsafe(user, owner.index)) {
                changed = spell_out(user) || changed;
            }
        }
    }
    return changed;
}

std::string LevelPatch::text() const {
    const Node& root = source_.tree().document.root();
    const Aliases aliases = everything_spelled_out_ ? Aliases::spell_out : Aliases::keep;
    EntryPool from(level_values(source_.level));
    EntryPool to(level_values(level_));

    std::vector<Member> members;
    std::optional<std::size_t> entities_at;
    for (const Entry& entry : root.written_entries()) {
        Member member{.old = members.size()};
        const Value* was = from.take(entry.name());
        const Value* is = to.take(entry.name());
        if (!entities_at && equal_ignoring_case(entry.name(), "entities")) {
            entities_at = members.size();
            member.changes = change_entities(entry);
        } else if (was != nullptr && is != nullptr && *was != *is) {
            member.changes = {editor_.replace(entry, *is)};
        } else {
            const Value value = entry.value->value();
            member.changes = editor_.change(entry, value, value, aliases);
        }
        members.push_back(std::move(member));
    }

    auto place = members.begin() + static_cast<std::ptrdiff_t>(entities_at.value_or(members.size()));
    for (const auto& [key, value] : to.rest()) {
        if (*from.take(key) != value) {
            place = members.insert(place, {.key = key, .value = value}) + 1;
        }
    }
    if (entities_at || level_.entities == source_.level.entities) {
        return editor_.apply(editor_.rearrange(root, members));
    }
    if (root.flow) {
        members.push_back({.key = "entities", .value = entities_of(level_)});
        return editor_.apply(editor_.rearrange(root, members));
    }
    // Give the file an empty `entities`, and fill that.
    members.push_back({.key = "entities"});
    const yaml::Document grown(editor_.apply(editor_.rearrange(root, members)),
                               source_.tree().document.file());
    const yaml::Editor editor(grown);
    return editor.apply(
        editor.replace_with_lines(grown.root().written_entries().back(), entities_of(level_)));
}

Splices LevelPatch::change_entities(const Entry& entry) const {
    const Node& map = *entry.value;
    if (level_.entities.empty() && source_.level.entities.empty()) {
        return {};
    }
    if (map.type != Node::Type::map || map.extent == 1) {
        return source_.tree().document.root().flow ? Splices{editor_.replace(entry, entities_of(level_))}
                                                   : editor_.replace_with_lines(entry, entities_of(level_));
    }

    // Entities that came through a merge key have no place here, and are written as new ones.
    std::unordered_map<const Node*, std::size_t> places;
    for (const Entry& written : map.written_entries()) {
        places.emplace(written.key, places.size());
    }
    std::vector<Member> members;
    for (std::size_t index = 0; index < origins_.size(); ++index) {
        const auto old = origins_[index];
        const auto place = old ? places.find(source_.tree().entries[*old].key) : places.end();
        if (old && place != places.end()) {
            members.push_back({.old = place->second, .changes = change_entity(index, *old)});
        } else {
            const Entity& entity = *level_.entities[index];
            members.push_back({.key = entity.name, .value = entries_of(entity)});
        }
    }
    return editor_.rearrange(map, members);
}

Splices LevelPatch::change_entity(std::size_t index, std::size_t old) const {
    const Entry& entry = source_.tree().entries[old];
    const Entity& from = *source_.level.entities[old];
    const Entity& to = *level_.entities[index];
    if (&from == &to && !spelled_out_[index]) {
        return {};
    }

    Splices splices;
    if (from.name != to.name) {
        splices.push_back(editor_.rename(entry, to.name));
    }
    const Aliases aliases = spelled_out_[index] ? Aliases::spell_out : Aliases::keep;
    const Value::Map entries = entries_of(to);
    if (entry.value->type == Node::Type::map && !entries.empty()) {
        const Splices inside = change_fields(*entry.value, from, to, aliases);
        splices.insert(splices.end(), inside.begin(), inside.end());
    } else if (entries != entries_of(from) || (spelled_out_[index] && yaml::has_aliases(*entry.value))) {
        splices.push_back(editor_.replace(entry, entries));
    }
    return splices;
}

Splices LevelPatch::change_fields(const Node& map, const Entity& from, const Entity& to,
                                  Aliases aliases) const {
    EntryPool old_values(entries_of(from));
    EntryPool new_values(entries_of(to));
    const std::vector<Entry> written = map.written_entries();
    std::vector<Member> members;
    for (std::size_t place = 0; place < written.size(); ++place) {
        const Entry& entry = written[place];
        const Value* was = old_values.take(entry.name());
        const Value* is = new_values.take(entry.name());
        if (is != nullptr) {
            members.push_back({place, editor_.change(entry, was == nullptr ? Value{} : *was, *is, aliases)});
        } else if (entry.is_merge() && aliases == Aliases::keep) {
            members.push_back({place});
        }
    }
    // What is left of the old values came through merge keys.
    for (const auto& [key, value] : new_values.rest()) {
        const Value* merged = aliases == Aliases::keep ? old_values.take(key) : nullptr;
        if (merged == nullptr || *merged != value) {
            members.insert(key == "kind" ? members.begin() : members.end(), {.key = key, .value = value});
        }
    }
    return editor_.rearrange(map, members);
}

std::string fresh_level_text(const Level& level) {
    const std::string newline(level.source ? level.source->tree().document.newline() : "\n");
    std::string text;
    std::string unknown;
    if (level.source) {
        const yaml::Document& document = level.source->tree().document;
        for (const std::string_view comment : yaml::Editor(document).comments()) {
            text += std::string(comment) + newline;
        }
        Value::Map keys = level_values(level);
        keys.insert(keys.end(), {{"fulcrum", {}}, {"entities", {}}});
        EntryPool known(keys);
        for (const Entry& entry : document.root().entries(yaml::KeyCase::any)) {
            if (known.take(entry.name()) == nullptr) {
                unknown += yaml::entry_line(std::string(entry.name()), entry.value->value(), 0, newline);
            }
        }
    }

    text += yaml::entry_line("fulcrum", format_version, 0, newline);
    EntryPool defaults(level_values(Level{}));
    for (const auto& [key, value] : level_values(level)) {
        if (key == "space" || *defaults.take(key) != value) {
            text += yaml::entry_line(key, value, 0, newline);
        }
    }
    text += newline + "entities:" + newline;
    for (const auto& entity : level.entities) {
        text += yaml::entry_line(entity->name, entries_of(*entity), entity_indent, newline);
    }
    return text + unknown;
}

}  // namespace fulcrum
