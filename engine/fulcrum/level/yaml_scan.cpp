#include <fulcrum/level/yaml_scan.hpp>

#include <algorithm>

namespace fulcrum::yaml {
namespace {

bool is_white(char character) {
    return character == ' ' || character == '\n' || character == '\r' || character == '\t';
}

}  // namespace

std::size_t line_start(std::string_view text, std::size_t offset) {
    const std::size_t last_break = text.substr(0, offset).rfind('\n');
    return last_break == std::string_view::npos ? 0 : last_break + 1;
}

std::size_t line_end(std::string_view text, std::size_t offset) {
    const std::size_t next_break = text.find('\n', offset);
    return next_break == std::string_view::npos ? text.size() : next_break + 1;
}

std::size_t skip_gap(std::string_view text, std::size_t offset, std::string_view also) {
    while (offset < text.size()) {
        if (text[offset] == '#') {
            offset = line_end(text, offset);
        } else if (is_white(text[offset]) || also.find(text[offset]) != std::string_view::npos) {
            ++offset;
        } else {
            break;
        }
    }
    return std::min(offset, text.size());
}

std::size_t word_end(std::string_view text, std::size_t offset) {
    return std::min(text.find_first_of(" \t\r\n,[]{}", offset), text.size());
}

std::size_t skip_properties(std::string_view text, std::size_t offset) {
    while (offset < text.size() && (text[offset] == '&' || text[offset] == '!')) {
        offset = skip_gap(text, word_end(text, offset));
    }
    return offset;
}

std::optional<std::size_t> quoted_end(std::string_view text, std::size_t offset) {
    const char quote = text[offset];
    for (++offset; offset < text.size(); ++offset) {
        const bool escapes = quote == '"' ? text[offset] == '\\' : text.substr(offset, 2) == "''";
        if (escapes) {
            ++offset;
        } else if (text[offset] == quote) {
            return offset + 1;
        }
    }
    return std::nullopt;
}

std::size_t unquoted_end(std::string_view text, std::size_t offset, std::string_view value) {
    for (const char character : value) {
        if (!is_white(character)) {
            offset = std::min(text.find(character, offset), text.size() - 1) + 1;
        }
    }
    return offset;
}

}  // namespace fulcrum::yaml
