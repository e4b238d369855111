#include <fulcrum/solve/planner.hpp>
#include <fulcrum/solve/slack.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

constexpr std::size_t most_situations = 400;
constexpr std::size_t most_jobs = 100;
constexpr int most_setbacks = 24;

/// A search that has an errand in hand, and has found no new ground for this long, lets the errand go first.
constexpr std::int64_t steps_to_go_stale = 100'000;

Tape inputs_of(std::span<const Footstep> steps) {
    Tape tape;
    std::ranges::transform(steps, std::back_inserter(tape), &Footstep::input);
    return tape;
}

std::set<std::size_t> with_errand(std::set<std::size_t> done, std::size_t errand) {
    done.insert(errand);
    return done;
}

}  // namespace

Planner::Planner(const Level& level, const Kinds& kinds, const SolveOptions& options, Watch& watch)
    : level_(level), kinds_(kinds), options_(options), watch_(watch), situations_(1) {
    const Performer start = perform({});
    errands_ = errands_of(start.sim());
    untried_ = untried_in(start.sim());
    nearest_ = start.feet();
    add({});
}

std::vector<const Planner::Situation*> Planner::history_of(std::size_t situation) const {
    std::vector<const Situation*> history;
    for (std::optional<std::size_t> index = situation; index; index = situations_[*index].parent) {
        history.insert(history.begin(), &situations_[*index]);
    }
    return history;
}

Tape Planner::tape_of(std::size_t situation) const {
    Tape tape;
    for (const Situation* step : history_of(situation)) {
        tape.insert(tape.end(), step->inputs.begin(), step->inputs.end());
    }
    return tape;
}

Performer Planner::perform(const Tape& tape) const {
    return {level_, kinds_, options_.rate, tape, watch_};
}

std::optional<std::size_t> Planner::plan() {
    while (!jobs_.empty() && situations_.size() < most_situations) {
        const Job job = std::move(jobs_.extract(jobs_.begin()).mapped());
        if (!job.way) {
            explore(job);
        } else if (const std::optional<std::size_t> won = carry_out(job)) {
            return won;
        }
    }
    return std::nullopt;
}

/// A harder search comes after a few errands that seemed to do nothing, as two levers may open one gate.
void Planner::add(Job job) {
    constexpr int ranks_to_a_grade = 4;
    const Situation& situation = situations_[job.situation];
    constexpr int ranks_of_patience = 2;
    const int search_rank =
        situation.fruitless + ranks_to_a_grade * job.grade + (job.is_patient ? ranks_of_patience : 0);
    const bool goes_to_goal = job.way && !job.errand;
    const int rank = goes_to_goal ? 0 : situation.setbacks / 3 + (job.way ? job.fruitless : search_rank);
    jobs_.emplace(std::pair{rank, -++job_count_}, std::move(job));
    if (jobs_.size() > most_jobs) {
        jobs_.erase(std::prev(jobs_.end()));
    }
}

std::map<std::size_t, Site> Planner::sites_in(const Situation& situation, const Performer& performer) const {
    std::map<std::size_t, Site> sites;
    for (std::size_t index = 0; index < errands_.size(); ++index) {
        const bool is_open =
            situation.carrying ? situation.carrying == index : !situation.done.contains(index);
        if (const auto site = is_open ? site_of(errands_[index], performer, situation.carrying.has_value())
                                      : std::nullopt) {
            sites.emplace(index, *site);
        }
    }
    return sites;
}

void Planner::explore(const Job& job) {
    const Situation& situation = situations_[job.situation];
    Performer performer = perform(tape_of(job.situation));
    const std::map<std::size_t, Site> sites = sites_in(situation, performer);
    Outlook outlook{std::move(performer),
                    situation.is_hopeful ? Outlook::Presence::staying : Outlook::Presence::gone};
    if (outlook.goals().empty() && job.situation == 0 && errands_.empty()) {
        throw FileError(level_.file, start_of_file, "the level has no goal to search for");
    }

    std::map<std::size_t, std::uint32_t> places;
    std::optional<std::uint32_t> nearest;
    bool found_ground = false;
    std::int64_t last_new_ground = 0;
    Quest quest{.ends_at_finish = !situation.carrying, .lures = outlook.goals(), .banned = situation.banned};
    if (situation.carrying && !sites.empty()) {
        quest.lures = {sites.begin()->second.point};
    }
    quest.on_place = [&](std::uint32_t place, const Phantom& phantom) {
        if (trodden_.insert(cell_of(phantom.state.feet, 1)).second) {
            found_ground = true;
            last_new_ground = outlook.rehearsal().steps();
        }
        ++watch_.progress.places;
        for (const vec3 goal : outlook.goals()) {
            if (const float distance = glm::distance(goal, phantom.state.feet);
                distance < watch_.progress.distance) {
                watch_.progress.distance = distance;
                nearest_ = phantom.state.feet;
                nearest = place;
            }
        }
        for (const auto& [errand, site] : sites) {
            if (!places.contains(errand) && site.holds(phantom, outlook.rehearsal())) {
                places.emplace(errand, place);
            }
        }
        return situation.carrying && !places.empty();
    };

    Search search{outlook.rehearsal(), outlook.start(), effort_at(job.grade, level_.space), std::move(quest)};
    const auto is_stale = [&] {
        const bool may_stop = job.grade == 0 && !job.is_patient && !places.empty();
        return may_stop && outlook.rehearsal().steps() > last_new_ground + steps_to_go_stale;
    };
    while (!is_stale() && search.advance()) {
        watch_.check();
    }
    if (nearest) {
        nearest_situation_ = job.situation;
        nearest_way_ = inputs_of(search.way_to(*nearest));
    }
    if (search.arrival()) {
        Job next = performance(job, outlook, search.way_to(*search.arrival()));
        next.errand = situation.carrying;
        add(std::move(next));
        return;
    }
    add_harder_search(job, is_stale());
    if (!situation.carrying) {
        offer_errands(job, outlook, search, std::move(places), found_ground);
    }
}

