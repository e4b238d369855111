#pragma once

#include <editor/core/tool.hpp>

namespace fulcrum::editor {

/// A click selects what is under it, and a drag selects what has its centre in the box.
class SelectTool final : public Tool {
public:
    void press(Workspace& workspace, const Pointer& pointer) override;
    void move(Workspace& workspace, const Pointer& pointer) override;
    void release(Workspace& workspace) override;
    void cancel(Workspace& workspace) override;

    bool is_busy() const override { return gesture_.has_value(); }
    void sketch(const Workspace& workspace, Sketch& sketch) const override;
    std::string hint() const override;

private:
    struct Gesture {
        Pointer start;
        Selection before;
        std::optional<vec2> corner;  ///< Of the box, once the press has become a drag.
    };

    std::optional<Gesture> gesture_;
    std::string hovered_;
};

}  // namespace fulcrum::editor
