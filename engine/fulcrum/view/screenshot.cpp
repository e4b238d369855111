#include <fulcrum/base/files.hpp>
#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/screenshot.hpp>

#include <stb_image_write.h>

#include <vector>

namespace fulcrum {

namespace {

void append_to_string(void* text, void* bytes, int count) {
    static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
}

}  // namespace

void save_png(const Viewport& viewport, const std::filesystem::path& file) {
    constexpr int channels = 3;
    const ivec2 origin = gl::origin_of(viewport);
    const ivec2 extent = glm::max(viewport.rect.size, 1);
    const int row = extent.x * channels;
    std::vector<std::uint8_t> pixels(static_cast<std::size_t>(row) * extent.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, viewport.framebuffer);
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(origin.x, origin.y, extent.x, extent.y, GL_RGB, GL_UNSIGNED_BYTE, pixels.data());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, 0);

    // OpenGL's rows run upward, so the writer starts at the last and steps back.
    const std::uint8_t* top_row = &pixels[pixels.size() - row];
    std::string png;
    if (stbi_write_png_to_func(append_to_string, &png, extent.x, extent.y, channels, top_row, -row) == 0) {
        throw std::bad_alloc{};
    }
    write_file(file, png);
}

}  // namespace fulcrum
