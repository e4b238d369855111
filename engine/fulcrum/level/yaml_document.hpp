#pragma once

#include <fulcrum/level/value.hpp>
#include <fulcrum/level/yaml_encoding.hpp>

#include <cstdint>
#include <deque>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum::yaml {

/// The most lists and maps inside one another, aliases followed.
inline constexpr int max_depth = 64;

/// The most values in a file, and the most that its aliases may add to those.
inline constexpr std::size_t max_values = 8'000'000;
inline constexpr std::size_t max_aliased_values = 4'000'000;

struct Node;

struct Entry {
    const Node* key = nullptr;
    const Node* value = nullptr;  ///< As written, so it may be an alias.

    std::string_view name() const;
    bool is_merge() const;
};

enum class KeyCase { exact, any };

/// One value of a document, and where in the text it is. Nodes lie in one array, each before its children.
struct Node {
    enum class Type : std::uint8_t { scalar, list, map, alias };

    Type type = Type::scalar;
    bool plain = false;       ///< A scalar with no quotes, which may stand for a number, a flag or none.
    bool flow = false;        ///< A list or a map in brackets.
    std::uint32_t begin = 0;  ///< Its first byte, with any anchor or tag.
    std::uint32_t end = 0;
    std::uint32_t extent = 1;     ///< How many nodes it is, with all that it holds.
    std::uint32_t to_anchor = 0;  ///< How many nodes back an alias points.
    SourcePosition position;
    std::string_view text;  ///< Of a scalar.

    /// What an alias stands for; any other node is itself.
    const Node& resolved() const { return *(this - to_anchor); }
    std::span<const Node> with_descendants() const { return {this, extent}; }

    bool is_none() const;
    bool is_map() const { return resolved().type == Type::map; }
    bool is_list() const { return resolved().type == Type::list; }
    bool is_scalar() const { return resolved().type == Type::scalar; }

    std::vector<const Node*> children() const;

    /// A map's entries as they are written, with merge keys as they are.
    std::vector<Entry> written_entries() const;

    /// A map's entries with its merge keys followed. A key that is written twice is here twice.
    std::vector<Entry> entries(KeyCase key_case) const;

    Value value() const;
};

/// A YAML file as a tree that remembers its text.
class Document {
public:
    /// Throws FileError if the bytes are not one YAML document within the limits.
    Document(std::string_view bytes, std::string file);
    Document(const Document&) = delete;
    Document& operator=(const Document&) = delete;

    const std::string& file() const { return file_; }
    const Node& root() const { return nodes_.front(); }
    std::string_view text() const { return decoded_.text; }
    std::string_view newline() const { return decoded_.newline; }
    const Storage& storage() const { return decoded_.storage; }

private:
    std::string file_;
    DecodedText decoded_;
    std::vector<Node> nodes_;
    std::deque<std::string> unescaped_;  ///< The scalars whose text is not as the file spells it.
};

}  // namespace fulcrum::yaml
