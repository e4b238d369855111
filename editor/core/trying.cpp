#include <editor/core/standing.hpp>
#include <editor/core/trying.hpp>
#include <fulcrum/view/attempt.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {

void Trying::start() {
    start({});
}

bool Trying::start_from_cursor() {
    workspace_.document.commit();
    const EditCamera& camera = workspace_.camera;
    const Simulation sim{workspace_.document.level(), workspace_.kinds()};
    const std::optional<vec3> feet = standing_place(
        sim, to_visible_surface(workspace_, cursor.value_or(camera.ray_through(camera.area().centre()))));
    if (feet) {
        start(start_at(sim, *feet));
    }
    return feet.has_value();
}

void Trying::start(std::vector<FieldChange> first_changes) {
    workspace_.document.commit();
    begin(make_session(workspace_.document.level(), PlayOptions{}.rate, std::move(first_changes)));
    timeline_.clear();
    observe(session_->moment());
}

std::unique_ptr<PlaySession> Trying::make_session(const Level& level, int rate,
                                                  std::vector<FieldChange> first_changes) {
    auto session = std::make_unique<PlaySession>(level, workspace_.kinds(),
                                                 PlayOptions{.rate = rate,
                                                             .record = true,
                                                             .restarts_when_recording = true,
                                                             .sound = sound_,
                                                             .first_changes = std::move(first_changes)});
    session->set_observer([this](const PlayMoment& moment) { observe(moment); });
    session->set_area(workspace_.camera.area());
    session->set_speed(speed());
    return session;
}

void Trying::begin(std::unique_ptr<PlaySession> session) {
    stop();
    const Document& document = workspace_.document;
    session_ = std::move(session);
    tuning_.emplace(document.level(), workspace_.kinds());
    followed_ = document.revision();
    followed_commit_ = document.committed_revision();
    is_in_step_ = true;
    edit_camera_ = workspace_.camera;
    before_play_ = document.level();
    kept_.clear();
    opening_ = workspace_.openings();
    as_left_ = document.level();
    simulated_to_.reset();
}

void Trying::observe(const PlayMoment& moment) {
    if (is_rewound()) {
        followed_ = 0;  // It has been restarted, and the edits that waited are due.
    }
    watched_ticks_.reset();
    plots.observe(moment.attempt.simulation(), workspace_.document.selection());
    timeline_.observe(moment);
    if (const auto& goal = moment.attempt.goal(); goal && goal->time == moment.attempt.simulation().time()) {
        finished_ = {moment.attempt.recording(), moment.attempt.level()};
        as_finished_ = tuning_->seen();
    }
}

void Trying::keep_the_play() {
    constexpr double too_short = 2;  // s
    timeline_.stop_catching_up();
    if (timeline_.held()) {
        return;
    }
    PlayedRun played{session_->recording(), session_->level()};
    if (finished_ && !session_->goal() && (played.run.inputs.empty() || played.run.duration < too_short)) {
        timeline_.load(*finished_, plots, workspace_.document.selection());
        as_left_ = as_finished_;
    } else {
        timeline_.hold(std::move(played));
        as_left_ = tuning_->seen();
    }
}

void Trying::stop() {
    if (!session_) {
        return;
    }
    keep_the_play();
    finished_.reset();
    watched_ticks_.reset();
    session_.reset();
    tuning_.reset();
    looking_round_ = false;
    steps_owed_ = 0;
    restart_owed_ = false;
    const PixelRect area = workspace_.camera.area();
    workspace_.camera = *edit_camera_;
    workspace_.camera.set_area(area);

    workspace_.document.commit();
    kept_ = field_changes(before_play_, workspace_.document.committed(), workspace_.kinds());
    kept_revision_ = workspace_.document.committed_revision();
}

std::string Trying::take_back_last_edit() {
    Document& document = workspace_.document;
    const std::uint64_t committed = document.committed_revision();
    document.undo();
    if (differ_only_in_fields(before_play_, document.level(), workspace_.kinds())) {
        return "Only entities' fields can change in play. Stop first.";
    }
    // No edit was to blame: a prefab's file was read again, say. To go on would undo all the user's work.
    if (document.committed_revision() != committed) {
        document.redo();
    }
    followed_ = document.revision();
    is_in_step_ = false;
    return "The level is no longer the one in play. Stop, and play again.";
}

std::optional<std::string> Trying::follow_document() {
    Document& document = workspace_.document;
    std::optional<std::string> refusal;
    if (followed_ != document.revision() &&
        !differ_only_in_fields(before_play_, document.level(), workspace_.kinds())) {
        return take_back_last_edit();
    }
    if (std::exchange(followed_, document.revision()) != document.revision() && !is_rewound()) {
        refusal = tuning_->follow(document.level(), *session_);
        is_in_step_ = !refusal;
    }
    // Not at each step of a drag, which would check the whole level every frame.
    if (!document.in_gesture() && followed_commit_ != document.committed_revision()) {
        followed_commit_ = document.committed_revision();
        if (is_in_step_ && !has_errors(workspace_.problems())) {
            session_->set_next_level(document.committed());
        }
    }
    return refusal;
}

void Trying::follow_pause() {
    if (std::exchange(looking_round_, session_->paused() || is_rewound()) || !looking_round_) {
        return;
    }
    const Simulation& sim = session_->simulation();
    Camera camera = session_->camera();
    constexpr float arm_length = 3;
    vec3 subject = camera.pose.position + camera.forward() * arm_length;
    if (!sim.players().empty()) {
        subject = sim.view_of(sim.players().front(), 1).eye;
        // From the player's own eye, all that would show is the inside of its head.
        if (glm::distance(camera.pose.position, subject) < 1) {
            const vec3 back = glm::normalize(camera.up() / 4.0F - camera.forward());
            const auto wall =
                sim.world().raycast({subject, back, arm_length}, {.self = sim.body(sim.players().front())});
            camera.pose.position = subject + back * (wall ? wall->distance * 0.9F : arm_length);
        }
    }
    workspace_.camera.look_as(camera, subject);
}

std::optional<std::string> Trying::advance(double elapsed) {
    std::optional<std::string> refusal = follow_document();
    if (std::exchange(restart_owed_, false)) {
        session_->restart();
    }
    if (is_rewound()) {
        advance_rewound(elapsed);
        if (!is_rewound()) {
            refusal = follow_document();
        }
    }
    if (!is_rewound()) {
        for (; steps_owed_ > 0; --steps_owed_) {
            session_->step_once();
        }
        session_->advance(elapsed);
    }
    follow_pause();
    return refusal;
}

void Trying::step_once() {
    session_->set_paused(true);
    watched_ticks_.reset();
    ++steps_owed_;
}

void Trying::change_speed(int rows) {
    const auto last = static_cast<int>(speeds.size()) - 1;
    speed_row_ = static_cast<std::size_t>(std::clamp(static_cast<int>(speed_row_) + rows, 0, last));
    if (session_) {
        session_->set_speed(speed());
    }
}

std::span<const FieldChange> Trying::kept() const {
    const bool stands = !session_ && workspace_.document.revision() == kept_revision_;
    return stands ? kept_ : std::span<const FieldChange>{};
}

void Trying::drop_kept() {
    Level level = workspace_.document.committed();
    level.entities = before_play_.entities;
    workspace_.document.apply({"Drop the tuning", std::move(level), std::nullopt});
}

}  // namespace fulcrum::editor
