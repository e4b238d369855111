#include <fulcrum/look/skin.hpp>
#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/picture_textures.hpp>

#include <map>

namespace fulcrum {

struct PictureTextures::Impl {
    struct Texture {
        gl::Object name{gl::Type::texture};
    };

    std::map<std::weak_ptr<const Picture>, Texture, std::owner_less<>> textures;
};

PictureTextures::PictureTextures() : impl_{std::make_unique<Impl>()} {}

PictureTextures::~PictureTextures() = default;

unsigned PictureTextures::texture_of(const std::shared_ptr<const Picture>& picture) {
    const auto [entry, is_new] = impl_->textures.try_emplace(picture);
    if (is_new) {
        std::erase_if(impl_->textures, [](const auto& known) { return known.first.expired(); });
        gl::allocate_texture(entry->second.name, {picture->width, picture->height}, GL_RGBA8, GL_RGBA);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, picture->width, picture->height, GL_RGBA, GL_UNSIGNED_BYTE,
                        picture->pixels.data());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    }
    return entry->second.name;
}

}  // namespace fulcrum
