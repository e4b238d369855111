#pragma once

#include <editor/core/film.hpp>
#include <editor/core/played_run.hpp>
#include <editor/core/plot_history.hpp>
#include <editor/core/trail.hpp>
#include <fulcrum/base/background.hpp>

namespace fulcrum::editor {

/// The past of one play: its pictures, its trail, and a playhead. Either it follows a play that is going on,
/// or it holds a whole run, any tick of which it can show at once and then simulate up to.
class Timeline {
public:
    /// `kinds` must outlive it.
    explicit Timeline(const Kinds& kinds);
    Timeline(const Timeline&) = delete;
    Timeline& operator=(const Timeline&) = delete;
    ~Timeline();

    /// Follows a play. It lets go of any run, and of all that came after this moment.
    void observe(const PlayMoment& moment);
    /// Holds the run of the play that it has followed.
    void hold(PlayedRun played);
    /// Holds a run that it has not seen, and films it in the background. The plots are filled in too.
    void load(PlayedRun played, const PlotHistory& plots, const Selection& selection);
    /// Lets go of the run, and of all that came after the playhead.
    void cut();
    void clear();

    /// Null while it follows a play.
    const std::shared_ptr<const PlayedRun>& held() const { return held_; }
    /// Empty while a run is being filmed.
    const Film& film() const { return film_; }
    const Trail& trail() const { return trail_; }

    std::int64_t length() const;
    std::int64_t playhead() const { return playhead_; }
    /// It is kept within the length. Any catching up with another tick is cancelled.
    void move_playhead(std::int64_t tick);

    /// Call each frame. When a run has been filmed, it replaces the plots; and if the run could not be played
    /// to its end, it ends there and this returns why.
    std::optional<std::string> update(PlotHistory& plots);

    /// Call each frame, until it gives the held run simulated up to the playhead. Throws what a step threw.
    std::unique_ptr<Attempt> catch_up();
    void stop_catching_up() { catching_up_.cancel(); }

    /// How far the filming or the catching up has come, from 0 to 1, while there is either.
    std::optional<float> progress() const;

private:
    struct Footage {
        Film film;
        Trail trail;
        PlotHistory plots;
        std::string problem;
    };

    const Kinds& kinds_;
    std::shared_ptr<const PlayedRun> held_;
    Film film_;
    Trail trail_;
    std::int64_t playhead_ = 0;
    Background<Footage> filming_;
    Background<std::unique_ptr<Attempt>> catching_up_;
};

}  // namespace fulcrum::editor
