#include <fulcrum/base/text.hpp>
#include <fulcrum/level/level_source.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

std::string kind_name(const yaml::Node& node) {
    if (node.is_none()) {
        return {};
    }
    return node.is_scalar() ? std::string(node.resolved().text) : to_yaml(node.value());
}

Entity read_entity(const yaml::Entry& written, const yaml::Document& document, const Schema& schema) {
    Entity entity{.name = std::string(written.name()), .position = written.key->position};
    std::vector<yaml::Entry> entries = written.value->entries(yaml::KeyCase::any);

    const auto kind = std::find_if(entries.begin(), entries.end(), [](const yaml::Entry& entry) {
        return equal_ignoring_case(entry.name(), "kind");
    });
    if (kind != entries.end()) {
        entity.kind = kind_name(*kind->value);
        entity.kind_position = kind->key->position;
        entries.erase(kind);
    }
    const KindTable* table = schema.find(entity.kind);
    if (table != nullptr) {
        entity.kind = table->name;
    }

    entity.fields.reserve(entries.size());
    for (const yaml::Entry& entry : entries) {
        const FieldSpec* spec = table == nullptr ? nullptr : table->find_field(entry.name());
        if (spec == nullptr) {
            entity.fields.push_back({std::string(entry.name()), entry.value->value(), entry.key->position});
        } else {
            entity.fields.push_back(
                {spec->name, yaml::read_value(*entry.value, *spec, document), entry.key->position});
        }
    }
    return entity;
}

void read_level_fields(const yaml::Form& form, Level& level) {
    for (const FieldSpec& spec : level_fields()) {
        const Value value = form.get(spec).value_or(Value{});
        if (value.is_none()) {
            continue;
        }
        if (spec.name == "name") {
            level.name = std::get<std::string>(value.data);
        } else if (spec.name == "space") {
            level.space = value == Value("3d") ? Space::three_d : Space::two_d;
        } else {
            level.gravity = std::get<double>(value.data);
        }
    }
}

}  // namespace

LevelTree::LevelTree(std::string_view bytes, const std::string& file) : document(bytes, file) {
    if (const std::optional<yaml::Entry> entities = yaml::find_entry(document.root(), "entities")) {
        entries = entities->value->entries(yaml::KeyCase::exact);
    }
}

LevelSource::LevelSource(std::string_view text, const std::string& file, Schema kinds)
    : bytes(text), schema(std::move(kinds)), level{.file = file}, findings(file) {
    auto parsed = std::make_unique<const LevelTree>(bytes, file);
    const yaml::Document& document = parsed->document;
    yaml::check_format(document, "level");
    const yaml::Node& root = document.root();
    if (yaml::is_project(document)) {
        throw FileError(file, start_of_file, "this is a project, not a level");
    }
    if (yaml::is_run(root)) {
        throw FileError(file, start_of_file, "this is a run, not a level");
    }

    const yaml::Form form(document, root, level_keys(), "a level", findings);
    read_level_fields(form, level);

    const yaml::Entry* entities = form.find("entities");
    if (entities == nullptr || entities->value->is_none()) {
        return;
    }
    // Saving an entity here would have to throw away what is written.
    if (!entities->value->is_map() && entities->value->value() != Value(Value::List{})) {
        findings.error(entities->key->position,
                       "`entities` must be keyed by name, with lines such as `floor: {kind: block}`");
        findings.throw_errors();
    }
    level.entities.reserve(parsed->entries.size());
    for (const yaml::Entry& entry : parsed->entries) {
        level.entities.push_back(std::make_shared<const Entity>(read_entity(entry, document, schema)));
    }
    // The places of overrides are about to be looked up in it.
    if (std::ranges::any_of(level.entities,
                            [](const auto& entity) { return entity->find("overrides") != nullptr; })) {
        tree_ = std::move(parsed);
    }
}

const LevelTree& LevelSource::tree() const {
    const std::lock_guard lock(tree_mutex_);
    if (!tree_) {
        tree_ = std::make_unique<const LevelTree>(bytes, level.file);
    }
    return *tree_;
}

std::vector<std::string> level_keys() {
    std::vector<std::string> keys = names_of(level_fields());
    keys.insert(keys.begin(), "fulcrum");
    keys.emplace_back("entities");
    return keys;
}

Value::Map level_values(const Level& level) {
    return {{"name", level.name},
            {"space", level.space == Space::two_d ? "2d" : "3d"},
            {"gravity", level.gravity}};
}

}  // namespace fulcrum
