#include <editor/core/clicking.hpp>
#include <editor/core/gizmo_tool.hpp>
#include <editor/core/moving.hpp>
#include <editor/core/resize_knobs.hpp>

namespace fulcrum::editor {
namespace {

bool is_same_aim(const Pointer& a, const Pointer& b) {
    return a.ray.origin == b.ray.origin && a.ray.direction == b.ray.direction && a.keys == b.keys;
}

}  // namespace

Knobs GizmoTool::knobs(const Workspace& workspace) const {
    const Document& document = workspace.document;
    if (movable_.revision != document.revision() || movable_.selection != document.selection()) {
        movable_ = {document.revision(), document.selection(),
                    movable_items(workspace.stage(), document.selection())};
    }
    Knobs all;
    if (!movable_.items.empty()) {
        add_knobs(workspace, movable_.items, all);
    }
    return all;
}

void GizmoTool::press(Workspace& workspace, const Pointer& pointer) {
    move(workspace, pointer);
    gesture_ = Gesture{pointer, pointer, workspace.document.committed_revision(), hovered_};
    if (hovered_ && hovered_->form == Knob::Form::plus) {
        start(workspace, *gesture_);  // A click is enough to add a point.
        gesture_->started = false;
        gesture_->reading = gesture_->drag(workspace, pointer).value_or(Reading{});
    }
}

void GizmoTool::start(Workspace& workspace, Gesture& gesture) {
    gesture.started = true;
    if (!gesture.knob) {
        if (const auto pick = selector_.target(workspace, gesture.press)) {
            gesture.knob = body_knob(workspace, gesture.press, *pick);
        }
    }
    if (gesture.knob && !gesture.drag) {
        gesture.drag = gesture.knob->take(workspace, gesture.press);
        selector_.cancel(workspace);
    }
}

void GizmoTool::move(Workspace& workspace, const Pointer& pointer) {
    if (gesture_ && gesture_->revision != workspace.document.committed_revision()) {
        cancel(workspace);
    }
    if (pointer.pixel != cursor_) {
        refusal_.reset();
    }
    cursor_ = pointer.pixel;
    if (!gesture_) {
        const Knobs all = knobs(workspace);
        const Knob* knob = knob_under(all, workspace.camera, pointer.pixel);
        hovered_ = knob != nullptr ? std::optional(*knob) : std::nullopt;
        if (!hovered_ && pointer.keys.shift) {
            hovered_ = face_under(workspace, pointer.ray);
        }
        if (hovered_) {
            selector_.cancel(workspace);
        } else {
            selector_.hover(workspace, pointer);
        }
        return;
    }
    Gesture& gesture = *gesture_;
    if (gesture.started ? is_same_aim(gesture.last, pointer) : !is_drag(gesture.press.pixel, pointer.pixel)) {
        return;
    }
    gesture.last = pointer;
    if (!gesture.started) {
        start(workspace, gesture);
    }
    if (!gesture.drag) {
        selector_.stretch_box(workspace, gesture.press, pointer.pixel);
    } else if (auto reading = gesture.drag(workspace, pointer)) {
        gesture.reading = std::move(*reading);
    }
}

void GizmoTool::release(Workspace& workspace) {
    if (!gesture_) {
        return;
    }
    const Gesture& gesture = *gesture_;
    if (gesture.drag) {
        workspace.document.commit();
        refusal_ = gesture.reading.refusal;
    } else if (gesture.started) {
        selector_.end_box();
    } else if (!gesture.knob || (!gesture.knob->remove && selector_.target(workspace, gesture.press))) {
        // A click is for what lies under a knob, unless that is a point, which Delete may be about to take.
        selector_.click(workspace, gesture.press);
    }
    gesture_.reset();
    hovered_.reset();
}

void GizmoTool::cancel(Workspace& workspace) {
    selector_.cancel(workspace);
    if (gesture_ && gesture_->drag) {
        workspace.document.cancel();
    }
    gesture_.reset();
    hovered_.reset();
    refusal_.reset();
}

bool GizmoTool::key(Workspace& workspace, const KeyEvent& key) {
    if (gesture_) {
        return false;
    }
    if ((key.key == Key::del || key.key == Key::backspace) && hovered_ && hovered_->remove) {
        refusal_ = hovered_->remove(workspace);
        workspace.document.commit();
        hovered_.reset();
        return true;
    }
    auto nudge = nudged(workspace, key);
    if (nudge) {
        workspace.document.apply(std::move(*nudge));
    }
    return nudge.has_value();
}

void GizmoTool::sketch(const Workspace& workspace, Sketch& sketch) const {
    selector_.sketch(workspace, sketch);
    const bool dragging = gesture_ && gesture_->drag;
    const std::optional<Knob>& lit = gesture_ ? gesture_->knob : hovered_;
    bool lit_is_drawn = false;
    for (const Knob& knob : knobs(workspace)) {
        const bool is_lit = lit && knob.take && knob.name == lit->name;
        if (!dragging || !knob.take || (is_lit && gesture_->reading.trace.empty())) {
            sketch_knob(knob, is_lit, sketch);
            lit_is_drawn = lit_is_drawn || is_lit;
        }
    }
    if (dragging) {
        sketch_reading(gesture_->reading, lit->color, cursor_, sketch);
    } else if (refusal_) {
        sketch.cursor_note(*refusal_, cursor_, colors::refusal);
    } else if (lit && !lit_is_drawn) {
        sketch_knob(*lit, true, sketch);
    }
}

std::string GizmoTool::hint() const {
    if (gesture_ && gesture_->drag) {
        return gesture_->knob->hint + " Ctrl inverts the snap, and Esc cancels.";
    }
    return hovered_ ? hovered_->hint : idle_hint();
}

}  // namespace fulcrum::editor
