// The ways of a Trying into the past of a play, and back.

#include <editor/core/trying.hpp>
#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/step_clock.hpp>

#include <cmath>
#include <utility>

namespace fulcrum::editor {

std::optional<PlayedRun> Trying::last_play() const {
    if (!has_last_play()) {
        return std::nullopt;
    }
    return timeline_.held() ? *timeline_.held() : PlayedRun{session_->recording(), session_->level()};
}

void Trying::forget_last_play() {
    timeline_.clear();
    as_left_ = {};
}

std::optional<std::string> Trying::update() {
    if (!session_ && opening_ != workspace_.openings()) {
        forget_last_play();
    }
    const bool was_unfilmed = timeline_.film().empty();
    std::optional<std::string> remark = timeline_.update(plots);
    if (was_unfilmed && is_rewound()) {
        show_camera();
    }
    preview_.update(workspace_, has_last_play() ? timeline_.held() : nullptr, as_left_);
    return remark;
}

std::unique_ptr<PlaySession> Trying::session_for(const PlayedRun& played) {
    auto session = make_session(played.level, played.run.rate, starting_place(played, workspace_.kinds()));
    const Playback would_throw{played.run, session->simulation()};
    session->set_next_level(with_variables(workspace_.document.level(), played.run.variables));
    session->set_paused(true);
    return session;
}

void Trying::show(PlayedRun played) {
    begin(session_for(played));
    timeline_.load(std::move(played), plots, workspace_.document.selection());
    looking_round_ = true;
}

void Trying::open(const Run& run, std::int64_t tick) {
    workspace_.document.commit();
    show({run, with_variables(workspace_.document.level(), run.variables)});
    move_playhead(tick);
}

void Trying::watch(const Run& run) {
    open(run, 0);
    set_watching(true);
}

void Trying::reopen() {
    workspace_.document.commit();
    const Level& level = workspace_.document.level();
    if (!is_same_level(level, as_left_)) {
        show(after_edits(*timeline_.held(), as_left_, level, workspace_.kinds()));
        return;
    }
    // A look at the past does not take away the chance to drop the tuning.
    const Level untuned = kept().empty() ? level : before_play_;
    begin(session_for(*timeline_.held()));
    before_play_ = untuned;
    looking_round_ = true;
    show_camera();
}

void Trying::scrub_to(std::int64_t tick) {
    if (!session_) {
        reopen();
    } else if (!is_rewound()) {
        timeline_.hold({session_->recording(), session_->level()});
        as_left_ = tuning_->seen();
        simulated_to_ = session_->simulation().tick();
        finished_.reset();
    }
    session_->set_paused(true);
    steps_owed_ = 0;
    watched_ticks_.reset();
    follow_pause();
    move_playhead(tick);
}

void Trying::move_playhead(std::int64_t tick) {
    const std::int64_t before = timeline_.playhead();
    timeline_.move_playhead(tick);
    if (timeline_.playhead() != before) {
        playhead_rest_ = 0;
        show_camera();
    }
}

void Trying::show_camera() {
    if (follows_camera && !timeline_.film().empty()) {
        const Film::Frame& frame = timeline_.film().frame_at(timeline_.playhead());
        workspace_.camera.look_as(frame.rig.camera(), frame.eye);
    }
}

void Trying::set_watching(bool watching) {
    watched_ticks_.reset();
    if (watching) {
        scrub_to(timeline_.playhead() < timeline_.length() ? timeline_.playhead() : 0);
        watched_ticks_ = 0;
    }
}

void Trying::watch_on(double elapsed) {
    // To the designer the level is running, so what would resume it pauses it.
    if (!session_->paused() || timeline_.playhead() == timeline_.length()) {
        session_->set_paused(true);
        watched_ticks_.reset();
    } else if (!timeline_.film().empty()) {
        const double owed = *watched_ticks_ + StepClock::counted(elapsed) * speed() * timeline_.trail().rate;
        const double due = std::floor(owed + 1e-6);
        watched_ticks_ = owed - due;
        move_playhead(timeline_.playhead() + static_cast<std::int64_t>(due));
    }
}

void Trying::advance_rewound(double elapsed) {
    // Catching up begins unasked once the playhead rests, so that it is done by the time play resumes.
    constexpr double least_rest = 0.15;
    if (is_watching()) {
        watch_on(elapsed);
        return;
    }
    playhead_rest_ += elapsed;
    const bool wants_to_go_on = !session_->paused() || steps_owed_ > 0;
    if (!has_caught_up() && (wants_to_go_on || playhead_rest_ >= least_rest)) {
        if (std::unique_ptr<Attempt> attempt = timeline_.catch_up()) {
            const Film& film = timeline_.film();
            const CameraRig rig =
                film.empty() ? session_->moment().rig : film.frame_at(timeline_.playhead()).rig;
            session_->take_over(std::move(attempt), rig);
            simulated_to_ = timeline_.playhead();
        }
    }
    if (has_caught_up() && wants_to_go_on) {
        resume();
    }
}

void Trying::resume() {
    const Run& run = timeline_.held()->run;
    std::vector<FieldChange> lost = run.changes;
    std::erase_if(
        lost, [&](const FieldChange& change) { return run.tick_at(change.time) <= timeline_.playhead(); });
    tuning_->make_up_for(lost, session_->simulation());
    timeline_.cut();
    followed_ = 0;
}

}  // namespace fulcrum::editor
