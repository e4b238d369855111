#include <fulcrum/base/text.hpp>
#include <fulcrum/import/tiled_parts.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/yaml_scalar.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace fulcrum::importing {
namespace {

/// XML has only text, and so had all properties before they were given types.
Value typed_value(const Tree& written) {
    if (!written.is<std::string>()) {
        return written.value();
    }
    const Value plain = yaml::plain_value(written.text());
    return plain.is_none() ? written.value() : plain;
}

Value property_value(const Tree& property, Links& links) {
    const std::string type = property.text_or("type");
    const Tree* written = property.find("value");
    if (type == "class" && (written == nullptr || written->is<std::string>())) {
        return tiled_properties(property.find("properties"), links);
    }
    if (type == "object" && written != nullptr) {
        links.push_back({property.whole_or("value", 0)});
    }
    if (const std::optional<Color> color = type == "color" ? color_member(property, "value") : std::nullopt) {
        return color_text(*color);
    }
    return written != nullptr ? typed_value(*written) : Value{};
}

void overlay_shape(MapObject& object, const Tree& written) {
    using Shape = MapObject::Shape;
    for (const auto& [member, shape] :
         {std::pair{"ellipse", Shape::ellipse}, {"capsule", Shape::capsule}, {"point", Shape::point}}) {
        object.shape = written.flag_or(member, false) ? shape : object.shape;
    }
    for (const auto& [member, shape] :
         {std::pair{"polygon", Shape::polygon}, {"polyline", Shape::polyline}}) {
        if (const Tree* points = written.find(member)) {
            object.shape = shape;
            object.points.clear();
            for (const Tree& point : points->items()) {
                object.points.emplace_back(point.at("x").number(), point.at("y").number());
            }
        }
    }
    if (const Tree* text = written.find("text")) {
        object.shape = Shape::text;
        object.text = text->text_or("text");
        object.text_height = text->number_or("pixelsize", object.text_height);
        object.text_color = color_member(*text, "color").value_or(object.text_color);
    }
}

void overlay_labels(Labels& labels, Labels own, const Tree& written) {
    own.name = written.find("name") != nullptr ? own.name : labels.name;
    own.type = own.type.empty() ? labels.type : own.type;
    const std::map<std::string, Value> overridden(own.properties.begin(), own.properties.end());
    for (auto& inherited : labels.properties) {
        if (!overridden.contains(inherited.first)) {
            own.properties.push_back(std::move(inherited));
        }
    }
    labels = std::move(own);
}

}  // namespace

Value::Map tiled_properties(const Tree* properties, Links& links) {
    Value::Map all;
    for (const Tree& property : properties != nullptr ? properties->items() : std::span<const Tree>{}) {
        if (properties->is<Tree::Members>()) {
            all.emplace_back(property.key, typed_value(property));
        } else {
            const std::size_t known = links.size();
            all.emplace_back(property.at("name").text(), property_value(property, links));
            for (Link& link : std::span{links}.subspan(known)) {
                link.property = all.back().first.substr(0, max_name_size);
            }
        }
    }
    return all;
}

std::string tiled_class(const Tree& written, std::string_view what) {
    const bool has_type = what == "object" || what == "tile";
    const std::string type = has_type ? written.text_or("type") : "";
    return type.empty() ? written.text_or("class") : type;
}

Labels TiledParts::labels(const Tree& written, std::string_view what) {
    Links links;
    Labels read{.what = what,
                .name = written.text_or("name"),
                .type = tiled_class(written, what),
                .properties = tiled_properties(written.find("properties"), links),
                .origin = written.origin};
    allowance.keep(read);
    return read;
}

void TiledParts::list_unknown(const Tree& written, std::string_view what, std::string_view known) {
    allowance.shape(written.items().size() / 8, written.origin);
    const std::string spaced = fmt::format(" {} ", known);
    for (const Tree& member : written.items()) {
        if (spaced.find(" " + member.key + " ") == std::string::npos) {
            report_.left_out.add(fmt::format("{} of {}", backticked(member.key), what));
        }
    }
}

MapObject TiledParts::object(const Tree& written, const GidTable& table, Links& links) {
    const Tree* path = written.find("template");
    MapObject made = path != nullptr ? from_template(*path, links) : MapObject{};
    overlay(made, written, table, links);
    made.id = written.find("id") != nullptr ? std::to_string(written.whole_or("id", 0)) : "";
    made.at = {written.number_or("x", 0), written.number_or("y", 0)};
    if (made.tile != nullptr && (made.size.x == 0 || made.size.y == 0)) {
        made.size = made.tile->cut.size;
    }
    if (path != nullptr) {
        allowance.keep(made.labels);
    }
    allowance.shape(made.points.size() + made.text.size(), written.origin);
    return made;
}

MapObject TiledParts::from_template(const Tree& path, Links& links) {
    const Tree& root = trees_.follow(path, "template");
    const Tree* written = root.find("object");
    if (written == nullptr) {
        root.origin.fail("this is not a template: it has no object");
    }
    if (written->find("template") != nullptr) {
        written->origin.fail("a template cannot be made from another template, or from itself");
    }
    GidTable own;
    if (const Tree* tileset = root.find("tileset")) {
        add_tileset(own, *tileset);
    }
    MapObject made;
    overlay(made, *written, own, links);
    return made;
}

void TiledParts::overlay(MapObject& object, const Tree& written, const GidTable& table, Links& links) {
    list_unknown(written, "objects",
                 "id name type class x y width height rotation gid visible opacity template properties "
                 "propertytypes ellipse capsule point polygon polyline text");
    overlay_labels(object.labels, labels(written, "object"), written);
    tiled_properties(written.find("properties"), links);
    overlay_shape(object, written);
    object.size = {written.number_or("width", object.size.x), written.number_or("height", object.size.y)};
    object.rotation = written.number_or("rotation", object.rotation);
    object.visible = written.flag_or("visible", object.visible);
    object.opacity = std::clamp(written.number_or("opacity", object.opacity), 0.0F, 1.0F);
    if (const Tree* gid = written.find("gid")) {
        const auto number =
            static_cast<std::uint32_t>(gid->number(0, std::numeric_limits<std::uint32_t>::max()));
        const std::optional<Found> found = find(table, number);
        if (!found) {
            gid->origin.fail(fmt::format("no tileset has the tile {} of this object", number));
        }
        object.tile = found->tile;
        object.flips = found->flips;
        object.pivot = found->tile != nullptr ? found->alignment : vec2{0};
    }
}

}  // namespace fulcrum::importing
