#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/yaml_scalar.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

using Fault = std::optional<std::string>;

constexpr std::string_view decimal_comma_hint = "; write decimals with a point, not a comma";

std::string shown(const Value& value) {
    const auto* text = value.get_if<std::string>();
    return value.is_none() ? "empty" : backticked(text != nullptr && !text->empty() ? *text : to_yaml(value));
}

/// How to mend text that was meant as a number.
std::string_view number_hint(const Value& value) {
    const auto* text = value.get_if<std::string>();
    if (text == nullptr) {
        return {};
    }
    if (yaml::parse_number(*text)) {
        return "; remove the quotes";
    }
    std::string pointed = *text;
    std::replace(pointed.begin(), pointed.end(), ',', '.');
    return yaml::parse_number(pointed) ? decimal_comma_hint : "";
}

bool is_color(std::string_view text) {
    constexpr std::size_t digits = 6;
    return text.size() == digits + 1 && text[0] == '#' &&
           text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos;
}

/// The checks of one field's values, each of which words its own fault.
class Checker {
public:
    Checker(const FieldSpec& spec, Space space) : spec_(spec), flat_(space == Space::two_d) {}

    Fault check(const Value& value) const {
        switch (spec_.type) {
        case FieldType::flag:
            return value.get_if<bool>() != nullptr ? Fault{} : must_be("true or false", value);
        case FieldType::number:
            return number(value);
        case FieldType::text:
            return value.is_none() || value.get_if<std::string>() != nullptr ? Fault{}
                                                                             : must_be("text", value);
        case FieldType::choice:
            return may_be_none(value) ? Fault{} : option(value);
        case FieldType::choices:
            return each(value, &Checker::option, "a list, such as [a, b]");
        case FieldType::vector:
            return vector(value);
        case FieldType::rotation:
            return rotation(value);
        case FieldType::range:
            return may_be_none(value) ? Fault{} : range(value);
        case FieldType::points:
            return each(value, &Checker::vector, "a list of points");
        case FieldType::outline:
            return each(value, &Checker::corner, "a list of points");
        case FieldType::triangles:
            return each(value, &Checker::triangle, "a list of [a, b, c]");
        case FieldType::color:
            return may_be_none(value) ? Fault{} : color(value);
        case FieldType::entity:
            return value.is_none() ? Fault{} : entity_name(value);
        case FieldType::layer:
            return may_be_none(value) ? Fault{} : name(value);
        case FieldType::entities:
            return each(value, &Checker::entity_name, "a list of names, such as [a, b]");
        case FieldType::layers:
            return each(value, &Checker::name, "a list of names, such as [a, b]");
        case FieldType::input:
            return may_be_none(value) ? Fault{} : input(value);
        case FieldType::file:
            return value.is_none() ? Fault{} : path(value);
        case FieldType::lines:
            return each(value, &Checker::line, "a list of lines of text");
        case FieldType::table:
            return value.is_none() ? Fault{} : table(value);
        }
        return {};
    }

private:
    using Check = Fault (Checker::*)(const Value&) const;

    Fault must_be(std::string_view wanted, const Value& value, std::string_view hint = {}) const {
        return fmt::format("`{}` must be {}, not {}{}", spec_.name, wanted, shown(value), hint);
    }

    bool may_be_none(const Value& value) const { return value.is_none() && spec_.fallback.is_none(); }

    Fault each(const Value& value, Check check_item, std::string_view wanted) const {
        const auto* items = value.get_if<Value::List>();
        if (items == nullptr) {
            return value.is_none() ? Fault{} : must_be(wanted, value);
        }
        for (const Value& item : *items) {
            if (Fault fault = (this->*check_item)(item)) {
                return fault;
            }
        }
        return {};
    }

    Fault number(const Value& value) const {
        const auto* given = value.get_if<double>();
        if (given == nullptr) {
            const std::string wanted = spec_.unit.empty() ? "a number" : "a plain number, in " + spec_.unit;
            return must_be(wanted, value, number_hint(value));
        }
        if (*given >= spec_.min && *given <= spec_.max) {
            return {};
        }
        const std::string unit = spec_.unit.empty() || spec_.unit == "°" ? spec_.unit : " " + spec_.unit;
        return must_be(fmt::format("from {:g} to {:g}{}", spec_.min, spec_.max, unit), value);
    }

    Fault numbers(const Value& value, std::size_t count, std::string_view wanted) const {
        const auto* items = value.get_if<Value::List>();
        if (items == nullptr || items->size() != count) {
            const bool doubled = items != nullptr && items->size() == 2 * count;
            return must_be(wanted, value, doubled ? decimal_comma_hint : "");
        }
        return each(value, &Checker::number, wanted);
    }

    Fault vector(const Value& value) const {
        return flat_ ? numbers(value, 2, "[x, y] in a 2d level")
                     : numbers(value, 3, "[x, y, z] in a 3d level");
    }

    Fault corner(const Value& value) const {
        const auto* items = value.get_if<Value::List>();
        return items != nullptr && items->size() == 2 ? numbers(value, 2, "[x, y]") : vector(value);
    }

    Fault rotation(const Value& value) const {
        if (!flat_) {
            return vector(value);
        }
        return value.get_if<Value::List>() == nullptr ? number(value)
                                                      : must_be("one angle in a 2d level", value);
    }

