#include <fulcrum/view/lighting_shaders.hpp>
#include <fulcrum/view/solid_painter.hpp>
#include <fulcrum/view/solid_shaders.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <limits>

namespace fulcrum {

namespace {

constexpr GLuint first_instance_attribute = 5;
constexpr Color outline_color = Color::hex(0xfff4c9);
/// With more batches than this, what is only blended for the sake of its soft edge is no longer sorted by
/// depth.
constexpr std::size_t most_blended_batches = 64;
/// In 3D, how large in the picture scenery must be to be drawn, and any solid to cast a shadow or to get a
/// pass for its depth.
constexpr float least_pixels_seen = 5;
constexpr float least_pixels_casting = 24;
constexpr float least_pixels_occluding = 300;

/// How many solids, from the first on, are hulls that make up one thing.
std::size_t count_pieces(std::span<const Solid> solids) {
    const Solid& first = solids.front();
    const auto is_piece = [&first](const Solid& solid) {
        return std::holds_alternative<HullPtr>(solid.shape) && solid.joins.sides == 0 &&
               solid.pose == first.pose && solid.material.color == first.material.color &&
               solid.material.pattern == first.material.pattern;
    };
    return std::max<std::size_t>(std::ranges::find_if_not(solids, is_piece) - solids.begin(), 1);
}

/// How far a belt's pattern has moved, within one metre. It is never zero, so that its sign can tell the way.
float belt_travel(float speed, double time) {
    return std::copysign(1 + static_cast<float>(std::fmod(std::abs(speed) * time, 1)), speed);
}

}  // namespace

void SolidPainter::prepare(const DrawList& list, const Scene& scene, const PixelRect& rect, Quality quality) {
    rect_ = rect;
    lighting_ = {list, scene, rect.aspect(), quality, shadow_map_};
    defines_ = lighting_.defines();
    skins_.prepare(list.skins, lighting_, scene.camera.metres_per_pixel(vec3{0}, rect));

    meshes_.forget_dead_shapes();
    opaque_.clear();
    blended_.clear();
    occluders_.clear();
    casters_.clear();
    outlines_.clear();
    counts_ = {};
    const Frustum seen{lighting_.to_clip};
    const Frustum sunlit{lighting_.to_shadow};
    std::span<const Solid> solids = list.solids;
    while (!solids.empty()) {
        const std::size_t count = count_pieces(solids);
        add(solids.first(count), seen, sunlit);
        solids = solids.subspan(count);
    }
    meshes_.bind_pool();

    std::ranges::stable_sort(opaque_, {}, [](const Item& item) {
        // Ground is the dearest to shade and is mostly behind things, so it comes last.
        const bool is_ground = item.pattern == Pattern::terrain || item.pattern == Pattern::water;
        return std::tuple{is_ground, item.pattern, item.mesh->order, item.depth};
    });
    std::ranges::stable_sort(outlines_, {}, [](const Item& item) { return item.mesh->order; });
    sort_blended();
    if (scene.space == Space::three_d) {
        draw_shadows();
    }
}

void SolidPainter::sort_blended() {
    const auto order = [](const Item& item) {
        return std::tuple{-item.depth, item.pattern != Pattern::terrain, item.pattern, item.mesh->order};
    };
    std::ranges::stable_sort(blended_, {}, order);

    std::size_t batches = 0;
    for (std::size_t index = 1; index < blended_.size(); ++index) {
        const Item& before = blended_[index - 1];
        batches += before.mesh != blended_[index].mesh || before.pattern != blended_[index].pattern ? 1 : 0;
    }
    if (batches > most_blended_batches) {
        for (Item& item : blended_) {
            item.depth = item.instance.color.a < 1 ? item.depth : std::numeric_limits<float>::max();
        }
        std::ranges::stable_sort(blended_, {}, order);
    }
}

void SolidPainter::enlist(std::vector<Item>& items, Item item, std::span<const std::uint32_t> chunks) {
    if (!item.mesh->pooled) {
        items.push_back(item);
    }
    for (const std::uint32_t chunk : chunks) {
        item.instance.chunk = static_cast<float>(chunk);
        items.push_back(item);
    }
}

/// An outline is the far side of the same solid, grown a little.
void SolidPainter::add_outline(Item item, const Solid& solid, std::span<const std::uint32_t> chunks) {
    constexpr float pixels_wide = 2;
    constexpr float widest = 0.04F;
    const float pixel = lighting_.scene.camera.metres_per_pixel(solid.pose.position, rect_);
    if (pixel > widest) {
        return;
    }
    const float growth = 2 * std::min(pixels_wide * pixel, widest);
    const bool unit_mesh =
        !std::holds_alternative<HullPtr>(solid.shape) && !std::holds_alternative<MeshPtr>(solid.shape);
    item.instance.scale +=
        unit_mesh ? vec3{growth} : growth / glm::max(bounds(solid.shape, {}).size(), growth);
    // Set back, it does not show where one such solid meets another.
    item.instance.place +=
        lighting_.side_on() ? -z_axis * growth : direction_or(item.instance.place, z_axis) * growth;
    item.instance.color = outline_color;
    item.pattern = Pattern::glow;
    enlist(outlines_, item, chunks);
}

void SolidPainter::add(std::span<const Solid> solids, const Frustum& seen, const Frustum& sunlit) {
    const auto& [shape, pose, material, joins] = solids.front();
    const Camera& camera = lighting_.scene.camera;
    Aabb box = bounds(shape, pose);
    for (const Solid& piece : solids.subspan(1)) {
        box = merged(box, bounds(piece.shape, pose));
    }
    box = box.moved(-camera.pose.position);

    const bool side_on = lighting_.side_on();
    // In 2D outlines are blended, but level ground has none that needs it, and hides much of the backdrop.
    const bool level_ground = material.pattern == Pattern::terrain && std::holds_alternative<Box>(shape) &&
                              pose.rotation == no_rotation;
    const bool blended = material.color.a < 1 || (side_on && !level_ground);
    // By distance and not by depth, so that it is the same however the camera turns.
    const float distance = glm::length(glm::clamp(vec3{0}, box.low, box.high));
    const float pixel =
        side_on ? 0 : camera.metres_per_pixel(camera.pose.position + camera.forward() * distance, rect_);
    const float breadth = glm::length(box.size());
    const bool is_scenery = material.pattern == Pattern::plain && std::holds_alternative<HullPtr>(shape);
    const bool visible = (!is_scenery || breadth > least_pixels_seen * pixel) && seen.may_see(box);
    const bool shines = material.pattern == Pattern::glow || material.pattern == Pattern::lava;
    const bool casts = !side_on && !blended && !shines && material.pattern != Pattern::water &&
                       breadth > least_pixels_casting * pixel && sunlit.may_see(box);
    if (!visible && !casts) {
        return;
    }

    const FittedMesh fitted = meshes_.fit(solids, pixel);
    const quat& turn = pose.rotation;
    const Item item{.mesh = fitted.mesh,
                    .pattern = material.pattern,
                    .depth = lighting_.depth_of(box),
                    .instance = {.place = pose.position - camera.pose.position,
                                 .travel = belt_travel(material.scroll, lighting_.scene.time),
                                 .rotation = {turn.x, turn.y, turn.z, turn.w},
                                 .scale = fitted.scale,
                                 .middle = fitted.middle,
                                 .color = material.color,
                                 .origin = joins.origin,
                                 .joins = static_cast<float>(joins.sides)}};
    if (visible) {
        ++counts_.solids;
        enlist(blended ? blended_ : opaque_, item, fitted.chunks);
    }
    // Water is drawn last, and scenery is mostly behind everything else.
    const bool hides_little = material.pattern == Pattern::water || is_scenery;
    if (visible && !blended && !side_on && !hides_little && breadth > least_pixels_occluding * pixel) {
        enlist(occluders_, item, fitted.chunks);
    }
    if (visible && material.outlined && material.color.a == 1) {
        add_outline(item, solids.front(), fitted.chunks);
    }
    if (casts) {
        enlist(casters_, item, fitted.chunks);
    }
}

void SolidPainter::draw_shadows() {
    const int size = lighting_.shadow_map_size;
    gl::target({shadow_framebuffer_, size, {.size = ivec2{size}}});
    if (size != shadow_map_size_) {
        shadow_map_size_ = size;
        gl::allocate_texture(shadow_map_, ivec2{size}, GL_DEPTH_COMPONENT16, GL_DEPTH_COMPONENT);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, shadow_map_, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glBindTexture(GL_TEXTURE_2D, 0);
    glClear(GL_DEPTH_BUFFER_BIT);

    std::ranges::sort(casters_, {}, [](const Item& item) { return item.mesh->order; });
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 4);
    draw(casters_, Pass::shadow);
    skins_.draw_shadows();
    glDisable(GL_POLYGON_OFFSET_FILL);
}

/// Their depth alone, so that nothing behind them is shaded. Sorting cannot do that for walls and floors that
/// are batched by pattern, and each partly in front of the other.
void SolidPainter::draw_occluders() {
    std::ranges::sort(occluders_, {}, [](const Item& item) { return item.mesh->order; });
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(occluders_, Pass::depth);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void SolidPainter::draw_opaque() {
    glDisable(GL_BLEND);
    draw_occluders();
    skins_.draw_opaque();
    draw(opaque_, Pass::color);
    glEnable(GL_BLEND);
}

void SolidPainter::draw_blended() {
    glCullFace(GL_FRONT);
    draw(outlines_, Pass::color);
    glCullFace(GL_BACK);

    std::span<const Item> rest = blended_;
    const auto draw_beyond = [&](float depth) {
        const auto count = static_cast<std::size_t>(
            std::ranges::find_if(rest, [depth](const Item& item) { return item.depth < depth; }) -
            rest.begin());
        // In 2D depth is still written: a small part may stand out of a round one whose front is nearer.
        glDepthMask(lighting_.side_on() ? GL_TRUE : GL_FALSE);
        draw(rest.first(count), Pass::color);
        rest = rest.subspan(count);
    };
    if (lighting_.side_on()) {
        skins_.draw_outlines();
    }
    while (const std::optional<float> depth = skins_.next_blended_depth()) {
        draw_beyond(*depth);
        skins_.draw_next_blended();
    }
    draw_beyond(-unlimited);
    glDepthMask(GL_TRUE);
}

RenderCounts SolidPainter::counts() const {
    const RenderCounts skins = skins_.counts();
    return {counts_.solids + skins.solids, counts_.draw_calls + skins.draw_calls};
}

void SolidPainter::use_program(const Item& item, Pass pass) {
    const auto pattern = pass == Pass::color ? std::optional{item.pattern} : std::nullopt;
    const bool pooled = item.mesh->pooled;
    std::unique_ptr<gl::Program>& program = programs_[{pattern, pooled, defines_}];
    if (!program) {
        const std::string defines =
            fmt::format("{}#define PATTERN {}\n#define POOLED {:d}\n#define CHUNK_CORNERS {}\n", defines_,
                        static_cast<int>(pattern.value_or(Pattern::plain)), pooled, MeshPool::chunk_corners);
        program = std::make_unique<gl::Program>(defines, with_vertex_lighting(solid_vertex_shader),
                                                pattern ? with_fragment_lighting(solid_fragment_shader)
                                                        : "void main() {}");
    }
    if (pattern) {
        lighting_.use(*program);
    } else {
        program->use();
        program->set("to_clip", pass == Pass::shadow ? lighting_.to_shadow : lighting_.to_clip);
    }
    program->set_unit("pool", MeshPool::texture_unit);
}

void SolidPainter::draw(std::span<const Item> items, Pass pass) {
    const bool shaded = pass == Pass::color;
    instances_.clear();
    for (const Item& item : items) {
        instances_.push_back(item.instance);
    }
    gl::upload<Instance>(instance_buffer_, instances_, GL_STREAM_DRAW);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);

    for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
        const Item& item = items[first];
        while (end < items.size() && items[end].mesh == item.mesh &&
               (!shaded || items[end].pattern == item.pattern)) {
            ++end;
        }
        if (first == 0 || items[first - 1].mesh->pooled != item.mesh->pooled ||
            (shaded && items[first - 1].pattern != item.pattern)) {
            use_program(item, pass);
        }
        glBindVertexArray(item.mesh->vertex_array);
        gl::point_attributes(first_instance_attribute, {4, 4, 4, 4, 4}, 1, first);
        glDrawArraysInstanced(GL_TRIANGLES, 0, item.mesh->corners, static_cast<GLsizei>(end - first));
        ++counts_.draw_calls;
    }
    glDisable(GL_CULL_FACE);
}

}  // namespace fulcrum
