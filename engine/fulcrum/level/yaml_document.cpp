// Builds the tree from yaml-cpp's events. Its own tree takes several times the memory, and checks too little.

#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/base/unicode.hpp>
#include <fulcrum/level/yaml_document.hpp>
#include <fulcrum/level/yaml_mistakes.hpp>
#include <fulcrum/level/yaml_scan.hpp>

#include <fmt/core.h>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/node/node.h>  // Else the linter takes parser.h's `class Node;` for a misplaced one of ours.
#include <yaml-cpp/parser.h>

#include <algorithm>
#include <sstream>

namespace fulcrum::yaml {
namespace {

constexpr std::string_view core_tag_prefix = "tag:yaml.org,2002:";

/// A scalar counts as one more value for each so many bytes, so that aliases cannot multiply a long one.
constexpr std::size_t bytes_to_a_value = 32;

/// What a node would come to with its aliases spelled out.
struct Bulk {
    std::size_t values = 1;
    int height = 0;
};

class TreeBuilder final : public YAML::EventHandler {
public:
    TreeBuilder(std::string_view text, const std::string& file, std::vector<Node>& nodes,
                std::deque<std::string>& unescaped)
        : text_(text), file_(file), nodes_(nodes), unescaped_(unescaped), positions_(text) {}

    void build() {
        std::istringstream stream{std::string(text_)};
        try {
            YAML::Parser parser(stream);
            while (parser.HandleNextDocument(*this)) {
            }
        } catch (const YAML::Exception& error) {
            explain(error);
        }
        if (nodes_.empty()) {
            nodes_.push_back({.plain = true, .position = start_of_file});
        }
    }

    void OnDocumentStart(const YAML::Mark& mark) override {
        // A stray comma starts empty documents without end, so any second start must get somewhere.
        const std::size_t content = skip_gap(text_, offset_of(mark), "-.");
        if (!nodes_.empty() && content < text_.size()) {
            const bool marked = text_.substr(offset_of(mark)).starts_with("---");
            refuse_at(offset_of(mark),
                      marked ? "a second document starts here, and a file holds only one"
                             : "this is outside the document; check the indentation and the brackets");
        }
    }

    void OnDocumentEnd() override { finished_ = true; }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        if (finished_) {
            return;
        }
        // An empty value is reported at whatever follows it, which may be a key called `null`.
        const std::size_t content = skip_properties(text_, offset_of(mark));
        const std::string_view word = null_word_at(content);
        const bool is_key = text_.substr(skip_gap(text_, content + word.size())).starts_with(':');
        if (!word.empty() && is_key == expects_key()) {
            add_scalar(offset_of(mark), content + word.size(), word, true, anchor);
            return;
        }
        const std::size_t colon = skip_gap(text_, last_end_);
        const std::size_t end = text_.substr(colon).starts_with(':') ? colon + 1 : last_end_;
        add_scalar(end, end, {}, true, anchor);
    }

    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        const std::size_t begin = offset_of(mark);
        if (anchor >= anchors_.size() || !anchors_[anchor].complete) {
            refuse_at(begin, "this alias is inside the thing that it stands for");
        }
        const Anchor target = anchors_[anchor];
        aliased_values_ += target.bulk.values;
        if (aliased_values_ > max_aliased_values) {
            refuse_at(begin, fmt::format("aliases expand to more than {} values", max_aliased_values));
        }
        if (std::ssize(open_) + target.bulk.height > max_depth) {
            refuse_at(begin, too_deep_cause());
        }
        const std::size_t index = start(Node::Type::alias, begin);
        nodes_[index].to_anchor = static_cast<std::uint32_t>(index - target.node);
        finish(index, word_end(text_, begin), target.bulk, YAML::NullAnchor);
    }

    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        const std::size_t begin = offset_of(mark);
        const std::size_t content = skip_properties(text_, begin);
        const std::string_view type = type_of(tag, begin);
        const bool plain = type != "!" && type != "str";
        const char first = content < text_.size() ? text_[content] : '\n';
        std::size_t end = 0;
        if (first == '"' || first == '\'') {
            const std::optional<std::size_t> closed = quoted_end(text_, content);
            if (!closed) {
                refuse_at(content, std::string(open_quote_cause));
            }
            end = *closed;
        } else if (first == '|' || first == '>') {
            end = value.find_first_not_of(white_space) == std::string::npos
                      ? word_end(text_, content)
                      : unquoted_end(text_, line_end(text_, content), value);
        } else {
            end = value.empty() ? word_end(text_, begin) : unquoted_end(text_, content, value);
        }
        add_scalar(begin, end, kept(value, content), plain, anchor);
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value style) override {
        open(Node::Type::list, offset_of(mark), tag, anchor, style == YAML::EmitterStyle::Flow);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value style) override {
        open(Node::Type::map, offset_of(mark), tag, anchor, style == YAML::EmitterStyle::Flow);
    }

    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

