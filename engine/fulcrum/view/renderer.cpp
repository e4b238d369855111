#include <fulcrum/view/backdrop.hpp>
#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/flat_painter.hpp>
#include <fulcrum/view/motes.hpp>
#include <fulcrum/view/renderer.hpp>
#include <fulcrum/view/solid_painter.hpp>
#include <fulcrum/view/sprite_painter.hpp>
#include <fulcrum/view/typesetter.hpp>

#include <glm/ext/matrix_clip_space.hpp>

#include <algorithm>

namespace fulcrum {

namespace {

constexpr int fine_samples = 4;
constexpr float line_width = 1.5F;
constexpr float smallest_label = 5;  ///< In pixels; anything less is only specks.
constexpr float largest_label = 90;  ///< A line any taller begins to fade.

/// Takes pixels from the viewport's top left, and passes depth through.
mat4 pixels_to_clip(vec2 size) {
    return glm::ortho(0.0F, size.x, size.y, 0.0F, 1.0F, -1.0F);
}

/// Takes the world to pixels and depth.
class Projector {
public:
    Projector(const Camera& camera, ivec2 size)
        : camera_{camera}, rect_{.size = size}, projection_{camera.projection_matrix(rect_.aspect())} {}

    float metres_per_pixel(vec3 point) const { return camera_.metres_per_pixel(point, rect_); }

    /// Brought a little nearer, so that what lies on a surface is not lost in it.
    vec4 to_clip(vec3 point) const {
        constexpr float pixels_nearer = 6;
        const vec3 local = camera_.pose.to_local(point);
        const vec3 toward =
            camera_.projection == Projection::perspective ? direction_or(-local, z_axis) : z_axis;
        return projection_ * vec4{local + toward * (pixels_nearer * metres_per_pixel(point)), 1};
    }

    vec3 to_pixel(vec4 clip) const {
        return {(vec2{clip.x, -clip.y} / clip.w + 1.0F) * rect_.centre(), clip.z / clip.w};
    }

    /// A label that is `pixels` high fades as the camera comes to pass it, or it would hide the player.
    float presence_of(const Label& label, float pixels) const {
        constexpr float near_distance = 6;
        constexpr float largest_when_near = 0.05F;  // Of the picture's height.
        const float depth = -camera_.pose.to_local(label.at).z;
        const float if_near = 2 - pixels / (largest_when_near * static_cast<float>(rect_.size.y));
        const float presence = std::min(2 - pixels / largest_label, std::max(if_near, depth - near_distance));
        return std::clamp(presence, 0.0F, 1.0F);
    }

    /// Cuts a line down to what is in the picture. False if none of it is.
    static bool trim(vec4& from, vec4& to) {
        for (int axis = 0; axis < 3; ++axis) {
            for (const float side : {-1.0F, 1.0F}) {
                const float from_inside = from.w + side * from[axis];
                const float to_inside = to.w + side * to[axis];
                if (from_inside < 0 && to_inside < 0) {
                    return false;
                }
                if (from_inside < 0 || to_inside < 0) {
                    (from_inside < 0 ? from : to) =
                        glm::mix(from, to, from_inside / (from_inside - to_inside));
                }
            }
        }
        return true;
    }

private:
    Camera camera_;
    PixelRect rect_;
    mat4 projection_;
};

void add_line(FlatList& list, const Line& line, const Projector& projector) {
    vec4 from = projector.to_clip(line.from);
    vec4 to = projector.to_clip(line.to);
    if (!Projector::trim(from, to)) {
        return;
    }
    const vec3 start = projector.to_pixel(from);
    const vec3 span = projector.to_pixel(to) - start;
    const float length = glm::length(vec2{span});
    if (length > 0) {
        list.add({.centre = start + span / 2.0F,
                  .half_size = vec2{length, line_width} / 2.0F,
                  .color = line.color,
                  .direction = span / length});
    }
}

/// Each form together, so that many take few draw calls.
void add_motes(FlatList& list, std::span<const Mote> motes, const Projector& projector, const Scene& scene) {
    constexpr float largest = 300;  // Pixels.
    for (const Mote::Form form : {Mote::Form::puff, Mote::Form::halo, Mote::Form::star}) {
        for (const Mote& mote : motes) {
            if (mote.form != form) {
                continue;
            }
            // A halo lies over what is just round its lamp.
            const float nearer = form != Mote::Form::halo      ? 0
                                 : scene.space == Space::two_d ? 10
                                                               : mote.radius / 2;
            const vec3 toward = scene.space == Space::two_d
                                    ? z_axis
                                    : direction_or(scene.camera.pose.position - mote.at, z_axis);
            const vec4 clip = projector.to_clip(mote.at + toward * nearer);
            const float radius = mote.radius / projector.metres_per_pixel(mote.at);
            if (std::abs(clip.z) < clip.w && std::max(std::abs(clip.x), std::abs(clip.y)) < 1.5F * clip.w &&
                radius < largest) {
                const float presence = std::min(2 - 2 * radius / largest, 1.0F);
                add_mote(list,
                         {projector.to_pixel(clip), radius, mote.color.faded(mote.color.a * presence), form});
            }
        }
    }
}

/// Labels are translucent, so the depth buffer cannot put one behind another.
std::vector<const Label*> far_to_near(const std::vector<Label>& labels, const Camera& camera) {
    std::vector<const Label*> sorted;
    sorted.reserve(labels.size());
    for (const Label& label : labels) {
        sorted.push_back(&label);
    }
    std::ranges::stable_sort(sorted, {},
                             [&](const Label* label) { return camera.pose.to_local(label->at).z; });
    return sorted;
}

void add_label(FlatList& list, const Label& label, const Projector& projector, Typesetter& typesetter) {
    const vec4 clip = projector.to_clip(label.at);
    const float height = label.height / projector.metres_per_pixel(label.at);
    // Twice the picture's size, since a label whose middle is outside may still reach in.
    const bool in_sight =
        std::abs(clip.z) < clip.w && std::max(std::abs(clip.x), std::abs(clip.y)) < 2 * clip.w;
    if (!in_sight || height < smallest_label || height > 2 * largest_label) {
        return;
    }
    const vec3 at = projector.to_pixel(clip);
    const float presence = projector.presence_of(label, height) * label.color.a;
    const bool pale = label.color.r + label.color.g + label.color.b > 1.2F;
    list.add(
        RoundedRect{.centre = at,
                    .half_size = typesetter.measure(label.text, height) / 2.0F + vec2{0.45F, 0.2F} * height,
                    .color = Color::hex(pale ? 0x3b3350 : 0xfff8ea, 0.88F * presence),
                    .radius = 0.35F * height});
    typesetter.add(list, {label.text, vec2{at}, height, label.color.faded(presence), vec2{0.5F}}, at.z);
}

void release_target() {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glBindVertexArray(0);
    glDisable(GL_SCISSOR_TEST);
    glDisable(GL_DEPTH_TEST);
}

void wipe(Color color, const Viewport& viewport) {
    gl::target(viewport);
    glClearColor(color.r, color.g, color.b, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
}

}  // namespace

struct Renderer::Impl {
    Quality quality = gl::is_software() ? Quality::fast : Quality::fine;
    SolidPainter solids;
    SpritePainter sprites;
    FlatPainter flats;
    Typesetter typesetter;
    FlatList flat_list;
    int flat_draw_calls = 0;
    Canvas sampled{fine_samples};
    Canvas resolved;

