#pragma once

#include <editor/core/knob.hpp>
#include <editor/core/selector.hpp>

namespace fulcrum::editor {

/// A tool that puts knobs on the selection. Away from them it selects, and the arrow keys nudge.
class GizmoTool : public Tool {
public:
    void press(Workspace& workspace, const Pointer& pointer) final;
    void move(Workspace& workspace, const Pointer& pointer) final;
    void release(Workspace& workspace) final;
    void cancel(Workspace& workspace) final;
    bool key(Workspace& workspace, const KeyEvent& key) final;

    bool is_busy() const final { return gesture_.has_value(); }
    void sketch(const Workspace& workspace, Sketch& sketch) const final;
    std::string hint() const final;

    /// As they stand now.
    Knobs knobs(const Workspace& workspace) const;

private:
    /// `items` are those of the selection that can be moved. There is at least one.
    virtual void add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                           Knobs& knobs) const = 0;
    /// What a drag that starts on an entity does. With none, it is a box.
    virtual std::optional<Knob> body_knob(Workspace& /*workspace*/, const Pointer& /*press*/,
                                          const Pick& /*pick*/) const {
        return std::nullopt;
    }
    virtual std::string idle_hint() const = 0;

    struct Gesture {
        Pointer press;
        Pointer last;
        std::uint64_t revision = 0;  ///< Of the committed level that it works from.
        std::optional<Knob> knob;
        bool started = false;  ///< It has gone too far to be a click.
        Drag drag;             ///< Null for a box.
        Reading reading;
    };

    void start(Workspace& workspace, Gesture& gesture);

    /// The selection's movable items, which are slow to find again in each frame if there are thousands.
    struct Movable {
        std::uint64_t revision = 0;
        Selection selection;
        std::vector<StageItem> items;
    };

    mutable Movable movable_;
    Selector selector_;
    std::optional<Gesture> gesture_;
    std::optional<Knob> hovered_;
    vec2 cursor_{0};
    std::optional<std::string> refusal_;  ///< Of a key, until the pointer moves on.
};

}  // namespace fulcrum::editor
