#include <fulcrum/base/text.hpp>
#include <fulcrum/import/map.hpp>

#include <fmt/core.h>

#include <charconv>

namespace fulcrum::importing {
namespace {

/// This much text takes the room of one value.
constexpr std::size_t letters_in_value = 64;

std::size_t weight_of(const Value& value) {
    std::size_t weight = 1;
    if (const auto* text = value.get_if<std::string>()) {
        weight += text->size() / letters_in_value;
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            weight += weight_of(item);
        }
    } else if (const auto* entries = value.get_if<Value::Map>()) {
        for (const auto& [key, entry] : *entries) {
            weight += key.size() / letters_in_value + weight_of(entry);
        }
    }
    return weight;
}

}  // namespace

void Allowance::unpack(ivec2 size, const Origin& origin) {
    unpacked_ += static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y) * sizeof(std::uint32_t);
    if (unpacked_ > import_limits::unpacked_bytes) {
        origin.fail(
            fmt::format("with these {} by {} cells, the map's layers would unpack past the limit of {} MiB",
                        size.x, size.y, import_limits::unpacked_bytes / mebibyte));
    }
}

void Allowance::place_tile(const Origin& origin) {
    if (++tiles_ > import_limits::tiles) {
        origin.fail(fmt::format("the map is past the limit of {} tiles", import_limits::tiles));
    }
}

void Allowance::shape(std::size_t count, const Origin& origin) {
    shapes_ += count;
    if (shapes_ > import_limits::shapes) {
        origin.fail(fmt::format("the map is past the limit of {} objects, points and properties",
                                import_limits::shapes));
    }
}

void Allowance::keep(const Labels& labels) {
    constexpr std::size_t own_weight = 8;
    const std::size_t words = (labels.name.size() + labels.type.size()) / letters_in_value;
    shape(own_weight + words + labels.tags.size() + weight_of(labels.properties), labels.origin);
}

std::optional<Color> color_member(const Tree& object, std::string_view member) {
    const std::string written = object.text_or(member);
    if (written.empty()) {
        return std::nullopt;
    }
    const std::string_view digits = std::string_view(written).substr(written.starts_with('#') ? 1 : 0);
    std::uint32_t number = 0;
    const char* end = digits.data() + digits.size();
    if ((digits.size() != 6 && digits.size() != 8) ||
        std::from_chars(digits.data(), end, number, 16).ptr != end) {
        object.at(member).origin.fail(
            fmt::format("{} must be #rrggbb or #aarrggbb, not {}", backticked(member), backticked(written)));
    }
    return Color::hex(number, digits.size() == 8 ? static_cast<float>(number >> 24U) / 255 : 1);
}

std::uint32_t rgb_of(Color color) {
    const auto byte = [](float channel) { return static_cast<std::uint32_t>(std::lround(channel * 255)); };
    return (byte(color.r) << 16U) | (byte(color.g) << 8U) | byte(color.b);
}

std::string color_text(Color color) {
    return fmt::format("#{:06x}", rgb_of(color));
}

}  // namespace fulcrum::importing
