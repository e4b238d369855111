#include <fulcrum/base/files.hpp>
#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/run/input_table.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <fmt/core.h>

#include <cmath>
#include <set>

namespace fulcrum {
namespace {

namespace fs = std::filesystem;
using yaml::Entry;
using yaml::Form;
using yaml::Node;

/// `runs/../level.yaml` reads better as `level.yaml`, but is another file if `runs` is a link.
fs::path tidied(const fs::path& path) {
    std::error_code error;
    const fs::path shorter = path.lexically_normal();
    return fs::weakly_canonical(path, error) == fs::weakly_canonical(shorter, error) && !error ? shorter
                                                                                               : path;
}

class RunReader {
public:
    RunReader(std::string_view bytes, const fs::path& file)
        : document_(bytes, file.string()), findings_(file.string()), run_{.file = file.string()} {}

    Run read() && {
        yaml::check_format(document_, "run");
        const Node& root = document_.root();
        if (!yaml::find_entry(root, "level") && yaml::find_entry(root, "entities")) {
            throw FileError(run_.file, start_of_file, "this is a level, not a run");
        }
        if (yaml::is_project(document_)) {
            throw FileError(run_.file, start_of_file, "this is a project, not a run");
        }
        const Form form(document_, root,
                        {"fulcrum", "level", "rate", "duration", "variables", "inputs", "set", "expect"},
                        "a run", findings_);
        read_level_path(form);
        read_rate(form);
        require(form, "duration", root, "a run");
        duration_ = time_of(form, "duration");
        run_.duration = duration_.value_or(0);
        if (const Entry* variables = form.find("variables")) {
            run_.variables = read_variables(variables, findings_);
            run_.variables_position = variables->key->position;
        }

        std::vector<std::string> input_keys{"time", "player"};
        for (const InputSpec& spec : input_table) {
            input_keys.emplace_back(spec.name);
        }
        for (const Node* row : rows_of(form, "inputs", "{time: 0, move: [1, 0]}")) {
            read_input(*row, input_keys);
        }
        for (const Node* row : rows_of(form, "set", "{time: 2, hero.jump_height: 1.5}")) {
            read_changes(*row);
        }
        for (const Node* row : rows_of(form, "expect", "{signal: exit.reached, by: 8}")) {
            read_expectation(*row);
        }
        findings_.throw_errors();
        return std::move(run_);
    }

private:
    void require(const Form& form, std::string_view key, const Node& map, std::string_view what) {
        if (form.find(key) == nullptr) {
            findings_.error(map.position, fmt::format("{} needs `{}`", what, key));
        }
    }

    static FieldSpec time_spec(std::string key) {
        return {.name = std::move(key), .fallback = 0, .min = 0, .max = max_run_duration, .unit = "s"};
    }

    static std::optional<double> time_of(const Form& form, std::string key) {
        const auto time = form.get(time_spec(std::move(key)));
        return time ? std::optional(std::get<double>(time->data)) : std::nullopt;
    }

    /// Empty if it is not written, or is not text.
    std::string text_of(const Form& form, const std::string& key) {
        const std::optional<Value> value = form.get({.name = key, .type = FieldType::text});
        const auto* text = value ? value->get_if<std::string>() : nullptr;
        if (value && (text == nullptr || text->empty())) {
            findings_.error(form.find(key)->key->position, fmt::format("`{}` is empty", key));
        }
        return text == nullptr ? "" : *text;
    }

    void read_level_path(const Form& form) {
        require(form, "level", document_.root(), "a run");
        const std::string path = text_of(form, "level");
        if (path.empty()) {
            return;
        }
        run_.level_position = form.find("level")->key->position;
        if (path.find('\0') != std::string::npos) {
            findings_.error(run_.level_position, "`level` holds a zero byte, which no path can");
        }
        run_.level = tidied(fs::path(run_.file).parent_path() / path);
    }

