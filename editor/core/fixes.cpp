#include <editor/core/edits.hpp>
#include <editor/core/fixes.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/prefab_edits.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/stray_keys.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// On the widest thing in the level, toward its left end, which is where a platformer starts.
vec3 likely_start(const Workspace& workspace) {
    const auto& items = workspace.stage().items();
    const auto footprint = [](const StageItem& item) { return item.bounds.size().x * item.bounds.size().z; };
    const auto widest = std::ranges::max_element(items, {}, footprint);
    if (widest == items.end()) {
        return vec3{0};
    }
    const Aabb& box = widest->bounds;
    const float inset = std::min(box.size().x / 2, 2.0F);
    const vec3 over{box.low.x + inset, box.high.y + 0.01F, box.centre().z};
    const std::optional<Pick> ground = pick_surface(workspace.stage(), {over, -y_axis});
    return ground ? ground->point : over;
}

std::vector<Fix> level_fixes(const Workspace& workspace, const Diagnostic& problem) {
    if (problem.cause.ends_with("has no player")) {
        Entity player{.kind = "player"};
        player.set("at", tidy_value(likely_start(workspace), workspace.space()));
        return {{"Add a player", [player](const Level& level) { return place(level, player); }}};
    }
    const Level& committed = workspace.document.committed();
    if (problem.cause.starts_with("line ") &&
        mistakes_outside_entities(without_unknown_keys(committed)).size() <
            mistakes_outside_entities(committed).size()) {
        return {{"Remove unknown keys", [](const Level& level) {
                     return Change{"", without_unknown_keys(level)};
                 }}};
    }
    return {};
}

/// Each kind of mistake names the field, or the name, that is at fault. That is how a fix is matched to it.
class EntityFixer {
public:
    EntityFixer(const Workspace& workspace, const Entity& entity, const Diagnostic& problem)
        : workspace_(workspace), entity_(entity), table_(workspace.kinds().find(entity.kind)),
          cause_(std::string_view(problem.cause).substr(problem.cause.find(": ") + 1)) {}

    std::vector<Fix> fixes() && {
        if (table_ == nullptr) {
            fix_kind();
            return std::move(fixes_);
        }
        if (cause_.find("has no such member") != std::string_view::npos &&
            entity_.find("overrides") != nullptr) {
            fixes_.push_back(
                {"Drop stale overrides", [&workspace = workspace_, name = entity_.name](const Level&) {
                     return drop_stale_overrides(workspace, {name});
                 }});
            return std::move(fixes_);
        }
        for (const Reference& reference : references(entity_, workspace_.kinds())) {
            if (names(reference.target) && (names(reference.field) || names(reference.output))) {
                fix_reference(reference);
                return std::move(fixes_);
            }
        }
        const auto field = std::ranges::min_element(
            entity_.fields, {}, [this](const Field& each) { return cause_.find(backticked(each.name)); });
        if (field != entity_.fields.end() && names(field->name)) {
            fix_field(*field);
        } else if (cause_.find("parents") != std::string_view::npos) {
            offer_reset("Free it from its parent", "parent");
        }
        return std::move(fixes_);
    }

private:
    bool names(std::string_view word) const {
        return cause_.find(backticked(word)) != std::string_view::npos;
    }

    void offer_value(std::string label, const std::string& field, const Value& value) {
        fixes_.push_back({std::move(label), [name = entity_.name, field, value](const Level& level) {
                              return set_field(level, name, field, value);
                          }});
    }

    void offer_reset(std::string label, const std::string& field) {
        fixes_.push_back({std::move(label), [name = entity_.name, field](const Level& level) {
                              return reset_field(level, name, field);
                          }});
    }

    void fix_kind() {
        std::vector<std::string> kinds;
        for (const auto& table : workspace_.kinds().tables()) {
            kinds.push_back(table->name);
        }
        if (const auto kind = closest_word(entity_.kind, kinds)) {
            fixes_.push_back(
                {"Make it a " + backticked(*kind),
                 [name = entity_.name, kind](const Level& level) { return set_kind(level, name, *kind); }});
        }
    }

