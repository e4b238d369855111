#pragma once

#include <editor/core/tool.hpp>

namespace fulcrum::editor {

/// The first kind that has an outline. Null if none has.
const KindTable* polygon_kind(const Schema& schema);

/// Draws a polygon by clicks on its corners. In 3D it stands on the surface of the first click.
class PolygonTool final : public Tool {
public:
    /// The kind must have an outline, and outlive the tool.
    explicit PolygonTool(const KindTable& kind) : kind_(kind) {}

    void press(Workspace& workspace, const Pointer& pointer) override;
    void move(Workspace& workspace, const Pointer& pointer) override;
    void release(Workspace& /*workspace*/) override {}
    void cancel(Workspace& workspace) override;
    bool key(Workspace& workspace, const KeyEvent& key) override;

    bool is_busy() const override { return !corners_.empty(); }
    void sketch(const Workspace& workspace, Sketch& sketch) const override;
    std::string hint() const override;

private:
    /// Places it, or says why it is no polygon and goes on.
    void finish(Workspace& workspace);

    const KindTable& kind_;
    Pose plane_;  ///< The corners are in its x and y, and the first is its origin.
    std::vector<vec2> corners_;
    std::optional<vec2> next_;
    vec2 cursor_{0};
    std::optional<std::string> refusal_;
};

}  // namespace fulcrum::editor
