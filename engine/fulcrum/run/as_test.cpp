#include <fulcrum/run/as_test.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/verdict.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr std::size_t most_milestones = 4;

/// A signal that came on at some tick.
struct Milestone {
    std::string signal;
    std::int64_t tick = 0;
};

/// What one play of a run came to.
class Chronicle {
public:
    Chronicle(const Run& run, const Level& level, const Kinds& kinds) {
        play(run, level, kinds, [this](const Simulation& sim) { observe(sim); });
    }

    std::optional<Milestone> goal;
    std::optional<std::int64_t> death_after_goal;
    /// Each player's signal of deaths, and what it read at the goal, or else at the end.
    std::vector<std::pair<std::string, double>> deaths;

    /// The flags that came on just once and stayed on, earliest first.
    std::vector<Milestone> milestones() const {
        std::vector<Milestone> lasting;
        for (const Flag& flag : flags_) {
            if (flag.is_on && flag.rises == 1) {
                lasting.push_back(flag.rise);
            }
        }
        std::ranges::stable_sort(lasting, {}, &Milestone::tick);
        return lasting;
    }

private:
    struct Flag {
        SignalId id;
        Milestone rise;
        bool is_on = false;
        int rises = 0;
    };

    void begin(const Simulation& sim) {
        for (const EntityId entity : sim.entities()) {
            const bool is_player = std::ranges::count(sim.players(), entity) > 0;
            for (const OutputSpec& output : sim.kind(entity).outputs) {
                const std::string signal = sim.name(entity) + '.' + output.name;
                if (is_player && output.name == "deaths") {
                    deaths.emplace_back(signal, 0);
                    death_signals_.push_back(sim.signal(signal));
                } else if (!is_player && output.type == OutputType::flag && !sim.is_on(sim.signal(signal))) {
                    flags_.push_back({sim.signal(signal), {signal}});
                }
            }
        }
    }

    void observe(const Simulation& sim) {
        if (sim.tick() == 0) {
            begin(sim);
        }
        if (goal) {
            if (!death_after_goal && has_player_died(sim)) {
                death_after_goal = sim.tick();
            }
            return;
        }
        for (Flag& flag : flags_) {
            const bool is_on = sim.contains(flag.id.entity) && sim.is_on(flag.id);
            if (is_on && !flag.is_on) {
                flag.rise.tick = sim.tick();
                ++flag.rises;
            }
            flag.is_on = is_on;
        }
        for (std::size_t player = 0; player < deaths.size(); ++player) {
            if (sim.contains(death_signals_[player].entity)) {
                deaths[player].second = sim.value(death_signals_[player]);
            }
        }
        for (const Event& event : sim.events()) {
            const auto its_flag = std::ranges::find_if(
                flags_, [&](const Flag& flag) { return flag.id.entity == event.entity && flag.is_on; });
            if (event.name == "goal" && its_flag != flags_.end()) {
                goal = its_flag->rise;
            }
        }
    }

    std::vector<Flag> flags_;
    std::vector<SignalId> death_signals_;
};

/// In whole tenths of a second.
double with_margin(double time) {
    return std::ceil(time * 11 + 5) / 10;
}

/// Ends the run a margin after the goal, or sooner if the input that is still held would kill a player.
void end_after_goal(Run& run, std::int64_t goal, const Level& level, const Kinds& kinds) {
    const auto is_later = [&](const auto& row) { return run.tick_at(row.time) >= goal; };
    std::erase_if(run.inputs, is_later);
    std::erase_if(run.changes, is_later);
    run.duration = std::min(with_margin(run.time_at(goal)), max_run_duration);
    if (const auto death = Chronicle(run, level, kinds).death_after_goal) {
        run.duration = run.time_at((goal + *death) / 2);
    }
}

}  // namespace

RunAsTest as_test(Run recording, const Level& level, const Kinds& kinds) {
    recording.expectations.clear();
    const Chronicle chronicle(recording, level, kinds);
    std::vector<Expectation> expectations;
    if (chronicle.goal) {
        end_after_goal(recording, chronicle.goal->tick, level, kinds);
        expectations.push_back({.signal = chronicle.goal->signal, .time = recording.duration});
    } else {
        const std::vector<Milestone> milestones = chronicle.milestones();
        for (const Milestone& it : std::span(milestones).last(std::min(milestones.size(), most_milestones))) {
            const double time = std::min(with_margin(recording.time_at(it.tick)), recording.duration);
            expectations.push_back({.signal = it.signal, .time = time});
        }
    }
    for (const auto& [signal, count] : chronicle.deaths) {
        expectations.push_back(
            {.signal = signal, .type = Expectation::Type::always, .wanted = {.low = 0, .high = count}});
    }
    recording.expectations = std::move(expectations);
    return {std::move(recording), chronicle.goal.has_value()};
}

Expectation expectation_for(const std::string& signal, Run run, const Level& level, const Kinds& kinds) {
    using Type = Expectation::Type;
    run.expectations = {{.signal = signal}};  // So that a signal which the level lacks is refused.
    SignalId id;
    bool is_flag = false;
    std::vector<double> values;
    play(run, level, kinds, [&](const Simulation& sim) {
        if (sim.tick() == 0) {
            id = sim.signal(signal);
            is_flag = sim.kind(id.entity).outputs[id.output].type == OutputType::flag;
        }
        values.push_back(sim.contains(id.entity) ? sim.value(id) : 0);
    });
    const auto [low, high] = std::ranges::minmax(values);
    if (!is_flag) {
        // Outward, to hundredths. Adding 0 turns -0 into 0.
        const Wanted range{.low = std::floor(low * 100) / 100 + 0.0,
                           .high = std::ceil(high * 100) / 100 + 0.0};
        return {.signal = signal, .type = Type::always, .wanted = range};
    }
    const auto change = std::ranges::find_if(values, [&](double value) { return value != values.front(); });
    if (change == values.end()) {
        return {.signal = signal, .type = low >= on_threshold ? Type::always : Type::never};
    }
    return {.signal = signal,
            .time = std::min(with_margin(run.time_at(change - values.begin())), run.duration),
            .wanted = {.on = *change >= on_threshold}};
}

}  // namespace fulcrum
