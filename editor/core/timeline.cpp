#include <editor/core/timeline.hpp>
#include <fulcrum/view/attempt.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

float fraction_of(std::int64_t tick, std::int64_t ticks) {
    return static_cast<float>(tick) / static_cast<float>(ticks);
}

}  // namespace

Timeline::Timeline(const Kinds& kinds) : kinds_(kinds) {}

Timeline::~Timeline() = default;

void Timeline::observe(const PlayMoment& moment) {
    const std::int64_t tick = moment.attempt.simulation().tick();
    // A restart ends the play before it, even if the new one cannot be recorded.
    if (moment.attempt.recording_stopped() && tick > 0) {
        return;
    }
    playhead_ = tick;
    cut();
    film_.shoot(moment);
    trail_.observe(moment.attempt);
}

void Timeline::hold(PlayedRun played) {
    held_ = std::make_shared<const PlayedRun>(std::move(played));
}

void Timeline::load(PlayedRun played, const PlotHistory& plots, const Selection& selection) {
    clear();
    hold(std::move(played));
    trail_.rate = held_->run.rate;
    filming_.start([played = held_, plots, selection, &kinds = kinds_](Headway& headway) {
        Footage footage{.plots = plots};
        const auto observe = [&](const PlayMoment& moment) {
            footage.film.shoot(moment);
            footage.trail.observe(moment.attempt);
            footage.plots.observe(moment.attempt.simulation(), selection);
        };
        try {
            PlaySession session{played->level, kinds, {.replay = &played->run, .sound = false}};
            observe(session.moment());
            session.set_observer(observe);
            while (session.simulation().tick() < played->run.steps() && !headway.cancelled) {
                session.step_once();
                headway.done = fraction_of(session.simulation().tick(), played->run.steps());
            }
        } catch (const std::exception& error) {
            footage.problem = cause_of_failure(error);
        }
        return footage;
    });
}

void Timeline::cut() {
    filming_.cancel();
    catching_up_.cancel();
    held_.reset();
    film_.drop_after(playhead_);
    trail_.drop_after(playhead_);
}

void Timeline::clear() {
    playhead_ = 0;
    film_ = Film{};
    trail_ = {};
    cut();
}

std::int64_t Timeline::length() const {
    return filming_.is_running() ? held_->run.steps() : trail_.last_tick();
}

void Timeline::move_playhead(std::int64_t tick) {
    tick = std::clamp<std::int64_t>(tick, 0, length());
    if (std::exchange(playhead_, tick) != tick) {
        catching_up_.cancel();
    }
}

std::optional<std::string> Timeline::update(PlotHistory& plots) {
    std::optional<Footage> footage = filming_.take();
    if (!footage) {
        return std::nullopt;
    }
    film_ = std::move(footage->film);
    trail_ = std::move(footage->trail);
    plots = std::move(footage->plots);
    move_playhead(playhead_);
    if (footage->problem.empty()) {
        return std::nullopt;
    }
    // What is left of it can be simulated again.
    PlayedRun playable = *held_;
    playable.run.duration = playable.run.time_at(length());
    std::erase_if(playable.run.changes,
                  [&](const FieldChange& change) { return playable.run.tick_at(change.time) >= length(); });
    hold(std::move(playable));
    return "The run ends early: " + footage->problem;
}

std::unique_ptr<Attempt> Timeline::catch_up() {
    if (!catching_up_.is_running()) {
        catching_up_.start([played = held_, tick = playhead_, &kinds = kinds_](Headway& headway) {
            auto attempt = std::make_unique<Attempt>(played->level, kinds,
                                                     PlayOptions{.replay = &played->run, .record = true});
            while (attempt->simulation().tick() < tick && !headway.cancelled) {
                attempt->step({});
                headway.done = fraction_of(attempt->simulation().tick(), tick);
            }
            return attempt;
        });
    }
    return filming_.is_running() ? nullptr : catching_up_.take().value_or(nullptr);
}

std::optional<float> Timeline::progress() const {
    if (filming_.is_running()) {
        return filming_.done();
    }
    return catching_up_.is_running() ? std::optional{catching_up_.done()} : std::nullopt;
}

}  // namespace fulcrum::editor
