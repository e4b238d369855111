#pragma once

#include <editor/core/field_edits.hpp>
#include <editor/core/ports.hpp>
#include <editor/core/selector.hpp>

namespace fulcrum::editor {

/// Shows the ports of what is hovered or selected, and wires them by dragging from one to another.
class WireTool final : public Tool {
public:
    void press(Workspace& workspace, const Pointer& pointer) override;
    void move(Workspace& workspace, const Pointer& pointer) override;
    void release(Workspace& workspace) override;
    void cancel(Workspace& workspace) override;
    bool key(Workspace& workspace, const KeyEvent& key) override;

    bool is_busy() const override { return pressed_ || loose_; }
    void sketch(const Workspace& workspace, Sketch& sketch) const override;
    std::string hint() const override;

    /// Those that are shown. While a wire is loose, they are the ones that it could end at.
    Ports ports(const Workspace& workspace) const;

private:
    /// A wire that follows the pointer.
    struct Loose {
        Port from;
        std::optional<Port> lifted;  ///< The input that it was pulled off.
        bool choosing = false;       ///< It was dropped on an entity that has several inputs.
    };

    /// What letting go would do.
    struct Outcome {
        std::string words;
        std::vector<FieldEdit> edits;
        bool offers_choice = false;
    };

    void follow_hover(const Workspace& workspace);
    bool can_end_on(const Workspace& workspace, const StageItem& item) const;
    void take_wire(const Workspace& workspace);
    Outcome outcome(const Workspace& workspace) const;
    Outcome wire_outcome(const Workspace& workspace) const;

    Selector selector_;
    Pointer pointer_;
    std::string hovered_;
    std::optional<Port> port_;  ///< Under the pointer.
    std::optional<Pointer> pressed_;
    std::optional<Loose> loose_;
    std::uint64_t revision_ = 0;  ///< Of the level that the ports above were read from.
};

}  // namespace fulcrum::editor
