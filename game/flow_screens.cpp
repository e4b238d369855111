// A Flow's ways from one screen to another.

#include <fulcrum/hearing/soundtrack.hpp>
#include <game/flow.hpp>
#include <game/showing.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum::game {

void Flow::obey(const Order& order) {
    switch (order.command) {
    case Command::back:
        return go_back();
    case Command::new_game:
        return begin(journey().beginning());
    case Command::carry_on:
        return begin(journey().bookmark().value_or(journey().beginning()));
    case Command::play_level:
        return begin(journey().listed(order.index));
    case Command::open_title:
        return open_title();
    case Command::open_levels:
        return open_levels();
    case Command::open_settings:
        return open(Screen::settings);
    case Command::open_controls:
        leaf_ = 0;
        return open(Screen::controls);
    case Command::turn_leaf:
        return turn_leaf(order.index);
    case Command::restart:
        outcome_.reset();
        session_->restart();
        return resume();
    case Command::next_level:
        return go_onward();
    case Command::quit:
        has_quit_ = true;
        return;
    default:
        settings_editor_.obey(order, profile_.settings);
        if (is_listening()) {
            menu_.set_focus(menu_.focus());
        }
        if (session_) {
            session_->set_preferences(profile_.settings.play);
        }
        page_ = make_page();
    }
}

Journey& Flow::journey() {
    if (!journey_) {
        throw std::invalid_argument("that screen needs a project, and not one level");
    }
    return *journey_;
}

void Flow::begin(const Destination& destination) {
    try {
        begin(journey().enter(destination));
    } catch (const FileError& error) {
        complain(error.what());
        return;
    }
    if (options_.report) {
        options_.report("Playing: " + session_->level().name);
    }
}

void Flow::begin(const Level& level) {
    auto session = std::make_unique<PlaySession>(level, kinds_, options_.play);
    session->set_pads(session_ ? session_->pads() : pads_);
    session_ = std::move(session);
    if (journey_) {
        best_run_.emplace(profile_.ghost_file(journey_->present()), level, kinds_);
    }
    showing_.reset();
    outcome_.reset();
    set_window_size(window_size_);
    resume();
}

void Flow::go_onward() {
    const auto onward = outcome_ ? outcome_->onward : journey().onward(session_->simulation());
    if (onward) {
        begin(*onward);
    } else {
        replace_all(Screen::ending);
    }
}

void Flow::resume() {
    session_->set_preferences(profile_.settings.play);
    session_->set_ghost(ghost());
    session_->handle(FocusEvent{true});  // The releases of what was down went to the menu.
    session_->set_paused(false);
    replace_all(Screen::playing);
}

void Flow::open_title() {
    if (session_) {
        pads_ = session_->pads();
        session_.reset();
    }
    outcome_.reset();
    sound_.set_music(title_music(journey().project(), kinds_));
    showing_ = make_showing(journey().bookmark().value_or(journey().beginning()).file, kinds_);
    set_window_size(window_size_);
    replace_all(Screen::title);
}

void Flow::open_levels() {
    const auto bookmark = journey().bookmark();
    const std::size_t place = bookmark ? journey().project().index_of(bookmark->file).value_or(0) : 0;
    leaf_ = static_cast<int>(place) / cards_to_a_leaf;
    open(Screen::levels);
    menu_.set_focus(place % cards_to_a_leaf);
}

void Flow::turn_leaf(int way) {
    const int leaves = screen() == Screen::controls ? controls_leaf_count(profile_.settings.play.table)
                                                    : leaf_count(journey().project().levels.size());
    const MenuItem focused = page_.items.at(menu_.focus());
    leaf_ = (leaf_ + way + leaves) % leaves;
    page_ = make_page();
    // A button keeps the focus, so that it can be pressed again.
    const auto same = std::ranges::find_if(page_.items, [&focused](const MenuItem& item) {
        return item.command == focused.command && item.index == focused.index;
    });
    menu_.set_focus(same == page_.items.end() ? 0 : same - page_.items.begin());
}

void Flow::open(Screen screen) {
    trail_.back().focus = menu_.focus();
    trail_.push_back({screen});
    arrive(0);
}

void Flow::replace_all(Screen screen) {
    trail_ = {{screen}};
    arrive(0);
}

void Flow::go_back() {
    if (trail_.size() > 1) {
        trail_.pop_back();
        arrive(trail_.back().focus);
        if (screen() == Screen::playing) {
            resume();
        }
    } else if (screen() == Screen::ending) {
        open_title();
    }
}

void Flow::arrive(std::size_t focus) {
    page_ = make_page();
    menu_.set_focus(focus);
    age_ = 0;
    save();
}

Page Flow::make_page() {
    switch (screen()) {
    case Screen::title: {
        const auto bookmark = journey().bookmark();
        return title_page(title_, journey().cards(), bookmark ? journey().name_of(bookmark->file) : "");
    }
    case Screen::levels:
        return levels_page(journey().cards(), leaf_);
    case Screen::settings:
        return settings_page(profile_.settings);
    case Screen::controls:
        return controls_page(profile_.settings.play, leaf_);
    case Screen::pause:
        return pause_page(display_name(session_->level()), journey_.has_value());
    case Screen::results: {
        const Journey::Outcome outcome = outcome_.value_or(Journey::Outcome{});
        return results_page(session_->level().name, outcome.score, outcome.best_before, !outcome.onward);
    }
    case Screen::ending:
        return ending_page(title_, journey().cards());
    default:
        return {.screen = Screen::playing};
    }
}

void Flow::jump_to(Screen screen) {
    const bool needs_play = screen == Screen::playing || screen == Screen::pause || screen == Screen::results;
    if (needs_play && !session_) {
        begin(journey().enter(journey().bookmark().value_or(journey().beginning())));
    }
    if (screen == Screen::playing) {
        outcome_.reset();
        return resume();
    }
    if (screen == Screen::title) {
        return open_title();
    }
    if (session_) {
        session_->set_paused(true);
    }
    if (screen == Screen::levels) {
        return open_levels();
    }
    if (screen == Screen::results) {
        outcome_ = journey().outcome(session_->simulation(), session_->simulation().time());
    }
    if (screen == Screen::results || screen == Screen::ending) {
        return replace_all(screen);
    }
    open(screen);
}

}  // namespace fulcrum::game