private:
    struct Anchor {
        std::size_t node = 0;
        Bulk bulk;
        bool complete = false;
    };

    /// A list or a map whose end has not come yet.
    struct Open {
        std::size_t node = 0;
        YAML::anchor_t anchor = YAML::NullAnchor;
        Bulk bulk;
        std::size_t children = 0;
        std::size_t last_child = 0;
    };

    std::size_t offset_of(const YAML::Mark& mark) const {
        return std::min(static_cast<std::size_t>(mark.pos), text_.size());
    }

    [[noreturn]] void refuse_at(std::size_t offset, std::string cause) {
        throw FileError(file_, positions_.at(offset), std::move(cause));
    }

    [[noreturn]] void explain(const YAML::Exception& error) {
        const bool unclosed =
            error.msg == YAML::ErrorMsg::END_OF_MAP_FLOW || error.msg == YAML::ErrorMsg::END_OF_SEQ_FLOW;
        if (unclosed && !open_.empty() && !has_long_quote_) {
            const Node& node = nodes_[open_.back().node];
            const char bracket = node.type == Node::Type::map ? '{' : '[';
            refuse_at(node.begin,
                      fmt::format("this `{}` is not closed, or a comma is missing inside it", bracket));
        }
        throw explain_syntax_error(text_, file_, offset_of(error.mark), error.msg);
    }

    std::string_view null_word_at(std::size_t offset) const {
        for (const std::string_view word : {"~", "null", "Null", "NULL"}) {
            const std::string_view rest = text_.substr(offset);
            if (rest.starts_with(word) && rest.find_first_of(" \t\r\n,]}:", word.size()) == word.size()) {
                return word;
            }
        }
        return {};
    }

    /// `?` if there is no tag, `!` for quotes, or else one of YAML's own types.
    std::string_view type_of(std::string_view tag, std::size_t offset) {
        if (tag.size() <= 1) {
            return tag;
        }
        const std::string_view name =
            tag.substr(tag.starts_with(core_tag_prefix) ? core_tag_prefix.size() : 0);
        for (const std::string_view known : {"str", "int", "float", "bool", "null", "seq", "map"}) {
            if (name == known) {
                return known;
            }
        }
        refuse_at(offset, fmt::format("the tag {} means nothing here; quote text that starts with `!`",
                                      backticked(name)));
    }

    /// A view of the value that lasts as long as the document.
    std::string_view kept(const std::string& value, std::size_t content) {
        for (const std::size_t offset : {content, content + 1}) {
            if (offset < text_.size() && text_.substr(offset, value.size()) == value) {
                return text_.substr(offset, value.size());
            }
        }
        // yaml-cpp gives the escapes \N and \_ as Latin-1.
        std::string& copy = unescaped_.emplace_back();
        for (const char32_t code : to_code_points(value)) {
            append_utf8(copy, code);
        }
        return copy;
    }

    bool expects_key() const {
        return !open_.empty() && nodes_[open_.back().node].type == Node::Type::map &&
               open_.back().children % 2 == 0;
    }

    std::size_t start(Node::Type type, std::size_t begin) {
        if (finished_) {
            refuse_at(begin, "a second document starts here, and a file holds only one");
        }
        if (nodes_.size() >= max_values) {
            refuse_at(begin, fmt::format("the file holds more than {} values", max_values));
        }
        if (expects_key() && !nodes_[open_.back().node].flow && is_indented_with_tab(text_, begin)) {
            throw explain_syntax_error(text_, file_, begin, std::string(tab_cause));
        }
        counted_to_ = std::max(counted_to_, begin);
        nodes_.push_back({.type = type,
                          .begin = static_cast<std::uint32_t>(begin),
                          .position = positions_.at(counted_to_)});
        return nodes_.size() - 1;
    }

    void finish(std::size_t index, std::size_t end, Bulk bulk, YAML::anchor_t anchor) {
        Node& node = nodes_[index];
        node.end = static_cast<std::uint32_t>(std::max<std::size_t>(end, node.begin));
        node.extent = static_cast<std::uint32_t>(nodes_.size() - index);
        last_end_ = node.end;
        if (anchor != YAML::NullAnchor) {
            anchors_.resize(std::max(anchors_.size(), anchor + 1));
            anchors_[anchor] = {index, bulk, true};
        }
        if (open_.empty()) {
            return;
        }
        check_place(node);
        Open& parent = open_.back();
        parent.bulk.values += bulk.values;
        parent.bulk.height = std::max(parent.bulk.height, bulk.height + 1);
        parent.last_child = index;
        ++parent.children;
    }

    /// Keys are scalars, and a merge key takes maps.
    void check_place(const Node& node) {
        const Open& parent = open_.back();
        if (expects_key()) {
            if (!node.is_scalar()) {
                refuse_at(node.begin, "a key must be a word, not a list or a map");
            }
        } else if (nodes_[parent.node].type == Node::Type::map &&
                   Entry{&nodes_[parent.last_child]}.is_merge()) {
            const auto sources = node.is_list() ? node.children() : std::vector{&node};
            if (!std::all_of(sources.begin(), sources.end(),
                             [](const Node* source) { return source->is_map(); })) {
                refuse_at(node.begin, "`<<` merges a map, or a list of maps");
            }
        }
    }

    void add_scalar(std::size_t begin, std::size_t end, std::string_view text, bool plain,
                    YAML::anchor_t anchor) {
        const std::size_t index = start(Node::Type::scalar, begin);
        nodes_[index].plain = plain;
        nodes_[index].text = text;
        has_long_quote_ = !plain && text_.substr(begin, end - begin).find('\n') != std::string_view::npos;
        finish(index, end, {.values = 1 + text.size() / bytes_to_a_value}, anchor);
    }

    void open(Node::Type type, std::size_t begin, const std::string& tag, YAML::anchor_t anchor, bool flow) {
        type_of(tag, begin);
        if (open_.size() >= max_depth) {
            refuse_at(begin, too_deep_cause());
        }
        const std::size_t index = start(type, begin);
        nodes_[index].flow = flow;
        open_.push_back({.node = index, .anchor = anchor, .bulk = {.height = 1}});
        last_end_ = has_brackets(nodes_[index]) ? skip_properties(text_, begin) + 1 : begin;
    }

    void close() {
        const Open closed = open_.back();
        open_.pop_back();
        const bool bracketed = has_brackets(nodes_[closed.node]);
        const std::size_t end =
            bracketed ? std::min(skip_gap(text_, last_end_, ",:") + 1, text_.size()) : last_end_;
        finish(closed.node, end, closed.bulk, closed.anchor);
    }

    /// The map in `[a: b]` is in flow style, but has none.
    bool has_brackets(const Node& node) const {
        const char bracket = node.type == Node::Type::map ? '{' : '[';
        return node.flow && text_.substr(skip_properties(text_, node.begin)).starts_with(bracket);
    }

    std::string_view text_;
    const std::string& file_;
    std::vector<Node>& nodes_;
    std::deque<std::string>& unescaped_;
    PositionCounter positions_;
    std::size_t counted_to_ = 0;
    std::vector<Open> open_;
    std::vector<Anchor> anchors_;
    std::size_t aliased_values_ = 0;
    std::size_t last_end_ = 0;
    bool has_long_quote_ = false;  ///< The last scalar was in quotes and ran over a line.
    bool finished_ = false;
};

/// A `:` goes with a key and its value, and each of the other marks with an item of a list.
std::size_t likely_most_nodes(std::string_view text) {
    std::size_t count = 1;
    for (const char mark : text) {
        count += mark == ':' ? 2 : static_cast<std::size_t>(mark == ',' || mark == '[' || mark == '-');
    }
    return std::min(count, max_values);
}

}  // namespace

Document::Document(std::string_view bytes, std::string file) : file_(std::move(file)) {
    if (bytes.size() > max_file_size) {
        throw FileError(file_, start_of_file,
                        fmt::format("the file is over the limit of {} MiB", max_file_size / mebibyte));
    }
    decoded_ = decode(bytes, file_);
    check_before_parsing(text(), file_);
    // Growing or trimming the array would hold it twice over, whereas room that is never written costs
    // nothing.
    nodes_.reserve(likely_most_nodes(text()));
    TreeBuilder(text(), file_, nodes_, unescaped_).build();
}

}  // namespace fulcrum::yaml
