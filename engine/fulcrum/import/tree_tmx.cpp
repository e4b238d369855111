#include <fulcrum/base/text.hpp>
#include <fulcrum/import/tree.hpp>
#include <fulcrum/level/yaml_encoding.hpp>

#include <fmt/core.h>
#include <pugixml.hpp>

#include <algorithm>
#include <sstream>

namespace fulcrum::importing {
namespace {

std::vector<Tree>& members_of(Tree& object) {
    return std::get<Tree::Members>(object.data).items;
}

void put_member(Tree& object, std::string key, Tree member) {
    member.key = std::move(key);
    members_of(object).push_back(std::move(member));
}

/// The JSON list that an element belongs in, or nothing.
std::string list_for(std::string_view parent, std::string_view element) {
    const bool is_layer =
        element == "layer" || element == "objectgroup" || element == "imagelayer" || element == "group";
    if (is_layer && (parent == "map" || parent == "group")) {
        return "layers";
    }
    const bool is_listed =
        element == "tileset" || element == "object" || element == "tile" || element == "chunk";
    return is_listed && parent != "template" ? std::string(element) + "s" : "";
}

class TmxConverter {
public:
    TmxConverter(std::string_view text, const std::string& file) : file_(file), positions_(text) {}

    Origin origin_at(std::ptrdiff_t offset) {
        return {&file_, positions_.at(static_cast<std::size_t>(std::max<std::ptrdiff_t>(offset, 0)))};
    }

    Tree convert(pugi::xml_node element, int depth) {
        Tree object{"", Tree::Members{}, origin_at(element.offset_debug() - 1)};
        if (depth > import_limits::depth) {
            object.origin.fail(fmt::format("this is nested more than {} deep", import_limits::depth));
        }
        count(object);
        for (const pugi::xml_attribute attribute : element.attributes()) {
            put_text(object, attribute.name(), attribute.value());
        }
        const std::string_view name = element.name();
        if (name == "data" || name == "chunk") {
            add_cells(object, element);
        }
        std::map<std::string, Tree::List> lists;
        for (const pugi::xml_node child : element.children()) {
            const std::string child_name = child.name();
            const bool is_cell = child_name == "tile" && (name == "data" || name == "chunk");
            if (child.type() != pugi::node_element || is_cell) {
                continue;
            }
            Tree converted = convert(child, depth + 1);
            const std::string list = list_for(name, child_name);
            if (list == "layers") {
                put_text(converted, "type", child_name == "layer" ? "tilelayer" : child_name);
            }
            if (list.empty()) {
                add_child(object, name, child_name, std::move(converted));
            } else {
                lists[list].items.push_back(std::move(converted));
            }
        }
        for (auto& [key, list] : lists) {
            put_member(object, key, {"", std::move(list), object.origin});
        }
        if (name == "text") {
            put_text(object, "text", element.text().get());
        } else if (name == "property" && object.find("value") == nullptr) {
            put_text(object, "value", element.text().get());  // One with line breaks is the element's text.
        }
        return object;
    }

private:
    void count(const Tree& place) {
        if (++values_ > import_limits::values) {
            place.origin.fail(fmt::format("the file has over {} values", import_limits::values));
        }
    }

    void put_text(Tree& object, std::string key, std::string text) {
        count(object);
        put_member(object, std::move(key), {"", std::move(text), object.origin});
    }

    /// An element for each tile is turned into CSV.
    void add_cells(Tree& object, pugi::xml_node element) {
        std::string cells;
        for (const pugi::xml_node child : element.children()) {
            if (std::string_view(child.name()) == "tile") {
                cells += child.attribute("gid").as_string("0");
                cells += ',';
            } else if (child.type() != pugi::node_element) {
                cells += child.value();
            }
        }
        put_text(object, "data", std::move(cells));
    }

    Tree points_of(const Tree& element) {
        Tree::List points;
        std::istringstream words(element.text_or("points"));
        for (std::string word; words >> word;) {
            const std::size_t comma = word.find(',');
            if (comma == std::string::npos) {
                element.origin.fail("a point must be written as x,y, not as " + backticked(word));
            }
            Tree& point = points.items.emplace_back(Tree{"", Tree::Members{}, element.origin});
            put_text(point, "x", word.substr(0, comma));
            put_text(point, "y", word.substr(comma + 1));
        }
        return {"", std::move(points), element.origin};
    }

    void add_child(Tree& object, std::string_view parent, const std::string& name, Tree child) {
        if (name == "properties" || name == "animation") {
            put_member(object, name, {"", Tree::List{std::move(members_of(child))}, child.origin});
        } else if (name == "polygon" || name == "polyline") {
            put_member(object, name, points_of(child));
        } else if (name == "ellipse" || name == "point" || name == "capsule") {
            put_member(object, name, {"", true, child.origin});
        } else if (name == "data" && parent == "layer") {
            std::ranges::move(members_of(child), std::back_inserter(members_of(object)));
        } else if (name == "image") {
            add_image(object, child);
        } else {
            put_member(object, name, std::move(child));
        }
    }

    static void add_image(Tree& object, const Tree& image) {
        put_member(object, "image", {"", image.text_or("source"), image.origin});
        for (const auto& [from, to] :
             {std::pair{"width", "imagewidth"}, {"height", "imageheight"}, {"trans", "transparentcolor"}}) {
            if (const Tree* attribute = image.find(from)) {
                put_member(object, to, *attribute);
            }
        }
        if (const Tree* embedded = image.find("data")) {
            put_member(object, "imagedata", embedded->at("data"));
        }
    }

    const std::string& file_;
    yaml::PositionCounter positions_;
    std::size_t values_ = 0;
};

}  // namespace

Tree parse_tmx_tree(std::string_view text, const std::string& file) {
    TmxConverter converter(text, file);
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        converter.origin_at(result.offset).fail("this is not valid XML: " + lower_case(result.description()));
    }
    Tree root = converter.convert(document.document_element(), 0);
    std::erase_if(members_of(root), [](const Tree& member) { return member.key == "type"; });
    put_member(root, "type", {"", std::string(document.document_element().name()), root.origin});
    return root;
}

}  // namespace fulcrum::importing
