#include <editor/core/document.hpp>

#include <algorithm>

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
    if (change.level == present_.level && change.level.source == present_.level.source) {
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

void Document::amend(const std::function<void(Level&)>& change) {
    const std::uint64_t saved = saved_serial_;
    const auto amend_state = [&](State& state) {
        change(state.level);
        const bool was_saved = state.serial == saved;
        state.serial = ++last_serial_;
        saved_serial_ = was_saved ? state.serial : saved_serial_;
    };
    std::ranges::for_each(past_, amend_state);
    amend_state(present_);
    std::ranges::for_each(future_, amend_state);
    if (gesture_) {
        change(gesture_->level);
        gesture_serial_ = ++last_serial_;
    }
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
    past_.back().level.assets = present_.level.assets;
    future_.push_back(std::move(present_));
    present_ = std::move(past_.back());
    past_.pop_back();
}

void Document::redo() {
    if (gesture_ || future_.empty()) {
        return;
    }
    future_.back().level.assets = present_.level.assets;
    past_.push_back(std::move(present_));
    present_ = std::move(future_.back());
    future_.pop_back();
    selection_ = present_.selected_after;
}

}  // namespace fulcrum::editor
