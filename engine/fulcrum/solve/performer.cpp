#include <fulcrum/solve/performer.hpp>

namespace fulcrum::solving {
namespace {

/// The first, as a signal's name. A game's own goal may have none, or may have removed itself.
std::optional<std::string> flag_that_is_on(const Simulation& sim, EntityId entity) {
    if (!sim.contains(entity)) {
        return std::nullopt;
    }
    const std::vector<OutputSpec>& outputs = sim.kind(entity).outputs;
    for (std::size_t row = 0; row < outputs.size(); ++row) {
        if (sim.output(entity, row) == OutputValue{true}) {
            return sim.name(entity) + '.' + outputs[row].name;
        }
    }
    return std::nullopt;
}

}  // namespace

Performer::Performer(const Level& level, const Kinds& kinds, int rate, const Way& past, Watch& watch)
    : sim_(std::make_unique<Simulation>(level, kinds, SimulationOptions{rate})), watch_(watch),
      recorder_(level.file) {
    if (sim_->players().empty() || sim_->prop_as<Player>(sim_->players().front()) == nullptr) {
        throw FileError(level.file, start_of_file, "the level has no player to search with");
    }
    id_ = sim_->players().front();
    for (const Footstep& footstep : past) {
        step(footstep.input);
    }
    played_.clear();
}

void Performer::step(const Input& input) {
    if (is_over()) {
        return;
    }
    watch_.check();
    const Input written = without_noise(input);
    sim_->set_input(id_, written);
    recorder_.record(*sim_);
    sim_->step();
    played_.push_back({written, feet()});
    for (const Event& event : sim_->events()) {
        goal_ = event.name == "goal" && !has_died() ? event.entity : goal_;
    }
}

Run Performer::run() const {
    Run run = recorder_.run();
    if (const std::optional<std::string> signal = flag_that_is_on(*sim_, goal_)) {
        run.expectations.push_back({.signal = *signal, .time = run.duration});
    }
    run.expectations.push_back(
        {.signal = sim_->name(id_) + ".deaths", .type = Expectation::Type::always, .wanted = {}});
    return run;
}

void Performer::hold(const Input& input, float seconds) {
    for (long tick = std::lround(seconds / sim_->dt()); tick > 0; --tick) {
        step(input);
    }
}

std::size_t Performer::follow(const Way& way) {
    constexpr float astray = 0.25F;
    for (std::size_t index = 0; index < way.size(); ++index) {
        step(way[index].input);
        if (is_over() || glm::distance(feet(), way[index].feet) > astray) {
            return index;
        }
    }
    return way.size();
}

}  // namespace fulcrum::solving
