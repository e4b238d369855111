#include <editor/core/appearance.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/stage.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>
#include <fulcrum/look/sprite.hpp>
#include <fulcrum/sim/costume.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float marker_size = 0.6F;
constexpr Color marker_color = Color::hex(0xe5484d);
constexpr float handle_radius = 0.15F;
constexpr Color handle_color = Color::hex(0xffffff, 0.5F);

DrawList marker_for(const Entity& entity) {
    DrawList marker;
    marker.solids.push_back({Box{vec3{marker_size}}, {}, {marker_color, Pattern::stripes}});
    marker.labels.push_back({entity.name, y_axis * marker_size, marker_size * 0.6F, Color::hex(0xffffff)});
    return marker;
}

/// An unseen box of about the label's size, to click on.
Solid box_round(const Label& label) {
    constexpr float letter_width = 0.5F;  // Of a line's height.
    vec2 letters{0, 1};
    float in_line = 0;
    for (const char byte : label.text) {
        const bool continues_letter = (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
        if (byte == '\n') {
            in_line = 0;
            ++letters.y;
        } else if (!continues_letter) {
            letters.x = std::max(letters.x, ++in_line);
        }
    }
    const vec3 size = vec3{letters.x * letter_width + 1, letters.y + 0.4F, 1} * label.height;
    return {Box{size}, {label.at}, {handle_color.faded(0), Pattern::glow}};
}

void grow_to_hold(std::optional<Aabb>& all, const Aabb& box) {
    all = all ? merged(*all, box) : box;
}

/// Nothing if the list has no solid, skin or sprite.
std::optional<Aabb> bounds_of(const DrawList& list) {
    std::optional<Aabb> all;
    for (const Solid& solid : list.solids) {
        grow_to_hold(all, bounds(solid.shape, solid.pose));
    }
    for (const PosedSkin& skin : list.skins) {
        grow_to_hold(all, bounds(skin));
    }
    for (const PosedSprites& posed : list.sprites) {
        grow_to_hold(all, bounds(posed));
    }
    return all;
}

Aabb with_marks(Aabb box, const DrawList& list) {
    for (const Line& line : list.lines) {
        box = merged(box, {glm::min(line.from, line.to), glm::max(line.from, line.to)});
    }
    for (const Label& label : list.labels) {
        const Solid round = box_round(label);
        box = merged(box, bounds(round.shape, round.pose));
    }
    for (const Light& light : list.lights) {
        box = merged(box, {light.at - light.range, light.at + light.range});
    }
    // The sky is seen from everywhere, and so is a picture that has no end.
    const auto is_endless = [](const PosedSprites& posed) { return glm::any(posed.batch->style.endless); };
    const bool is_everywhere = list.sky || std::ranges::any_of(list.sprites, is_endless);
    return is_everywhere ? Aabb{vec3{-4 * max_coordinate}, vec3{4 * max_coordinate}} : box;
}

std::optional<Color> tone_of(const DrawList& body) {
    constexpr Color skin_tone = Color::hex(0xb8b0c0);
    std::optional<Color> tone = body.skins.empty() ? std::nullopt : std::optional(skin_tone);
    float largest = 0;
    for (const Solid& solid : body.solids) {
        const vec3 size = bounds(solid.shape, solid.pose).size();
        if (const float surface = size.x * size.y + size.y * size.z + size.z * size.x; surface > largest) {
            largest = surface;
            tone = solid.material.color;
        }
    }
    return tone;
}

/// A figure may have trim that reaches beyond its size, and a door is not centred on its `at`. So the solid
/// of that very size is looked for, and only if there is none is the size taken to be centred.
Aabb sized_extent(const Appearance& look, vec3 size) {
    constexpr float tolerance = 1e-3F;
    for (const Solid& solid : look.body().solids) {
        const Aabb box = bounds(solid.shape, solid.pose);
        const vec3 unturned = bounds(solid.shape, {}).size();
        if (glm::distance(box.size(), size) < tolerance || glm::distance(unturned, size) < tolerance) {
            return box;
        }
    }
    return {size * -0.5F, size * 0.5F};
}

/// Whether `size` describes the entity as it is now: a polygon's says nothing.
bool size_applies(const Fields& fields, const FieldSpec& size) {
    const auto outlines_it = [&](const FieldSpec& spec) {
        return spec.type == FieldType::outline && spec.only_when && fields.matters(spec.name);
    };
    return fields.matters(size.name) && std::ranges::none_of(fields.table().fields, outlines_it);
}

/// So that a picture is where its handles are.
void remove_parallax(DrawList& list) {
    for (PosedSprites& posed : list.sprites) {
        if (posed.batch->style.parallax != vec2{1}) {
            SpriteBatch still = *posed.batch;
            still.style.parallax = vec2{1};
            posed.batch = std::make_shared<const SpriteBatch>(std::move(still));
        }
    }
}

void note_how_it_is_drawn(Appearance& look, const Fields& fields) {
    look.is_character = fields.table().category == character_category;
    look.is_costume = fields.table().find_field("replace_parent") != nullptr && fields.flag("replace_parent");
    look.is_faint = !is_drawn_in_play(fields);
    // A character stays upright: its rotation is only the way that it faces.
    if (look.is_character && fields.space() == Space::two_d) {
        look.seat = {vec3{0}, glm::conjugate(fields.rotation("rotation"))};
    }
}

/// Gives it its drawing, and all that is measured from that.
void draw_appearance(Appearance& look, const Kinds& kinds, Setting setting) {
    const Entity& entity = *look.entity;
    const Space space = setting.space;
    const auto drawing = std::make_shared<Drawing>();
    look.drawing = drawing;
    if (look.is_marker) {
        drawing->body = marker_for(entity);
    } else {
        Figure figure = kinds.figure(entity, setting);
        drawing->body = std::move(figure.base);
        drawing->body.append(figure.moving, figure.start);
        drawing->guides = std::move(figure.guides);
        remove_parallax(drawing->body);
        // In 2D a turn out of the plane is only for show, as when a character faces the viewer.
        const quat turn = figure.start.rotation;
        if (space == Space::three_d || (turn.x == 0 && turn.y == 0)) {
            look.seat = figure.start;
        }
    }
    const std::optional<Aabb> body = bounds_of(drawing->body);
    if (!body && !drawing->body.labels.empty()) {
        drawing->guides.solids.push_back(box_round(drawing->body.labels.front()));
    }
    if (!body && !bounds_of(drawing->guides)) {
        drawing->guides.solids.push_back({Ball{handle_radius}, {}, {handle_color, Pattern::glow}});
    }

    const std::optional<Aabb> guides = bounds_of(drawing->guides);
    look.extent = body.value_or(guides.value_or(Aabb{}));
    look.bounds = merged(look.extent, guides.value_or(look.extent));
    look.drawn_bounds = with_marks(with_marks(look.bounds, drawing->body), drawing->guides);
    look.tone = tone_of(drawing->body);
    if (!look.is_marker) {
        const Fields fields(entity, *kinds.find(entity.kind), setting);
        note_how_it_is_drawn(look, fields);
        const FieldSpec* size = size_field(fields.table());
        if (size != nullptr && size_applies(fields, *size)) {
            look.extent = sized_extent(look, fields.vector(size->name));
        }
    }
    look.own_bounds = look.bounds;
    for (DrawList* list : {&drawing->body, &drawing->guides}) {
        list->solids.shrink_to_fit();
        list->lines.shrink_to_fit();
    }
}

}  // namespace

