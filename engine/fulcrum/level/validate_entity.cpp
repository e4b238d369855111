#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/yaml_form.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

class EntityChecker {
public:
    EntityChecker(const Entity& entity, Setting setting) : entity_(entity), setting_(setting) {}

    std::vector<Diagnostic> check(const Schema& schema) && {
        if (!is_valid_entity_name(entity_.name)) {
            report(
                entity_.position,
                fmt::format("a name starts with a letter or `_`, goes on with those, digits and `-`, and has "
                            "at most {} bytes",
                            max_name_size));
        }
        const KindTable* table = schema.find(entity_.kind);
        if (table == nullptr) {
            report_unknown_kind(schema);
        } else if (check_fields(*table)) {
            check_together(*table);
        }
        return std::move(diagnostics_);
    }

private:
    void report(SourcePosition position, std::string_view cause, Severity severity = Severity::error) {
        diagnostics_.push_back({.position = position.line > 0 ? position : entity_.position,
                                .severity = severity,
                                .cause = fmt::format("{}: {}", backticked(entity_.name), cause),
                                .entity = entity_.name});
    }

    void report_unknown_kind(const Schema& schema) {
        if (entity_.kind.empty()) {
            report(entity_.position, "it has no `kind`; an entity looks like {kind: block, at: [0, 0]}");
            return;
        }
        std::vector<std::string> kinds;
        for (const auto& table : schema.tables()) {
            kinds.push_back(table->name);
        }
        report(entity_.kind_position, fmt::format("there is no kind {}{}", backticked(entity_.kind),
                                                  did_you_mean(entity_.kind, kinds)));
    }

    /// Returns whether every field that the table knows has a good value.
    bool check_fields(const KindTable& table) {
        bool readable = true;
        std::vector<bool> seen(table.fields.size());
        for (const Field& field : entity_.fields) {
            const FieldSpec* spec = table.find_field(field.name);
            if (spec == nullptr ? equal_ignoring_case(field.name, "kind")
                                : seen[spec - table.fields.data()]) {
                report(field.position, fmt::format("{} is written twice", backticked(field.name)));
            } else if (spec == nullptr) {
                report(field.position,
                       fmt::format("kind `{}` has no field {}{}", table.name, backticked(field.name),
                                   yaml::key_hint(field.name, names_of(table.fields))));
            } else {
                seen[spec - table.fields.data()] = true;
                if (const auto fault = value_fault(field.value, *spec, setting_.space)) {
                    report(field.position, *fault);
                    readable = false;
                }
            }
        }
        return readable;
    }

    void check_together(const KindTable& table) {
        const Fields fields(entity_, table, setting_);
        for (const Field& field : entity_.fields) {
            const FieldSpec* spec = table.find_field(field.name);
            if (spec != nullptr && spec->only_when && !fields.matters(field.name)) {
                report(field.position,
                       fmt::format("`{}` does nothing unless `{}` is {}", spec->name, spec->only_when->field,
                                   one_of(spec->only_when->values)),
                       Severity::warning);
            }
        }
        if (check_paths(fields) && table.check) {
            for (const FieldFault& fault : table.check(fields)) {
                report(position_of(fault.field), fault.cause, fault.severity);
            }
        }
    }

    /// Returns whether every path stays where it may.
    bool check_paths(const Fields& fields) {
        bool sound = true;
        for (const Field& field : entity_.fields) {
            const auto* path = field.value.get_if<std::string>();
            const FieldSpec* spec = path != nullptr ? fields.table().find_field(field.name) : nullptr;
            if (spec == nullptr || spec->type != FieldType::file) {
                continue;
            }
            try {
                fields.assets().resolve(*path);
            } catch (const FileError& error) {
                report(field.position, fmt::format("`{}` cannot be {}: {}", spec->name, backticked(*path),
                                                   error.diagnostics().front().cause));
                sound = false;
            }
        }
        return sound;
    }

    SourcePosition position_of(std::string_view name) const {
        for (const Field& field : entity_.fields) {
            if (equal_ignoring_case(field.name, name)) {
                return field.position;
            }
        }
        return entity_.position;
    }

    const Entity& entity_;
    Setting setting_;
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace

std::vector<Diagnostic> validate(const Entity& entity, const Schema& schema, Setting setting) {
    return EntityChecker(entity, setting).check(schema);
}

}  // namespace fulcrum
