#include <fulcrum/import/map_props.hpp>
#include <fulcrum/level/fields.hpp>

#include <algorithm>

namespace fulcrum::importing {
namespace {

/// In the object's frame.
Rectangle extent_of(const PropPlan& plan) {
    Outline points;
    for (const Outline& outline : plan.outlines) {
        points.insert(points.end(), outline.begin(), outline.end());
    }
    return points.empty() ? Rectangle{} : bounds_of(points);
}

Value::Map character_fields(const PropPlan& plan, Scale scale) {
    const Rectangle box = bounds_of(in_map(plan.object, extent_of(plan).outline()));
    const vec2 size = scale.size(box.size());
    Rectangle beat{box.centre(), box.centre()};
    for (const vec2 point : plan.object.route) {
        beat = {glm::min(beat.low, point), glm::max(beat.high, point)};
    }
    // A long rectangle with no picture is the stretch that a walker patrols.
    if (plan.object.tile == nullptr && size.x > 2 * size.y) {
        beat = {glm::min(beat.low, box.low), glm::max(beat.high, box.high)};
    }
    // Our walkers go as far to each side of where they start.
    const bool patrols = plan.kind == "walker" && beat.size().x > 0;
    Value::Map fields{{"at", rounded(scale.place({(patrols ? beat : box).centre().x, box.high.y}))}};
    if (size.y > 0) {
        // A player who is as tall as a gap must fit through it.
        append(fields, body_fields(plan.kind, size.y * 0.95F, size.x * 0.9F));
    } else if (plan.kind == "player") {
        append(fields, plan.usual_body);
    }
    if (patrols) {
        fields.emplace_back("range", rounded(scale.length(beat.size().x / 2), 2));
    }
    return fields;
}

Value::Map sign_fields(const MapObject& object, Scale scale) {
    return {{"text", object.text},
            {"text_height", rounded(std::clamp(scale.length(object.text_height), 0.02F, 20.0F))},
            {"color", color_text(object.text_color)}};
}

Value::Map placed_fields(const PropPlan& plan, const KindTable& table, Scale scale) {
    const MapObject& object = plan.object;
    if (table.find_field("points") != nullptr && plan.outlines.size() == 1) {
        return shape_fields(in_map(object, plan.outlines.front()), scale);
    }
    const Rectangle box = extent_of(plan);
    vec2 at = scale.place(to_map(object, box.centre()));
    Value::Map fields{{"at", {}}};
    if (object.rotation != 0) {
        fields.emplace_back("rotation", rounded(std::remainder(-object.rotation, 360.0), 3));
    }
    const FieldSpec* size = table.find_field("size");
    if (size != nullptr && size->type == FieldType::vector) {
        if (!plan.outlines.empty()) {
            fields.emplace_back("size", rounded(scale.size(box.size())));
        } else if (plan.kind != "coin") {
            at.y += to_vector(size->fallback_2d.value_or(size->fallback)).y / 2;  // It stands on its point.
        }
    }
    fields.front().second = rounded(at);
    return fields;
}

}  // namespace

LayerArt::Wearer add_prop(Draft& draft, const PropPlan& plan, Scale scale) {
    const KindTable& table = *draft.job.kinds.find(plan.kind);
    const bool is_character = plan.kind == "player" || plan.kind == "walker";
    Value::Map fields = is_character ? character_fields(plan, scale) : placed_fields(plan, table, scale);
    const vec2 at{to_vector(fields.front().second)};
    if (plan.kind == "sign" && plan.object.shape == MapObject::Shape::text) {
        append(fields, sign_fields(plan.object, scale));
        draft.job.report.left_out.add("the font and the layout of text");
    }
    if (!plan.object.points.empty() && table.find_field("points") == nullptr) {
        draft.job.report.left_out.add("the outline of a " + plan.kind + ", which is the box around it");
    }
    if (plan.kind == "platform" && !plan.object.route.empty()) {
        Value::List path{rounded(vec2{0})};
        for (const vec2 point : plan.object.route) {
            if (const Value offset = rounded(scale.place(point) - at); offset != path.back()) {
                path.push_back(offset);
            }
        }
        fields.emplace_back("path", std::move(path));
    }
    append(fields, plan.fields);
    const std::string name = draft.add(plan.name, plan.kind, fields);
    const Entity& made = draft.entities.back();
    if (plan.kind == "platform" && made.find("path") == nullptr) {
        draft.job.report.guessed.add(
            "platform: it has no route in the map, and stands still until it has a `path`");
    }
    const Value* rotation = made.find("rotation");
    const double* angle = rotation != nullptr ? rotation->get_if<double>() : nullptr;
    // A walker starts in the middle of its beat, and its picture goes with it.
    const vec2 drawn_at =
        is_character ? vec2{scale.place(to_map(plan.object, extent_of(plan).centre())).x, at.y} : at;
    return {name, drawn_at, angle != nullptr ? static_cast<float>(*angle) : 0};
}

}  // namespace fulcrum::importing
