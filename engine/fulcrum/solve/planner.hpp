#pragma once

#include <fulcrum/solve/exploration.hpp>

namespace fulcrum::solving {

/// Finds the order of errands, and the ways between them, that reaches a goal. A search proposes each way
/// from a forecast; the full simulation then plays it, and where the two part, the planner goes on from what
/// really happened.
class Planner {
public:
    /// A moment that the full simulation has been played to.
    struct Situation {
        std::optional<std::size_t> parent;
        Way way;  ///< Since the parent.
        std::string deed;

        std::set<std::size_t> done;           ///< Errands.
        std::optional<std::size_t> carrying;  ///< The delivery that is under way.
        std::optional<std::size_t> intent;    ///< The errand that it was on its way to, when it went astray.
        std::set<CellKey> banned;
        /// It stands on a plate or in a trigger, and hopes that what that opens stays open for long enough.
        bool is_hopeful = false;
        int doubt = 0;     ///< How unlikely its errands were, since the last that opened new ground.
        int setbacks = 0;  ///< Ways that went astray since the last errand.

        Outlook::Presence presence() const {
            return is_hopeful ? Outlook::Presence::staying : Outlook::Presence::gone;
        }
    };

    Planner(const Level& level, const Kinds& kinds, const SolveOptions& options, Watch& watch);

    /// The situation in which a goal has been reached, or none if nothing is left to try. Throws
    /// Interruption.
    std::optional<std::size_t> plan();

    /// Of the way to the goal, once there is one.
    const Run& run() const { return run_; }

    const Situation& situation(std::size_t index) const { return situations_[index]; }
    /// From the start to this one.
    std::vector<std::size_t> history_of(std::size_t situation) const;
    Way way_to(std::size_t situation) const;
    /// The full simulation, played to there.
    Performer perform(std::size_t situation);
    const std::vector<Errand>& errands() const { return errands_; }

    vec3 start() const { return start_; }
    /// The situation from which it came nearest to a goal, and the way from there.
    std::size_t nearest_situation() const { return nearest_situation_; }
    const Way& nearest_way() const { return nearest_way_; }
    /// What the level offers that it does not do, and what it has not come to.
    std::vector<std::string> untried() const;

private:
    /// A search from a situation or, given a way, its performance.
    struct Job {
        std::size_t situation = 0;
        int grade = 0;
        std::optional<Way> way;
        std::optional<std::size_t> errand;
        int doubt = 0;
    };

    /// An errand that a search has found a place for.
    struct Offer {
        int doubt = 0;
        float length = 0;  ///< Of the way, in metres.
        std::size_t errand = 0;
    };

    // planner.cpp
    int rank_of(const Job& job) const;
    void add(Job job);
    bool is_accomplished(const Situation& situation, std::size_t errand) const;
    std::optional<std::size_t> carry_out(const Job& job);
    void go_on_after(const Job& job, Performer performer);
    void shelve_recoveries();
    void recover(const Job& job, Performer performer, std::size_t followed);
    std::size_t branch(const Job& job, Way way);

    // scouting.cpp
    void explore(const Job& job);
    Exploration::Brief brief_for(const Job& job, const Performer& performer) const;
    bool gives_way(const Job& job, const Exploration& exploration, const Simulation& sim);
    std::vector<Offer> errands_found(const Job& job, const Exploration& exploration,
                                     const Simulation& sim) const;
    void note_nearest(const Job& job, Exploration& exploration);

    const Level& level_;
    const Kinds& kinds_;
    const SolveOptions& options_;
    Watch& watch_;
    std::vector<Errand> errands_;
    std::vector<std::string> untried_;

    std::deque<Situation> situations_;
    std::size_t footsteps_ = 0;  ///< In them all.
    /// By rank, and of equals the newest first.
    std::map<std::pair<int, std::int64_t>, Job> jobs_;
    std::int64_t job_count_ = 0;
    /// The errands done, and the delivery under way, in each situation that an errand has led to.
    std::set<std::pair<std::set<std::size_t>, std::optional<std::size_t>>> accomplished_;
    std::unordered_set<CellKey> trodden_;
    /// The last performance, which saves playing to its situation again.
    std::optional<std::pair<std::size_t, Performer>> kept_;

    std::set<std::size_t> within_reach_;  ///< The errands that a way has been found to.
    bool has_filled_up_ = false;
    Run run_;
    vec3 start_{0};
    std::size_t nearest_situation_ = 0;
    Way nearest_way_;
};

}  // namespace fulcrum::solving
