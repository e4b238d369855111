#include <editor/core/document.hpp>

namespace fulcrum::editor {

Document::Document(Level level) {
    reset(std::move(level));
}

void Document::reset(Level level) {
    past_.clear();
    future_.clear();
    gesture_.reset();
    selection_.clear();
    present_ = {.level = std::move(level), .serial = ++last_serial_};
    mark_saved();
}

void Document::preview(Change change) {
    gesture_ = std::move(change);
    gesture_serial_ = ++last_serial_;
}

void Document::commit() {
    if (!gesture_) {
        return;
    }
    Change change = std::move(*gesture_);
    gesture_.reset();
    if (change.level == present_.level) {
        return;
    }

    past_.push_back(std::move(present_));
    if (past_.size() > max_undo_steps) {
        past_.pop_front();
    }
    future_.clear();
    present_ = {.level = std::move(change.level),
                .serial = gesture_serial_,
                .label = std::move(change.label),
                .selected_before = selection_,
                .selected_after = change.selection.value_or(selection_)};
    selection_ = present_.selected_after;
}

void Document::cancel() {
    gesture_.reset();
}

void Document::apply(Change change) {
    commit();
    preview(std::move(change));
    commit();
}

const std::string* Document::undo_label() const {
    return past_.empty() ? nullptr : &present_.label;
}

const std::string* Document::redo_label() const {
    return future_.empty() ? nullptr : &future_.back().label;
}

void Document::undo() {
    if (gesture_) {
        cancel();
        return;
    }
    if (past_.empty()) {
        return;
    }
    selection_ = present_.selected_before;
    future_.push_back(std::move(present_));
    present_ = std::move(past_.back());
    past_.pop_back();
}

void Document::redo() {
    if (gesture_ || future_.empty()) {
        return;
    }
    past_.push_back(std::move(present_));
    present_ = std::move(future_.back());
    future_.pop_back();
    selection_ = present_.selected_after;
}

}  // namespace fulcrum::editor
