#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/mesh_file.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/solid_fields.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::solid {
namespace {

struct Look {
    const char* name;
    Pattern pattern;
    Color color;
};

constexpr std::array<Look, 9> looks{{{"terrain", Pattern::terrain, palette::earth},
                                     {"tiles", Pattern::tiles, palette::sandstone},
                                     {"planks", Pattern::planks, palette::wood},
                                     {"metal", Pattern::metal, palette::steel},
                                     {"stripes", Pattern::stripes, palette::gold},
                                     {"ice", Pattern::ice, palette::ice},
                                     {"belt", Pattern::belt, palette::iron},
                                     {"plain", Pattern::plain, palette::paper},
                                     {"glow", Pattern::glow, palette::paper}}};

std::vector<vec2> flattened(const std::vector<vec3>& points) {
    return {points.begin(), points.end()};
}

/// In 2D a mesh is its triangles, filled.
std::vector<Shape> filled_triangles(const Fields& fields) {
    const std::vector<vec2> points = flattened(fields.points("points"));
    const float depth = fields.vector("size").z;
    std::vector<Shape> shapes;
    for (const auto& [a, b, c] : fields.triangles("triangles")) {
        const std::array<vec2, 3> corners{points[a], points[b], points[c]};
        if (!polygon_fault(corners)) {
            std::ranges::move(polygon_shapes(corners, depth), std::back_inserter(shapes));
        }
    }
    return shapes;
}

std::vector<Shape> shapes_of(const Fields& fields, Body body) {
    const bool flat = fields.space() == Space::two_d;
    const vec3 size = fields.vector("size");
    const float width = flat ? size.x : std::min(size.x, size.z);
    const std::string shape = fields.text("shape");
    if (shape == "box") {
        return {Box{size}};
    }
    if (shape == "ball") {
        return {Ball{std::min(width, size.y) / 2}};
    }
    if (shape == "cylinder") {
        return {Cylinder{width / 2, size.y}};
    }
    if (shape == "capsule") {
        return {Capsule{std::min(width, size.y) / 2, size.y}};
    }
    if (shape == "wedge") {
        return {wedge_shape(size)};
    }
    if (shape == "polygon") {
        return polygon_shapes(flattened(fields.points("points")), size.z);
    }
    if (has_mesh_file(fields)) {
        return mesh_file_shapes(fields, body);
    }
    if (flat) {
        return filled_triangles(fields);
    }
    if (body == Body::loose) {
        return {hull_of(fields.points("points"))};
    }
    return {std::make_shared<const Mesh>(fields.points("points"), fields.triangles("triangles"))};
}

std::vector<FieldFault> polygon_faults(const Fields& fields) {
    const std::vector<vec3> points = fields.points("points");
    if (std::ranges::any_of(points, [](vec3 point) { return point.z != 0; })) {
        return {{"points", "a polygon's points are [x, y]; its depth is the third number of `size`"}};
    }
    if (const auto fault = polygon_fault(flattened(points))) {
        return {{"points", "the points are not a polygon: " + *fault}};
    }
    return {};
}

std::vector<FieldFault> mesh_faults(const Fields& fields) {
    const std::vector<vec3> points = fields.points("points");
    const auto triangles = fields.triangles("triangles");
    for (std::size_t index = 0; index < triangles.size(); ++index) {
        if (const std::uint32_t last = std::ranges::max(triangles[index]); last >= points.size()) {
            return {
                {"triangles", fmt::format("triangle {} uses point {}, but the {} points are counted from 0",
                                          index, last, points.size())}};
        }
    }
    const bool has_area = fields.space() == Space::two_d ? !filled_triangles(fields).empty()
                                                         : !Mesh{points, triangles}.triangles().empty();
    if (!has_area) {
        return {{"triangles", "none of the triangles has any area"}};
    }
    return {};
}

std::vector<FieldFault> shape_faults(const Fields& fields) {
    const std::string shape = fields.text("shape");
    if (shape == "polygon") {
        return polygon_faults(fields);
    }
    if (has_mesh_file(fields)) {
        return mesh_file_faults(fields);
    }
    return shape == "mesh" ? mesh_faults(fields) : std::vector<FieldFault>{};
}

Surface surface_of(const Fields& fields) {
    Surface surface{.friction = fields.number("friction")};
    if (fields.table().find_field("one_way") != nullptr) {
        surface.one_way = fields.flag("one_way");
        surface.conveyor = x_axis * fields.number("conveyor");
    }
    return surface;
}

Pattern telling_pattern(const Surface& surface, Pattern usual) {
    constexpr float slippery = 0.15F;
    if (surface.conveyor != vec3{0}) {
        return Pattern::belt;
    }
    if (surface.friction < slippery) {
        return Pattern::ice;
    }
    return surface.one_way ? Pattern::planks : usual;
}

}  // namespace

