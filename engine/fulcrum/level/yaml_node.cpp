#include <fulcrum/base/text.hpp>
#include <fulcrum/level/yaml_document.hpp>
#include <fulcrum/level/yaml_scalar.hpp>

#include <algorithm>
#include <unordered_set>

namespace fulcrum::yaml {

std::string_view Entry::name() const {
    return key->resolved().text;
}

bool Entry::is_merge() const {
    return key->plain && key->text == "<<";
}

bool Node::is_none() const {
    return resolved().plain && value().is_none();
}

std::vector<const Node*> Node::children() const {
    const Node& parent = resolved();
    std::vector<const Node*> found;
    for (const Node* child = &parent + 1; child != &parent + parent.extent; child += child->extent) {
        found.push_back(child);
    }
    return found;
}

std::vector<Entry> Node::written_entries() const {
    std::vector<Entry> found;
    if (is_map()) {
        const std::vector<const Node*> nodes = children();
        found.reserve(nodes.size() / 2);
        for (std::size_t i = 0; i + 1 < nodes.size(); i += 2) {
            found.push_back({nodes[i], nodes[i + 1]});
        }
    }
    return found;
}

std::vector<Entry> Node::entries(KeyCase key_case) const {
    std::vector<Entry> written = written_entries();
    if (std::none_of(written.begin(), written.end(), [](const Entry& entry) { return entry.is_merge(); })) {
        return written;
    }

    // The map's own keys win over merged ones, and an earlier merge over a later.
    std::unordered_set<std::string> taken;
    const auto claim = [&](const Entry& entry) {
        return taken.insert(key_case == KeyCase::any ? lower_case(entry.name()) : std::string(entry.name()))
            .second;
    };
    std::for_each(written.begin(), written.end(), claim);

    std::vector<Entry> all;
    for (const Entry& entry : written) {
        if (!entry.is_merge()) {
            all.push_back(entry);
            continue;
        }
        for (const Node* source :
             entry.value->is_list() ? entry.value->children() : std::vector{entry.value}) {
            for (const Entry& merged : source->entries(key_case)) {
                if (claim(merged)) {
                    all.push_back(merged);
                }
            }
        }
    }
    return all;
}

Value Node::value() const {
    if (is_list()) {
        const std::vector<const Node*> nodes = children();
        Value::List items;
        items.reserve(nodes.size());
        for (const Node* child : nodes) {
            items.push_back(child->value());
        }
        return items;
    }
    if (is_map()) {
        Value::Map map;
        for (const Entry& entry : entries(KeyCase::exact)) {
            map.emplace_back(entry.name(), entry.value->value());
        }
        return map;
    }
    const Node& scalar = resolved();
    return scalar.plain ? plain_value(scalar.text) : Value(std::string(scalar.text));
}

}  // namespace fulcrum::yaml