    void read_rate(const Form& form) {
        const auto value =
            form.get({.name = "rate", .min = min_step_rate, .max = max_step_rate, .unit = "Hz"});
        if (!value) {
            return;
        }
        const double rate = std::get<double>(value->data);
        run_.rate = static_cast<int>(rate);
        if (rate != std::floor(rate)) {
            findings_.error(form.find("rate")->key->position,
                            fmt::format("`rate` must be a whole number, not `{}`", rate));
        }
    }

    std::vector<const Node*> rows_of(const Form& form, std::string_view key, std::string_view example) {
        const Entry* entry = form.find(key);
        if (entry == nullptr || entry->value->is_none()) {
            return {};
        }
        const std::string cause = fmt::format("`{}` must be a list of rows such as `- {}`", key, example);
        if (!entry->value->is_list()) {
            findings_.error(entry->key->position, cause);
            return {};
        }
        std::vector<const Node*> rows;
        for (const Node* row : entry->value->children()) {
            if (row->is_map()) {
                rows.push_back(row);
            } else {
                findings_.error(row->position, cause);
            }
        }
        return rows;
    }

    void read_input(const Node& node, std::vector<std::string> keys) {
        // Which actions a game has is known only when the run is played.
        const std::size_t first_action = keys.size();
        if (node.is_map()) {
            for (const Entry& entry : node.entries(yaml::KeyCase::any)) {
                if (is_game_action(entry.name())) {
                    keys.emplace_back(entry.name());
                }
            }
        }
        const Form form(document_, node, keys, "an input", findings_);
        require(form, "time", node, "an input");
        InputRow row{.time = time_of(form, "time").value_or(0),
                     .player = text_of(form, "player"),
                     .position = node.position};
        if (const Entry* player = form.find("player")) {
            row.position = player->key->position;
        }
        for (const InputSpec& spec : input_table) {
            if (const Entry* entry = form.find(spec.name)) {
                row.changes.push_back({std::string(spec.name), entry->value->value(), entry->key->position});
                // The level's space is not known yet, and 2D asks the least.
                if (const auto fault = spec.fault(row.changes.back().value, Space::two_d)) {
                    findings_.error(entry->key->position, *fault);
                }
            }
        }
        for (const std::string& action : std::span(keys).subspan(first_action)) {
            if (auto held = form.get({.name = action, .type = FieldType::flag})) {
                row.changes.push_back({action, std::move(*held), form.find(action)->key->position});
            }
        }
        run_.inputs.push_back(std::move(row));
    }

    /// Beside `time`, each key is `entity.field`.
    void read_changes(const Node& node) {
        std::optional<double> time;
        std::set<std::string> seen;
        const std::size_t first = run_.changes.size();
        const std::size_t mistakes = findings_.count();
        for (const Entry& entry : node.entries(yaml::KeyCase::exact)) {
            const SourcePosition position = entry.key->position;
            const std::optional<Wire> target = parse_signal(entry.name());
            const std::string key =
                target ? target->entity + "." + lower_case(target->output) : lower_case(entry.name());
            if (!seen.insert(key).second) {
                findings_.error(position, fmt::format("{} is written twice", backticked(entry.name())));
            } else if (target) {
                run_.changes.push_back({0, target->entity, target->output, entry.value->value(), position});
            } else if (key != "time") {
                findings_.error(position,
                                fmt::format("a row of `set` takes `time` and `entity.field`, not {}",
                                            backticked(entry.name())));
            } else if (const auto fault = value_fault(entry.value->value(), time_spec(key), Space::two_d)) {
                findings_.error(position, *fault);
            } else {
                time = std::get<double>(entry.value->value().data);
            }
        }
        if (findings_.count() == mistakes && (!time || run_.changes.size() == first)) {
            findings_.error(node.position, "a row of `set` needs `time` and at least one `entity.field`");
        }
        for (FieldChange& change : std::span(run_.changes).subspan(first)) {
            change.time = time.value_or(0);
        }
    }

