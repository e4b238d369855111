#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/import/mapping.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/yaml_form.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace fulcrum::importing {
namespace {

constexpr std::array<std::string_view, 4> own_roles{role::solid, role::one_way, role::scenery, role::skip};

bool fits_pattern(std::string_view name, std::string_view pattern) {
    if (pattern.ends_with('*')) {
        pattern.remove_suffix(1);
        return equal_ignoring_case(name.substr(0, pattern.size()), pattern);
    }
    return !name.empty() && equal_ignoring_case(name, pattern);
}

std::string unknown_role(const std::string& word, const Schema& schema) {
    std::vector<std::string> known(own_roles.begin(), own_roles.end());
    for (const auto& table : schema.tables()) {
        known.push_back(table->name);
    }
    const std::string guess = did_you_mean(word, known);
    return backticked(word) + " is no role" +
           (guess.empty() ? "; the roles are `solid`, `one_way`, `scenery`, `skip` and the kinds" : guess);
}

}  // namespace

void Mapping::read(const std::filesystem::path& file) {
    const yaml::Document document(read_file(file), file.string());
    if (!document.root().is_map()) {
        throw FileError(file.string(), start_of_file, "a mapping is a map, with `scale` and `roles`");
    }
    Findings findings(file.string());
    const yaml::Form form(document, document.root(), {"scale", "roles"}, "a mapping", findings);
    if (const auto value =
            form.get({.name = "scale", .fallback = 1, .min = least_scale, .max = most_scale})) {
        scale = *value->get_if<double>();
    }
    const yaml::Entry* roles = form.find("roles");
    if (roles != nullptr && !roles->value->is_map() && !roles->value->is_none()) {
        findings.error(roles->value->position, "`roles` is a map from names to roles, as in {Walls: solid}");
    }
    findings.throw_errors();
    if (roles != nullptr && roles->value->is_map()) {
        std::set<std::string> names;
        for (const yaml::Entry& entry : roles->value->entries(yaml::KeyCase::any)) {
            if (!names.insert(lower_case(entry.name())).second) {
                throw FileError(file.string(), entry.key->position,
                                backticked(entry.name()) + " is written twice");
            }
            add(std::string(entry.name()), entry.value->value(), file.string(), entry.key->position);
        }
    }
}

void Mapping::add_flag(const std::string& flag) {
    const std::size_t equals = flag.rfind('=');
    if (equals == std::string::npos || equals == 0) {
        throw FileError("--as", {}, backticked(flag) + " is not of the form NAME=ROLE");
    }
    add(flag.substr(0, equals), flag.substr(equals + 1), "--as", {});
}

std::string Mapping::role_named(const std::string& word) const {
    if (std::ranges::find(own_roles, lower_case(word)) != own_roles.end()) {
        return lower_case(word);
    }
    const KindTable* table = schema_.find(word);
    if (table == nullptr) {
        return {};
    }
    return table->name == "block" ? std::string(role::solid) : table->name;
}

void Mapping::add(const std::string& pattern, const Value& written, const std::string& file,
                  SourcePosition position) {
    const auto* entries = written.get_if<Value::Map>();
    Value::Map fields = entries != nullptr ? *entries : Value::Map{{"as", written}};
    const auto as =
        std::ranges::find_if(fields, [](const auto& entry) { return lower_case(entry.first) == "as"; });
    if (as == fields.end() || as->second.get_if<std::string>() == nullptr) {
        throw FileError(file, position,
                        backticked(pattern) + " needs a role, as in `solid` or {as: crate, mass: 5}");
    }
    const std::string word = *as->second.get_if<std::string>();
    fields.erase(as);
    Role asked{.name = role_named(word), .reason = backticked(pattern) + ", as asked", .is_asked = true};
    if (!asked) {
        throw FileError(file, position, unknown_role(word, schema_));
    }
    const KindTable* table = schema_.find(asked.kind());
    for (auto& [name, value] : fields) {
        const FieldSpec* spec = table != nullptr ? table->find_field(name) : nullptr;
        if (spec == nullptr) {
            const std::string hint = table != nullptr ? did_you_mean(name, names_of(table->fields)) : "";
            throw FileError(file, position,
                            fmt::format("{} has no field {}{}", backticked(word), backticked(name), hint));
        }
        if (const auto* choice = value.get_if<std::string>();
            choice != nullptr && spec->type == FieldType::choice) {
            value = lower_case(*choice);
        }
        if (const std::optional<std::string> fault = value_fault(value, *spec, space_)) {
            throw FileError(file, position, *fault);
        }
        asked.fields.emplace_back(spec->name, std::move(value));
    }
    const Diagnostic warning{file, position, Severity::warning,
                             "nothing in the map is called " + backticked(pattern)};
    rules_.push_back({pattern, std::move(asked), warning});
}

Role Mapping::find(const Labels& labels, std::string_view alias) {
    const Rule* last = nullptr;
    for (Rule& rule : rules_) {
        const auto fits = [&](std::string_view name) { return fits_pattern(name, rule.pattern); };
        if (fits(labels.name) || fits(labels.type) || fits(alias) || std::ranges::any_of(labels.tags, fits)) {
            rule.is_used = true;
            last = &rule;
        }
    }
    if (last != nullptr) {
        return last->role;
    }
    for (const auto& [name, value] : labels.properties) {
        if (names_role(name, value)) {
            return {.name = role_named(*value.get_if<std::string>()),
                    .reason = fmt::format("{} with the property {}, as asked", labels.what, backticked(name)),
                    .is_asked = true};
        }
    }
    return {};
}

bool Mapping::names_role(const std::string& property, const Value& value) const {
    const auto* word = value.get_if<std::string>();
    return (equal_ignoring_case(property, "kind") || equal_ignoring_case(property, "fulcrum")) &&
           word != nullptr && !role_named(*word).empty();
}

std::vector<Diagnostic> Mapping::unused() const {
    std::vector<Diagnostic> warnings;
    for (const Rule& rule : rules_) {
        if (!rule.is_used) {
            warnings.push_back(rule.if_unused);
        }
    }
    return warnings;
}

}  // namespace fulcrum::importing
