#include <editor/core/field_edits.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/hierarchy.hpp>
#include <editor/core/inspection.hpp>
#include <editor/core/labels.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace fulcrum::editor {
namespace {

/// Asks a hook about the entity without its faulty fields. A hook that throws has nothing to offer: Problems
/// says why.
template <typename Answer>
Answer ask(const std::function<Answer(const Fields&)>& hook, const Workspace& workspace, Entity entity) {
    const KindTable* table = workspace.kinds().find(entity.kind);
    if (!hook || table == nullptr) {
        return {};
    }
    std::erase_if(entity.fields, [&](const Field& field) {
        const FieldSpec* spec = table->find_field(field.name);
        return spec == nullptr || value_fault(field.value, *spec, workspace.space());
    });
    try {
        return hook(Fields(entity, *table, workspace.document.level().setting()));
    } catch (const std::exception&) {
        return {};
    }
}

std::vector<FieldGroup> groups_of(const Workspace& workspace, const Entity& entity) {
    return field_groups(entity, workspace.kinds(), workspace.document.level().setting(),
                        workspace.stage().inherited(entity.name));
}

/// The entity's kind must have the field.
FieldRow row_of_field(const Workspace& workspace, const Entity& entity, const std::string& field) {
    const KindTable& table = *workspace.kinds().find(entity.kind);
    return field_row(entity, table, *table.find_field(field), workspace.document.level().setting(),
                     workspace.stage().inherited(entity.name));
}

void append_keywords(const Value& value, std::string& words) {
    if (const auto* word = value.get_if<std::string>()) {
        words.append(*word).append(",");
    } else if (const auto* flag = value.get_if<bool>()) {
        words += *flag ? "true," : "false,";
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            append_keywords(item, words);
        }
    }
}

/// All but its name and its numbers. Entities that agree in this have the same rows, and the same values in
/// those that are not written.
std::string pattern_of(const Entity& entity) {
    std::string pattern = entity.kind;
    for (const Field& field : entity.fields) {
        pattern.append("\n").append(field.name).append(":");
        append_keywords(field.value, pattern);
    }
    return pattern;
}

const FieldRow* row_named(const std::vector<FieldGroup>& groups, const std::string& name) {
    for (const FieldGroup& group : groups) {
        if (const auto row = std::ranges::find(group.rows, name, &FieldRow::name); row != group.rows.end()) {
            return &*row;
        }
    }
    return nullptr;
}

/// A gate's `speed` is not a lever's.
bool mean_the_same(const FieldSpec* a, const FieldSpec* b) {
    return a != nullptr && b != nullptr && a->type == b->type && a->unit == b->unit &&
           a->options == b->options && a->target_kind == b->target_kind &&
           names_of(a->columns) == names_of(b->columns);
}

Value::List items_of(const Value& value) {
    const auto* items = value.get_if<Value::List>();
    return items != nullptr ? *items : Value::List{};
}

void merge_row(FieldRow& row, const FieldRow& other) {
    row.written = row.written ? row.written : other.written;
    row.fault = row.fault ? row.fault : other.fault;
    if (other.value != row.value) {
        row.others.push_back(other.value);
    }
}

void keep_shared(std::vector<FieldGroup>& groups, const std::vector<FieldGroup>& others) {
    for (FieldGroup& group : groups) {
        std::erase_if(group.rows, [&](const FieldRow& row) {
            const FieldRow* other = row_named(others, row.name);
            return other == nullptr || !mean_the_same(row.spec, other->spec);
        });
        for (FieldRow& row : group.rows) {
            merge_row(row, *row_named(others, row.name));
        }
    }
    std::erase_if(groups, [](const FieldGroup& group) { return group.rows.empty(); });
}

void merge_written(std::vector<FieldGroup>& groups, const Workspace& workspace, const Entity& entity) {
    for (FieldGroup& group : groups) {
        for (FieldRow& row : group.rows) {
            if (entity.find(row.name) != nullptr) {
                merge_row(row, row_of_field(workspace, entity, row.name));
            }
        }
    }
}

std::vector<Feed> feeds_from(const Stage& stage, const std::string& name) {
    std::vector<Feed> feeds;
    for (const StageItem& item : stage.items()) {
        for (const Reference& reference : item.look->references) {
            if (reference.target == name && !reference.output.empty()) {
                feeds.push_back({lower_case(reference.output), item.name(), reference.field});
            }
        }
    }
    return feeds;
}

Value within_limits(Value value, const FieldSpec& spec) {
    if (auto* number = std::get_if<double>(&value.data)) {
        *number = std::clamp(*number, spec.min, spec.max);
    } else if (auto* items = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *items) {
            item = within_limits(std::move(item), spec);
        }
    }
    return value;
}

/// `own`, with the words that were added to `before` and without those that were taken from it.
Value::List with_same_words(Value::List own, const Value::List& before, const Value::List& after) {
    const auto has = [](const Value::List& words, const Value& word) {
        return std::ranges::count(words, word) > 0;
    };
    std::erase_if(own, [&](const Value& word) { return has(before, word) && !has(after, word); });
    for (const Value& word : after) {
        if (!has(own, word)) {
            own.push_back(word);
        }
    }
    return own;
}