    Fault range(const Value& value) const {
        if (Fault fault = numbers(value, 2, "[low, high]")) {
            return fault;
        }
        const auto& ends = std::get<Value::List>(value.data);
        const bool ordered = std::get<double>(ends[0].data) <= std::get<double>(ends[1].data);
        return ordered ? Fault{} : must_be("[low, high], with the lower number first", value);
    }

    Fault triangle(const Value& value) const {
        if (Fault fault = numbers(value, 3, "a list of [a, b, c]")) {
            return fault;
        }
        for (const Value& item : std::get<Value::List>(value.data)) {
            const double index = std::get<double>(item.data);
            if (index < 0 || index != std::floor(index)) {
                return must_be("whole numbers, counted from 0", item);
            }
        }
        return {};
    }

    Fault option(const Value& value) const {
        const auto* word = value.get_if<std::string>();
        if (word == nullptr) {
            return must_be(one_of(spec_.options), value);
        }
        const bool known =
            std::any_of(spec_.options.begin(), spec_.options.end(),
                        [word](const std::string& one) { return equal_ignoring_case(one, *word); });
        return known ? Fault{} : must_be(one_of(spec_.options), value, did_you_mean(*word, spec_.options));
    }

    Fault color(const Value& value) const {
        const auto* text = value.get_if<std::string>();
        return text != nullptr && is_color(*text) ? Fault{} : must_be("\"#rrggbb\", in quotes", value);
    }

    Fault name(const Value& value) const {
        const auto* text = value.get_if<std::string>();
        return text != nullptr && is_valid_name(*text) ? Fault{} : must_be("a name", value);
    }

    Fault entity_name(const Value& value) const {
        const auto* text = value.get_if<std::string>();
        return text != nullptr && is_valid_entity_name(*text) ? Fault{} : must_be("a name", value);
    }

    Fault input(const Value& value) const {
        if (value.get_if<double>() != nullptr) {
            return number(value);
        }
        const auto* text = value.get_if<std::string>();
        if (value.get_if<bool>() != nullptr || (text != nullptr && parse_signal(*text))) {
            return {};
        }
        return must_be("a number, true, false or a signal such as `lever.travel`", value, number_hint(value));
    }

    Fault path(const Value& value) const {
        const auto* text = value.get_if<std::string>();
        const auto ends_it = [text](const std::string& ending) {
            return text->size() > ending.size() &&
                   equal_ignoring_case(std::string_view(*text).substr(text->size() - ending.size()), ending);
        };
        const bool suits =
            text != nullptr && std::any_of(spec_.options.begin(), spec_.options.end(), ends_it);
        return suits ? Fault{} : must_be("a path that ends in " + one_of(spec_.options), value);
    }

    Fault line(const Value& value) const {
        return value.get_if<std::string>() != nullptr ? Fault{} : must_be("lines of text, in quotes", value);
    }

    Fault table(const Value& value) const {
        constexpr std::string_view wanted = "a map of maps, such as {name: {field: 1}}";
        const auto* rows = value.get_if<Value::Map>();
        if (rows == nullptr) {
            return must_be(wanted, value);
        }
        for (const auto& [row_name, row] : *rows) {
            const auto* cells = row.get_if<Value::Map>();
            if (cells == nullptr) {
                return must_be(wanted, row);
            }
            for (const auto& [column, cell] : *cells) {
                if (const Fault fault = spec_.columns.empty() ? Fault{} : table_cell(column, cell)) {
                    return fmt::format("in `{}`, at {}: {}", spec_.name, backticked(row_name), *fault);
                }
            }
        }
        return {};
    }

    Fault table_cell(const std::string& column, const Value& cell) const {
        for (const FieldSpec& known : spec_.columns) {
            if (equal_ignoring_case(known.name, column)) {
                return value_fault(cell, known, flat_ ? Space::two_d : Space::three_d);
            }
        }
        return "there is no field " + backticked(column) + did_you_mean(column, names_of(spec_.columns));
    }

    const FieldSpec& spec_;
    bool flat_;
};

Value first_two(Value vector) {
    auto* items = std::get_if<Value::List>(&vector.data);
    if (items != nullptr && items->size() > 2) {
        items->pop_back();
    }
    return vector;
}

}  // namespace

std::optional<std::string> value_fault(const Value& value, const FieldSpec& spec, Space space) {
    return Checker(spec, space).check(value);
}

Value default_value(const FieldSpec& spec, Space space) {
    const bool own = space == Space::two_d && spec.fallback_2d;
    return in_space(own ? *spec.fallback_2d : spec.fallback, spec.type, space);
}

Value in_space(const Value& value, FieldType type, Space space) {
    const auto* items = value.get_if<Value::List>();
    if (space == Space::three_d || items == nullptr || items->empty()) {
        return value;
    }
    if (type == FieldType::points || type == FieldType::outline) {
        Value::List points;
        std::transform(items->begin(), items->end(), std::back_inserter(points), first_two);
        return points;
    }
    if (type == FieldType::rotation) {
        return items->back();
    }
    return type == FieldType::vector ? first_two(value) : value;
}

}  // namespace fulcrum
