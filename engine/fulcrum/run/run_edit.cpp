#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/yaml_edit.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/level/yaml_scan.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/run/expectation_text.hpp>
#include <fulcrum/run/run_edit.hpp>
#include <fulcrum/run/run_file.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// `name` is an entity's, a member's, or either with `.something` after it.
bool starts_with_entity(std::string_view name, std::string_view entity) {
    name = name.substr(0, name.find('.'));
    return name == entity || is_member_of(name, entity);
}

void rename_entity_in(std::string& name, std::string_view from, std::string_view to) {
    if (starts_with_entity(name, from)) {
        name.replace(0, from.size(), to);
    }
}

/// The text of a run, and the run that it should read as once the splices are made.
class RunPatch {
public:
    RunPatch(std::string_view bytes, const std::filesystem::path& file)
        : wanted_(parse_run(bytes, file)), document_(bytes, file.string()), editor_(document_) {}

    void put_expectation(std::size_t row, const Expectation& expectation) {
        if (expectation.has_time() && wanted_.tick_at(expectation.time) > wanted_.steps()) {
            wanted_.duration = expectation.time;
            splices_.push_back(editor_.replace(*section("duration"), expectation.time));
        }
        if (row < wanted_.expectations.size()) {
            rewrite_row(*rows_of("expect").at(row), to_map(expectation));
            wanted_.expectations[row] = expectation;
        } else {
            append_row(to_map(expectation));
            wanted_.expectations.push_back(expectation);
        }
    }

    void remove_expectation(std::size_t row) {
        if (row >= wanted_.expectations.size()) {
            throw FileError(wanted_.file, start_of_file, "the run has no such expectation");
        }
        wanted_.expectations.erase(wanted_.expectations.begin() + static_cast<std::ptrdiff_t>(row));
        std::vector<yaml::Member> members = all_members(wanted_.expectations.size() + 1);
        members.erase(members.begin() + static_cast<std::ptrdiff_t>(row));
        add(editor_.rearrange(section("expect")->value->resolved(), members));
    }

    void rename_entity(std::string_view from, std::string_view to) {
        const auto rename_scalar = [&](const yaml::Node& node) {
            if (std::string name(node.text); starts_with_entity(name, from)) {
                rename_entity_in(name, from, to);
                splices_.push_back({node.begin, node.end, to_yaml(name)});
            }
        };
        for (const auto& [key, field] : {std::pair{"expect", "signal"}, std::pair{"inputs", "player"}}) {
            for (const yaml::Node* row : rows_of(key)) {
                if (const auto entry = yaml::find_entry(*row, field)) {
                    rename_scalar(*entry->value);
                }
            }
        }
        for (const yaml::Node* row : rows_of("set")) {
            for (const yaml::Entry& entry : row->written_entries()) {
                if (entry.name().find('.') != std::string_view::npos) {
                    rename_scalar(*entry.key);
                }
            }
        }
        for (Expectation& expectation : wanted_.expectations) {
            rename_entity_in(expectation.signal, from, to);
        }
        for (InputRow& input : wanted_.inputs) {
            rename_entity_in(input.player, from, to);
        }
        for (FieldChange& change : wanted_.changes) {
            rename_entity_in(change.entity, from, to);
        }
    }

    /// The new text is read back, so an edit that anchors or aliases would carry further is never kept.
    std::string bytes() && {
        const std::string& file = wanted_.file;
        const std::string meant = format_run(wanted_, file);
        try {
            parse_run(meant, file);
        } catch (const FileError& error) {
            throw FileError(file, {}, error.diagnostics().front().cause);
        }
        std::ranges::stable_sort(splices_, {}, &yaml::Splice::begin);
        const std::string text = editor_.apply(splices_);
        if (!reads_as(text, meant)) {
            throw FileError(file, {},
                            "the change would not read back as it was meant, perhaps for the file's anchors; "
                            "make it in a text editor");
        }
        return yaml::encode(text, document_.storage());
    }

private:
    bool reads_as(const std::string& text, const std::string& meant) const {
        try {
            return format_run(parse_run(text, wanted_.file), wanted_.file) == meant;
        } catch (const FileError&) {
            return false;
        }
    }

