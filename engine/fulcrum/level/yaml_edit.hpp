#pragma once

// Changes to a document's text that leave the rest of it as it was written.

#include <fulcrum/level/yaml_document.hpp>

#include <optional>

namespace fulcrum::yaml {

/// New text for a stretch of the old.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// In the order of the text, and not overlapping.
using Splices = std::vector<Splice>;

/// One entry of a map, or item of a list, as it is to be: an old one with changes inside it, or a new one.
struct Member {
    std::optional<std::size_t> old;  ///< Its place among those that are written.
    Splices changes;
    std::string key;  ///< Of a new entry.
    Value value;      ///< Of a new entry or item.
};

/// Whether changing a value also replaces the aliases in it with what they stand for.
enum class Aliases { keep, spell_out };

class Editor {
public:
    explicit Editor(const Document& document) : document_(document), text_(document.text()) {}

    Splice rename(const Entry& entry, const std::string& key) const;

    /// The least that makes an entry's value, which reads as `from`, read as `to`.
    Splices change(const Entry& entry, const Value& from, const Value& to, Aliases aliases) const;

    /// Writes an entry's value anew, in flow style.
    Splice replace(const Entry& entry, const Value& to) const;

    /// Writes an entry's value anew, as a map with a line to each entry. The entry must be in a block map.
    Splices replace_with_lines(const Entry& entry, const Value::Map& to) const;

    /// Gives a list or a map these members, in this order. Comments go with their members, and those above a
    /// member that is left out stay. One in block style must keep at least one.
    Splices rearrange(const Node& collection, const std::vector<Member>& members) const;

    /// The document's text with the changes made.
    std::string apply(const Splices& splices) const { return apply(splices, 0, text_.size()); }

    /// Every comment of the document, each from its `#`.
    std::vector<std::string_view> comments() const;

private:
    /// Where one member is written: the comments before it, and itself.
    struct Piece {
        std::size_t lead = 0;
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    std::string apply(const Splices& splices, std::size_t begin, std::size_t end) const;
    std::string_view slice(std::size_t begin, std::size_t end) const;
    std::size_t indent_at(std::size_t offset) const;
    std::string anchor_of(const Node& node) const;
    std::string flow_text(const Value& value, std::size_t offset) const;

    std::optional<Splices> change_in_place(const Node& node, const Value& from, const Value& to,
                                           Aliases aliases) const;
    std::optional<Splices> change_entries(const Node& node, const Value& from, const Value& to,
                                          Aliases aliases) const;
    Splices change_item(const Node& node, const Value& from, const Value& to, Aliases aliases) const;

    std::vector<Piece> spans_of(const Node& collection) const;
    std::vector<Piece> block_pieces(const Node& collection) const;
    std::vector<Piece> flow_pieces(const Node& collection) const;
    std::vector<std::string> leads(const std::vector<Piece>& pieces,
                                   const std::vector<Member>& members) const;
    Splice rearrange_block(const Node& collection, const std::vector<Member>& members) const;
    Splice rearrange_flow(const Node& collection, const std::vector<Member>& members) const;

    const Document& document_;
    std::string_view text_;
};

/// `key: value` on a line of its own, with long lists wrapped.
std::string entry_line(const std::string& key, const Value& value, std::size_t indent,
                       std::string_view newline);

bool has_aliases(const Node& node);

}  // namespace fulcrum::yaml
