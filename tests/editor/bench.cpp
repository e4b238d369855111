#include "bench.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <stdexcept>

namespace fulcrum::test {
namespace {

using List = Value::List;

FieldSpec size_spec(List fallback) {
    return {
        .name = "size", .type = FieldType::vector, .fallback = std::move(fallback), .min = 0.01, .max = 100};
}

Figure one_box(vec3 size, vec3 centre) {
    Figure figure;
    figure.base.solids.push_back({Box{size}, {centre}});
    return figure;
}

Kind slab_kind(int* figures_built) {
    FieldSpec size = size_spec({1, 1, 1});
    size.only_when = {"form", {"box"}};
    const FieldSpec form{
        .name = "form", .type = FieldType::choice, .fallback = "box", .options = {"box", "dot"}};
    const FieldSpec trim{.name = "trim", .type = FieldType::flag, .fallback = false, .group = "Look"};
    const FieldSpec layer{.name = "layer", .type = FieldType::layer, .fallback = "ground"};
    const auto figure = [figures_built](const Fields& fields) {
        if (figures_built != nullptr) {
            ++*figures_built;
        }
        const vec3 extent = fields.text("form") == "box" ? fields.vector("size") : vec3{0.2F};
        Figure slab = one_box(extent, vec3{0});
        if (fields.flag("trim")) {
            slab.base.solids.push_back({Ball{0.3F}, {y_axis * extent.y}});
        }
        return slab;
    };
    return {{.name = "slab", .fields = {form, size, trim, layer}}, figure};
}

Kind lamp_kind() {
    return {{.name = "lamp",
             .fields = {{.name = "lit", .type = FieldType::input, .fallback = false},
                        {.name = "watts", .fallback = 40, .min = 1, .max = 500},
                        {.name = "aim", .type = FieldType::entity},
                        {.name = "spares", .type = FieldType::entities, .fallback = List{}},
                        {.name = "caption", .type = FieldType::text, .fallback = ""}},
             .presets = {{"flood", {{"watts", 300}}}}},
            [](const Fields&) { return one_box(vec3{0.4F}, vec3{0}); }};
}

}  // namespace

Kinds toy_kinds(int* figures_built) {
    const auto zone = [](const Fields& fields) {
        Figure figure;
        figure.guides = one_box(fields.vector("size"), vec3{0}).base;
        return figure;
    };
    const auto leaf = [](const Fields& fields) {
        const vec3 size = fields.vector("size");
        return Figure{.moving = one_box(size, x_axis * size.x / 2.0F).base,
                      .start = {.rotation = glm::angleAxis(radians(fields.number("ajar")), z_axis)}};
    };
    const std::vector<Kind> toys{
        slab_kind(figures_built),
        lamp_kind(),
        {{.name = "leaf", .fields = {size_spec({1, 2, 0.1}), {.name = "ajar", .fallback = 0}}}, leaf},
        {{.name = "zone", .fields = {size_spec({4, 4, 4})}}, zone},
        {{.name = "toy:pawn"},
         [](const Fields&) {
             return one_box({0.5F, 2, 0.5F}, y_axis * 0.995F);
         }},
        {{.name = "button", .outputs = {{"down", OutputType::flag}, {"who", OutputType::entity}}},
         [](const Fields&) { return one_box(vec3{0.4F}, vec3{0}); }},
    };
    Kinds kinds;
    for (const Kind& toy : toys) {
        kinds.add(toy);
    }
    return kinds;
}

Level toy_level(const Kinds& kinds, Space space, const std::string& entities) {
    const std::string head = space == Space::two_d ? "fulcrum: 1\nspace: 2d\n" : "fulcrum: 1\nspace: 3d\n";
    return parse_level(head + "entities:" + (entities.empty() ? " {}" : entities) + "\n", "toy.yaml", kinds)
        .level;
}

std::string field_of(const Level& level, std::string_view entity, std::string_view field) {
    const Entity* found = level.find(entity);
    if (found == nullptr) {
        return "no such entity";
    }
    const Value* value = found->find(field);
    return value != nullptr ? to_yaml(*value) : "unset";
}

Bench::Bench(Space space, const std::string& entities) : kinds(toy_kinds(&figures_built)), workspace(kinds) {
    workspace.start_new(space);
    workspace.document.reset(toy_level(kinds, space, entities));
}

Bench::Bench(Kinds own_kinds, Space space, const std::string& entities)
    : kinds(std::move(own_kinds)), workspace(kinds) {
    workspace.start_new(space);
    workspace.document.reset(toy_level(kinds, space, entities));
}

std::string Bench::field(std::string_view entity, std::string_view field) const {
    return field_of(workspace.document.level(), entity, field);
}

editor::Pointer Bench::over(vec3 point, bool adding) const {
    const vec2 pixel = workspace.camera.pixel_of(point).value_or(vec2{0});
    return {pixel, workspace.camera.ray_through(pixel), {.shift = adding}};
}

void Bench::click(editor::Tool& tool, vec3 point, bool adding) {
    tool.move(workspace, over(point, adding));
    tool.press(workspace, over(point, adding));
    tool.release(workspace);
}

void Bench::drag(editor::Tool& tool, vec3 from, vec3 to) {
    tool.press(workspace, over(from));
    for (const float part : {0.3F, 0.6F, 1.0F}) {
        tool.move(workspace, over(glm::mix(from, to, part)));
    }
}

void Bench::pull(editor::Tool& tool, vec3 from, vec3 to, Modifiers keys) {
    const auto at = [&](float part) {
        editor::Pointer pointer = over(glm::mix(from, to, part));
        pointer.keys = keys;
        return pointer;
    };
    tool.press(workspace, at(0));
    for (const float part : {0.3F, 0.6F, 1.0F}) {
        tool.move(workspace, at(part));
    }
    tool.release(workspace);
}

vec3 Bench::knob(const editor::GizmoTool& tool, const std::string& name) const {
    for (const editor::Knob& each : tool.knobs(workspace)) {
        if (each.name == name) {
            return each.grip();
        }
    }
    throw std::runtime_error("there is no knob called " + name);
}

void Bench::pull_knob(editor::GizmoTool& tool, const std::string& name, vec3 offset, Modifiers keys) {
    const vec3 from = knob(tool, name);
    pull(tool, from, from + offset, keys);
}

}  // namespace fulcrum::test
