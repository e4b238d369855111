#pragma once

#include <fulcrum/base/diagnostic.hpp>

#include <string>
#include <string_view>

namespace fulcrum::yaml {

/// How a file's text was stored, so that it can be stored that way again.
struct Storage {
    enum class Encoding { utf8, utf16_little_endian, utf16_big_endian };

    Encoding encoding = Encoding::utf8;
    int byte_order_marks = 0;
    bool lone_returns = false;  ///< Its lines ended with CR alone, and now end with LF.
    bool ends_mid_line = false;
};

/// Valid UTF-8 with no byte order mark and no control character, whose every line ends with LF or CR LF.
struct DecodedText {
    std::string text;
    Storage storage;
    std::string_view newline = "\n";  ///< For new lines: as the first line ends.
};

/// Throws FileError if the bytes are not text.
DecodedText decode(std::string_view bytes, const std::string& file);

/// The inverse of `decode`.
std::string encode(std::string_view text, const Storage& storage);

/// Turns offsets into lines and columns. Going forward costs only the distance gone.
class PositionCounter {
public:
    explicit PositionCounter(std::string_view text) : text_(text) {}

    SourcePosition at(std::size_t offset);

private:
    std::string_view text_;
    std::size_t offset_ = 0;
    SourcePosition position_ = start_of_file;
};

}  // namespace fulcrum::yaml
