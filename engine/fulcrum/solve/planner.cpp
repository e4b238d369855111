#include <fulcrum/solve/planner.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

constexpr std::size_t most_situations = 400;
constexpr std::size_t most_jobs = 100;
/// In the jobs, and as many again in the situations, at about 100 bytes each.
constexpr std::size_t most_footsteps = 300'000;
constexpr int most_setbacks = 24;
constexpr int setbacks_to_a_rank = 3;

}  // namespace

Planner::Planner(const Level& level, const Kinds& kinds, const SolveOptions& options, Watch& watch)
    : level_(level), kinds_(kinds), options_(options), watch_(watch), situations_(1) {
    Performer start = perform(0);
    errands_ = errands_of(start.sim());
    untried_ = untried_in(start.sim());
    start_ = start.feet();
    kept_.emplace(0, std::move(start));
    add({});
}

std::vector<std::size_t> Planner::history_of(std::size_t situation) const {
    std::vector<std::size_t> history;
    for (std::optional<std::size_t> index = situation; index; index = situations_[*index].parent) {
        history.insert(history.begin(), *index);
    }
    return history;
}

Way Planner::way_to(std::size_t situation) const {
    Way way;
    for (const std::size_t index : history_of(situation)) {
        way.insert(way.end(), situations_[index].way.begin(), situations_[index].way.end());
    }
    return way;
}

Performer Planner::perform(std::size_t situation) {
    if (kept_ && kept_->first == situation) {
        Performer performer = std::move(kept_->second);
        kept_.reset();
        return performer;
    }
    return {level_, kinds_, options_.rate, way_to(situation), watch_};
}

std::vector<std::string> Planner::untried() const {
    constexpr std::size_t most_named = 4;
    std::vector<std::string> untried;
    std::set<EntityId> seen;
    for (const std::size_t index : within_reach_) {
        seen.insert(errands_[index].entity);
    }
    for (const Errand& errand : errands_) {
        if (errand.is_wired && seen.insert(errand.entity).second && untried.size() < most_named) {
            untried.push_back("to " + errand.words + ", which it did not get to");
        }
    }
    if (has_filled_up_) {
        untried.emplace_back("all that it would have, as it used up the memory that it allows itself");
    }
    untried.insert(untried.end(), untried_.begin(), untried_.end());
    return untried;
}

