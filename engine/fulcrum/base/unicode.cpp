#include <fulcrum/base/unicode.hpp>

#include <utf8proc.h>

#include <algorithm>
#include <array>

namespace fulcrum {
namespace {

utf8proc_category_t category_of(char32_t code) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(code));
}

}  // namespace

Utf8Character character_at(std::string_view text, std::size_t offset) {
    const auto* bytes = reinterpret_cast<const utf8proc_uint8_t*>(text.data() + offset);
    utf8proc_int32_t code = 0;
    const auto size = utf8proc_iterate(bytes, static_cast<utf8proc_ssize_t>(text.size() - offset), &code);
    if (size <= 0) {
        return {.code = *bytes, .valid = false};
    }
    return {.code = static_cast<char32_t>(code), .size = static_cast<std::size_t>(size)};
}

void append_utf8(std::string& text, char32_t code) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto size = utf8proc_encode_char(static_cast<utf8proc_int32_t>(code), bytes.data());
    text.append(bytes.begin(), bytes.begin() + size);
}

std::u32string to_code_points(std::string_view text) {
    std::u32string codes;
    for (std::size_t offset = 0; offset < text.size();) {
        const Utf8Character character = character_at(text, offset);
        codes += character.code;
        offset += character.size;
    }
    return codes;
}

std::u32string folded(std::string_view text) {
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    constexpr utf8proc_ssize_t room = 32;  // Unicode's longest decomposition has 18 parts.
    std::u32string codes;
    for (const char32_t code : to_code_points(text)) {
        std::array<utf8proc_int32_t, room> parts{};
        const auto count = utf8proc_decompose_char(static_cast<utf8proc_int32_t>(code), parts.data(), room,
                                                   options, nullptr);
        codes.append(parts.begin(), parts.begin() + std::clamp<utf8proc_ssize_t>(count, 0, room));
    }
    return codes;
}

bool is_letter(char32_t code) {
    const auto category = category_of(code);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_digit_or_mark(char32_t code) {
    const auto category = category_of(code);
    return category == UTF8PROC_CATEGORY_ND || category == UTF8PROC_CATEGORY_MN ||
           category == UTF8PROC_CATEGORY_MC;
}

bool is_invisible(char32_t code) {
    const auto category = category_of(code);
    return code != U' ' && category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CF;
}

}  // namespace fulcrum
