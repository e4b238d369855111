#include <fulcrum/solve/exploration.hpp>

namespace fulcrum::solving {

CellKey site_key(std::size_t errand, vec3 feet) {
    return mixed_key(cell_of(feet, coarse_cell), {static_cast<std::int64_t>(errand)});
}

Exploration::Exploration(Outlook& outlook, Brief brief, std::unordered_set<CellKey>& trodden)
    : outlook_(outlook), brief_(std::move(brief)), trodden_(trodden), lures_(outlook.goals()) {
    Rehearsal& rehearsal = outlook.rehearsal();
    const std::int64_t first = rehearsal.is_flat() ? 20'000 : 40'000;
    for (const std::int64_t length : {first, 8 * first, std::int64_t{2'000'000}, std::int64_t{30'000'000}}) {
        patience_.emplace_back(length, rehearsal.steps());
    }
    if (brief_.delivery && brief_.sites.contains(*brief_.delivery)) {
        lures_ = {brief_.sites.at(*brief_.delivery).point};
    }
    Quest quest{
        .ends_at_finish = !brief_.delivery, .minds_slack = true, .lures = lures_, .banned = brief_.banned};
    for (const auto& [errand, entity] : brief_.quarry) {
        quest.wanted.insert(entity);
        const std::map<EntityId, vec3>& list =
            outlook.foes().contains(entity) ? outlook.foes() : outlook.prizes();
        if (list.contains(entity)) {
            side_lures_[errand].point = list.at(entity);
        }
    }
    for (const auto& [errand, site] : brief_.sites) {
        side_lures_[errand].point = site.point;
    }
    quest.on_place = [this](std::uint32_t place, const Phantom& phantom) { return on_place(place, phantom); };
    const Space space = rehearsal.forecast().space();
    search_.emplace(rehearsal, outlook.start(),
                    brief_.grade == utmost_grade ? utmost_effort(space) : usual_effort(space),
                    std::move(quest));
}

bool Exploration::advance() {
    constexpr int leads_at_once = 32;
    if (places_when_lured_ != places_.size()) {
        lure_to_errands();
    }
    bool goes_on = true;
    for (int lead = 0; lead < leads_at_once && goes_on; ++lead) {
        goes_on = search_->advance();
    }
    for (const auto& [errand, entity] : brief_.quarry) {
        if (const auto touched = search_->prizes().find(entity); touched != search_->prizes().end()) {
            places_.emplace(errand, touched->second);
        }
    }
    return goes_on;
}

int Exploration::spent_grade() const {
    int grade = utmost_grade;
    while (grade >= 0 && !patience_[grade].is_out(outlook_.rehearsal().steps())) {
        --grade;
    }
    return grade;
}

bool Exploration::needs_fresh_start() const {
    constexpr float good_way = 10;
    if (!nearest_ || brief_.delivery) {
        return false;
    }
    const Search::Place& place = search_->places()[*nearest_];
    return place.travelled > good_way &&
           (search_->is_full() || outlook_.rehearsal().forecast().ends_near(place.phantom.tick));
}

void Exploration::lure_to_errands() {
    std::erase_if(side_lures_, [this](const auto& lure) { return places_.contains(lure.first); });
    std::vector<vec3> points;
    for (const auto& [errand, lure] : side_lures_) {
        points.push_back(lure.point);
    }
    places_when_lured_ = places_.size();
    search_->set_side_lures(std::move(points));
}

/// To a goal, or to any errand that has not been got to.
bool Exploration::comes_nearer(vec3 feet) {
    const auto lessens = [](float& least, float distance) {
        constexpr float real_headway = 0.5F;
        const bool is_less = distance < least - real_headway;
        least = is_less ? distance : least;
        return is_less;
    };
    bool is_nearer = lessens(least_distance_, distance_to(lures_, feet));
    for (auto& [errand, lure] : side_lures_) {
        is_nearer = lessens(lure.least_distance, glm::distance(lure.point, feet)) || is_nearer;
    }
    return is_nearer;
}

bool Exploration::on_place(std::uint32_t place, const Phantom& phantom) {
    const Rehearsal& rehearsal = outlook_.rehearsal();
    const vec3 feet = phantom.state.feet;
    const bool is_new_ground = !brief_.is_hopeful && trodden_.insert(cell_of(feet, coarse_cell)).second;
    has_found_ground_ = has_found_ground_ || is_new_ground;
    const bool makes_headway = comes_nearer(feet);
    for (Patience& patience : patience_) {
        if (makes_headway) {
            patience.renew(rehearsal.steps());
        } else if (is_new_ground) {
            patience.extend(rehearsal.steps());
        }
    }

    SolveProgress& progress = rehearsal.forecast().watch().progress;
    ++progress.places;
    if (const float to_goal = distance_to(outlook_.goals(), feet);
        !outlook_.goals().empty() && !brief_.is_hopeful && to_goal < progress.distance) {
        progress.distance = to_goal;
        nearest_ = place;
    }
    for (const auto& [errand, site] : brief_.sites) {
        if (!places_.contains(errand) && site.holds(phantom, rehearsal) &&
            !brief_.banned.contains(site_key(errand, feet))) {
            places_.emplace(errand, place);
        }
    }
    return brief_.delivery && places_.contains(*brief_.delivery);
}

}  // namespace fulcrum::solving
