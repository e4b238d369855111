#include <fulcrum/base/text.hpp>
#include <fulcrum/import/draft.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::importing {
namespace {

/// A map that was made for another game has its `speed` in pixels, and its `model` in that game's folders.
bool means_the_same(const FieldSpec& spec, bool is_for_fulcrum) {
    if (spec.type == FieldType::file || spec.name == "at" || spec.name == "parent") {
        return false;
    }
    const bool is_plain = spec.type == FieldType::number || spec.type == FieldType::flag ||
                          spec.type == FieldType::text || spec.type == FieldType::color;
    return is_for_fulcrum || (is_plain && (spec.unit.empty() || spec.unit == "kg" || spec.unit == "s"));
}

}  // namespace

Draft::Draft(const Job& shared, Level empty, std::set<std::string> reserved, const Origin& origin)
    : job(shared), empty_(std::move(empty)), taken_(std::move(reserved)), origin_(origin) {}

std::string Draft::add(std::string_view stem, std::string_view kind, const Value::Map& fields) {
    if (entities.size() >= import_limits::entities) {
        origin_.fail(
            fmt::format("the level would be past the limit of {} entities", import_limits::entities));
    }
    const std::string wanted = free_name({}, stem.substr(0, max_name_size));
    Entity entity{.name = wanted, .kind = std::string(kind)};
    while (!taken_.insert(entity.name).second) {
        entity.name = fmt::format("{}-{}", wanted, ++repeats_[wanted] + 1);
    }
    for (const auto& [name, value] : fields) {
        entity.set(name, value);
    }
    return entities.emplace_back(std::move(entity)).name;
}

Value::Map Draft::fields_for(const Role& role, std::initializer_list<const Labels*> sources) {
    const KindTable* table = job.kinds.find(role.kind());
    Value::Map fields;
    for (const Labels* labels : sources) {
        if (labels == nullptr) {
            continue;
        }
        const auto names_role = [&](const auto& entry) {
            return job.mapping.names_role(entry.first, entry.second);
        };
        const bool is_for_fulcrum =
            space() == Space::three_d || std::ranges::any_of(labels->properties, names_role);
        for (const auto& [name, value] : labels->properties) {
            const bool is_route =
                name == labels->route_property && (role.name == "platform" || role.name == "walker");
            if (is_route || tells_role(name, value) || job.mapping.names_role(name, value)) {
                continue;
            }
            const FieldSpec* spec = table != nullptr ? table->find_field(name) : nullptr;
            std::string why;
            if (spec != nullptr && !means_the_same(*spec, is_for_fulcrum)) {
                why = ", which may not mean what the field does";
            } else if (const auto fault =
                           spec != nullptr ? value_fault(value, *spec, space()) : std::nullopt) {
                why = ": " + *fault;
            } else if (spec != nullptr) {
                fields.emplace_back(spec->name, value);
                continue;
            }
            job.report.left_out.add(fmt::format("the {} property {}{}", labels->what, backticked(name), why),
                                    0);
        }
    }
    append(fields, role.fields);
    return fields;
}

void Draft::note_guess(const Role& role, std::size_t count) {
    if (role.name == role::skip) {
        job.report.left_out.add(role.reason, count);
    } else if (role && !role.reason.empty()) {
        job.report.guessed.add(role.name + ": " + role.reason, count);
    }
}

void Draft::drop_invalid() {
    std::set<std::string> dropped;
    std::vector<Entity> valid;
    for (Entity& entity : entities) {
        const std::vector<Diagnostic> faults = validate(entity, job.kinds, setting());
        const auto error = std::ranges::find(faults, Severity::error, &Diagnostic::severity);
        if (error != faults.end()) {
            job.report.left_out.add(error->cause);
        }
        if (error != faults.end() || dropped.contains(std::string{parent_of(entity)})) {
            dropped.insert(entity.name);
        } else {
            valid.push_back(std::move(entity));
        }
    }
    entities = std::move(valid);
}

Level Draft::level(const std::function<bool(const Entity&)>& keeps) const {
    Level made = empty_;
    for (const Entity& entity : entities) {
        if (!keeps || keeps(entity)) {
            made.entities.push_back(std::make_shared<const Entity>(entity));
        }
    }
    return made;
}

Value rounded(double number, int places) {
    const double steps = std::pow(10.0, places);
    return std::round(number * steps) / steps + 0.0;  // Adding zero takes the sign off -0.
}

Value rounded(vec2 vector) {
    return Value::List{rounded(vector.x), rounded(vector.y)};
}

Value rounded(vec3 vector) {
    return Value::List{rounded(vector.x), rounded(vector.y), rounded(vector.z)};
}

Value::Map body_fields(std::string_view kind, float height, float widest) {
    constexpr float usual_height = 1.8F;
    const bool is_player = kind == "player";
    height = std::clamp(height, 0.3F, 20.0F);
    if (is_player && std::abs(height - usual_height) < 0.01F && widest >= 0.6F) {
        return {};
    }
    const float radius = std::clamp(widest / 2, 0.1F, height * (is_player ? 0.22F : 0.45F) + 0.034F);
    Value::Map fields{{"height", rounded(height, 2)},
                      {"radius", rounded(std::floor(radius * 100) / 100.0, 2)}};
    if (is_player) {
        append(fields,
               {{"eye_height", rounded(height * 0.89, 2)}, {"crouch_height", rounded(height * 0.61, 2)}});
    }
    return fields;
}

void append(Value::Map& fields, const Value::Map& more) {
    fields.insert(fields.end(), more.begin(), more.end());
}

}  // namespace fulcrum::importing
