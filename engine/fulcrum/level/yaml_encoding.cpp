#include <fulcrum/base/unicode.hpp>
#include <fulcrum/level/yaml_encoding.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::yaml {
namespace {

using Encoding = Storage::Encoding;
using namespace std::string_view_literals;

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

// UTF-16 writes a character beyond the first plane as two surrogates, of ten bits each.
constexpr char32_t first_high_surrogate = 0xd800;
constexpr char32_t first_low_surrogate = 0xdc00;
constexpr char32_t surrogates_of_a_sort = 0x400;
constexpr char32_t plane_size = 0x10000;
constexpr char32_t byte_values = 0x100;

[[noreturn]] void refuse(const std::string& file, std::string_view text, std::size_t offset,
                         std::string cause) {
    throw FileError(file, PositionCounter(text).at(offset), std::move(cause));
}

/// With no byte order mark, YAML goes by the zero byte in a first character that is ASCII.
Encoding encoding_of(std::string_view bytes) {
    if (bytes.size() < 2) {
        return Encoding::utf8;
    }
    if (bytes.starts_with("\xfe\xff") || bytes[0] == '\0') {
        return Encoding::utf16_big_endian;
    }
    return bytes.starts_with("\xff\xfe") || bytes[1] == '\0' ? Encoding::utf16_little_endian : Encoding::utf8;
}

std::string from_utf16(std::string_view bytes, Encoding encoding, const std::string& file) {
    const std::size_t high_byte = encoding == Encoding::utf16_big_endian ? 0 : 1;
    std::string text;
    const auto broken = [&] { refuse(file, text, text.size(), "the UTF-16 text is broken here"); };
    const auto take_unit = [&]() -> char32_t {
        if (bytes.size() < 2) {
            broken();
        }
        const char32_t high = static_cast<unsigned char>(bytes[high_byte]);
        const char32_t low = static_cast<unsigned char>(bytes[1 - high_byte]);
        bytes.remove_prefix(2);
        return high * byte_values + low;
    };
    while (!bytes.empty()) {
        char32_t code = take_unit();
        if (code >= first_high_surrogate && code < first_low_surrogate + surrogates_of_a_sort) {
            const char32_t low = take_unit() - first_low_surrogate;
            if (code >= first_low_surrogate || low >= surrogates_of_a_sort) {
                broken();
            }
            code = plane_size + (code - first_high_surrogate) * surrogates_of_a_sort + low;
        }
        append_utf8(text, code);
    }
    return text;
}

std::string to_utf16(std::string_view text, Encoding encoding) {
    std::string bytes;
    const auto put_unit = [&](char32_t unit) {
        const auto high = static_cast<char>(unit / byte_values);
        const auto low = static_cast<char>(unit % byte_values);
        bytes += encoding == Encoding::utf16_big_endian ? std::string{high, low} : std::string{low, high};
    };
    for (const char32_t code : to_code_points(text)) {
        if (code < plane_size) {
            put_unit(code);
        } else {
            put_unit(first_high_surrogate + (code - plane_size) / surrogates_of_a_sort);
            put_unit(first_low_surrogate + (code - plane_size) % surrogates_of_a_sort);
        }
    }
    return bytes;
}

void check_characters(std::string_view text, const std::string& file) {
    if (const std::size_t zero = text.find('\0'); zero != std::string_view::npos) {
        refuse(file, text, zero, "this is not a text file: it holds a zero byte");
    }
    for (std::size_t offset = 0; offset < text.size();) {
        if (text[offset] >= ' ' && text[offset] <= '~') {
            ++offset;
            continue;
        }
        const auto [code, size, valid] = character_at(text, offset);
        const auto number = static_cast<unsigned>(code);
        if (!valid) {
            refuse(file, text, offset,
                   fmt::format("byte 0x{:02X} is not UTF-8; save the file as UTF-8", number));
        }
        if (code < U' ' && code != U'\n' && code != U'\t' && text.substr(offset, 2) != "\r\n") {
            refuse(file, text, offset,
                   fmt::format("a text file may not hold the control character U+{:04X}", number));
        }
        offset += size;
    }
}

}  // namespace

DecodedText decode(std::string_view bytes, const std::string& file) {
    if (bytes.starts_with("\xff\xfe\0\0"sv) || bytes.starts_with("\0\0\xfe\xff"sv)) {
        throw FileError(file, start_of_file, "the file is in UTF-32; save it as UTF-8");
    }
    Storage storage{.encoding = encoding_of(bytes)};
    std::string text =
        storage.encoding == Encoding::utf8 ? std::string(bytes) : from_utf16(bytes, storage.encoding, file);

    std::size_t start = 0;
    for (; std::string_view(text).substr(start).starts_with(byte_order_mark);
         start += byte_order_mark.size()) {
        ++storage.byte_order_marks;
    }
    text.erase(0, start);

    storage.lone_returns = text.find('\n') == std::string::npos && text.find('\r') != std::string::npos;
    if (storage.lone_returns) {
        std::replace(text.begin(), text.end(), '\r', '\n');
    }
    check_characters(text, file);

    const std::size_t first_break = text.find_first_of("\r\n");
    const std::string_view newline =
        first_break != std::string::npos && text[first_break] == '\r' ? "\r\n" : "\n";
    storage.ends_mid_line = !text.ends_with('\n');
    if (storage.ends_mid_line) {
        text += newline;
    }
    return {std::move(text), storage, newline};
}

std::string encode(std::string_view text, const Storage& storage) {
    if (storage.ends_mid_line && text.ends_with('\n')) {
        text.remove_suffix(text.ends_with("\r\n") ? 2 : 1);
    }
    std::string whole;
    for (int mark = 0; mark < storage.byte_order_marks; ++mark) {
        whole += byte_order_mark;
    }
    whole += text;
    if (storage.lone_returns) {
        std::replace(whole.begin(), whole.end(), '\n', '\r');
    }
    return storage.encoding == Encoding::utf8 ? whole : to_utf16(whole, storage.encoding);
}

SourcePosition PositionCounter::at(std::size_t offset) {
    if (offset < offset_) {
        *this = PositionCounter(text_);
    }
    for (; offset_ < std::min(offset, text_.size()); ++offset_) {
        if (text_[offset_] == '\n') {
            position_ = {position_.line + 1, 1};
        } else if (!is_continuation(text_[offset_])) {
            ++position_.column;
        }
    }
    return position_;
}

}  // namespace fulcrum::yaml
