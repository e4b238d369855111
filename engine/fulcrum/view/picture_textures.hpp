#pragma once

#include <memory>

namespace fulcrum {

struct Picture;

/// Pictures on the graphics card, for a user interface to show. The Window must outlive it.
class PictureTextures {
public:
    PictureTextures();
    PictureTextures(const PictureTextures&) = delete;
    PictureTextures& operator=(const PictureTextures&) = delete;
    ~PictureTextures();

    /// OpenGL's name for it, for as long as the picture lives. Its first row is the top one.
    unsigned texture_of(const std::shared_ptr<const Picture>& picture);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
