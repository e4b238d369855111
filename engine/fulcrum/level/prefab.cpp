#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/prefab.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

auto member_keyed(std::string_view member) {
    return [member](const auto& entry) { return entry.first == member; };
}

auto field_keyed(std::string_view field) {
    return [field](const auto& entry) { return equal_ignoring_case(entry.first, field); };
}

Value::Map cells_of(const Entity& instance, std::string_view member) {
    const Value::Map& rows = overrides_of(instance);
    const auto row = std::find_if(rows.begin(), rows.end(), member_keyed(member));
    const auto* cells = row != rows.end() ? row->second.get_if<Value::Map>() : nullptr;
    return cells != nullptr ? *cells : Value::Map{};
}

void put_cells(Entity& instance, std::string_view member, Value::Map cells) {
    Value::Map rows = overrides_of(instance);
    const auto row = std::find_if(rows.begin(), rows.end(), member_keyed(member));
    if (cells.empty()) {
        if (std::erase_if(rows, member_keyed(member)) == 0) {
            return;
        }
    } else if (row == rows.end()) {
        rows.emplace_back(member, std::move(cells));
    } else {
        row->second = std::move(cells);
    }
    if (rows.empty()) {
        instance.unset("overrides");
    } else {
        instance.set("overrides", std::move(rows));
    }
}

}  // namespace

KindTable prefab_table() {
    return {.name = std::string(prefab_kind),
            .category = "Prefabs",
            .help = "The entities of another file, placed as one. Each is called `instance/member`.",
            .fields = {{.name = "file",
                        .type = FieldType::file,
                        .options = {".yaml", ".yml"},
                        .group = "Prefab",
                        .help = "A level file of the same space."},
                       {.name = "overrides",
                        .type = FieldType::table,
                        .group = "Prefab",
                        .help = "The fields that differ from the prefab's, as {member: {field: value}}."}}};
}

bool is_prefab_file(const Level& level) {
    return level.assets && level.assets->folder().filename() == prefab_folder;
}

std::string_view prefab_path(const Entity& instance) {
    const Value* file = instance.find("file");
    const auto* path = file != nullptr ? file->get_if<std::string>() : nullptr;
    return path != nullptr ? std::string_view(*path) : std::string_view();
}

const Value::Map& overrides_of(const Entity& instance) {
    static const Value::Map none;
    const Value* overrides = instance.find("overrides");
    const auto* rows = overrides != nullptr ? overrides->get_if<Value::Map>() : nullptr;
    return rows != nullptr ? *rows : none;
}

void for_each_override(
    const Entity& entity,
    const std::function<void(const std::string& member, const std::string& field, const Value&)>& visit) {
    if (!is_instance(entity)) {
        return;
    }
    for (const auto& [member, row] : overrides_of(entity)) {
        if (const auto* cells = row.get_if<Value::Map>()) {
            for (const auto& [field, value] : *cells) {
                visit(member, field, value);
            }
        }
    }
}

const Value* find_override(const Entity& instance, std::string_view member, std::string_view field) {
    const Value::Map& rows = overrides_of(instance);
    const auto row = std::find_if(rows.begin(), rows.end(), member_keyed(member));
    const auto* cells = row != rows.end() ? row->second.get_if<Value::Map>() : nullptr;
    if (cells == nullptr) {
        return nullptr;
    }
    const auto cell = std::find_if(cells->begin(), cells->end(), field_keyed(field));
    return cell != cells->end() ? &cell->second : nullptr;
}

void set_override(Entity& instance, std::string_view member, std::string_view field, Value value) {
    Value::Map cells = cells_of(instance, member);
    const auto cell = std::find_if(cells.begin(), cells.end(), field_keyed(field));
    if (cell == cells.end()) {
        cells.emplace_back(field, std::move(value));
    } else {
        cell->second = std::move(value);
        cells.erase(std::remove_if(cell + 1, cells.end(), field_keyed(field)), cells.end());
    }
    put_cells(instance, member, std::move(cells));
}

void unset_override(Entity& instance, std::string_view member, std::string_view field) {
    Value::Map cells = cells_of(instance, member);
    if (std::erase_if(cells, field_keyed(field)) > 0) {
        put_cells(instance, member, std::move(cells));
    }
}

void unset_overrides(Entity& instance, std::string_view member) {
    put_cells(instance, member, {});
}

void for_each_text(Value& value, const FieldSpec& spec,
                   const std::function<void(std::string&, FieldType)>& visit) {
    if (auto* text = std::get_if<std::string>(&value.data)) {
        visit(*text, spec.type);
    } else if (auto* items = std::get_if<Value::List>(&value.data)) {
        for (Value& item : *items) {
            for_each_text(item, spec, visit);
        }
    } else if (auto* entries = std::get_if<Value::Map>(&value.data)) {
        // The first map is of rows, and is walked with the table's own spec; in each row are the columns.
        for (auto& [key, entry] : *entries) {
            const auto is_it = [&name = key](const FieldSpec& it) {
                return equal_ignoring_case(it.name, name);
            };
            const auto column = std::find_if(spec.columns.begin(), spec.columns.end(), is_it);
            if (entry.get_if<Value::Map>() != nullptr) {
                for_each_text(entry, spec, visit);
            } else if (column != spec.columns.end()) {
                for_each_text(entry, *column, visit);
            }
        }
    }
}

const FieldSpec* field_of_any_kind(const Schema& schema, std::string_view field,
                                   std::initializer_list<FieldType> types) {
    for (const auto& table : schema.tables()) {
        const FieldSpec* spec = table->find_field(field);
        if (spec != nullptr && std::find(types.begin(), types.end(), spec->type) != types.end()) {
            return spec;
        }
    }
    return nullptr;
}

}  // namespace fulcrum
