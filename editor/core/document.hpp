#pragma once

#include <editor/core/selection.hpp>
#include <fulcrum/level/level.hpp>

#include <cstdint>
#include <deque>
#include <functional>
#include <optional>

namespace fulcrum::editor {

/// A level as an edit leaves it, and what is then selected.
struct Change {
    std::string label;  ///< For the Undo and Redo menu items: "Move".
    Level level;
    std::optional<Selection> selection;  ///< None keeps it.
};

/// The level being edited, its selection and its history.
///
/// A gesture calls `preview` as often as it likes, each time starting from `committed()`, and ends with one
/// `commit` or `cancel`.
class Document {
public:
    /// The oldest steps beyond this many are forgotten.
    static constexpr std::size_t max_undo_steps = 1000;

    explicit Document(Level level = {});

    /// Starts again, with no history and nothing to save.
    void reset(Level level);

    /// What is shown: the gesture's preview, if there is one.
    const Level& level() const { return gesture_ ? gesture_->level : present_.level; }
    const Level& committed() const { return present_.level; }

    const Selection& selection() const { return selection_; }
    void select(Selection selection) { selection_ = std::move(selection); }

    void preview(Change change);
    bool in_gesture() const { return gesture_.has_value(); }
    /// Makes the preview one step of the history, unless it changed nothing.
    void commit();
    void cancel();
    /// A whole edit at once. Any gesture is committed first.
    void apply(Change change);

    /// Changes every level in the history, as when their file or their assets are no longer the same. It is
    /// no step, and leaves nothing more or less to save.
    void amend(const std::function<void(Level&)>& change);

    /// Null if there is nothing to undo, or to redo.
    const std::string* undo_label() const;
    const std::string* redo_label() const;
    /// During a gesture, undo only cancels it. Neither brings back earlier assets.
    void undo();
    void redo();

    /// Whether the level differs from the one last saved or opened.
    bool is_dirty() const { return gesture_ || present_.serial != saved_serial_; }
    void mark_saved() { saved_serial_ = present_.serial; }

    /// Changes whenever `level()` does.
    std::uint64_t revision() const { return gesture_ ? gesture_serial_ : present_.serial; }
    /// Changes whenever `committed()` does.
    std::uint64_t committed_revision() const { return present_.serial; }

private:
    struct State {
        Level level;
        std::uint64_t serial = 0;
        std::string label;  ///< Of the edit that led here.
        Selection selected_before;
        Selection selected_after;
    };

    std::deque<State> past_;
    State present_;
    std::vector<State> future_;
    Selection selection_;

    std::optional<Change> gesture_;
    std::uint64_t gesture_serial_ = 0;

    std::uint64_t last_serial_ = 0;
    std::uint64_t saved_serial_ = 0;
};

}  // namespace fulcrum::editor
