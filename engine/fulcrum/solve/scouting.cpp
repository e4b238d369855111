// The planner's searches: how long each goes on, and the jobs that come of it.

#include <fulcrum/solve/planner.hpp>

#include <algorithm>

namespace fulcrum::solving {

Exploration::Brief Planner::brief_for(const Job& job, const Performer& performer) const {
    const Situation& situation = situations_[job.situation];
    Exploration::Brief brief{.grade = job.grade,
                             .delivery = situation.carrying,
                             .is_hopeful = situation.is_hopeful,
                             .banned = situation.banned};
    for (std::size_t index = 0; index < errands_.size(); ++index) {
        const std::optional<std::size_t> first = errands_[index].repeats;
        const bool is_due = !first || (situation.done.contains(*first) && situation.done.size() > 1);
        // A visit is all that can be done with full hands.
        const bool is_possible =
            !situation.carrying || situation.carrying == index || errands_[index].type == Errand::Type::visit;
        if (!is_possible || !is_due || situation.done.contains(index)) {
            continue;
        }
        if (errands_[index].type == Errand::Type::collect) {
            brief.quarry.emplace(index, errands_[index].entity);
        } else if (const std::optional<Site> site =
                       site_of(errands_[index], performer, situation.carrying.has_value())) {
            brief.sites.emplace(index, *site);
        }
    }
    return brief;
}

void Planner::explore(const Job& job) {
    Situation& situation = situations_[job.situation];
    Performer performer = perform(job.situation);
    Exploration::Brief brief = brief_for(job, performer);
    Outlook outlook{std::move(performer), situation.presence()};
    if (outlook.goals().empty() && job.situation == 0 && errands_.empty()) {
        throw FileError(level_.file, start_of_file, "the level has no goal to search for");
    }
    const Simulation& sim = outlook.rehearsal().forecast().simulation();
    Exploration exploration{outlook, std::move(brief), trodden_};
    bool has_more = true;
    try {
        do {
            has_more = exploration.advance();
            situation.doubt = exploration.has_found_ground() ? 0 : situation.doubt;
        } while (has_more && !gives_way(job, exploration, sim));
    } catch (const Interruption&) {
        note_nearest(job, exploration);
        throw;
    }
    note_nearest(job, exploration);

    Search& search = exploration.search();
    if (search.arrival()) {
        add({job.situation, job.grade, search.way_to(*search.arrival()), situation.carrying,
             situation.doubt});
        return;
    }
    // The utmost search is long, and is kept for where the others have shown that there is a point in it.
    const bool is_promising =
        situation.doubt == 0 && !situation.is_hopeful && situation.setbacks == 0 && !situation.carrying;
    const int grade = has_more ? exploration.spent_grade() + 1 : utmost_grade;
    const std::vector<Offer> offers = errands_found(job, exploration, sim);
    if (std::exchange(situation.intent, std::nullopt) && grade <= job.grade) {
        add({.situation = job.situation, .grade = job.grade, .doubt = 1});
    } else if (grade > job.grade && grade <= (is_promising ? utmost_grade : utmost_grade - 1)) {
        add({.situation = job.situation, .grade = grade});
    }
    if (exploration.needs_fresh_start()) {
        add({job.situation, 0, nearest_way_, std::nullopt, situation.doubt});
    }
    std::for_each(offers.rbegin(), offers.rend(), [&](const Offer& offer) {
        add({job.situation, job.grade, search.way_to(exploration.places().at(offer.errand)), offer.errand,
             offer.doubt});
    });
}

/// Whether a search that is getting nowhere should stop, as something else is as likely to help.
bool Planner::gives_way(const Job& job, const Exploration& exploration, const Simulation& sim) {
    const Situation& situation = situations_[job.situation];
    if (situation.intent && exploration.places().contains(*situation.intent)) {
        return true;
    }
    const int spent = exploration.spent_grade();
    if (spent < job.grade) {
        return false;
    }
    if (spent >= utmost_grade - 1 || exploration.needs_fresh_start()) {
        return true;
    }
    const int own_rank = rank_of({.situation = job.situation, .grade = spent + 1});
    return (!jobs_.empty() && jobs_.begin()->first.first < own_rank) ||
           std::ranges::any_of(errands_found(job, exploration, sim), [&](const Offer& offer) {
               return rank_of({job.situation, 0, Way{}, offer.errand, offer.doubt}) <= own_rank;
           });
}

/// The likeliest first.
std::vector<Planner::Offer> Planner::errands_found(const Job& job, const Exploration& exploration,
                                                   const Simulation& sim) const {
    const Situation& situation = situations_[job.situation];
    const Search& search = exploration.search();
    std::vector<Offer> offers;
    for (const auto& [index, place] : exploration.places()) {
        const Errand& errand = errands_[index];
        const bool matters = errand.is_wired || (sim.contains(errand.entity) &&
                                                 search.shoved().contains(sim.body(errand.entity)));
        if (!matters || is_accomplished(situation, index)) {
            continue;
        }
        // Undoing what has been done, or moving a crate on again, is the least likely to help.
        const auto is_undone = [&](std::size_t other) {
            const Errand& done = errands_[other];
            return errand.cargo ? done.cargo == errand.cargo : done.entity == errand.entity && !done.cargo;
        };
        const int undoing = std::ranges::any_of(situation.done, is_undone) ? 3 : 0;
        const int doubt = situation.doubt + errand.doubt + (errand.repeats ? 0 : undoing);
        offers.push_back({doubt, search.places()[place].travelled + errand.haul, index});
    }
    std::ranges::stable_sort(offers, {}, [&](const Offer& offer) {
        return std::tuple{offer.errand != situation.intent, offer.doubt, offer.length};
    });
    // So it does all that there is to do, nearest first, before it tries leaving any out.
    for (std::size_t index = 1; index < offers.size(); ++index) {
        ++offers[index].doubt;
    }
    return offers;
}

void Planner::note_nearest(const Job& job, Exploration& exploration) {
    has_filled_up_ = has_filled_up_ || exploration.search().is_full();
    for (const auto& [errand, place] : exploration.places()) {
        within_reach_.insert(errand);
    }
    if (const std::optional<std::uint32_t> nearest = exploration.nearest()) {
        nearest_way_ = exploration.search().way_to(*nearest);
        nearest_situation_ = job.situation;
    }
}

}  // namespace fulcrum::solving
