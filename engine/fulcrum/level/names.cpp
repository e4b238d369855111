#include <fulcrum/base/unicode.hpp>
#include <fulcrum/level/names.hpp>

#include <unordered_set>

namespace fulcrum {
namespace {

constexpr std::size_t max_counter_digits = 9;

bool may_start_name(char32_t code) {
    return code == U'_' || is_letter(code);
}

bool may_be_in_name(char32_t code) {
    return may_start_name(code) || code == U'-' || is_digit_or_mark(code);
}

/// The nearest valid name, short enough to take a counter.
std::string as_name(std::string_view text) {
    constexpr std::size_t longest_character = 4;
    std::string name;
    for (const char32_t code : to_code_points(text)) {
        if (name.size() + longest_character + max_counter_digits >= max_name_size) {
            break;
        }
        if (name.empty() && may_be_in_name(code) && !may_start_name(code)) {
            name += '_';
        }
        append_utf8(name, may_be_in_name(code) ? code : U'_');
    }
    return name.empty() ? "entity" : name;
}

}  // namespace

bool is_valid_name(std::string_view name) {
    for (std::size_t offset = 0; offset < name.size();) {
        const Utf8Character character = character_at(name, offset);
        if (!character.valid || !(offset == 0 ? may_start_name : may_be_in_name)(character.code)) {
            return false;
        }
        offset += character.size;
    }
    return !name.empty() && name.size() <= max_name_size;
}

bool is_valid_entity_name(std::string_view name) {
    for (std::size_t slash = name.find('/'); slash != std::string_view::npos; slash = name.find('/')) {
        if (!is_valid_name(name.substr(0, slash))) {
            return false;
        }
        name.remove_prefix(slash + 1);
    }
    return is_valid_name(name);
}

std::string free_name(const Level& level, std::string_view stem) {
    std::unordered_set<std::string_view> taken;
    for (const auto& entity : level.entities) {
        taken.insert(entity->name);
    }
    std::string name = as_name(stem);
    std::string letters = name;
    long counter = 1;
    const std::size_t first_digit = name.find_last_not_of("0123456789") + 1;
    if (first_digit < name.size() && name.size() - first_digit < max_counter_digits) {
        counter = std::stol(name.substr(first_digit));
        letters.resize(first_digit);
    }
    while (taken.contains(name)) {
        name = letters + std::to_string(++counter);
    }
    return name;
}

}  // namespace fulcrum
