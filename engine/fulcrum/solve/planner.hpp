#pragma once

#include <fulcrum/solve/handwork.hpp>
#include <fulcrum/solve/outlook.hpp>

namespace fulcrum::solving {

/// Finds the order of errands, and the ways between them, that reaches a goal. A search proposes each way
/// from a forecast; the full simulation then plays it, and where the two part, the planner goes on from what
/// really happened.
class Planner {
public:
    /// A moment that the full simulation has been played to.
    struct Situation {
        std::optional<std::size_t> parent;
        Tape inputs;  ///< Since the parent.
        std::vector<RouteJump> jumps;
        std::string deed;

        std::set<std::size_t> done;           ///< Errands.
        std::optional<std::size_t> carrying;  ///< The delivery that is under way.
        std::set<CellKey> banned;
        /// It stands on a plate or in a trigger, and hopes that what that opens stays open for long enough.
        bool is_hopeful = false;
        int fruitless = 0;  ///< Errands in a row that opened no new ground.
        int setbacks = 0;   ///< Ways that went astray since the last errand.
    };

    Planner(const Level& level, const Kinds& kinds, const SolveOptions& options, Watch& watch);

    /// The situation in which a goal has been reached, or none if nothing is left to try. Throws
    /// Interruption.
    std::optional<std::size_t> plan();

    /// From the start to this one.
    std::vector<const Situation*> history_of(std::size_t situation) const;
    Tape tape_of(std::size_t situation) const;
    Performer perform(const Tape& tape) const;
    /// Of the errands that are still to do there, by their number.
    std::map<std::size_t, Site> sites_in(const Situation& situation, const Performer& performer) const;

    /// The situation from which it came nearest to a goal, and the input from there.
    std::size_t nearest_situation() const { return nearest_situation_; }
    const Tape& nearest_way() const { return nearest_way_; }
    vec3 nearest() const { return nearest_; }
    const std::vector<std::string>& untried() const { return untried_; }

private:
    /// A search from a situation or, given a way, its performance.
    struct Job {
        std::size_t situation = 0;
        int grade = 0;
        std::optional<Way> way;
        std::optional<std::size_t> errand;
        std::vector<RouteJump> jumps;
        int fruitless = 0;
        bool is_patient = false;  ///< A search that goes on to its end, though it has found errands to try.
    };

    void add(Job job);
    void explore(const Job& job);
    void add_harder_search(const Job& job, bool was_cut_short);
    void offer_errands(const Job& job, Outlook& outlook, Search& search,
                       std::map<std::size_t, std::uint32_t> places, bool found_ground);
    Job performance(const Job& search_job, Outlook& outlook, Way way) const;
    std::optional<std::size_t> carry_out(const Job& job);
    void recover(const Job& job, Performer& performer, std::size_t followed);
    std::size_t branch(const Job& job, Tape inputs);

    const Level& level_;
    const Kinds& kinds_;
    const SolveOptions& options_;
    Watch& watch_;
    std::vector<Errand> errands_;
    std::vector<std::string> untried_;

    std::deque<Situation> situations_;
    /// By rank, and of equals the newest first.
    std::map<std::pair<int, std::int64_t>, Job> jobs_;
    std::int64_t job_count_ = 0;
    std::set<std::set<std::size_t>> accomplished_;
    std::unordered_set<CellKey> trodden_;

    vec3 nearest_{0};
    std::size_t nearest_situation_ = 0;
    Tape nearest_way_;
};

}  // namespace fulcrum::solving
