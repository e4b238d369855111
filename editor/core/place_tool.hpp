#pragma once

#include <editor/core/tool.hpp>

namespace fulcrum::editor {

/// A click places one entity of a kind where its preview rests. A drag draws one that has a `size`.
class PlaceTool final : public Tool {
public:
    /// The kind must outlive the tool.
    explicit PlaceTool(const KindTable& kind) : kind_(kind) {}

    const KindTable& kind() const { return kind_; }

    void press(Workspace& workspace, const Pointer& pointer) override;
    void move(Workspace& workspace, const Pointer& pointer) override;
    void release(Workspace& workspace) override;
    void cancel(Workspace& workspace) override;

    bool is_busy() const override { return pressed_.has_value(); }
    void sketch(const Workspace& workspace, Sketch& sketch) const override;
    std::string hint() const override;

private:
    const KindTable& kind_;
    std::optional<Pointer> pressed_;
    bool drawing_ = false;
    /// Kept out of the document until the release, or it would come to rest on itself.
    std::optional<Appearance> preview_;
};

}  // namespace fulcrum::editor
