#include <fulcrum/view/frustum.hpp>
#include <fulcrum/view/skin_painter.hpp>
#include <fulcrum/view/skin_shaders.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

// The shadow map is in unit 0.
constexpr int picture_unit = 1;
constexpr int joint_unit = 2;

constexpr vec4 outline_ink{0.24F, 0.23F, 0.33F, 1};

bool is_see_through(const PosedSkin& posed) {
    return posed.ghost || posed.tint.a < 1;
}

bool has_blended_patch(const Skin& skin) {
    return std::ranges::any_of(
        skin.patches, [](const SkinPatch& patch) { return patch.finish.coverage == Coverage::blended; });
}

GLint gl_wrap(Wrap wrap) {
    if (wrap == Wrap::clamp) {
        return GL_CLAMP_TO_EDGE;
    }
    return wrap == Wrap::mirror ? GL_MIRRORED_REPEAT : GL_REPEAT;
}

void bind_picture(GLuint texture, const Finish& finish, Quality quality) {
    glActiveTexture(GL_TEXTURE0 + picture_unit);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, gl_wrap(finish.wrap[0]));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, gl_wrap(finish.wrap[1]));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, finish.pixelated ? GL_NEAREST : GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER,
                    quality == Quality::fine ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    glActiveTexture(GL_TEXTURE0);
}

void set_finish(const gl::Program& program, const Finish& finish, const PosedSkin& posed) {
    const vec4 tint{posed.tint.r, posed.tint.g, posed.tint.b, 1};
    const vec4 own = to_srgb(finish.color) * (finish.tinted ? tint : vec4{1});
    program.set("paint", posed.ghost ? tint : own);
    program.set("cutoff", finish.coverage == Coverage::cut_out ? finish.cutoff : 0.5F);
    program.set("solidity", finish.coverage == Coverage::blended ? 0.0F : 1.0F);
    program.set("opacity", posed.tint.a);
    program.set("gloss", posed.ghost ? 0 : finish.gloss);
    program.set("unlit", finish.unlit && !posed.ghost ? 1.0F : 0.0F);
    program.set("ghost", posed.ghost ? 1.0F : 0.0F);
}

}  // namespace

void SkinPainter::prepare(std::span<const PosedSkin> skins, const Lighting& lighting, float pixel) {
    lighting_ = lighting;
    defines_ = lighting.defines();
    pixel_ = pixel;
    counts_ = {};
    cache_.forget_dead_skins();
    casters_.clear();
    opaque_.clear();
    blended_.clear();

    const Frustum seen{lighting.to_clip};
    const Frustum sunlit{lighting.to_shadow};
    for (const PosedSkin& posed : skins) {
        const Aabb box = roomy_bounds(posed).moved(-lighting.scene.camera.pose.position);
        const bool visible = seen.may_see(box);
        const bool casts = !lighting.side_on() && !is_see_through(posed) && sunlit.may_see(box);
        if (!visible && !casts) {
            continue;
        }
        const Item item{&posed, &cache_.fit(posed.skin), lighting.depth_of(box)};
        counts_.solids += visible ? 1 : 0;
        if (casts) {
            casters_.push_back(item);
        }
        if (visible && !is_see_through(posed)) {
            opaque_.push_back(item);
        }
        if (visible && (is_see_through(posed) || has_blended_patch(*posed.skin))) {
            blended_.push_back(item);
        }
    }
    std::ranges::stable_sort(opaque_, {}, &Item::depth);
    std::ranges::stable_sort(blended_, {}, &Item::depth);
}

void SkinPainter::draw_shadows() {
    for (const Item& item : casters_) {
        load_joints(item);
        draw(item, Pass::shadow);
    }
}

void SkinPainter::draw_opaque() {
    for (const Item& item : opaque_) {
        load_joints(item);
        draw(item, Pass::opaque);
    }
}

std::optional<float> SkinPainter::next_blended_depth() const {
    return blended_.empty() ? std::nullopt : std::optional{blended_.back().depth};
}

void SkinPainter::draw_next_blended() {
    const Item item = blended_.back();
    blended_.pop_back();
    load_joints(item);
    // Only the nearest layer of a see-through figure shows, or its limbs would be darker where they cross.
    if (is_see_through(*item.posed)) {
        glDepthMask(GL_TRUE);
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        draw(item, Pass::depth);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    }
    glDepthMask(GL_FALSE);
    draw(item, Pass::blended);
}

