#pragma once

#include <fulcrum/view/pixels.hpp>

#include <memory>

namespace fulcrum {

/// A texture to draw into. The Window must outlive it.
class Canvas {
public:
    /// With several samples to a pixel it can be copied from, but its texture stays empty.
    explicit Canvas(int samples = 0);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    /// The whole canvas, which takes this size. A change of size loses the picture.
    Viewport viewport(ivec2 size);

    /// Stretches the picture over a viewport. With several samples, that must be the whole of a canvas as
    /// large.
    void copy_to(const Viewport& destination) const;

    /// OpenGL's name for it, which never changes. Its first row is the bottom one, so ImGui shows it upright
    /// with the corners (0, 1) and (1, 0).
    unsigned texture() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
