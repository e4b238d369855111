#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace fulcrum {

/// One character of UTF-8 text. A byte that belongs to none stands for itself, as in Latin-1.
struct Utf8Character {
    char32_t code = 0;
    std::size_t size = 1;  ///< In bytes.
    bool valid = true;
};

/// The character that starts at a byte inside the text.
Utf8Character character_at(std::string_view text, std::size_t offset);

void append_utf8(std::string& text, char32_t code);

/// Every character of the text, with stray bytes read as Latin-1.
std::u32string to_code_points(std::string_view text);

/// The characters of the text without their case or style, so that those which look alike are alike.
std::u32string folded(std::string_view text);

/// Whether a byte goes on with a character, as against starting one.
constexpr bool is_continuation(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

/// Of any script.
bool is_letter(char32_t code);

/// A digit of any script, or a mark that combines with a letter, such as an accent or a vowel sign.
bool is_digit_or_mark(char32_t code);

/// A control character, a line break, or a space other than the plain one.
bool is_invisible(char32_t code);

}  // namespace fulcrum
