#pragma once

#include <fulcrum/view/pixels.hpp>

#include <memory>

namespace fulcrum {

/// A texture to draw into. The Window must outlive it.
class Canvas {
public:
    Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    /// The whole canvas, which takes this size. A change of size loses the picture.
    Viewport viewport(ivec2 size);

    /// OpenGL's name for it, which never changes. Its first row is the bottom one, so ImGui shows it upright
    /// with the corners (0, 1) and (1, 0).
    unsigned texture() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
