#include <fulcrum/props/route.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

Route::Route(const Def& def) : wait_(def.wait), eased_(def.eased) {
    if (def.points.empty()) {
        return;
    }
    first_ = def.points.front();
    std::vector<Place> stops{{first_, 0}};
    const auto add_stop = [&](vec3 point) {
        if (const float length = glm::distance(point, stops.back().offset); length > 0) {
            stops.push_back({point, stops.back().travel + length});
        }
    };
    std::ranges::for_each(def.points, add_stop);
    if (def.loops) {
        add_stop(first_);
    }
    const float total = stops.back().travel;
    if (total <= 0 || def.speed <= 0) {
        return;
    }
    for (Place& stop : stops) {
        stop.travel /= total;
    }
    if (!def.loops) {
        const std::vector<Place> way_back(stops.rbegin() + 1, stops.rend());
        stops.insert(stops.end(), way_back.begin(), way_back.end());
    }

    for (std::size_t index = 1; index < stops.size(); ++index) {
        const double duration =
            double{glm::distance(stops[index - 1].offset, stops[index].offset)} / def.speed;
        legs_.push_back({period_, duration, stops[index - 1], stops[index]});
        period_ += duration + def.wait;
    }
}

double Route::progress_at(double time) const {
    if (legs_.empty()) {
        return 0;
    }
    const double within = std::fmod(time, period_);
    const auto leg = std::prev(std::ranges::upper_bound(legs_, within, {}, &Leg::start));
    const double spent = within - leg->start;
    const double part = spent <= leg->duration || wait_ <= 0 ? std::min(spent / leg->duration, 1.0)
                                                             : 1 + (spent - leg->duration) / wait_;
    return 2 * static_cast<double>(leg - legs_.begin()) + part;
}

double Route::time_at(double progress) const {
    if (legs_.empty()) {
        return 0;
    }
    const Leg& leg = legs_[static_cast<std::size_t>(progress / 2) % legs_.size()];
    const double part = std::fmod(progress, 2);
    return leg.start + std::min(part, 1.0) * leg.duration + std::max(part - 1, 0.0) * wait_;
}

Route::Place Route::at(double time) const {
    if (legs_.empty()) {
        return {first_, 0};
    }
    const double within = std::fmod(time, period_);
    const Leg& leg = *std::prev(std::ranges::upper_bound(legs_, within, {}, &Leg::start));
    auto fraction = static_cast<float>(std::min((within - leg.start) / leg.duration, 1.0));
    if (eased_) {
        fraction = (1 - std::cos(pi * fraction)) / 2;
    }
    return {glm::mix(leg.from.offset, leg.to.offset, fraction),
            glm::mix(leg.from.travel, leg.to.travel, fraction)};
}

}  // namespace fulcrum