Appearance own_appearance(std::shared_ptr<const Entity> entity, const Kinds& kinds, Setting setting,
                          const Appearance* alike) {
    const bool is_marker = has_errors(validate(*entity, kinds, setting));
    Appearance look = alike != nullptr && !is_marker ? *alike : Appearance{};
    look.is_marker = is_marker;
    look.is_holder = is_instance(*entity) || entity->kind == group_kind;
    look.editing = own_editing_state(*entity);
    look.parent = parent_of(*entity);
    look.local_pose = local_pose(*entity, setting.space);
    look.references = references(*entity, kinds);
    look.entity = std::move(entity);
    if (!look.drawing) {
        draw_appearance(look, kinds, setting);
    }
    return look;
}

Appearance appearance_of(std::shared_ptr<const Entity> entity, const Kinds& kinds, Setting setting) {
    if (!is_instance(*entity)) {
        return own_appearance(std::move(entity), kinds, setting);
    }
    Entity named = *entity;
    named.name = prefab_kind;
    // The stage is gone before the setting is, so its assets need no owner.
    const std::shared_ptr<const Assets> borrowed(std::shared_ptr<void>(), setting.assets);
    Stage stage(kinds);
    stage.update({.space = setting.space,
                  .entities = {std::make_shared<const Entity>(std::move(named))},
                  .assets = borrowed});

    const StageItem& instance = stage.items().front();
    Appearance look = *instance.look;
    const auto drawing = std::make_shared<Drawing>(*look.drawing);
    look.drawing = drawing;
    for (std::size_t row = 1; row < stage.items().size(); ++row) {
        const StageItem& member = stage.items()[row];
        drawing->body.append(member.look->body(), inverse(instance.pose) * member.pose);
        drawing->guides.append(member.look->guides(), inverse(instance.pose) * member.pose);
    }
    look.parent = parent_of(*entity);
    look.entity = std::move(entity);
    return look;
}

void fade(DrawList& list, float alpha) {
    for (Solid& solid : list.solids) {
        solid.material.color.a *= alpha;
    }
    for (PosedSkin& skin : list.skins) {
        skin.tint.a *= alpha;
    }
    for (PosedSprites& posed : list.sprites) {
        posed.tint.a *= alpha;
    }
}

const FieldSpec* size_field(const KindTable& table) {
    const FieldSpec* size = table.find_field("size");
    return size != nullptr && size->type == FieldType::vector ? size : nullptr;
}

}  // namespace fulcrum::editor
