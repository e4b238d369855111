#pragma once

#include <fulcrum/solve/handwork.hpp>
#include <fulcrum/solve/outlook.hpp>
#include <fulcrum/solve/patience.hpp>
#include <fulcrum/solve/search.hpp>

namespace fulcrum::solving {

/// The grades of a search are each more patient than the last. The utmost also has finer cells.
inline constexpr int utmost_grade = 3;

/// One search for a goal, which notes on its way where errands could be done.
class Exploration {
public:
    struct Brief {
        int grade = 0;
        std::map<std::size_t, Site> sites;       ///< By the number of their errand.
        std::map<std::size_t, EntityId> quarry;  ///< Likewise, the prizes to touch and the foes to stomp.
        std::optional<std::size_t> delivery;     ///< It ends at this errand's site, and not at a goal.
        bool is_hopeful = false;   ///< Its forecast may be too kind, so where it gets to proves nothing.
        std::set<CellKey> banned;  ///< Moves, and `site_key`s.
    };

    /// `trodden` is the ground that any search has stood on, and is added to.
    Exploration(Outlook& outlook, Brief brief, std::unordered_set<CellKey>& trodden);

    /// Does a little work. False once it has arrived or has nothing left to try.
    bool advance();

    /// The highest grade whose patience has run out, or -1.
    int spent_grade() const;

    /// Whether it has come a good way, and has run out of memory or of forecast, so that a fresh search from
    /// the nearest place would do better.
    bool needs_fresh_start() const;

    Search& search() { return *search_; }
    const Search& search() const { return *search_; }
    /// For each errand that could be done, the place to do it at.
    const std::map<std::size_t, std::uint32_t>& places() const { return places_; }
    bool has_found_ground() const { return has_found_ground_; }
    /// The place that is nearer to a goal than any before, in this search or another.
    std::optional<std::uint32_t> nearest() const { return nearest_; }

private:
    struct SideLure {
        vec3 point{0};
        float least_distance = unlimited;
    };

    bool comes_nearer(vec3 feet);
    bool on_place(std::uint32_t place, const Phantom& phantom);
    void lure_to_errands();

    Outlook& outlook_;
    Brief brief_;
    std::unordered_set<CellKey>& trodden_;
    std::vector<vec3> lures_;
    std::vector<Patience> patience_;  ///< Of each grade.
    float least_distance_ = unlimited;
    std::map<std::size_t, SideLure> side_lures_;  ///< Of the errands that it has not got to.

    std::map<std::size_t, std::uint32_t> places_;
    std::optional<std::size_t> places_when_lured_;
    bool has_found_ground_ = false;
    std::optional<std::uint32_t> nearest_;
    std::optional<Search> search_;
};

/// Stands for doing an errand from about there.
CellKey site_key(std::size_t errand, vec3 feet);

}  // namespace fulcrum::solving