std::optional<std::size_t> Planner::plan() {
    while (!jobs_.empty()) {
        if (situations_.size() >= most_situations || footsteps_ >= most_footsteps) {
            has_filled_up_ = true;
            break;
        }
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
int Planner::rank_of(const Job& job) const {
    constexpr std::array<int, utmost_grade + 1> rank_of_grade{0, 2, 5, 8};
    const Situation& situation = situations_[job.situation];
    const int unlikeliness = job.doubt + (job.way ? 0 : situation.doubt + rank_of_grade.at(job.grade));
    const bool goes_to_goal = job.way && !job.errand;
    return goes_to_goal ? 0 : situation.setbacks / setbacks_to_a_rank + unlikeliness;
}

void Planner::add(Job job) {
    const int rank = rank_of(job);
    jobs_.emplace(std::pair{rank, -++job_count_}, std::move(job));
    const auto length_of = [](const auto& row) { return row.second.way ? row.second.way->size() : 0; };
    std::size_t footsteps = 0;
    for (const auto& row : jobs_) {
        footsteps += length_of(row);
    }
    while (jobs_.size() > most_jobs || (jobs_.size() > 1 && footsteps > most_footsteps)) {
        footsteps -= length_of(*jobs_.rbegin());
        jobs_.erase(std::prev(jobs_.end()));
        has_filled_up_ = true;
    }
}

/// Whether doing it would come to the same as something that has been done, in another order.
bool Planner::is_accomplished(const Situation& situation, std::size_t errand) const {
    std::set<std::size_t> done = situation.done;
    done.insert(errand);
    return accomplished_.contains(
        {std::move(done), situation.carrying == errand ? std::nullopt : situation.carrying});
}

std::optional<std::size_t> Planner::carry_out(const Job& job) {
    const Situation& before = situations_[job.situation];
    if (job.errand && is_accomplished(before, *job.errand)) {
        return std::nullopt;
    }
    Performer performer = perform(job.situation);
    const std::size_t followed = performer.follow(*job.way);
    const bool arrived = followed == job.way->size();
    const vec3 site = job.way->empty() ? performer.feet() : job.way->back().feet;
    const bool did_it =
        arrived && job.errand && do_errand(errands_[*job.errand], performer, before.carrying.has_value());
    if (performer.goal()) {
        run_ = performer.run();
        return branch(job, performer.take_played());
    }
    if (!arrived || !job.errand) {
        recover(job, std::move(performer), followed);
    } else if (did_it && !performer.has_died()) {
        go_on_after(job, std::move(performer));
    } else if (before.setbacks < 2 * setbacks_to_a_rank) {
        // It may go better from another side.
        const std::size_t index = branch(job, {});
        situations_[index].is_hopeful = before.is_hopeful;
        situations_[index].setbacks += setbacks_to_a_rank;
        situations_[index].banned.insert(site_key(*job.errand, site));
        add({.situation = index});
    }
    return std::nullopt;
}

void Planner::go_on_after(const Job& job, Performer performer) {
    const Errand& errand = errands_[*job.errand];
    shelve_recoveries();
    const std::size_t index = branch(job, performer.take_played());
    Situation& after = situations_[index];
    after.setbacks = 0;
    after.banned.clear();
    const bool picks_up = errand.type == Errand::Type::deliver && !after.carrying;
    if (errand.type == Errand::Type::deliver) {
        after.carrying = picks_up ? job.errand : std::nullopt;
    }
    if (!picks_up) {
        after.deed = errand.words;
        after.done.insert(*job.errand);
        accomplished_.emplace(after.done, after.carrying);
    }
    if (errand.type == Errand::Type::visit) {
        Situation hopeful = after;
        hopeful.is_hopeful = true;
        ++hopeful.doubt;
        footsteps_ += hopeful.way.size();
        situations_.push_back(std::move(hopeful));
        add({.situation = situations_.size() - 1});
    }
    kept_.emplace(index, std::move(performer));
    add({.situation = index});
}

/// Once an errand has been done, other ways of getting over the setbacks before it can wait.
void Planner::shelve_recoveries() {
    constexpr int shelved = 3;
    for (auto& [order, job] : std::exchange(jobs_, {})) {
        const bool is_recovery = !job.way && situations_[job.situation].setbacks > 0;
        job.doubt = is_recovery ? shelved : job.doubt;
        const int rank = is_recovery ? rank_of(job) : order.first;
        jobs_.emplace(std::pair{rank, order.second}, std::move(job));
    }
}

/// Two ways on from a move that went astray: from wherever it really led, and from just before it, without
/// it.
void Planner::recover(const Job& job, Performer performer, std::size_t followed) {
    const Way& way = *job.way;
    if (situations_[job.situation].setbacks >= most_setbacks || way.empty()) {
        return;
    }
    constexpr float long_stretch = 8;
    const auto left_after = [&](std::size_t index) {
        return glm::distance(way[std::min(index, way.size() - 1)].feet, way.back().feet);
    };
    const bool got_on = left_after(followed) + long_stretch < left_after(0);
    const auto go_on_from = [&](Way played) {
        const std::size_t index = branch(job, std::move(played));
        // A way that went well for a long stretch is no reason to lose heart.
        situations_[index].setbacks = got_on ? 1 : situations_[index].setbacks + 1;
        situations_[index].intent = job.errand;
        add({.situation = index, .grade = job.grade == utmost_grade ? utmost_grade : 0});
        return index;
    };
    std::size_t sound = std::min(followed, way.size() - 1);
    while (sound > 0 && !way[sound - 1].rests) {
        --sound;
    }
    Way played = performer.take_played();
    const std::size_t without_it =
        go_on_from({played.begin(), played.begin() + static_cast<std::ptrdiff_t>(sound)});
    situations_[without_it].banned.insert(way[sound].move_key);
    if (!performer.has_died()) {
        kept_.emplace(go_on_from(std::move(played)), std::move(performer));
    }
}

std::size_t Planner::branch(const Job& job, Way way) {
    const Situation& before = situations_[job.situation];
    footsteps_ += way.size();
    situations_.push_back({.parent = job.situation,
                           .way = std::move(way),
                           .done = before.done,
                           .carrying = before.carrying,
                           .banned = before.banned,
                           .doubt = job.doubt,
                           .setbacks = before.setbacks});
    return situations_.size() - 1;
}

}  // namespace fulcrum::solving
