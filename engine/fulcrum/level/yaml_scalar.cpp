#include <fulcrum/base/text.hpp>
#include <fulcrum/level/yaml_scalar.hpp>

#include <charconv>
#include <cstdint>
#include <limits>

namespace fulcrum::yaml {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

std::optional<double> parse_whole(std::string_view digits, int base) {
    std::uint64_t number = 0;
    const char* end = digits.data() + digits.size();
    const auto [stop, error] = std::from_chars(digits.data(), end, number, base);
    return error == std::errc{} && stop == end ? std::optional(static_cast<double>(number)) : std::nullopt;
}

std::optional<double> parse_unsigned_decimal(std::string_view text) {
    if (equal_ignoring_case(text, ".inf")) {
        return infinity;
    }
    // from_chars would take a second sign, and the words inf and nan.
    if (text.find_first_of(".0123456789") != 0) {
        return std::nullopt;
    }
    double number = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, number);
    if (stop != end) {
        return std::nullopt;
    }
    if (error == std::errc::result_out_of_range) {
        const bool tiny = text.find('-') != std::string_view::npos || text.starts_with("0.");
        return tiny ? 0 : infinity;
    }
    return number;
}

}  // namespace

std::optional<double> parse_number(std::string_view text) {
    constexpr int octal = 8;
    constexpr int hexadecimal = 16;
    if (text.starts_with("0x") || text.starts_with("0o")) {
        return parse_whole(text.substr(2), text[1] == 'x' ? hexadecimal : octal);
    }
    if (equal_ignoring_case(text, ".nan")) {
        return std::numeric_limits<double>::quiet_NaN();
    }
    const bool negative = text.starts_with('-');
    if (negative || text.starts_with('+')) {
        text.remove_prefix(1);
    }
    const std::optional<double> size = parse_unsigned_decimal(text);
    return size && negative ? -*size : size;
}

Value plain_value(std::string_view text) {
    if (text.empty() || text == "~" || equal_ignoring_case(text, "null")) {
        return {};
    }
    if (equal_ignoring_case(text, "true")) {
        return true;
    }
    if (equal_ignoring_case(text, "false")) {
        return false;
    }
    if (const std::optional<double> number = parse_number(text)) {
        return *number;
    }
    return std::string(text);
}

}  // namespace fulcrum::yaml
