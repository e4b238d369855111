#pragma once

#include <fulcrum/solve/frontier.hpp>
#include <fulcrum/solve/repertoire.hpp>

#include <functional>
#include <set>
#include <unordered_map>
#include <unordered_set>

namespace fulcrum::solving {

/// A point, as the cell of a grid that it is in.
using CellKey = std::uint64_t;
CellKey cell_of(vec3 point, float size);

/// How hard one search tries.
struct Effort {
    int most_level = 1;
    float stride = 0.5F;       ///< Of one walk. Places are told apart by cells of 0.7 of it.
    bool minds_speed = false;  ///< Places differ by the way that they are passed through, too.
    std::int64_t most_steps = 0;
};

/// From 0, which is quick, to `hardest_effort`.
Effort effort_at(int grade, Space space);
inline constexpr int hardest_effort = 2;

/// One step of a way that was found.
struct Footstep {
    Input input;
    Phantom after;
    bool ends_move = false;
    CellKey move_key = 0;  ///< Stands for the move that it is a step of, and its like.
};

using Way = std::vector<Footstep>;

struct Quest {
    bool ends_at_finish = true;
    std::vector<vec3> lures;  ///< What it heads for first.
    /// Told of each new place that could be stayed at, by its number. True ends the search there.
    std::function<bool(std::uint32_t, const Phantom&)> on_place;
    std::set<CellKey> banned;  ///< Moves that did not go as forecast.
};

/// Explores where a phantom can get to. The same arguments give the same result.
class Search {
public:
    /// The most places and leads that it keeps, at about 0.5 KiB and 0.1 KiB each.
    static constexpr std::size_t most_places = 200'000;
    static constexpr std::size_t most_leads = 1'500'000;

    struct Place {
        Phantom phantom;
        std::uint32_t parent = 0;
        Move move;  ///< From the parent, until the phantom's tick.
        Juncture juncture = Juncture::none;
        bool restless = false;
        std::uint32_t footing = 0;  ///< The last place on the way here that could be stayed at.
    };

    Search(Rehearsal& rehearsal, const Phantom& start, const Effort& effort, Quest quest);

    /// Tries one lead. False once it has arrived or has nothing left to try.
    bool advance();

    std::optional<std::uint32_t> arrival() const { return arrival_; }
    Way way_to(std::uint32_t place);

    const std::deque<Place>& places() const { return places_; }
    /// From each place that could be stayed at, the others that one move or flight led to.
    const std::vector<std::pair<std::uint32_t, std::uint32_t>>& links() const { return links_; }
    /// Those from which a move led to a death, or to the finish.
    const std::set<std::uint32_t>& exits() const { return exits_; }
    /// Where a phantom stayed after it had touched each.
    const std::map<EntityId, std::uint32_t>& prizes() const { return prizes_; }
    const std::set<BodyId>& shoved() const { return shoved_; }

private:
    /// How a move went.
    struct Outing {
        Phantom end;
        Hitch hitch;
        bool finished = false;
        bool restless = false;
        bool shoved = false;
        std::vector<EntityId> prizes;
    };

    // search.cpp
    void follow(const Lead& lead);
    void try_aimed_jumps(const Lead& lead);
    void try_move(const Lead& lead);
    void react(const Lead& lead, const Outing& outing);
    std::uint32_t settle_at(const Phantom& phantom, const Lead& lead, bool shoved);
    void branch_in_air(const Phantom& phantom, const Lead& lead, Juncture juncture);
    std::uint32_t add_place(const Phantom& phantom, const Lead& lead);
    void add_lead(const Lead& lead);
    void add_options(std::uint32_t place, int level, const std::vector<Option>& options);
    bool is_restless(const Phantom& phantom);
    CellKey key_of(const Phantom& phantom, bool restless);

    // outing.cpp
    Outing go(const Lead& lead);
    bool has_walked_enough(const Pilot& pilot, const Phantom& now, float progress, int stalled) const;
    Juncture juncture_at(const Phantom& before, const Phantom& now, const Incident& incident) const;

    Rehearsal& rehearsal_;
    Repertoire repertoire_;
    Effort effort_;
    Quest quest_;
    std::int64_t last_step_;

    std::deque<Place> places_;
    Frontier frontier_;
    std::unordered_map<CellKey, std::uint32_t> known_;
    std::unordered_map<CellKey, int> visits_;
    std::unordered_set<CellKey> trodden_;
    std::unordered_set<CellKey> aimed_;
    std::optional<std::uint32_t> arrival_;

    std::vector<std::pair<std::uint32_t, std::uint32_t>> links_;
    std::set<std::uint32_t> exits_;
    std::map<EntityId, std::uint32_t> prizes_;
    std::set<BodyId> shoved_;
};

}  // namespace fulcrum::solving
