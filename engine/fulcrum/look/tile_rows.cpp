#include <fulcrum/base/text.hpp>
#include <fulcrum/look/sprite_animation.hpp>
#include <fulcrum/look/tile_rows.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

std::optional<PaintedTile> parse_tile(std::string_view word) {
    if (word == ".") {
        return PaintedTile{};
    }
    const std::size_t digits = std::min(word.find_first_of("dhv"), word.size());
    PaintedTile tile{parse_whole_number(word.substr(0, digits)).value_or(0)};
    for (const char letter : word.substr(digits)) {
        bool& flip = letter == 'h' ? tile.flip_x : letter == 'v' ? tile.flip_y : tile.flip_diagonal;
        if (std::exchange(flip, true) || (letter != 'd' && letter != 'h' && letter != 'v')) {
            return std::nullopt;
        }
    }
    return tile.number > 0 ? std::optional{tile} : std::nullopt;
}

std::string tile_word(PaintedTile tile) {
    if (tile.number == 0) {
        return ".";
    }
    return std::to_string(tile.number) + (tile.flip_diagonal ? "d" : "") + (tile.flip_x ? "h" : "") +
           (tile.flip_y ? "v" : "");
}

}  // namespace

TileRow parse_tile_row(std::string_view text) {
    TileRow row;
    for (const std::string_view word : words_in(text)) {
        const std::size_t star = word.find('*');
        const std::optional<PaintedTile> tile = parse_tile(word.substr(0, star));
        const std::size_t count =
            star == std::string_view::npos ? 1 : parse_whole_number(word.substr(star + 1)).value_or(0);
        if (!tile || count == 0) {
            row.fault = backticked(word) + " is no tile; write `.`, or a number from 1 with any of `d`, " +
                        "`h` and `v`, and then `*3` to repeat it";
            break;
        }
        if (row.tiles.size() + count > max_tile_grid_side) {
            row.fault = "a row may have at most " + std::to_string(max_tile_grid_side) + " cells";
            break;
        }
        row.tiles.insert(row.tiles.end(), count, *tile);
    }
    return row;
}

std::string tile_row_text(std::span<const PaintedTile> tiles) {
    constexpr std::size_t shortest_run = 3;
    while (!tiles.empty() && tiles.back().number == 0) {
        tiles = tiles.first(tiles.size() - 1);
    }
    std::string text;
    while (!tiles.empty()) {
        const auto differs = [&tiles](const PaintedTile& tile) { return tile != tiles.front(); };
        const auto alike = static_cast<std::size_t>(std::ranges::find_if(tiles, differs) - tiles.begin());
        const bool is_run = alike >= shortest_run;
        text += text.empty() ? "" : " ";
        text += tile_word(tiles.front());
        text += is_run ? "*" + std::to_string(alike) : "";
        tiles = tiles.subspan(is_run ? alike : 1);
    }
    return text.empty() ? "." : text;
}

PictureGrid::PictureGrid(const std::vector<std::string>& rows) {
    for (const std::string& text : rows) {
        rows_.push_back({parse_tile_row(text).tiles, text});
        width_ = std::max(width_, static_cast<int>(rows_.back().tiles.size()));
    }
}

bool PictureGrid::contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
}

std::vector<std::string> PictureGrid::rows() const {
    std::vector<std::string> texts;
    texts.reserve(rows_.size());
    for (const Row& row : rows_) {
        texts.push_back(row.as_written ? *row.as_written : tile_row_text(row.tiles));
    }
    return texts;
}

PaintedTile PictureGrid::at(Cell cell) const {
    const bool written = contains(cell) && cell.x < std::ssize(rows_[cell.y].tiles);
    return written ? rows_[cell.y].tiles[cell.x] : PaintedTile{};
}

void PictureGrid::set(Cell cell, PaintedTile tile) {
    if (at(cell) != tile) {
        Row& row = rows_.at(cell.y);
        row.tiles.resize(width_);
        row.tiles.at(cell.x) = tile;
        row.as_written.reset();
    }
}

Cell PictureGrid::grow_to(Cell low, Cell high) {
    const Cell gain = glm::max(-low, 0);
    const Cell size = glm::max(Cell{width(), height()}, high + 1) + gain;
    if (gain.x > 0) {
        for (Row& row : rows_) {
            row.tiles.insert(row.tiles.begin(), gain.x, PaintedTile{});
            row.as_written.reset();
        }
    }
    width_ = size.x;
    rows_.insert(rows_.begin(), gain.y, Row{});
    rows_.resize(size.y);
    return gain;
}

}  // namespace fulcrum
