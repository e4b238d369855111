#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/run/field_changes.hpp>
#include <fulcrum/run/input_table.hpp>
#include <fulcrum/run/playback.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {
namespace {

/// The row's player, as a place among `names`.
std::optional<std::size_t> player_of(const InputRow& row, const std::vector<std::string>& names,
                                     Findings& findings) {
    const auto found = row.player.empty() ? names.begin() : std::find(names.begin(), names.end(), row.player);
    if (found != names.end()) {
        return found - names.begin();
    }
    findings.error(row.position, row.player.empty()
                                     ? "the level has no player to take this input"
                                     : fmt::format("the level has no player {}{}", backticked(row.player),
                                                   did_you_mean(row.player, names)));
    return std::nullopt;
}

void apply_action(const Field& change, Input& input, const std::vector<GameAction>& actions,
                  Findings& findings) {
    const auto action = std::ranges::find_if(
        actions, [&change](const GameAction& one) { return equal_ignoring_case(one.name, change.name); });
    const auto* held = change.value.get_if<bool>();
    if (action == actions.end()) {
        findings.error(change.position, fmt::format("this game has no action {}{}", backticked(change.name),
                                                    did_you_mean(change.name, names_of(actions))));
    } else if (held == nullptr) {
        findings.error(change.position, fmt::format("{} must be true or false", backticked(change.name)));
    } else {
        const std::uint32_t bit = 1U << (action - actions.begin());
        input.actions = *held ? input.actions | bit : input.actions & ~bit;
    }
}

void apply(const Field& change, Input& input, const Simulation& sim, Findings& findings) {
    if (is_game_action(change.name)) {
        apply_action(change, input, sim.kinds().actions(), findings);
        return;
    }
    const auto* spec = std::find_if(input_table.begin(), input_table.end(),
                                    [&change](const InputSpec& one) { return one.name == change.name; });
    if (spec == input_table.end()) {
        findings.error(change.position, fmt::format("there is no input {}", backticked(change.name)));
    } else if (const auto fault = spec->fault(change.value, sim.space())) {
        findings.error(change.position, *fault);
    } else {
        spec->set(input, change.value);
    }
}

}  // namespace

Playback::Playback(const Run& run, const Simulation& sim) : file_(run.file), steps_(run.steps()) {
    if (run.rate != sim.rate()) {
        throw std::invalid_argument(fmt::format("a run at {} Hz cannot play at {} Hz", run.rate, sim.rate()));
    }
    std::vector<std::string> names;
    for (const EntityId player : sim.players()) {
        names.push_back(sim.name(player));
    }
    std::vector<const InputRow*> rows;
    rows.reserve(run.inputs.size());
    for (const InputRow& row : run.inputs) {
        rows.push_back(&row);
    }
    std::stable_sort(rows.begin(), rows.end(), [&run](const InputRow* a, const InputRow* b) {
        return run.tick_at(a->time) < run.tick_at(b->time);
    });

    Findings findings(run.file);
    std::vector<Input> held(names.size());
    for (const InputRow* row : rows) {
        if (const std::optional<std::size_t> player = player_of(*row, names, findings)) {
            for (const Field& change : row->changes) {
                apply(change, held[*player], sim, findings);
            }
            cues_.push_back({run.tick_at(row->time), sim.players()[*player], held[*player]});
        }
    }
    for (const FieldChange& written : run.changes) {
        if (const std::optional<FieldChange> change = checked_change(written, sim, findings)) {
            changes_.push_back({run.tick_at(change->time), sim.find(change->entity), *change});
        }
    }
    std::stable_sort(changes_.begin(), changes_.end(),
                     [](const DueChange& a, const DueChange& b) { return a.tick < b.tick; });
    findings.throw_errors();
}

void Playback::make(const DueChange& due, Simulation& sim) const {
    const FieldChange& change = due.change;
    try {
        sim.set_field(due.entity, change.field, change.value);
    } catch (const FileError& error) {
        Findings findings(file_);
        for (const Diagnostic& diagnostic : error.diagnostics()) {
            findings.error(change.position, fmt::format("cannot set `{}.{}` at {} s: {}", change.entity,
                                                        change.field, change.time, diagnostic.cause));
        }
        throw FileError(findings.sorted());
    }
}

std::vector<FieldChange> Playback::set_fields(Simulation& sim) {
    std::vector<FieldChange> made;
    for (; next_change_ < changes_.size() && changes_[next_change_].tick <= sim.tick(); ++next_change_) {
        if (const DueChange& due = changes_[next_change_]; sim.contains(due.entity)) {
            make(due, sim);
            made.push_back(due.change);
        }
    }
    return made;
}

std::vector<FieldChange> Playback::feed(Simulation& sim) {
    std::vector<FieldChange> made = set_fields(sim);
    for (; next_ < cues_.size() && cues_[next_].tick <= sim.tick(); ++next_) {
        if (sim.contains(cues_[next_].player)) {
            sim.set_input(cues_[next_].player, cues_[next_].input);
        }
    }
    return made;
}

}  // namespace fulcrum
