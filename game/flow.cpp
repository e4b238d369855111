// A Flow's events and time. Its ways from one screen to another are in flow_screens.cpp.

#include <fulcrum/audio/project_sounds.hpp>
#include <fulcrum/view/step_clock.hpp>
#include <game/flow.hpp>
#include <game/showing.hpp>

#include <fmt/core.h>

namespace fulcrum::game {

namespace {

/// Play goes on for this long after the goal, so that the arrival is seen.
constexpr double results_delay = 0.7;
/// A card that comes up by itself ignores presses for this long, as they were meant for the level.
constexpr double results_deafness = 0.4;

/// A level's settings are its project's.
std::string profile_title(const Level& level) {
    const Project* project = project_of(level.setting());
    return project != nullptr && !project->title.empty() ? project->title : "Fulcrum";
}

/// What a paused level must still hear, to know where the sticks and the cursor are when it goes on.
bool keeps_devices_true(const WindowEvent& event) {
    const auto* axis = std::get_if<PadAxisEvent>(&event);
    return (axis != nullptr && !can_bind(axis->axis)) || std::holds_alternative<MouseMoveEvent>(event) ||
           std::holds_alternative<PadUnpluggedEvent>(event);
}

}  // namespace

Flow::Flow(const Project& project, const Kinds& kinds, FlowOptions options)
    : kinds_{kinds}, options_{std::move(options)}, title_{display_name(project)},
      profile_{options_.folders, title_, action_table(kinds)}, journey_{std::in_place, project, kinds,
                                                                        profile_} {
    options_.play.banners = false;
    // Any go may become the ghost.
    options_.play.record = true;
    options_.play.restarts_when_recording = true;
    sound_.set_volumes(profile_.settings.play);
    open_title();
    for (const ProjectSound& sound : project_sounds(project, kinds)) {
        if (sound.fault) {
            complain(to_string(*sound.fault));
        }
    }
}

Flow::Flow(const Level& level, const Kinds& kinds, FlowOptions options)
    : kinds_{kinds}, options_{std::move(options)}, title_{level.name.empty() ? "Fulcrum"
                                                                             : level.name + " - Fulcrum"},
      profile_{options_.folders, profile_title(level), action_table(kinds)} {
    begin(level);
}

Flow::~Flow() {
    save();
}

void Flow::set_window_size(ivec2 size) {
    window_size_ = glm::max(size, 1);
    for (PlaySession* each : {session_.get(), showing_.get()}) {
        if (each != nullptr) {
            each->set_area({.size = window_size_});
        }
    }
}

void Flow::handle(const WindowEvent& event) {
    if (std::holds_alternative<CloseEvent>(event)) {
        has_quit_ = true;
    } else if (screen() == Screen::playing) {
        handle_in_play(event);
    } else {
        handle_in_menu(event);
    }
}

void Flow::handle_in_play(const WindowEvent& event) {
    const auto* unplugged = std::get_if<PadUnpluggedEvent>(&event);
    const PlaySession::Pads before = session_->pads();
    const bool was_stopped = session_->recording_stopped();
    session_->handle(event);
    const PlaySession::Pads after = session_->pads();

    if (unplugged != nullptr && unplugged->pad == before.first) {
        session_->set_paused(true);
        tell("The gamepad was unplugged.");
    } else if (after.guest != before.guest) {
        tell(after.guest ? "Player 2 has joined." : "Player 2 has left.");
    }
    if (session_->recording_stopped() && !was_stopped && !journey_) {
        complain("The recording stops here: a run cannot hold a second player that the level lacks.");
    }
    if (session_->paused()) {
        open(Screen::pause);
    }
}

void Flow::handle_in_menu(const WindowEvent& event) {
    if (session_ && keeps_devices_true(event)) {
        session_->handle(event);
    }
    if (const auto* unplugged = std::get_if<PadUnpluggedEvent>(&event); unplugged != nullptr && !session_) {
        pads_.first = pads_.first == unplugged->pad ? std::nullopt : pads_.first;
        pads_.guest = pads_.guest == unplugged->pad ? std::nullopt : pads_.guest;
    }
    if (is_listening()) {
        tell(settings_editor_.listen(event, profile_.settings.play));
        page_ = make_page();
    } else if (screen() != Screen::results || age_ >= results_deafness) {
        const std::size_t focus = menu_.focus();
        answer(menu_.handle(page_, event, PageFit{window_size_}), focus);
    }
}

/// Obeys the menu's order, if it gave one, with a sound for whatever it did.
void Flow::answer(const std::optional<Order>& order, std::size_t focus_before) {
    if (!order) {
        if (menu_.focus() != focus_before) {
            sound_.play("menu_move");
        }
        return;
    }
    const GameSettings before = profile_.settings;
    obey(*order);
    sound_.set_volumes(profile_.settings.play);
    if (order->step == 0 && !order->amount) {
        sound_.play(order->command == Command::back ? "menu_back" : "menu_choose");
    } else if (profile_.settings != before) {
        sound_.play("menu_move");
    }
}

void Flow::advance(double elapsed) {
    const double counted = StepClock::counted(elapsed);
    age_ += counted;
    notice_left_ -= counted;
    if (notice_left_ <= 0) {
        notice_.clear();
    }
    if (screen() == Screen::playing) {
        advance_play(counted);
        return;
    }
    if (showing_) {
        loop_showing(counted);
    }
    const std::size_t focus = menu_.focus();
    answer(menu_.advance(page_, counted), focus);
}

void Flow::advance_play(double elapsed) {
    const bool reached_before = session_->goal().has_value();
    session_->advance(elapsed);
    since_goal_ += elapsed;
    if (const auto& goal = session_->goal(); goal && !reached_before && !outcome_) {
        since_goal_ = 0;
        if (journey_) {
            outcome_ = journey_->outcome(session_->simulation(), goal->time);
            journey_->record(*outcome_);
            save();
            keep_if_best(goal->time);
        }
        if (options_.report) {
            options_.report(fmt::format("Goal reached: {} at {:.2f} s", goal->entity, goal->time));
        }
    }
    if (outcome_ && since_goal_ >= results_delay) {
        session_->set_paused(true);
        replace_all(Screen::results);
    }
}

void Flow::keep_if_best(double time) {
    if (session_->recording_stopped() || !best_run_->offer(session_->recording(), time)) {
        return;
    }
    session_->set_ghost(ghost());
    try {
        if (options_.keeps) {
            best_run_->save();
        }
    } catch (const FileError& error) {
        complain(fmt::format("The ghost could not be saved: {}", error.what()));
    }
}

std::shared_ptr<Ghost> Flow::ghost() const {
    return best_run_ && profile_.settings.ghost ? best_run_->ghost() : nullptr;
}

void Flow::loop_showing(double elapsed) {
    constexpr double longest_rest = 1.5;
    const std::int64_t tick = showing_->simulation().tick();
    advance_showing(*showing_, elapsed);
    showing_still_for_ = showing_->simulation().tick() == tick ? showing_still_for_ + elapsed : 0;
    if (showing_still_for_ > longest_rest) {
        showing_->restart();
        showing_still_for_ = 0;
    }
}

bool Flow::wants_mouse_captured() const {
    return screen() == Screen::playing && session_->wants_mouse_captured();
}

void Flow::save() {
    if (options_.keeps) {
        profile_.save();
    }
    std::string all;
    for (const std::string& remark : profile_.take_remarks()) {
        complain(remark);
        all += remark + '\n';
        tell(all);
    }
}

void Flow::tell(std::string notice) {
    constexpr double least_seconds = 2.5;
    constexpr double seconds_a_letter = 0.05;
    notice_ = std::move(notice);
    notice_left_ =
        least_seconds + seconds_a_letter * static_cast<double>(std::min<std::size_t>(notice_.size(), 200));
}

void Flow::complain(const std::string& message) {
    tell(message);
    if (options_.complain) {
        options_.complain(message);
    }
}

}  // namespace fulcrum::game
