#include <fulcrum/base/files.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/run/expectation_text.hpp>
#include <fulcrum/run/run_file.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;

/// Links are followed first, as `..` from a linked folder leads to the real one's parent.
std::string relative_path(const fs::path& level, const fs::path& file) {
    if (level.empty()) {
        return {};
    }
    std::error_code error;
    const fs::path whole = fs::absolute(level, error);
    const fs::path folder =
        fs::proximate(whole.parent_path(), fs::absolute(file, error).parent_path(), error);
    return (error ? whole : (folder / whole.filename()).lexically_normal()).generic_string();
}

Value::Map row_of(const InputRow& input) {
    Value::Map row{{"time", input.time}};
    if (!input.player.empty()) {
        row.emplace_back("player", input.player);
    }
    for (const Field& change : input.changes) {
        row.emplace_back(change.name, change.value);
    }
    return row;
}

Value::Map row_of(const FieldChange& change) {
    return {{"time", change.time}, {change.entity + "." + change.field, change.value}};
}

Value::Map row_of(const Expectation& expectation) {
    return to_map(expectation);
}

template <typename Row>
std::string section(std::string_view key, const std::vector<Row>& rows) {
    std::string text = rows.empty() ? "" : fmt::format("{}:\n", key);
    for (const Row& row : rows) {
        text += fmt::format("  - {}\n", to_yaml(row_of(row)));
    }
    return text;
}

}  // namespace

std::string format_run(const Run& run, const fs::path& file) {
    return fmt::format("fulcrum: {}\nlevel: {}\nrate: {}\nduration: {}\n", format_version,
                       to_yaml(relative_path(run.level, file)), run.rate, to_yaml(run.duration)) +
           (run.variables.empty() ? "" : "variables: " + to_yaml(to_map(run.variables)) + "\n") +
           section("inputs", run.inputs) + section("set", run.changes) + section("expect", run.expectations);
}

void save_run(const Run& run, const fs::path& file) {
    write_file(file, format_run(run, file));
}

}  // namespace fulcrum