    void fix_field(const Field& field) {
        const FieldSpec* spec = table_->find_field(field.name);
        if (spec == nullptr) {
            const auto meant = closest_word(field.name, names_of(table_->fields));
            if (meant && entity_.find(*meant) == nullptr) {
                fixes_.push_back({"Call it " + backticked(*meant),
                                  [name = entity_.name, field, meant](const Level& level) {
                                      return set_field(reset_field(level, name, field.name).level, name,
                                                       *meant, field.value);
                                  }});
            }
        } else if (const auto value = nearest_value(field.value, *spec)) {
            offer_value("Make it " + backticked(to_yaml(*value)), spec->name, *value);
        }
        // Tiles and points are somebody's work, which one wrong character is no reason to throw away.
        const auto* items = field.value.get_if<Value::List>();
        const bool is_work =
            spec != nullptr && (spec->type == FieldType::lines || (items != nullptr && items->size() > 3));
        if (!is_work) {
            offer_reset((spec == nullptr ? "Remove " : "Reset ") + backticked(field.name), field.name);
        }
    }

    /// A number brought into its range, or a keyword spelled right.
    std::optional<Value> nearest_value(const Value& value, const FieldSpec& spec) const {
        std::optional<Value> nearest;
        if (const auto* number = value.get_if<double>()) {
            nearest = std::clamp(*number, spec.min, spec.max);
        } else if (const auto* word = value.get_if<std::string>()) {
            nearest = closest_word(*word, spec.options);
        }
        const bool mends = nearest && *nearest != value && !value_fault(*nearest, spec, workspace_.space());
        return mends ? nearest : std::nullopt;
    }

    void fix_reference(const Reference& reference) {
        if (const auto meant = meant_by(reference)) {
            if (!reference.output.empty()) {
                offer_value("Wire it to " + backticked(*meant), reference.field, *meant);
            } else {
                offer_value("Use " + backticked(*meant), reference.field, replaced_in(reference, *meant));
            }
        }
        if (entity_.find(reference.field)->get_if<Value::List>() != nullptr) {
            offer_value("Leave out " + backticked(reference.target), reference.field,
                        replaced_in(reference, {}));
        } else {
            offer_reset(reference.output.empty() ? "Clear " + backticked(reference.field) : "Cut the wire",
                        reference.field);
        }
    }

    /// The signal, or the entity, that is a slip away. For an output that is not there, the source's first
    /// will do.
    std::optional<std::string> meant_by(const Reference& reference) const {
        const StageItem* target = workspace_.stage().find(reference.target);
        if (target == nullptr) {
            std::vector<std::string> entities;
            for (const StageItem& item : workspace_.stage().items()) {
                entities.push_back(item.name());
            }
            const auto name = closest_word(reference.target, entities);
            target = name && *name != entity_.name ? workspace_.stage().find(*name) : nullptr;
        }
        const KindTable* table =
            target != nullptr ? workspace_.kinds().find(target->look->entity->kind) : nullptr;
        if (table == nullptr) {
            return std::nullopt;
        }
        if (reference.output.empty()) {
            return target->name() != reference.target ? std::optional{target->name()} : std::nullopt;
        }
        std::vector<std::string> signals;
        for (const OutputSpec& output : table->outputs) {
            if (output.is_signal()) {
                signals.push_back(output.name);
            }
        }
        if (signals.empty()) {
            return std::nullopt;
        }
        return target->name() + '.' + closest_word(reference.output, signals).value_or(signals.front());
    }

    /// The field's value, with another name in the place of the target, or in a list with none.
    Value replaced_in(const Reference& reference, const std::string& name) const {
        const auto* items = entity_.find(reference.field)->get_if<Value::List>();
        if (items == nullptr) {
            return name;
        }
        Value::List kept;
        for (const Value& item : *items) {
            if (item != Value{reference.target}) {
                kept.push_back(item);
            } else if (!name.empty()) {
                kept.emplace_back(name);
            }
        }
        return kept;
    }

    const Workspace& workspace_;
    const Entity& entity_;
    const KindTable* table_;
    std::string_view cause_;  ///< Without the entity's name, with which it starts.
    std::vector<Fix> fixes_;
};

}  // namespace

std::vector<Fix> fixes_for(const Workspace& workspace, const Advice& advice) {
    const Diagnostic& problem = advice.problem;
    const StageItem* culprit = workspace.stage().find(problem.entity);
    if (culprit == nullptr) {
        return level_fixes(workspace, problem);
    }
    if (advice.remedies.empty()) {
        return EntityFixer{workspace, *culprit->look->entity, problem}.fixes();
    }
    std::vector<Fix> fixes;
    for (const Remedy& remedy : advice.remedies) {
        fixes.push_back({remedy.label, [name = problem.entity, remedy](const Level& level) {
                             return set_field(level, name, remedy.field, remedy.value);
                         }});
    }
    return fixes;
}

}  // namespace fulcrum::editor
