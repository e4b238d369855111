#include <editor/core/plot_history.hpp>
#include <fulcrum/sim/prop.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum::editor {
namespace {

/// Tables give no units for outputs, so they go by name.
std::string signal_unit(const KindTable& table, std::string_view output) {
    if (output == "speed") {
        return table.find_output("angle") != nullptr ? "°/s" : "m/s";
    }
    constexpr std::array<std::pair<std::string_view, std::string_view>, 7> units{{{"angle", "°"},
                                                                                  {"pose_error", "°"},
                                                                                  {"offset", "m"},
                                                                                  {"length", "m"},
                                                                                  {"load", "kg"},
                                                                                  {"volume", "m³"},
                                                                                  {"rate", "m³/s"}}};
    for (const auto& [name, unit] : units) {
        if (name == output) {
            return std::string(unit);
        }
    }
    return "";
}

std::string entity_of_series(const std::string& name) {
    return name.substr(0, name.find_first_of(".:"));
}

}  // namespace

std::optional<PlotReading> Series::at(std::int64_t tick) const {
    const auto stretch = std::ranges::lower_bound(stretches, tick, {}, &Stretch::last);
    return stretch != stretches.end() && stretch->first <= tick ? std::optional{stretch->reading}
                                                                : std::nullopt;
}

void PlotHistory::observe(const Simulation& sim, const Selection& selection) {
    if (sim.tick() <= tick_) {
        drop_after(sim.tick() - 1);
    }
    tick_ = sim.tick();
    rate_ = sim.rate();
    if (tick_ == 0) {
        entities_.clear();
    } else if (tick_ % rate_ == 0) {
        std::erase_if(entities_, [&](const auto& followed) { return !sim.try_find(followed.first); });
    }
    if (sim.entities().size() <= most_followed) {
        for (const EntityId entity : sim.entities()) {
            follow(sim, entity);
        }
        return;
    }
    Selection wanted = selection;
    for (const std::string& name : pinned_) {
        wanted.insert(entity_of_series(name));
    }
    for (const std::string& name : wanted) {
        if (const std::optional<EntityId> entity = sim.try_find(name)) {
            follow(sim, *entity);
        }
    }
}

void PlotHistory::drop_after(std::int64_t tick) {
    const auto cut = [tick](Series& series) {
        std::erase_if(series.stretches, [tick](const Stretch& stretch) { return stretch.first > tick; });
        if (!series.stretches.empty()) {
            series.stretches.back().last = std::min(series.stretches.back().last, tick);
        }
    };
    for (auto& [name, followed] : entities_) {
        std::ranges::for_each(followed.controllers, cut);
        std::ranges::for_each(followed.signals, cut);
    }
}

void PlotHistory::follow(const Simulation& sim, EntityId entity) {
    if (sim.prop(entity) == nullptr) {
        return;
    }
    const std::string& name = sim.name(entity);
    const KindTable& table = sim.kind(entity);
    Followed& followed = entities_[name];
    std::size_t column = 0;
    for (std::uint32_t row = 0; row < table.outputs.size(); ++row) {
        const OutputSpec& output = table.outputs[row];
        if (!output.is_signal()) {
            continue;
        }
        if (column == followed.signals.size()) {
            followed.signals.push_back({.name = name + "." + output.name,
                                        .unit = signal_unit(table, output.name),
                                        .is_flag = output.type == OutputType::flag});
        }
        append(followed.signals[column++], {.value = static_cast<float>(sim.value({entity, row}))});
    }

    gauges_.clear();
    if (const auto* gauged = sim.prop_as<Gauged>(entity)) {
        gauged->add_gauges(gauges_);
    }
    for (const Gauge& gauge : gauges_) {
        const std::string title = name + ": " + std::string(gauge.name);
        auto series = std::ranges::find(followed.controllers, title, &Series::name);
        if (series == followed.controllers.end()) {
            series = followed.controllers.insert(series, {.name = title, .has_target = true});
        }
        series->unit = gauge.unit;
        series->effort_unit = gauge.effort ? gauge.effort_unit : "";
        append(*series, {gauge.value, gauge.target, gauge.effort.value_or(0)});
    }
}

void PlotHistory::append(Series& series, const PlotReading& reading) const {
    std::deque<Stretch>& stretches = series.stretches;
    if (!std::isfinite(reading.value + reading.target + reading.effort)) {
        return;
    }
    if (!stretches.empty() && stretches.back().last == tick_ - 1 && stretches.back().reading == reading) {
        stretches.back().last = tick_;
    } else {
        stretches.push_back({tick_, tick_, reading});
    }
    while (stretches.front().last < tick_ - std::int64_t{seconds_kept} * rate_) {
        stretches.pop_front();
    }
}

std::vector<const Series*> PlotHistory::shown(const Selection& selection) const {
    std::vector<const Series*> found;
    const auto add = [&](const std::string& entity, const auto& wants) {
        const auto followed = entities_.find(entity);
        if (followed == entities_.end()) {
            return;
        }
        for (const std::vector<Series>* group : {&followed->second.controllers, &followed->second.signals}) {
            for (const Series& series : *group) {
                if (wants(series)) {
                    found.push_back(&series);
                }
            }
        }
    };
    for (const std::string& name : pinned_) {
        add(entity_of_series(name), [&](const Series& series) { return series.name == name; });
    }
    for (const std::string& entity : selection) {
        add(entity, [&](const Series& series) { return !is_pinned(series.name); });
    }
    return found;
}

std::vector<std::string> PlotHistory::names() const {
    std::vector<std::string> all;
    for (const auto& [entity, followed] : entities_) {
        for (const std::vector<Series>* group : {&followed.controllers, &followed.signals}) {
            for (const Series& series : *group) {
                all.push_back(series.name);
            }
        }
    }
    return all;
}

PlotAxis axis_over(double low, double high, int steps) {
    // Narrower than this, all that shows is a solver's noise.
    const double least = std::max(0.01, 1e-4 * std::max(std::abs(low), std::abs(high)));
    if (high - low < least) {
        const double half = high == low ? std::max(1.0, least) : least / 2;
        const double middle = (low + high) / 2;
        low = middle - half;
        high = middle + half;
    }
    const double rough = (high - low) / steps;
    const double power = std::pow(10, std::floor(std::log10(rough)));
    constexpr std::array multiples{1.0, 2.0, 5.0, 10.0};
    constexpr double slack = 1e-6;
    const double step = power * *std::ranges::lower_bound(multiples, rough / power - slack);
    return {std::floor(low / step + slack) * step, std::ceil(high / step - slack) * step, step};
}

}  // namespace fulcrum::editor
