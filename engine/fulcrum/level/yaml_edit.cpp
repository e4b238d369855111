#include <fulcrum/level/yaml_edit.hpp>
#include <fulcrum/level/yaml_scan.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <algorithm>
#include <map>
#include <utility>

namespace fulcrum::yaml {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t indent_step = 2;
constexpr std::size_t wrap_indent = 4;

bool holds(std::string_view text, char character) {
    return text.find(character) != nowhere;
}

/// A `#` inside a scalar is no comment.
bool holds_comment(const Node& collection, std::string_view text) {
    std::size_t offset = collection.begin;
    for (const Node& node : collection.with_descendants()) {
        if (node.type == Node::Type::scalar && node.begin >= offset) {
            if (holds(text.substr(offset, node.begin - offset), '#')) {
                return true;
            }
            offset = node.end;
        }
    }
    return offset < collection.end && holds(text.substr(offset, collection.end - offset), '#');
}

bool stays(const Node& node, const Value& from, const Value& to, Aliases aliases) {
    return from == to && (aliases == Aliases::keep || !has_aliases(node));
}

/// The new items of a list. Those that match the old ones at its end keep their text; so do as many as there
/// are from its start.
std::vector<Member> matched_items(const Value::List& from, const Value::List& to) {
    const auto differs = std::mismatch(to.rbegin(), to.rend(), from.rbegin(), from.rend()).first;
    const auto same_at_end = static_cast<std::size_t>(differs - to.rbegin());
    std::vector<Member> members;
    for (std::size_t i = 0; i < to.size(); ++i) {
        Member member{.value = to[i]};
        if (to.size() - i <= same_at_end) {
            member.old = from.size() - (to.size() - i);
        } else if (i < from.size() - same_at_end) {
            member.old = i;
        }
        members.push_back(std::move(member));
    }
    return members;
}

}  // namespace

std::string entry_line(const std::string& key, const Value& value, std::size_t indent,
                       std::string_view newline) {
    std::string line = std::string(indent, ' ') + to_yaml(key) + ": ";
    line += to_yaml(value, {.column = line.size(), .indent = indent + wrap_indent, .newline = newline});
    return line += newline;
}

bool has_aliases(const Node& node) {
    const auto nodes = node.with_descendants();
    return std::any_of(nodes.begin(), nodes.end(),
                       [](const Node& one) { return one.type == Node::Type::alias; });
}

std::string Editor::apply(const Splices& splices, std::size_t begin, std::size_t end) const {
    std::string result;
    for (const Splice& splice : splices) {
        result += slice(begin, splice.begin);
        result += splice.text;
        begin = splice.end;
    }
    return result += slice(begin, end);
}

std::string_view Editor::slice(std::size_t begin, std::size_t end) const {
    return begin < end ? text_.substr(begin, end - begin) : std::string_view{};
}

std::size_t Editor::indent_at(std::size_t offset) const {
    const std::size_t start = line_start(text_, offset);
    return std::min(text_.find_first_not_of(' ', start), text_.size()) - start;
}

/// `&name `, which must outlive a change to the value, or empty.
std::string Editor::anchor_of(const Node& node) const {
    const bool first_keys =
        node.type == Node::Type::map && node.extent > 1 && (&node + 1)->begin == node.begin;
    if (node.begin == node.end || text_[node.begin] != '&' || first_keys) {
        return {};
    }
    return std::string(slice(node.begin, word_end(text_, node.begin))) + ' ';
}

std::string Editor::flow_text(const Value& value, std::size_t offset) const {
    if (value.get_if<Value::List>() == nullptr && value.get_if<Value::Map>() == nullptr) {
        return to_yaml(value);
    }
    return to_yaml(value, {.column = offset - line_start(text_, offset),
                           .indent = indent_at(offset) + wrap_indent,
                           .newline = document_.newline()});
}

Splice Editor::rename(const Entry& entry, const std::string& key) const {
    return {entry.key->begin, entry.key->end, anchor_of(*entry.key) + to_yaml(key)};
}

Splices Editor::change(const Entry& entry, const Value& from, const Value& to, Aliases aliases) const {
    if (std::optional<Splices> splices = change_in_place(*entry.value, from, to, aliases)) {
        return std::move(*splices);
    }
    if (std::optional<Splices> splices = change_entries(*entry.value, from, to, aliases)) {
        return std::move(*splices);
    }
    return {replace(entry, to)};
}

Splice Editor::replace(const Entry& entry, const Value& to) const {
    const Node& value = *entry.value;
    if (value.begin == value.end || value.position.line != entry.key->position.line) {
        return {entry.key->end, value.end, ": " + anchor_of(value) + flow_text(to, entry.key->end)};
    }
    return {value.begin, value.end, anchor_of(value) + flow_text(to, value.begin)};
}