    void draw_scene(const DrawList& list, const Scene& asked, const Viewport& viewport) {
        const Scene scene = with_whole_pixels(asked, list.sprites, viewport.rect);
        const Sky& sky = sky_in(list);
        const Backdrop backdrop = sky.plain
                                      ? Backdrop{.beyond = *sky.plain}
                                      : make_backdrop(sky, scene.space, scene.camera, viewport.rect.aspect());
        sprites.prepare(list.sprites, scene, sky, viewport.rect);
        solids.prepare(list, scene, viewport.rect, quality);
        wipe(backdrop.beyond, viewport);
        solids.draw_opaque();

        // Behind everything, and after what hides it, so that hidden sky costs nothing.
        glDepthRange(1, 1);
        flat_draw_calls = flats.draw(backdrop.triangles, backdrop.to_clip, 0);
        glDepthRange(0, 1);

        sprites.draw_behind();
        solids.draw_blended();
        sprites.draw_in_front();
        draw_marks(list, scene, viewport.rect.size, false);
        glDisable(GL_DEPTH_TEST);
        draw_marks(list, scene, viewport.rect.size, true);
    }

    /// Motes, lines and labels: those that solids hide, or those that show through.
    void draw_marks(const DrawList& list, const Scene& scene, ivec2 size, bool on_top) {
        const Projector projector{scene.camera, size};
        flat_list.clear();
        if (!on_top) {
            add_motes(flat_list, list.motes, projector, scene);
        }
        for (const Line& line : list.lines) {
            if (line.on_top == on_top) {
                add_line(flat_list, line, projector);
            }
        }
        if (on_top == (scene.space == Space::two_d)) {
            typesetter.make_room();
            for (const Label* label : far_to_near(list.labels, scene.camera)) {
                add_label(flat_list, *label, projector, typesetter);
            }
        }
        flat_draw_calls += flats.draw(flat_list, pixels_to_clip(size), typesetter.atlas());
    }
};

Renderer::Renderer() : impl_{std::make_unique<Impl>()} {}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, const Scene& scene, const Viewport& viewport) {
    if (viewport.rect.empty()) {
        return;
    }
    if (impl_->quality == Quality::fine && scene.space == Space::three_d) {
        impl_->draw_scene(list, scene, impl_->sampled.viewport(viewport.rect.size));
        impl_->sampled.copy_to(impl_->resolved.viewport(viewport.rect.size));
        impl_->resolved.copy_to(viewport);
    } else {
        impl_->draw_scene(list, scene, viewport);
    }
    release_target();
}

void Renderer::draw(const Overlay& overlay, const Viewport& viewport) {
    if (viewport.rect.empty()) {
        return;
    }
    gl::target(viewport);
    FlatList& list = impl_->flat_list;
    list.clear();
    impl_->typesetter.make_room();
    for (const auto& item : overlay) {
        if (const auto* panel = std::get_if<Panel>(&item)) {
            const vec2 half_size = panel->size / 2.0F;
            list.add(
                {vec3{panel->corner + half_size, 0}, half_size, panel->color, panel->radius, panel->outline});
        } else {
            impl_->typesetter.add(list, std::get<Caption>(item));
        }
    }
    impl_->flats.draw(list, pixels_to_clip(viewport.rect.size), impl_->typesetter.atlas());
    release_target();
}

void Renderer::clear(Color color, const Viewport& viewport) {
    wipe(color, viewport);
    release_target();
}

vec2 Renderer::measure(std::string_view text, float height) {
    return impl_->typesetter.measure(text, height);
}

void Renderer::set_quality(Quality quality) {
    impl_->quality = quality;
}

RenderCounts Renderer::counts() const {
    RenderCounts counts = impl_->solids.counts();
    counts.solids += impl_->sprites.counts().solids;
    counts.draw_calls += impl_->sprites.counts().draw_calls + impl_->flat_draw_calls;
    return counts;
}

}  // namespace fulcrum
