#pragma once

#include <editor/core/placement.hpp>
#include <editor/core/pulls.hpp>

namespace fulcrum::editor {

/// A click places one entity of a kind where its preview rests. A drag draws one that has a `size`; in 3D,
/// Shift then sets its height.
class PlaceTool final : public Tool {
public:
    /// The kind must outlive the tool. Each entity begins with these fields: a prefab's `file`, say.
    explicit PlaceTool(const KindTable& kind, std::vector<Field> fields = {})
        : kind_(kind), fields_(std::move(fields)) {}

    const KindTable& kind() const { return kind_; }
    const std::vector<Field>& fields() const { return fields_; }

    void press(Workspace& workspace, const Pointer& pointer) override;
    void move(Workspace& workspace, const Pointer& pointer) override;
    void release(Workspace& workspace) override;
    void cancel(Workspace& workspace) override;

    bool is_busy() const override { return pressed_.has_value(); }
    void sketch(const Workspace& workspace, Sketch& sketch) const override;
    std::string hint() const override;

private:
    /// While Shift is held.
    struct Raising {
        LinePull pull;
        float from = 0;
    };

    void draw_box(const Workspace& workspace, const Pointer& pointer);

    const KindTable& kind_;
    std::vector<Field> fields_;
    std::optional<Pointer> pressed_;
    vec2 cursor_{0};
    std::optional<DrawnBox> box_;
    std::optional<Raising> raising_;
    bool raised_ = false;  ///< The footprint is then settled.
    /// Kept out of the document until the release, or it would come to rest on itself.
    std::optional<Appearance> preview_;
};

}  // namespace fulcrum::editor
