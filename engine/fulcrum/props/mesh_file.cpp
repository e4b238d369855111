#include <fulcrum/base/text.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh_section.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/mesh_file.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/rig/model_fields.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <utility>

namespace fulcrum::solid {
namespace {

constexpr float farthest_mesh_point = 10'000;

/// The shapes that have been made from one file.
struct MeshFileShapes {
    std::unique_ptr<std::mutex> mutex = std::make_unique<std::mutex>();
    mutable std::map<std::tuple<float, Space, Body>, std::vector<Shape>> made;
};

/// Of many points, those that stand out furthest in some direction: a hull of thousands would be slow.
std::vector<vec3> outermost(std::vector<vec3> points) {
    constexpr int directions = 256;
    if (points.size() <= directions) {
        return points;
    }
    constexpr float golden_angle = 2.399963F;
    std::vector<vec3> ways{x_axis, y_axis, z_axis, -x_axis, -y_axis, -z_axis};
    for (int index = 0; index < directions; ++index) {
        const float y = 1 - (2 * static_cast<float>(index) + 1) / directions;
        const float angle = golden_angle * static_cast<float>(index);
        ways.push_back(y_axis * y + vec3{std::cos(angle), 0, std::sin(angle)} * std::sqrt(1 - y * y));
    }
    std::vector<vec3> kept;
    kept.reserve(ways.size());
    for (const vec3 way : ways) {
        kept.push_back(std::ranges::max(points, {}, [way](vec3 point) { return glm::dot(point, way); }));
    }
    return kept;
}

std::vector<Shape> section_shapes(const std::vector<vec3>& points,
                                  const std::vector<Mesh::Corners>& triangles, Body body) {
    const float reach =
        std::abs(std::ranges::max(points, {}, [](vec3 point) { return std::abs(point.z); }).z);
    const float depth = std::max(2 * reach, 0.1F);
    std::vector<Shape> shapes;
    std::vector<vec3> corners;
    for (const std::vector<vec2>& piece : mesh_section(points, triangles)) {
        if (const HullPtr prism = Hull::prism(piece, depth)) {
            shapes.emplace_back(prism);
            corners.insert(corners.end(), prism->vertices().begin(), prism->vertices().end());
        }
    }
    return body == Body::loose && !shapes.empty() ? std::vector{hull_of(outermost(corners))} : shapes;
}

std::vector<Shape> shapes_from(const PosedSkin& posed, Space space, Body body) {
    std::vector<vec3> points = posed_points(posed);
    std::vector<Mesh::Corners> triangles;
    const std::vector<std::uint32_t>& indices = posed.skin->indices;
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        triangles.push_back({indices[first], indices[first + 1], indices[first + 2]});
    }
    if (space == Space::two_d) {
        return section_shapes(points, triangles, body);
    }
    if (body == Body::loose) {
        return {hull_of(outermost(std::move(points)))};
    }
    const auto mesh = std::make_shared<const Mesh>(std::move(points), std::move(triangles));
    return mesh->triangles().empty() ? std::vector<Shape>{} : std::vector<Shape>{mesh};
}

}  // namespace

Shape hull_of(std::vector<vec3> points) {
    HullPtr hull = Hull::around(points);
    if (!hull) {
        constexpr float half_thickness = 0.01F;
        for (const vec3 point : std::exchange(points, {})) {
            for (const vec3 axis : {x_axis, y_axis, z_axis}) {
                points.insert(points.end(), {point + axis * half_thickness, point - axis * half_thickness});
            }
        }
        hull = Hull::around(points);
    }
    return hull ? Shape{hull} : Shape{Ball{0.01F}};
}

std::vector<FieldSpec> mesh_file_rows() {
    std::vector<FieldSpec> made{{.name = "file",
                                 .type = FieldType::file,
                                 .options = {".glb", ".gltf"},
                                 .help = "A glTF model, in place of `points` and `triangles`."},
                                rows::number("scale", 1, {1e-4, 1000}, "Metres to one of the file's units.")};
    for (FieldSpec& row : made) {
        row.only_when = {"shape", {"mesh"}};
    }
    return made;
}

bool has_mesh_file(const Fields& fields) {
    return fields.text("shape") == "mesh" && !fields.text("file").empty();
}

std::vector<FieldFault> mesh_file_faults(const Fields& fields) {
    std::vector<FieldFault> faults = model_faults(fields, "file");
    if (!faults.empty() && faults.front().severity == Severity::error) {
        return faults;
    }
    const std::string name = backticked(fields.text("file"));
    const Aabb& box = model_of(fields, "file")->rest_bounds;
    if (glm::length(glm::max(-box.low, box.high)) * fields.number("scale") > farthest_mesh_point) {
        faults.push_back({"file", fmt::format("{} reaches over {} m from its origin; lower its `scale`", name,
                                              farthest_mesh_point)});
    } else if (mesh_file_shapes(fields, Body::driven).empty()) {
        const char* cause = fields.space() == Space::two_d ? "the plane z = 0 cuts nothing solid from"
                                                           : "there is no triangle with any area in";
        faults.push_back({"file", fmt::format("{} {}", cause, name)});
    }
    return faults;
}

std::vector<Shape> mesh_file_shapes(const Fields& fields, Body body) {
    const auto shapes = fields.assets().load<MeshFileShapes>(
        fields.text("file"), [](const std::filesystem::path&) { return MeshFileShapes{}; });
    const std::lock_guard lock(*shapes->mutex);
    const std::tuple key{fields.number("scale"), fields.space(), body};
    if (!shapes->made.contains(key)) {
        // Dragging `scale` in the editor passes through many values.
        constexpr std::size_t most_kept = 64;
        if (shapes->made.size() >= most_kept) {
            shapes->made.clear();
        }
        shapes->made[key] = shapes_from(mesh_file_skin(fields), fields.space(), body);
    }
    return shapes->made.at(key);
}

PosedSkin mesh_file_skin(const Fields& fields) {
    const Rig rig = Rig::as_made(model_of(fields, "file"), fields.number("scale"));
    return rig.posed_skin(rig.to_model(rig.skeleton().rest_pose()), {},
                          fields.color("color").value_or(palette::hero));
}

}  // namespace fulcrum::solid