Splices Editor::replace_with_lines(const Entry& entry, const Value::Map& to) const {
    std::string lines;
    for (const auto& [key, value] : to) {
        lines += entry_line(key, value, indent_at(entry.key->begin) + indent_step, document_.newline());
    }
    const std::size_t next_line = line_end(text_, entry.value->end);
    return {{entry.key->end, entry.value->end, ":"}, {next_line, next_line, lines}};
}

/// Nothing if the whole value has to be written anew.
std::optional<Splices> Editor::change_in_place(const Node& node, const Value& from, const Value& to,
                                               Aliases aliases) const {
    if (stays(node, from, to, aliases)) {
        return Splices{};
    }
    const auto* old_items = from.get_if<Value::List>();
    const auto* new_items = to.get_if<Value::List>();
    if (node.type != Node::Type::list || old_items == nullptr || new_items == nullptr || new_items->empty()) {
        return std::nullopt;
    }
    // A list in brackets that changes its length is better wrapped afresh, unless that would lose a comment.
    if (node.flow && old_items->size() != new_items->size() && !holds_comment(node, text_)) {
        return std::nullopt;
    }
    const std::vector<const Node*> children = node.children();
    std::vector<Member> members = matched_items(*old_items, *new_items);
    for (Member& member : members) {
        if (member.old) {
            member.changes =
                change_item(*children[*member.old], (*old_items)[*member.old], member.value, aliases);
        }
    }
    return rearrange(node, members);
}

/// The same for a map. It is not for an item of a list, whose first key may share a line with the `-`.
std::optional<Splices> Editor::change_entries(const Node& node, const Value& from, const Value& to,
                                              Aliases aliases) const {
    const auto* old_entries = from.get_if<Value::Map>();
    const auto* new_entries = to.get_if<Value::Map>();
    if (node.type != Node::Type::map || old_entries == nullptr || new_entries == nullptr ||
        new_entries->empty()) {
        return std::nullopt;
    }
    const std::vector<Entry> written = node.written_entries();
    const auto is_borrowed = [](const Entry& entry) {
        return entry.is_merge() || entry.key->type == Node::Type::alias;
    };
    if (written.size() != old_entries->size() || std::ranges::any_of(written, is_borrowed)) {
        return std::nullopt;
    }
    std::map<std::string_view, std::size_t> unmatched;
    for (std::size_t place = 0; place < written.size(); ++place) {
        unmatched.emplace(written[place].name(), place);
    }
    std::vector<Member> members;
    for (const auto& [key, value] : *new_entries) {
        if (const auto match = unmatched.extract(key)) {
            const std::size_t old = match.mapped();
            members.push_back({old, change(written[old], (*old_entries)[old].second, value, aliases)});
        } else {
            members.push_back({.key = key, .value = value});
        }
    }
    return rearrange(node, members);
}

Splices Editor::change_item(const Node& node, const Value& from, const Value& to, Aliases aliases) const {
    if (std::optional<Splices> splices = change_in_place(node, from, to, aliases)) {
        return std::move(*splices);
    }
    return {{node.begin, node.end, anchor_of(node) + flow_text(to, node.begin)}};
}

Splices Editor::rearrange(const Node& collection, const std::vector<Member>& members) const {
    bool in_place = members.size() == spans_of(collection).size();
    for (std::size_t i = 0; in_place && i < members.size(); ++i) {
        in_place = members[i].old == i;
    }
    if (!in_place) {
        return {collection.flow ? rearrange_flow(collection, members) : rearrange_block(collection, members)};
    }
    Splices splices;
    for (const Member& member : members) {
        splices.insert(splices.end(), member.changes.begin(), member.changes.end());
    }
    return splices;
}

std::vector<Editor::Piece> Editor::spans_of(const Node& collection) const {
    const std::vector<const Node*> children = collection.children();
    const std::size_t stride = collection.type == Node::Type::map ? 2 : 1;
    std::vector<Piece> spans;
    for (std::size_t i = 0; i + stride <= children.size(); i += stride) {
        spans.push_back({.begin = children[i]->begin, .end = children[i + stride - 1]->end});
    }
    return spans;
}

/// Whole lines. Comments that follow a member and are indented further are part of it.
std::vector<Editor::Piece> Editor::block_pieces(const Node& collection) const {
    std::vector<Piece> pieces = spans_of(collection);
    const auto is_comment = [this](std::size_t line) {
        return text_.substr(line + indent_at(line)).starts_with('#');
    };
    const std::size_t indent = indent_at(pieces.front().begin);

    std::size_t lead = line_start(text_, pieces.front().begin);
    while (lead > 0 && is_comment(line_start(text_, lead - 1))) {
        lead = line_start(text_, lead - 1);
    }
    for (Piece& piece : pieces) {
        piece = {lead, line_start(text_, piece.begin), line_end(text_, piece.end)};
        while (piece.end < text_.size() && is_comment(piece.end) && indent_at(piece.end) > indent) {
            piece.end = line_end(text_, piece.end);
        }
        lead = piece.end;
    }
    return pieces;
}