void add_shape_fields(KindTable& table, Value::List size) {
    using List = Value::List;
    constexpr double max_index = 1e7;
    FieldSpec extent = rows::size(std::move(size), "The full extent. Of a polygon, only the depth is used.");
    extent.only_when = {.field = "shape",
                        .values = {"box", "ball", "cylinder", "capsule", "wedge", "mesh"},
                        .in_2d_only = true};
    rows::add(table, "Shape",
              {std::move(extent),
               rows::choice("shape", {"box", "ball", "cylinder", "capsule", "wedge", "polygon", "mesh"},
                            "A cylinder and a capsule stand along y, and a wedge rises toward +x."),
               {.name = "points",
                .type = FieldType::outline,
                .fallback = List{List{-1, -0.5}, List{1, -0.5}, List{1, 0}, List{0, 0.5}, List{-1, 0}},
                .unit = "m",
                .only_when = {{"shape", {"polygon", "mesh"}}},
                .help = "A polygon's outline, which may be concave, or a mesh's corners."},
               {.name = "triangles",
                .type = FieldType::triangles,
                .fallback = List{List{0, 1, 2}, List{0, 2, 4}, List{2, 3, 4}},
                .min = 0,
                .max = max_index,
                .only_when = {{"shape", {"mesh"}}},
                .help = "Three of the points each, counted from 0."}});
    rows::add(table, "Shape", mesh_file_rows());
    table.check = shape_faults;
}

void add_surface_fields(KindTable& table, Body body) {
    rows::add(table, "Surface",
              {rows::number("friction", 0.5, {0, 10}, "Below 0.4 feet begin to slip; 0.03 is ice.")});
    if (body == Body::driven) {
        rows::add(
            table, "Surface",
            {rows::flag("one_way", false, "Stops only what comes down onto it."),
             rows::number("conveyor", 0, {-50, 50, "m/s"}, "How fast its surface slides along its own x.")});
    }
}

void add_look_fields(KindTable& table) {
    std::vector<std::string> names{"auto"};
    for (const Look& look : looks) {
        names.emplace_back(look.name);
    }
    rows::add(table, "Look",
              {rows::choice("material", std::move(names), "With auto, it looks like what it does."),
               rows::color()});
}

std::vector<Part> parts(const Fields& fields, Body body) {
    const Surface surface = surface_of(fields);
    std::vector<Part> made;
    for (Shape& shape : shapes_of(fields, body)) {
        made.push_back({.shape = std::move(shape), .surface = surface});
    }
    return made;
}

Material material(const Fields& fields, const Surface& surface, Pattern usual) {
    const std::string name = fields.text("material");
    const Pattern automatic = telling_pattern(surface, usual);
    const Look& look = *std::ranges::find_if(looks, [&](const Look& each) {
        return name == "auto" ? each.pattern == automatic : each.name == name;
    });
    return {fields.color("color").value_or(look.color), look.pattern, surface.conveyor.x};
}

DrawList drawing(const Fields& fields, Body body, Pattern usual) {
    const Material paint = material(fields, surface_of(fields), usual);
    DrawList list;
    if (has_mesh_file(fields) && fields.text("material") == "auto") {
        list.skins.push_back(mesh_file_skin(fields));
        return list;
    }
    for (Shape& shape : shapes_of(fields, body)) {
        list.solids.push_back({std::move(shape), {}, paint});
    }
    return list;
}

}  // namespace fulcrum::solid