    void read_expectation(const Node& node) {
        const Form form(document_, node, {"signal", "by", "at", "is", "always", "never"}, "an expectation",
                        findings_);
        require(form, "signal", node, "an expectation");
        Expectation expectation{.signal = text_of(form, "signal"), .position = node.position};
        if (!expectation.signal.empty()) {
            expectation.position = form.find("signal")->key->position;
            if (!parse_signal(expectation.signal)) {
                findings_.error(expectation.position, fmt::format("`signal` must be `entity.output`, not {}",
                                                                  backticked(expectation.signal)));
            }
        }

        int types = 0;
        for (const auto type : expectation_types) {
            if (form.find(key_of(type)) != nullptr) {
                expectation.type = type;
                ++types;
            }
        }
        if (types != 1) {
            findings_.error(node.position,
                            "an expectation needs exactly one of `by`, `at`, `always` and `never`");
        } else if (expectation.has_time()) {
            read_timed(form, node, expectation);
        } else {
            expectation.wanted = read_wanted(*form.find(key_of(expectation.type)));
            if (const Entry* is = form.find("is")) {
                findings_.error(is->key->position, "`is` goes only with `at` or `by`");
            }
        }
        run_.expectations.push_back(std::move(expectation));
    }

    void read_timed(const Form& form, const Node& node, Expectation& expectation) {
        const std::string key(key_of(expectation.type));
        expectation.time = time_of(form, key).value_or(0);
        if (duration_ && run_.tick_at(expectation.time) > run_.steps()) {
            findings_.error(
                form.find(key)->key->position,
                fmt::format("`{}` is {} s, but the run ends at {} s", key, expectation.time, run_.duration));
        }
        if (const Entry* is = form.find("is")) {
            expectation.wanted = read_wanted(*is);
        } else if (expectation.type == Expectation::Type::at) {
            findings_.error(node.position, "an expectation with `at` needs `is`");
        }
    }

    Wanted read_wanted(const Entry& entry) {
        const Value value = entry.value->value();
        if (const auto* on = value.get_if<bool>()) {
            return {.on = *on};
        }
        const auto* list = value.get_if<Value::List>();
        const Value::List ends = list == nullptr ? Value::List{value, value} : *list;
        if (ends.size() == 2) {
            const auto* low = ends[0].get_if<double>();
            const auto* high = ends[1].get_if<double>();
            if (low != nullptr && high != nullptr && *low <= *high) {
                return {.low = *low, .high = *high};
            }
        }
        findings_.error(entry.key->position,
                        fmt::format("`{}` must be true, false, a number or [low, high], not {}",
                                    lower_case(entry.name()), backticked(to_yaml(value))));
        return {};
    }

    yaml::Document document_;
    Findings findings_;
    Run run_;
    std::optional<double> duration_;  ///< Nothing if it is missing or bad.
};

}  // namespace

Run load_run(const fs::path& file) {
    return parse_run(read_file(file), file);
}

Run parse_run(std::string_view bytes, const fs::path& file) {
    return RunReader(bytes, file).read();
}

Level load_level_of(const Run& run, const Schema& schema) {
    std::error_code error;
    if (!fs::is_regular_file(run.level, error)) {
        const std::string path = run.level.string();
        const bool backslash = path.find('\\') != std::string::npos;
        throw FileError(run.file, run.level_position,
                        fmt::format("cannot open the level `{}`: {}{}", path,
                                    error ? error.message() : "it is not a file",
                                    backslash ? "; write paths with `/`" : ""));
    }
    return level_for(run, load_level(run.level, schema));
}

Level level_for(const Run& run, Level level) {
    const Variables known = starting_variables(level.setting());
    Findings findings(run.file);
    for (const auto& [name, value] : run.variables) {
        if (!known.contains(name)) {
            findings.error(run.variables_position,
                           fmt::format("the level's project has no variable {}{}", backticked(name),
                                       did_you_mean(name, names_of(known))));
        }
    }
    findings.throw_errors();
    return with_variables(std::move(level), run.variables);
}

}  // namespace fulcrum