/// Each from just after the comma, or the bracket, before it.
std::vector<Editor::Piece> Editor::flow_pieces(const Node& collection) const {
    std::vector<Piece> pieces = spans_of(collection);
    std::size_t lead = skip_properties(text_, collection.begin) + 1;
    for (Piece& piece : pieces) {
        piece.lead = lead;
        lead = piece.end;
    }
    return pieces;
}

/// What goes before each piece: its own lead, after the comments of the pieces just before it that are left
/// out. There is one more, for those at the end.
std::vector<std::string> Editor::leads(const std::vector<Piece>& pieces,
                                       const std::vector<Member>& members) const {
    std::vector<bool> kept(pieces.size());
    for (const Member& member : members) {
        if (member.old) {
            kept[*member.old] = true;
        }
    }
    std::vector<std::string> texts(pieces.size() + 1);
    std::string orphans;
    for (std::size_t i = 0; i < pieces.size(); ++i) {
        std::string lead(slice(pieces[i].lead, pieces[i].begin));
        if (const std::size_t comma = skip_gap(lead, 0); comma < lead.size() && lead[comma] == ',') {
            lead.erase(comma, 1);
        }
        if (kept[i]) {
            texts[i] = std::exchange(orphans, {}) + lead;
        } else if (holds(lead, '#')) {
            orphans += lead;
        }
    }
    texts.back() = orphans;
    return texts;
}

Splice Editor::rearrange_block(const Node& collection, const std::vector<Member>& members) const {
    const std::vector<Piece> pieces = block_pieces(collection);
    const std::vector<std::string> before = leads(pieces, members);
    const std::size_t indent = indent_at(pieces.front().begin);
    std::string text;
    for (const Member& member : members) {
        if (member.old) {
            const Piece& piece = pieces[*member.old];
            text += before[*member.old] + apply(member.changes, piece.begin, piece.end);
        } else if (collection.type == Node::Type::map) {
            text += entry_line(member.key, member.value, indent, document_.newline());
        } else {
            text += std::string(indent, ' ') + "- " + to_yaml(member.value);
            text += document_.newline();
        }
    }
    return {pieces.front().lead, pieces.back().end, text + before.back()};
}

Splice Editor::rearrange_flow(const Node& collection, const std::vector<Member>& members) const {
    const std::vector<Piece> pieces = flow_pieces(collection);
    const std::vector<std::string> before = leads(pieces, members);
    const std::size_t begin = skip_properties(text_, collection.begin) + 1;
    const std::size_t end = pieces.empty() ? begin : pieces.back().end;

    // New members go on lines of their own if the last one is on its own.
    std::string separator = " ";
    if (!pieces.empty() && holds(slice(pieces.back().lead, pieces.back().begin), '\n')) {
        separator = document_.newline();
        separator += slice(line_start(text_, pieces.back().begin), pieces.back().begin);
    }
    std::string text;
    for (const Member& member : members) {
        const bool first = &member == members.data();
        std::string lead = member.old ? before[*member.old] : separator;
        if (lead.find_first_not_of(' ') == nowhere) {
            lead = first ? std::string(slice(begin, text_.find_first_not_of(' ', begin))) : " ";
        }
        text += (first ? "" : ",") + lead;
        if (member.old) {
            text += apply(member.changes, pieces[*member.old].begin, pieces[*member.old].end);
        } else {
            text += collection.type == Node::Type::map ? to_yaml(member.key) + ": " : "";
            text += flow_text(member.value, end);
        }
    }
    // A comma after the last member must not be left by itself.
    const std::size_t after = skip_gap(text_, end);
    const bool lone_comma = members.empty() && text_.substr(after).starts_with(',');
    return {begin, lone_comma ? after + 1 : end, text + before.back()};
}

std::vector<std::string_view> Editor::comments() const {
    std::vector<std::string_view> found;
    std::size_t offset = 0;
    const auto collect_up_to = [&](std::size_t stop) {
        for (std::size_t mark = slice(offset, stop).find('#'); mark != nowhere;
             mark = slice(offset, stop).find('#')) {
            const std::size_t start = offset + mark;
            offset = text_.find_first_of("\r\n", start);
            found.push_back(slice(start, offset));
        }
    };
    for (const Node& node : document_.root().with_descendants()) {
        if (node.type == Node::Type::scalar) {
            collect_up_to(node.begin);
            offset = std::max<std::size_t>(offset, node.end);
        }
    }
    collect_up_to(text_.size());
    return found;
}

}  // namespace fulcrum::yaml
