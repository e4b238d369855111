#include <fulcrum/base/hasher.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/import/mapping.hpp>
#include <fulcrum/import/record.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::importing {
namespace {

constexpr int record_version = 1;

}  // namespace

EntityDigest digest_of(const Entity& entity) {
    EntityDigest digest{{"kind", entity.kind}};
    for (const Field& field : entity.fields) {
        Hasher hasher;
        std::ranges::for_each(to_yaml(field.value), [&hasher](char letter) { hasher.add(letter); });
        digest[lower_case(field.name)] = fmt::format("{:012x}", hasher.value() >> 16U);
    }
    return digest;
}

std::filesystem::path record_file(const std::filesystem::path& level) {
    return level.string() + ".imported";
}

std::optional<Record> read_record(const std::filesystem::path& file) {
    std::error_code unreadable;
    if (!std::filesystem::exists(file, unreadable)) {
        return std::nullopt;
    }
    Trees trees;
    const Tree& root = trees.open(file);
    if (root.whole_or("fulcrum", record_version) > record_version) {
        root.at("fulcrum").origin.fail("this was written by a newer Fulcrum");
    }
    Record record{
        .map = root.text_or("map"), .level = root.text_or("level"), .mapping = root.text_or("mapping")};
    if (const Tree* scale = root.find("scale")) {
        record.scale = scale->number(least_scale, most_scale);
    }
    record.scale_is_flag = root.flag_or("scale_is_flag", false);
    for (const Tree& flag : root.items_of("as")) {
        record.flags.push_back(flag.text());
    }
    for (const Tree& entity : root.at("entities").items()) {
        EntityDigest& digest = record.entities[entity.key];
        digest["kind"] = entity.at("kind").text();
        for (const Tree& field : entity.items()) {
            digest[field.key] = field.text();
        }
    }
    return record;
}

std::string format_record(const Record& record) {
    std::string flags;
    for (const std::string& flag : record.flags) {
        flags += (flags.empty() ? "" : ", ") + quoted_text(flag);
    }
    std::string text =
        R"({"about": "What `fulcrum import` last made of the map. Keep it beside the level.",)";
    text += fmt::format("\n \"fulcrum\": {}, \"map\": {}, \"level\": {}, \"mapping\": {}, \"scale\": {},",
                        record_version, quoted_text(record.map), quoted_text(record.level),
                        quoted_text(record.mapping), record.scale ? number_text(*record.scale) : "null");
    text += fmt::format("\n \"scale_is_flag\": {}, \"as\": [{}],", record.scale_is_flag, flags);
    text += "\n \"entities\": {";
    const char* before_entity = "\n  ";
    for (const auto& [name, digest] : record.entities) {
        text += std::exchange(before_entity, ",\n  ") + quoted_text(name) + ": {";
        const char* before_field = "";
        for (const auto& [field, hash] : digest) {
            text += std::exchange(before_field, ", ") + quoted_text(field) + ": " + quoted_text(hash);
        }
        text += '}';
    }
    return text + "}}\n";
}

}  // namespace fulcrum::importing
