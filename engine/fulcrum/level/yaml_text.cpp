#include <fulcrum/base/text.hpp>
#include <fulcrum/base/unicode.hpp>
#include <fulcrum/geometry/tile_grid.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {
namespace {

constexpr std::size_t line_width = 110;
constexpr std::size_t longest_unbroken_list = 60;
constexpr char32_t last_four_digit_code = 0xffff;

/// Words that we, or readers of YAML 1.1, take for something other than text.
bool is_reserved(std::string_view text) {
    constexpr std::array<std::string_view, 7> words{"true", "false", "null", "yes", "no", "on", "off"};
    return std::any_of(words.begin(), words.end(),
                       [text](std::string_view word) { return equal_ignoring_case(word, text); });
}

bool may_go_bare(std::string_view text) {
    if (text.empty() || is_reserved(text) || text.ends_with(' ') || text.ends_with(':') ||
        text.find(": ") != std::string_view::npos) {
        return false;
    }
    const char32_t first = character_at(text, 0).code;
    const bool no_number =
        is_letter(first) || first == U'_' || text.starts_with("../") || text == "2d" || text == "3d";
    if (!no_number) {
        return false;
    }
    constexpr std::u32string_view harmless = U"_-./: ";
    for (std::size_t offset = 0; offset < text.size();) {
        const auto [code, size, valid] = character_at(text, offset);
        if (!valid || !(is_letter(code) || is_digit_or_mark(code) || harmless.find(code) != harmless.npos)) {
            return false;
        }
        offset += size;
    }
    return true;
}

/// Whether it reads as a row of a tile map, such as `..##/=`. A colour does not.
bool is_picture_row(const Value& value) {
    const auto* text = value.get_if<std::string>();
    const auto is_tile = [](char symbol) {
        return symbol == empty_tile || symbol == ' ' || tile_type(symbol) != nullptr;
    };
    return text != nullptr && text->find_first_of(".#/\\=") != std::string::npos &&
           std::all_of(text->begin(), text->end(), is_tile);
}

std::string scalar_text(const std::string& text) {
    if (is_picture_row(text)) {
        // In single quotes a backslash needs no escape, so the columns stay in line.
        return '\'' + text + '\'';
    }
    return may_go_bare(text) ? text : quoted_text(text);
}

/// Writes flow style. Given a wrapping, it breaks lines between the items of long lists, and before
/// each row of a tile map.
class FlowWriter {
public:
    explicit FlowWriter(const Wrapping* wrapping) : wrapping_(wrapping) {}

    std::string text_of(const Value& value) && {
        write(value);
        return std::move(text_);
    }

    void operator()(std::monostate /*none*/) { text_ += "null"; }
    void operator()(bool flag) { text_ += flag ? "true" : "false"; }
    void operator()(const std::string& text) { text_ += scalar_text(text); }

    void operator()(double number) {
        if (std::isnan(number)) {
            text_ += ".nan";
        } else if (std::isinf(number)) {
            text_ += number < 0 ? "-.inf" : ".inf";
        } else {
            text_ += number_text(number);
        }
    }

    void operator()(const Value::List& items) {
        const bool breaks = wrapping_ != nullptr && to_yaml(items).size() > longest_unbroken_list;
        const bool is_picture =
            wrapping_ != nullptr && std::any_of(items.begin(), items.end(), is_picture_row);
        text_ += '[';
        for (const Value& item : items) {
            const bool first = &item == items.data();
            text_ += first ? "" : ",";
            if (is_picture || !first) {
                separate(is_picture || (breaks && column() + to_yaml(item).size() + 2 > line_width));
            }
            write(item);
        }
        text_ += ']';
    }

    void operator()(const Value::Map& entries) {
        text_ += '{';
        for (const auto& entry : entries) {
            text_ += &entry == entries.data() ? "" : ", ";
            text_ += scalar_text(entry.first) + ": ";
            write(entry.second);
        }
        text_ += '}';
    }

private:
    void write(const Value& value) { std::visit(*this, value.data); }

    std::size_t column() const {
        return text_.size() - line_start_ + (line_start_ == 0 ? wrapping_->column : 0);
    }

    void separate(bool new_line) {
        if (new_line) {
            text_ += wrapping_->newline;
            line_start_ = text_.size();
        }
        text_.append(new_line ? wrapping_->indent : 1, ' ');
    }

    const Wrapping* wrapping_;
    std::string text_;
    std::size_t line_start_ = 0;
};

}  // namespace

std::string to_yaml(const Value& value) {
    return FlowWriter(nullptr).text_of(value);
}

std::string to_yaml(const Value& value, const Wrapping& wrapping) {
    return FlowWriter(&wrapping).text_of(value);
}

std::string number_text(double number) {
    return fmt::format("{}", number);
}

std::string quoted_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char32_t code : to_code_points(text)) {
        if (code == U'"' || code == U'\\') {
            quoted += {'\\', static_cast<char>(code)};
        } else if (code == U'\n') {
            quoted += "\\n";
        } else if (is_invisible(code) && code <= last_four_digit_code) {
            quoted += fmt::format("\\u{:04x}", static_cast<unsigned>(code));
        } else {
            append_utf8(quoted, code);
        }
    }
    return quoted + '"';
}

}  // namespace fulcrum