    static std::vector<yaml::Member> all_members(std::size_t count) {
        std::vector<yaml::Member> members(count);
        for (std::size_t place = 0; place < count; ++place) {
            members[place].old = place;
        }
        return members;
    }

    std::optional<yaml::Entry> section(std::string_view key) const {
        return yaml::find_entry(document_.root(), key);
    }

    std::vector<const yaml::Node*> rows_of(std::string_view key) const {
        const std::optional<yaml::Entry> entry = section(key);
        return entry && entry->value->is_list() ? entry->value->children() : std::vector<const yaml::Node*>{};
    }

    void add(const yaml::Splices& splices) {
        splices_.insert(splices_.end(), splices.begin(), splices.end());
    }

    /// The spaces that the line with this byte starts with.
    std::string margin_at(std::size_t offset) const {
        const std::string_view text = document_.text();
        const std::size_t start = yaml::line_start(text, offset);
        return std::string(text.substr(start, text.find_first_not_of(' ', start) - start));
    }

    /// The row is written anew on one line, so any comments inside it go above it.
    void rewrite_row(const yaml::Node& row, const Value::Map& to) {
        const std::string_view text = document_.text();
        std::string lines;
        for (const std::string_view comment : editor_.comments()) {
            const auto offset = static_cast<std::size_t>(comment.data() - text.data());
            if (offset > row.begin && offset < row.end) {
                lines += margin_at(row.begin) + std::string(comment) + std::string(document_.newline());
            }
        }
        const std::size_t start = yaml::line_start(text, row.begin);
        splices_.push_back({start, start, lines});
        splices_.push_back({row.begin, row.end, to_yaml(to)});
    }

    void append_row(const Value::Map& row) {
        const yaml::Node& root = document_.root();
        const std::optional<yaml::Entry> entry = section("expect");
        const std::string newline(document_.newline());
        const std::string margin = margin_at(root.children().front()->begin);
        const std::string line = margin + "  - " + to_yaml(row) + newline;
        if (!wanted_.expectations.empty()) {
            std::vector<yaml::Member> members = all_members(wanted_.expectations.size());
            members.push_back({.value = row});
            add(editor_.rearrange(entry->value->resolved(), members));
        } else if (entry && root.flow) {
            splices_.push_back(editor_.replace(*entry, Value::List{row}));
        } else if (root.flow) {
            std::vector<yaml::Member> members = all_members(root.written_entries().size());
            members.push_back({.key = "expect", .value = Value::List{row}});
            add(editor_.rearrange(root, members));
        } else if (entry) {
            const std::size_t next_line = yaml::line_end(document_.text(), entry->value->end);
            add({{entry->key->end, entry->value->end, ":"}, {next_line, next_line, line}});
        } else {
            const std::size_t next_line = yaml::line_end(document_.text(), root.end);
            splices_.push_back({next_line, next_line, margin + "expect:" + newline + line});
        }
    }

    Run wanted_;
    yaml::Document document_;
    yaml::Editor editor_;
    yaml::Splices splices_;
};

}  // namespace

std::string with_expectation(std::string_view bytes, const std::filesystem::path& file, std::size_t row,
                             const Expectation& expectation) {
    RunPatch patch(bytes, file);
    patch.put_expectation(row, expectation);
    return std::move(patch).bytes();
}

std::string without_expectation(std::string_view bytes, const std::filesystem::path& file, std::size_t row) {
    RunPatch patch(bytes, file);
    patch.remove_expectation(row);
    return std::move(patch).bytes();
}

bool names_entity(const Run& run, std::string_view entity) {
    const auto is_it = [entity](const std::string& name) { return starts_with_entity(name, entity); };
    return std::ranges::any_of(run.expectations, is_it, &Expectation::signal) ||
           std::ranges::any_of(run.inputs, is_it, &InputRow::player) ||
           std::ranges::any_of(run.changes, is_it, &FieldChange::entity);
}

std::string with_entity_renamed(std::string_view bytes, const std::filesystem::path& file,
                                std::string_view from, std::string_view to) {
    RunPatch patch(bytes, file);
    patch.rename_entity(from, to);
    return std::move(patch).bytes();
}

}  // namespace fulcrum
