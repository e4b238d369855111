#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/run/expectation_text.hpp>
#include <fulcrum/run/referee.hpp>

#include <fmt/core.h>

#include <cmath>
#include <limits>

namespace fulcrum {
namespace {

using Type = Expectation::Type;

/// Signals come from floats, in which 0.1 is not the 0.1 that a file means. Both are brought to a float.
double coarse(double number) {
    const bool fits = std::abs(number) <= std::numeric_limits<float>::max();
    return fits ? std::get<double>(Value(static_cast<float>(number)).data) : number;
}

bool is_as_wanted(double value, const Wanted& wanted) {
    if (wanted.on) {
        return (value >= on_threshold) == *wanted.on;
    }
    return coarse(value) >= coarse(wanted.low) && coarse(value) <= coarse(wanted.high);
}

std::optional<std::string> fault_of(const std::string& signal, const Simulation& sim) {
    const Wire wire = parse_signal(signal).value_or(Wire{.entity = signal});
    if (const std::optional<EntityId> entity = sim.try_find(wire.entity)) {
        return signal_fault(sim.kind(*entity), wire.entity, wire.output);
    }
    std::vector<std::string> names;
    for (const EntityId entity : sim.entities()) {
        names.push_back(sim.name(entity));
    }
    return fmt::format("the level has no entity {}{}", backticked(wire.entity),
                       did_you_mean(wire.entity, names));
}

}  // namespace

Referee::Referee(const Run& run, const Simulation& sim) : run_(run) {
    Findings findings(run.file);
    for (const Expectation& expectation : run.expectations) {
        if (const auto fault = fault_of(expectation.signal, sim)) {
            findings.error(expectation.position, *fault);
            continue;
        }
        const SignalId signal = sim.signal(expectation.signal);
        const bool is_flag = sim.kind(signal.entity).outputs[signal.output].type == OutputType::flag;
        watches_.push_back({&expectation, signal, is_flag});
    }
    findings.throw_errors();
}

void Referee::observe(const Simulation& sim) {
    for (Watch& watch : watches_) {
        const Sample sample{sim.tick(), sim.contains(watch.signal.entity) ? sim.value(watch.signal) : 0};
        auto& first = is_as_wanted(sample.value, watch.expectation->wanted) ? watch.first_as_wanted
                                                                            : watch.first_otherwise;
        if (!first) {
            first = sample;
        }
        if (sample.tick == run_.tick_at(watch.expectation->time)) {
            watch.at_its_time = sample;
        }
    }
}

std::optional<Referee::Shortfall> Referee::shortfall(const Watch& watch) const {
    const auto account = [&](const Sample& sample) {
        const char* as_flag = sample.value >= on_threshold ? "on" : "off";
        return Shortfall{sample.tick,
                         fmt::format("it was {} at {} s (tick {})",
                                     watch.is_flag ? as_flag : fmt::format("{}", coarse(sample.value)),
                                     run_.time_at(sample.tick), sample.tick)};
    };
    const Expectation& expectation = *watch.expectation;
    if (!expectation.has_time()) {
        const auto& breach = expectation.type == Type::always ? watch.first_otherwise : watch.first_as_wanted;
        return breach ? std::optional(account(*breach)) : std::nullopt;
    }
    const auto& first = watch.first_as_wanted;
    if (expectation.type == Type::by && first && first->tick <= run_.tick_at(expectation.time)) {
        return std::nullopt;
    }
    if (!watch.at_its_time) {
        return Shortfall{run_.steps(), "the run ended before then"};
    }
    if (is_as_wanted(watch.at_its_time->value, expectation.wanted)) {
        return std::nullopt;
    }
    Shortfall instead = account(*watch.at_its_time);
    const std::string state = single_state(expectation.wanted).value_or("in that range");
    instead.words += first ? fmt::format(", and was first {} at {} s", state, run_.time_at(first->tick))
                           : ", and was never " + state;
    return instead;
}

std::vector<Failure> Referee::failures() const {
    std::vector<Failure> failures;
    for (std::size_t row = 0; row < watches_.size(); ++row) {
        const Expectation& expectation = *watches_[row].expectation;
        if (const auto instead = shortfall(watches_[row])) {
            const std::string cause = fmt::format("expected `{}` {}, but {}", expectation.signal,
                                                  describe(expectation), instead->words);
            failures.push_back(
                {row, instead->tick, {.file = run_.file, .position = expectation.position, .cause = cause}});
        }
    }
    return failures;
}

}  // namespace fulcrum