/// `shown_words` are given for a list of words that differs among the entities.
Value in_own_terms(const FieldRow& own, const std::optional<Value::List>& shown_words, const Value& value,
                   std::optional<int> part) {
    if (shown_words) {
        return with_same_words(items_of(own.value), *shown_words, items_of(value));
    }
    Value::List numbers = items_of(own.value);
    if (!part || *part >= std::ssize(numbers)) {
        return within_limits(value, *own.spec);
    }
    numbers[*part] = items_of(value).at(*part);
    // The end of a range that is being changed stops at the other.
    if (own.spec->type == FieldType::range && *numbers[0].get_if<double>() > *numbers[1].get_if<double>()) {
        numbers[*part] = numbers[1 - *part];
    }
    return within_limits(numbers, *own.spec);
}

}  // namespace

Inspection inspect(const Workspace& workspace, const Selection& names) {
    const Stage& stage = workspace.stage();
    Inspection found;
    std::unordered_set<std::string> merged_patterns;
    for (const std::string& name : names) {
        const StageItem* item = stage.find(name);
        if (item == nullptr) {
            continue;
        }
        if (found.entities.empty()) {
            found.groups = groups_of(workspace, *item->look->entity);
        } else if (merged_patterns.insert(pattern_of(*item->look->entity)).second) {
            keep_shared(found.groups, groups_of(workspace, *item->look->entity));
        } else {
            merge_written(found.groups, workspace, *item->look->entity);
        }
        found.entities.push_back(item->look->entity);
        found.by_kind[item->look->entity->kind].insert(name);
        found.is_locked = found.is_locked || item->editing.locked;
    }
    for (FieldGroup& group : found.groups) {
        for (FieldRow& row : group.rows) {
            if (row.spec != nullptr && row.spec->inherited_rows) {
                row.offered_rows = ask(row.spec->inherited_rows, workspace, *found.entities.front());
            }
        }
    }
    if (found.entities.size() == 1) {
        found.feeds = feeds_from(stage, found.entities.front()->name);
    }
    return found;
}

Change edit_row(const Workspace& workspace, const Inspection& inspection, const FieldRow& row,
                const RowEdit& edit) {
    Selection names;
    for (const auto& entity : inspection.entities) {
        names.insert(entity->name);
    }
    if (row.name == "parent" && row.spec != nullptr) {
        const auto* parent = edit.value ? edit.value->get_if<std::string>() : nullptr;
        return reparent(workspace, names, parent != nullptr ? *parent : "");
    }

    const bool mixes_words = row.is_mixed() && is_word_list(row.spec->type);
    const auto shown_words = mixes_words ? std::optional(row.shared_words()) : std::nullopt;
    std::vector<FieldEdit> edits;
    for (const auto& entity : inspection.entities) {
        std::optional<Value> value;
        if (edit.value) {
            const FieldRow own = row_of_field(workspace, *entity, row.name);
            value = in_own_terms(own, shown_words, *edit.value, edit.part);
            const bool says_nothing = value->is_none() || row.name == "editing" ||
                                      own.spec->type == FieldType::table ||
                                      own.spec->type == FieldType::file || own.spec->suggestions;
            value = says_nothing && *value == own.inherited ? std::nullopt : value;
        }
        edits.push_back({entity->name, row.name, std::move(value)});
    }
    const char* verb = edit.value ? "Set" : "Reset";
    return {names.size() == 1 ? fmt::format("{} {}.{}", verb, *names.begin(), row.name)
                              : label_for(fmt::format("{} {} of", verb, row.name), names),
            with_edits(workspace.document.level(), edits)};
}

std::vector<std::string> suggestions_for(const Workspace& workspace, const Entity& entity,
                                         const FieldSpec& spec) {
    return ask(spec.suggestions, workspace, entity);
}

std::vector<std::string> entity_options(const Workspace& workspace, const FieldSpec& spec,
                                        const Selection& owners) {
    const Stage& stage = workspace.stage();
    const auto is_owner = [&](const StageItem* item) { return owners.contains(item->name()); };
    std::vector<std::string> options;
    for (const StageItem& item : stage.items()) {
        const bool suits = spec.target_kind.empty() || item.look->entity->kind == spec.target_kind;
        const bool loops = spec.name == "parent" && std::ranges::any_of(ancestors_of(stage, item), is_owner);
        if (suits && !is_owner(&item) && !loops) {
            options.push_back(item.name());
        }
    }
    return options;
}

bool is_found(const FieldGroup& group, const FieldRow& row, std::string_view search) {
    const auto plain = [](std::string_view words) {
        std::string lowered = lower_case(words);
        std::ranges::replace(lowered, '_', ' ');
        return lowered;
    };
    const std::string wanted = plain(search);
    return plain(row.name).find(wanted) != std::string::npos ||
           plain(group.heading).find(wanted) != std::string::npos;
}

}  // namespace fulcrum::editor
