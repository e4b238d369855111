#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/unicode.hpp>
#include <fulcrum/level/yaml_document.hpp>
#include <fulcrum/level/yaml_mistakes.hpp>
#include <fulcrum/level/yaml_scan.hpp>

#include <fmt/core.h>
#include <yaml-cpp/exceptions.h>

#include <algorithm>

namespace fulcrum::yaml {
namespace {

constexpr auto not_found = std::string_view::npos;

/// yaml-cpp holds every token of a run of open brackets before it reports the first. Brackets in quotes and
/// comments are counted too, so this is far above the limit on depth.
constexpr int max_open_brackets = 10'000;

void check_conflicts(std::string_view text, const std::string& file) {
    Findings findings(file);
    bool inside = false;
    int number = 1;
    for (std::size_t offset = 0; offset < text.size(); offset = line_end(text, offset), ++number) {
        const std::string_view line = text.substr(offset);
        const bool opens = line.starts_with("<<<<<<<");
        const bool closes = line.starts_with(">>>>>>>");
        if (opens || (!inside && (closes || line.starts_with("=======")))) {
            findings.error({number, 1},
                           "a merge conflict is marked here; keep one side and remove the markers");
            inside = true;
        }
        inside = inside && !closes;
    }
    findings.throw_errors();
}

void check_brackets(std::string_view text, const std::string& file) {
    int open = 0;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        if (text[offset] == ']' || text[offset] == '}') {
            open = std::max(open - 1, 0);
        } else if ((text[offset] == '[' || text[offset] == '{') && ++open > max_open_brackets) {
            throw FileError(file, PositionCounter(text).at(offset), too_deep_cause());
        }
    }
}

/// A quote that starts a value, and that the same line does not close.
std::optional<std::size_t> open_quote_in(std::string_view line) {
    char before = ':';
    for (std::size_t offset = 0; offset < line.size() && line[offset] != '#'; ++offset) {
        const bool quote = line[offset] == '"' || line[offset] == '\'';
        if (quote && std::string_view(":-,[{").find(before) != not_found) {
            const std::optional<std::size_t> end = quoted_end(line, offset);
            if (!end) {
                return offset;
            }
            offset = *end - 1;
        }
        before = line[offset] == ' ' ? before : line[offset];
    }
    return std::nullopt;
}

/// An open quote runs on to the next one, or to the end, and the parser complains there.
std::optional<std::size_t> quote_that_runs_to(std::string_view text, std::size_t stop) {
    const std::size_t last_line = line_start(text, stop);
    std::size_t start = 0;
    while (start <= last_line && start < text.size()) {
        std::size_t next = line_end(text, start);
        if (const auto column = open_quote_in(text.substr(start, next - start))) {
            const std::size_t end = quoted_end(text, start + *column).value_or(text.size());
            if (end >= last_line) {
                return start + *column;
            }
            next = line_end(text, end);
        }
        start = next;
    }
    return std::nullopt;
}

/// A character that passes for a space, on the line of `stop` or the one before it. Text from a web page or a
/// word processor has them.
std::optional<std::size_t> false_space_near(std::string_view text, std::size_t stop) {
    const std::size_t start = line_start(text, stop);
    const std::size_t end = line_end(text, stop);
    for (std::size_t offset = start == 0 ? 0 : line_start(text, start - 1); offset < end;) {
        const Utf8Character character = character_at(text, offset);
        if (character.size > 1 && is_invisible(character.code)) {
            return offset;
        }
        offset = text[offset] == '#' ? line_end(text, offset) : offset + character.size;
    }
    return std::nullopt;
}

std::string reworded(const std::string& complaint) {
    namespace said = YAML::ErrorMsg;
    if (complaint == said::MAP_VALUE) {
        return "a `:` cannot go here; check the indentation, and quote text that holds `: `";
    }
    if (complaint == said::END_OF_MAP || complaint == said::END_OF_SEQ || complaint == said::BLOCK_ENTRY) {
        return "this does not line up with what is above it; check the indentation and the brackets";
    }
    if (complaint == said::FLOW_END) {
        return "this bracket does not match the last one that was opened";
    }
    if (complaint.starts_with(said::UNKNOWN_ANCHOR)) {
        return "this alias has no anchor (`&name`) before it";
    }
    if (complaint.starts_with(said::INVALID_ESCAPE)) {
        return "in double quotes, `\\` starts an escape; write `\\\\`, or `/` in a path";
    }
    return "this is not YAML: " + complaint;
}

}  // namespace

std::string too_deep_cause() {
    return fmt::format("lists and maps are nested more than {} deep", max_depth);
}

void check_before_parsing(std::string_view text, const std::string& file) {
    check_conflicts(text, file);
    check_brackets(text, file);
}

bool is_indented_with_tab(std::string_view text, std::size_t offset) {
    const std::size_t start = line_start(text, offset);
    const std::size_t first = text.find_first_not_of(" \t", start);
    const bool has_content = first != not_found && std::string_view("#\r\n").find(text[first]) == not_found;
    return has_content && text.substr(start, first - start).find('\t') != not_found;
}

FileError explain_syntax_error(std::string_view text, const std::string& file, std::size_t offset,
                               const std::string& complaint) {
    offset = std::min(offset, text.size() - 1);
    PositionCounter positions(text);
    if (const auto quote = quote_that_runs_to(text, offset)) {
        return {file, positions.at(*quote), std::string(open_quote_cause)};
    }
    if (text.substr(line_start(text, offset)).starts_with("```")) {
        return {file, positions.at(offset),
                "this is a Markdown code fence; remove the lines that start with ```"};
    }
    if (const auto space = false_space_near(text, offset)) {
        const auto code = static_cast<unsigned>(character_at(text, *space).code);
        return {file, positions.at(*space),
                fmt::format("this is U+{:04X}, which YAML does not take for a space; retype it", code)};
    }
    if (!is_indented_with_tab(text, offset)) {
        return {file, positions.at(offset), reworded(complaint)};
    }
    Findings findings(file);
    for (std::size_t start = 0; start < text.size(); start = line_end(text, start)) {
        if (is_indented_with_tab(text, start)) {
            findings.error(positions.at(start), std::string(tab_cause));
        }
    }
    return FileError(findings.sorted());
}

}  // namespace fulcrum::yaml