void SkinPainter::load_joints(const Item& item) {
    const Pose& pose = item.posed->pose;
    mat4 placing = glm::mat4_cast(pose.rotation);
    placing[3] = vec4{pose.position - lighting_.scene.camera.pose.position, 1};
    rows_.clear();
    for (const mat4& joint : item.posed->joints) {
        const mat4 rows = glm::transpose(placing * joint);
        rows_.insert(rows_.end(), {rows[0], rows[1], rows[2]});
    }
    gl::upload<vec4>(joint_buffer_, rows_, GL_STREAM_DRAW);
    glActiveTexture(GL_TEXTURE0 + joint_unit);
    glBindTexture(GL_TEXTURE_BUFFER, joint_texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, joint_buffer_);
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(item.gpu->vertex_array);
}

void SkinPainter::draw(const Item& item, Pass pass) {
    glEnable(GL_DEPTH_TEST);
    // A ghost that lies just on its figure stays behind it.
    if (item.posed->ghost) {
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 8);
    }
    const bool see_through = is_see_through(*item.posed);
    for (const SkinPatch& patch : item.posed->skin->patches) {
        const Coverage coverage = patch.finish.coverage;
        const bool is_blended = see_through || coverage == Coverage::blended;
        const bool belongs = pass == Pass::outline
                                 ? coverage == Coverage::opaque
                                 : pass == Pass::shadow || is_blended != (pass == Pass::opaque);
        if (belongs) {
            draw_patch(item, patch, pass);
        }
    }
    if (item.posed->ghost) {
        glDisable(GL_POLYGON_OFFSET_FILL);
    }
    glCullFace(GL_BACK);
    glDisable(GL_CULL_FACE);
}

void SkinPainter::draw_patch(const Item& item, const SkinPatch& patch, Pass pass) {
    const Finish& finish = patch.finish;
    const bool ghost = item.posed->ghost;
    const bool shaded = pass == Pass::opaque || pass == Pass::blended;
    const bool cut_out = !ghost && (finish.coverage == Coverage::cut_out ||
                                    (pass == Pass::shadow && finish.coverage == Coverage::blended));
    const bool textured = !ghost && finish.picture && (shaded || cut_out);

    const gl::Program& program =
        use_program({shaded, textured, cut_out, item.gpu->influences, defines_}, pass);
    set_finish(program, finish, *item.posed);
    if (textured) {
        bind_picture(*item.gpu->textures.at(finish.picture.get()), finish, lighting_.quality);
    }
    // An outline is the far side of a swollen copy.
    glCullFace(pass == Pass::outline ? GL_FRONT : GL_BACK);
    if (finish.double_sided && pass != Pass::outline) {
        glDisable(GL_CULL_FACE);
    } else {
        glEnable(GL_CULL_FACE);
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
    const void* offset = reinterpret_cast<const void*>(patch.first * sizeof(std::uint32_t));
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(patch.count), GL_UNSIGNED_INT, offset);
    ++counts_.draw_calls;
}

const gl::Program& SkinPainter::use_program(const ProgramKey& key, Pass pass) {
    std::unique_ptr<gl::Program>& program = programs_[key];
    if (!program) {
        const auto& [shaded, textured, cut_out, influences, lighting] = key;
        const std::string defines =
            fmt::format("{}#define TEXTURED {:d}\n#define CUT_OUT {:d}\n#define INFLUENCES {}\n", lighting,
                        textured, cut_out, influences);
        program = std::make_unique<gl::Program>(defines, skin_vertex_shader(), skin_fragment_shader(shaded));
        program->use();
        program->set_unit("picture", picture_unit);
        program->set_unit("joint_rows", joint_unit);
    }
    if (pass == Pass::shadow) {
        program->use();
        program->set("to_clip", lighting_.to_shadow);
    } else {
        lighting_.use(*program);
    }
    program->set("swell", pass == Pass::outline ? std::min(1.3F * pixel_, 0.03F) : 0);
    program->set("ink", outline_ink);
    return *program;
}

void SkinPainter::draw_outlines() {
    for (const Item& item : opaque_) {
        load_joints(item);
        draw(item, Pass::outline);
    }
}

}  // namespace fulcrum
