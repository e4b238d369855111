#pragma once

#include <fulcrum/solve/frontier.hpp>
#include <fulcrum/solve/repertoire.hpp>
#include <fulcrum/solve/way.hpp>

#include <deque>
#include <functional>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace fulcrum::solving {

/// How hard one search tries.
struct Effort {
    int most_level = 1;
    float stride = 0.5F;                ///< Of one walk. Places are told apart by cells of 0.7 of it.
    bool minds_speed = false;           ///< Places differ by the way that they are passed through, too.
    bool takes_blows = false;           ///< If not, a blow from a loose body is shunned as a death is.
    std::size_t most_places = 200'000;  ///< With five leads for each, at about 1 KiB in all.
};

Effort usual_effort(Space space);
/// With more kinds of move, and finer cells.
Effort utmost_effort(Space space);

struct Quest {
    bool ends_at_finish = true;
    bool in_one_flight = false;  ///< It goes no further from where it lands.
    bool minds_slack = false;    ///< A jump that has to be timed finely is tried only after others.
    bool keeps_links = false;
    std::vector<vec3> lures;    ///< What it heads for first.
    std::set<EntityId> wanted;  ///< The prizes to touch, and the foes to stomp, on the way.
    /// Told of each new place that could be stayed at, by its number. True ends the search there.
    std::function<bool(std::uint32_t, const Phantom&)> on_place;
    std::set<CellKey> banned;  ///< Moves that did not go as forecast.
};

/// Explores where a phantom can get to. The same arguments give the same result.
class Search {
public:
    struct Place {
        Phantom phantom;
        std::uint32_t parent = 0;
        Move move;  ///< From the parent, until the phantom's tick.
        Juncture juncture = Juncture::none;
        bool restless = false;
        std::uint32_t footing = 0;  ///< The last place on the way here that could be stayed at.
        Frontier::District district = 0;
        Lane lane = Lane::fresh;
        float travelled = 0;           ///< From the start.
        std::vector<EntityId> prizes;  ///< Wanted ones that it has touched in this flight.
    };

    Search(Rehearsal& rehearsal, const Phantom& start, const Effort& effort, Quest quest);

    /// Tries one lead. False once it has arrived or has nothing left to try.
    bool advance();

    /// What it heads for besides the quest's lures.
    void set_side_lures(std::vector<vec3> lures) { frontier_.set_side_lures(std::move(lures)); }

    /// Whether it has stopped for want of room.
    bool is_full() const { return places_.size() >= effort_.most_places; }

    std::optional<std::uint32_t> arrival() const { return arrival_; }
    Way way_to(std::uint32_t place);

    const std::deque<Place>& places() const { return places_; }
    /// From each place that could be stayed at, the others that one move or flight led to.
    const std::vector<std::pair<std::uint32_t, std::uint32_t>>& links() const { return links_; }
    /// Those from which a move led to a death, or to the finish.
    const std::set<std::uint32_t>& exits() const { return exits_; }
    /// Where a phantom stayed after it had touched each wanted one.
    const std::map<EntityId, std::uint32_t>& prizes() const { return prizes_; }
    const std::set<BodyId>& shoved() const { return shoved_; }

private:
    /// Where things move, moments this far apart are different places, and a move is tried again this much
    /// later.
    static constexpr float moment = 0.25F;
    /// Waiting grows one level more far-fetched for each of these many seconds.
    static constexpr float seconds_to_a_level = 8;

    /// How a move went.
    struct Outing {
        Phantom end;
        Hitch hitch;
        bool finished = false;
        bool passed_finish = false;  ///< In a quest that does not end there.
        bool flew_far = false;
        bool restless = false;
        bool shoved = false;
        std::vector<EntityId> prizes;
        std::optional<Phantom> takeoff;  ///< Where it last stood, before its jump.
        std::optional<int> press_delay;  ///< From then to the jump, in ticks.
    };

    // search.cpp
    void follow(const Lead& lead);
    void try_aimed_jumps(const Lead& lead);
    void try_move(const Lead& lead);
    void react(const Lead& lead, const Outing& outing);
    void add_lead(const Lead& lead);
    Lane lane_of(const Lead& lead) const;
    bool is_wanted(EntityId prize) const { return quest_.wanted.contains(prize) && !prizes_.contains(prize); }
    bool is_worth_a_jump(const Target& target, const Place& place) const;
    void add_options(std::uint32_t place, int level, const std::vector<Option>& options);

    // places.cpp
    std::uint32_t settle_at(const Phantom& phantom, const Lead& lead, bool shoved);
    void branch_in_air(const Outing& outing, const Lead& lead, Juncture juncture);
    std::uint32_t add_place(const Phantom& phantom, const Lead& lead);
    bool is_restless(const Phantom& phantom);
    CellKey key_of(const Phantom& phantom, bool restless);

    // outing.cpp
    Outing go(const Lead& lead);
    bool is_tight(const Move& move, const Outing& outing);
    void note(const Incident& incident, Outing& outing);
    bool has_walked_enough(const Pilot& pilot, const Phantom& now, float progress, int stalled) const;
    Juncture juncture_at(const Phantom& before, const Phantom& now, const Incident& incident) const;

    Rehearsal& rehearsal_;
    Repertoire repertoire_;
    Effort effort_;
    Quest quest_;

    std::deque<Place> places_;
    Frontier frontier_;
    std::unordered_map<CellKey, std::uint32_t> known_;
    std::unordered_map<CellKey, int> visits_;
    std::unordered_set<CellKey> trodden_;
    std::optional<std::uint32_t> arrival_;

    std::vector<std::pair<std::uint32_t, std::uint32_t>> links_;
    std::set<std::uint32_t> exits_;
    std::map<EntityId, std::uint32_t> prizes_;
    std::set<BodyId> shoved_;
};

}  // namespace fulcrum::solving