void Planner::add_harder_search(const Job& job, bool was_cut_short) {
    const Situation& situation = situations_[job.situation];
    // The hardest search is long, and is kept for where the others have shown that there is a point in it.
    const bool is_promising = situation.fruitless == 0 && situation.setbacks == 0 && !situation.carrying;
    if (was_cut_short) {
        add({.situation = job.situation, .is_patient = true});
    } else if (job.grade < (is_promising ? hardest_effort : hardest_effort - 1)) {
        add({.situation = job.situation, .grade = job.grade + 1});
    }
}

void Planner::offer_errands(const Job& job, Outlook& outlook, Search& search,
                            std::map<std::size_t, std::uint32_t> places, bool found_ground) {
    const Situation& situation = situations_[job.situation];
    const Simulation& sim = outlook.rehearsal().forecast().simulation();
    for (std::size_t index = 0; index < errands_.size(); ++index) {
        const auto touched = search.prizes().find(errands_[index].entity);
        if (errands_[index].type == Errand::Type::collect && touched != search.prizes().end()) {
            places.emplace(index, touched->second);
        }
    }
    std::multimap<std::size_t, Job, std::greater<>> offers;
    for (const auto& [index, place] : places) {
        const Errand& errand = errands_[index];
        const bool matters = errand.is_wired || (sim.contains(errand.entity) &&
                                                 search.shoved().contains(sim.body(errand.entity)));
        if (matters && !accomplished_.contains(with_errand(situation.done, index))) {
            Job offer = performance(job, outlook, search.way_to(place));
            offer.errand = index;
            // Undoing what has been done, or moving a crate on again, is the least likely to help.
            const auto is_related = [&](std::size_t other) {
                return errand.cargo ? errands_[other].cargo == errand.cargo
                                    : errands_[other].entity == errand.entity;
            };
            offer.fruitless = (found_ground ? 0 : situation.fruitless + 1) +
                              (std::ranges::any_of(situation.done, is_related) ? 2 : 0);
            const std::size_t length = offer.way->size();
            offers.emplace(length, std::move(offer));
        }
    }
    // The nearest is added last, and so is tried first.
    for (auto& [length, offer] : offers) {
        add(std::move(offer));
    }
}

Planner::Job Planner::performance(const Job& search_job, Outlook& outlook, Way way) const {
    Job job{.situation = search_job.situation, .grade = search_job.grade};
    job.fruitless = situations_[job.situation].fruitless;
    if (options_.survey) {
        job.jumps = jumps_along(way, outlook.start(), outlook.rehearsal());
    }
    job.way = std::move(way);
    return job;
}

std::optional<std::size_t> Planner::carry_out(const Job& job) {
    const Situation& before = situations_[job.situation];
    if (job.errand && accomplished_.contains(with_errand(before.done, *job.errand))) {
        return std::nullopt;
    }
    Performer performer = perform(tape_of(job.situation));
    const std::size_t followed = performer.follow(*job.way);
    const bool arrived = followed == job.way->size();
    const bool did_it =
        arrived && job.errand && do_errand(errands_[*job.errand], performer, before.carrying.has_value());
    if (performer.goal()) {
        return branch(job, performer.played());
    }
    if (!arrived || !job.errand) {
        recover(job, performer, followed);
    } else if (did_it && !performer.has_died()) {
        const Errand& errand = errands_[*job.errand];
        const std::size_t index = branch(job, performer.played());
        Situation& after = situations_[index];
        after.setbacks = 0;
        after.banned.clear();
        after.is_hopeful = errand.type == Errand::Type::visit;
        after.carrying = errand.type == Errand::Type::deliver && !before.carrying ? job.errand : std::nullopt;
        if (!after.carrying) {
            after.deed = errand.words;
            after.done.insert(*job.errand);
            accomplished_.insert(after.done);
        }
        add({.situation = index});
    }
    return std::nullopt;
}

/// Two ways on from a move that went astray: from wherever it really led, and from just before it, without
/// it.
void Planner::recover(const Job& job, Performer& performer, std::size_t followed) {
    const Way& way = *job.way;
    if (situations_[job.situation].setbacks >= most_setbacks || way.empty()) {
        return;
    }
    std::size_t sound = std::min(followed, way.size() - 1);
    while (sound > 0 && !(way[sound - 1].ends_move && way[sound - 1].after.is_supported())) {
        --sound;
    }
    const auto go_on_from = [&](Tape inputs, bool bans) {
        const std::size_t index = branch(job, std::move(inputs));
        ++situations_[index].setbacks;
        if (bans) {
            situations_[index].banned.insert(way[sound].move_key);
        }
        add({.situation = index, .grade = job.grade});
    };
    go_on_from(inputs_of(std::span{way}.first(sound)), true);
    if (!performer.has_died()) {
        go_on_from(performer.played(), false);
    }
}

std::size_t Planner::branch(const Job& job, Tape inputs) {
    Situation after = situations_[job.situation];
    const auto end = std::ssize(tape_of(job.situation)) + std::ssize(inputs);
    after.parent = job.situation;
    after.inputs = std::move(inputs);
    after.jumps = job.jumps;
    std::erase_if(after.jumps, [end](const RouteJump& jump) { return jump.tick >= end; });
    after.deed.clear();
    after.is_hopeful = false;
    after.fruitless = job.fruitless;
    situations_.push_back(std::move(after));
    return situations_.size() - 1;
}

}  // namespace fulcrum::solving
