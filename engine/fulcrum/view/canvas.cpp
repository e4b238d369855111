#include <fulcrum/view/canvas.hpp>
#include <fulcrum/view/gl.hpp>

namespace fulcrum {

struct Canvas::Impl {
    int samples = 0;
    ivec2 size{0};
    gl::Object framebuffer{gl::Type::framebuffer};
    gl::Object texture{gl::Type::texture};
    gl::Object sampled_color{gl::Type::renderbuffer};
    gl::Object depth{gl::Type::renderbuffer};

    void attach(GLuint renderbuffer, GLenum format, GLenum attachment) const {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }

    void allocate() const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        attach(depth, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        if (samples > 0) {
            attach(sampled_color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        } else {
            gl::allocate_texture(texture, size, GL_RGBA8, GL_RGBA);
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
};

Canvas::Canvas(int samples) : impl_{std::make_unique<Impl>()} {
    impl_->samples = samples;
}

Canvas::~Canvas() = default;

Viewport Canvas::viewport(ivec2 size) {
    size = glm::max(size, 1);
    if (size != impl_->size) {
        impl_->size = size;
        impl_->allocate();
    }
    return {impl_->framebuffer, size.y, {.size = size}};
}

void Canvas::copy_to(const Viewport& destination) const {
    const ivec2 low = gl::origin_of(destination);
    const ivec2 high = low + destination.rect.size;
    gl::target(destination);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, impl_->framebuffer);
    glBlitFramebuffer(0, 0, impl_->size.x, impl_->size.y, low.x, low.y, high.x, high.y, GL_COLOR_BUFFER_BIT,
                      GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

unsigned Canvas::texture() const {
    return impl_->texture;
}

}  // namespace fulcrum
