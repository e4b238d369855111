#include <fulcrum/base/base64.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/import/layer_data.hpp>

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <cmath>
#include <limits>

namespace fulcrum::importing {
namespace {

constexpr std::size_t bytes_in_cell = sizeof(std::uint32_t);
constexpr std::string_view blanks = " \t\r\n";

/// Why a layer is damaged.
struct Damage {
    std::string cause;
};

Damage unpacks_past(std::size_t size) {
    return {fmt::format("it unpacks to more than the {} bytes that its size allows", size)};
}

std::string inflated(std::string packed, std::size_t size) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    std::string bytes(size + 1, '\0');
    z_stream stream{};
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
    stream.avail_out = static_cast<uInt>(bytes.size());
    if (inflateInit2(&stream, zlib_or_gzip) != Z_OK) {
        throw std::bad_alloc();
    }
    const int status = inflate(&stream, Z_FINISH);
    const std::string reason = stream.msg != nullptr ? stream.msg : "it breaks off";
    bytes.resize(stream.total_out);
    inflateEnd(&stream);
    if (bytes.size() > size) {
        throw unpacks_past(size);
    }
    if (status != Z_STREAM_END) {
        throw Damage{"it cannot be unpacked: " + reason};
    }
    return bytes;
}

std::string zstd_unpacked(const std::string& packed, std::size_t size) {
    std::string bytes(size, '\0');
    const std::size_t result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
    if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) {
        throw unpacks_past(size);
    }
    if (ZSTD_isError(result) != 0) {
        throw Damage{"it cannot be unpacked: " + lower_case(ZSTD_getErrorName(result))};
    }
    bytes.resize(result);
    return bytes;
}

std::vector<std::uint32_t> from_packed(std::string text, const std::string& compression, std::size_t count) {
    std::erase_if(text, [](char letter) { return blanks.find(letter) != std::string_view::npos; });
    std::optional<std::string> bytes = from_base64(text);
    if (!bytes) {
        throw Damage{"it is not base64"};
    }
    if (compression == "zlib" || compression == "gzip") {
        bytes = inflated(std::move(*bytes), count * bytes_in_cell);
    } else if (compression == "zstd") {
        bytes = zstd_unpacked(*bytes, count * bytes_in_cell);
    } else if (!compression.empty()) {
        throw Damage{
            fmt::format("its compression is {}, and not gzip, zlib or zstd", backticked(compression))};
    }
    if (bytes->size() % bytes_in_cell != 0) {
        throw Damage{"it breaks off within a tile"};
    }
    std::vector<std::uint32_t> cells(bytes->size() / bytes_in_cell);
    for (std::size_t at = 0; at < bytes->size(); ++at) {
        const std::uint32_t byte = static_cast<unsigned char>((*bytes)[at]);
        cells[at / bytes_in_cell] |= byte << (8 * (at % bytes_in_cell));
    }
    return cells;
}

std::vector<std::uint32_t> from_csv(std::string_view text) {
    std::vector<std::uint32_t> cells;
    const auto skip_blanks = [&] {
        text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    };
    for (skip_blanks(); !text.empty(); skip_blanks()) {
        const std::string_view word = text.substr(0, text.find_first_of(", \t\r\n"));
        const auto [stop, error] =
            std::from_chars(word.data(), word.data() + word.size(), cells.emplace_back());
        if (error != std::errc{} || stop != word.data() + word.size()) {
            throw Damage{
                fmt::format("cell {} is {}, which is no tile's number", cells.size(), backticked(word))};
        }
        text.remove_prefix(word.size());
        skip_blanks();
        text.remove_prefix(text.starts_with(',') ? 1 : 0);
    }
    return cells;
}

std::vector<std::uint32_t> from_list(std::span<const double> numbers) {
    std::vector<std::uint32_t> cells;
    for (const double number : numbers) {
        if (number < 0 || number > std::numeric_limits<std::uint32_t>::max() ||
            number != std::floor(number)) {
            throw Damage{fmt::format("cell {} is {}, which is no tile's number", cells.size() + 1, number)};
        }
        cells.push_back(static_cast<std::uint32_t>(number));
    }
    return cells;
}

std::vector<std::uint32_t> decoded_cells(const Tree& data, const Tree& layer, std::size_t count) {
    if (!data.is<std::string>()) {
        return from_list(data.numbers());
    }
    const std::string encoding = layer.text_or("encoding", "csv");
    if (encoding == "base64") {
        return from_packed(data.text(), layer.text_or("compression"), count);
    }
    if (encoding != "csv") {
        throw Damage{fmt::format("its encoding is {}, and not csv or base64", backticked(encoding))};
    }
    return from_csv(data.text());
}

}  // namespace

std::vector<std::uint32_t> read_cells(const Tree& data, const Tree& layer, const std::string& name,
                                      std::size_t count) {
    try {
        std::vector<std::uint32_t> cells = decoded_cells(data, layer, count);
        if (cells.size() != count) {
            throw Damage{fmt::format("it has {} cells, and its size calls for {}", cells.size(), count)};
        }
        return cells;
    } catch (const Damage& damage) {
        data.origin.fail(fmt::format("layer {} is damaged: {}", backticked(name), damage.cause));
    }
}

}  // namespace fulcrum::importing
