#include <fulcrum/base/text.hpp>
#include <fulcrum/import/tree.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/yaml_encoding.hpp>
#include <fulcrum/level/yaml_scalar.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::importing {
namespace {

[[noreturn]] void misfit(const Tree& tree, std::string_view wanted) {
    std::string found;
    if (const auto* text = std::get_if<std::string>(&tree.data)) {
        found = ", not " + backticked(*text);
    } else if (const auto* number = std::get_if<double>(&tree.data)) {
        found = fmt::format(", not {}", *number);
    }
    tree.origin.fail(
        fmt::format("{} must be {}{}", tree.key.empty() ? "this" : backticked(tree.key), wanted, found));
}

}  // namespace

void Origin::fail(const std::string& cause) const {
    throw FileError(*file, position, cause);
}

Diagnostic Origin::warning(const std::string& cause) const {
    return {.file = *file, .position = position, .severity = Severity::warning, .cause = cause};
}

std::filesystem::path Origin::resolve(std::string written) const {
    std::ranges::replace(written, '\\', '/');
    return (std::filesystem::path(*file).parent_path() / written).lexically_normal();
}

const Tree* Tree::find(std::string_view member) const {
    if (!is<Members>()) {
        misfit(*this, "an object");
    }
    const std::span<const Tree> members = items();
    const auto found = std::ranges::find(members, member, &Tree::key);
    return found == members.end() || found->is<std::monostate>() ? nullptr : &*found;
}

const Tree& Tree::at(std::string_view member) const {
    const Tree* found = find(member);
    if (found == nullptr) {
        origin.fail(backticked(member) + " is missing here");
    }
    return *found;
}

double Tree::number(double least, double most) const {
    std::optional<double> number;
    if (is<double>()) {
        number = std::get<double>(data);
    } else if (is<std::string>()) {
        number = yaml::parse_number(text());
    }
    if (!number || std::isnan(*number)) {
        misfit(*this, "a number");
    }
    if (*number < least || *number > most) {
        misfit(*this, fmt::format("from {} to {}", least, most));
    }
    return *number;
}

int Tree::whole(int least, int most) const {
    const double exact = number(least, most);
    if (exact != std::floor(exact)) {
        misfit(*this, "a whole number");
    }
    return static_cast<int>(exact);
}

bool Tree::flag() const {
    if (is<bool>()) {
        return std::get<bool>(data);
    }
    if (is<std::string>() && (equal_ignoring_case(text(), "true") || equal_ignoring_case(text(), "false"))) {
        return equal_ignoring_case(text(), "true");
    }
    return whole(0, 1) == 1;
}

const std::string& Tree::text() const {
    if (!is<std::string>()) {
        misfit(*this, "text");
    }
    return std::get<std::string>(data);
}

std::span<const Tree> Tree::items() const {
    if (is<Members>()) {
        return std::get<Members>(data).items;
    }
    if (!is<List>()) {
        misfit(*this, "a list of objects");
    }
    return std::get<List>(data).items;
}

std::span<const double> Tree::numbers(std::size_t count) const {
    if (count == 0 && is<List>() && items().empty()) {
        return {};
    }
    const auto* numbers = std::get_if<Numbers>(&data);
    if (numbers == nullptr || (count != 0 && numbers->size() != count)) {
        misfit(*this, count == 0 ? "a list of numbers" : fmt::format("a list of {} numbers", count));
    }
    const auto is_huge = [](double number) { return std::abs(number) > import_limits::coordinate; };
    if (count != 0 && std::ranges::any_of(*numbers, is_huge)) {
        misfit(*this, fmt::format("within ±{}", import_limits::coordinate));
    }
    return *numbers;
}

Value Tree::value() const {
    if (is<Members>()) {
        Value::Map entries;
        for (const Tree& member : items()) {
            entries.emplace_back(member.key, member.value());
        }
        return entries;
    }
    if (is<List>()) {
        Value::List values;
        for (const Tree& item : items()) {
            values.push_back(item.value());
        }
        return values;
    }
    if (is<Numbers>()) {
        return Value::List(numbers().begin(), numbers().end());
    }
    if (is<std::string>()) {
        return text();
    }
    if (is<double>()) {
        return std::get<double>(data);
    }
    return is<bool>() ? Value{flag()} : Value{};
}

float Tree::number_or(std::string_view member, float fallback) const {
    const Tree* found = find(member);
    return found != nullptr ? static_cast<float>(found->number()) : fallback;
}

int Tree::whole_or(std::string_view member, int fallback) const {
    constexpr int most = static_cast<int>(import_limits::coordinate);
    const Tree* found = find(member);
    return found != nullptr ? found->whole(-most, most) : fallback;
}

bool Tree::flag_or(std::string_view member, bool fallback) const {
    const Tree* found = find(member);
    return found != nullptr ? found->flag() : fallback;
}

std::string Tree::text_or(std::string_view member, std::string_view fallback) const {
    const Tree* found = find(member);
    return found != nullptr ? found->text() : std::string(fallback);
}

std::span<const Tree> Tree::items_of(std::string_view member) const {
    const Tree* found = find(member);
    return found != nullptr ? found->items() : std::span<const Tree>{};
}

const Tree& Trees::open(const std::filesystem::path& file) {
    const std::filesystem::path identity = true_path(file);
    if (const auto known = trees_.find(identity); known != trees_.end()) {
        return known->second;
    }
    const std::string& name = names_.emplace_back(file.string());
    const std::string text = yaml::decode(read_file(file), name).text;
    bytes_ += text.size();
    if (bytes_ > import_limits::bytes) {
        throw FileError(name, start_of_file,
                        fmt::format("the map's files come to over {} MiB", import_limits::bytes / mebibyte));
    }
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string::npos) {
        throw FileError(name, start_of_file, "the file is empty");
    }
    if (text[first] != '<' && text[first] != '{') {
        throw FileError(name, start_of_file,
                        "this is no file of Tiled or LDtk: it starts with neither < nor {");
    }
    Tree tree = text[first] == '<' ? parse_tmx_tree(text, name) : parse_json_tree(text, name);
    return trees_.emplace(identity, std::move(tree)).first->second;
}

const Tree& Trees::follow(const Tree& path, std::string_view what) {
    const std::filesystem::path file = path.origin.resolve(path.text());
    std::error_code unreadable;
    if (!std::filesystem::is_regular_file(file, unreadable)) {
        path.origin.fail(fmt::format("the {} {} is missing: there is no file {}", what,
                                     backticked(path.text()), file.string()));
    }
    return open(file);
}

}  // namespace fulcrum::importing
