#include <fulcrum/physics/world.hpp>
#include <fulcrum/view/attempt.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {

namespace {

constexpr const char* guest_color = "#8f6bd9";

/// The name of the entity's `reached` signal, if it has one.
std::optional<std::string> reached_signal(const Simulation& sim, EntityId entity) {
    const OutputSpec* output = sim.kind(entity).find_output("reached");
    if (output == nullptr || !output->is_signal()) {
        return std::nullopt;
    }
    return sim.name(entity) + "." + output->name;
}

bool allows_restarts(const PlayOptions& options) {
    return options.replay == nullptr && (!options.record || options.restarts_when_recording);
}

}  // namespace

Attempt::Attempt(const Level& level, const Kinds& kinds, const PlayOptions& options)
    : level_{level}, sim_{level,
                          kinds,
                          {.rate = options.replay != nullptr ? options.replay->rate : options.rate}},
      may_restart_{allows_restarts(options)} {
    if (options.replay != nullptr) {
        playback_.emplace(*options.replay, sim_);
    }
    if (options.record) {
        recorder_.emplace(level.file);
    }
    for (const EntityId entity : sim_.entities()) {
        if (const auto signal = reached_signal(sim_, entity)) {
            goal_signals_.push_back(sim_.signal(*signal));
        }
    }
    for (const FieldChange& change : options.first_changes) {
        set_field(change);
    }
    if (playback_) {
        note_changes(playback_->set_fields(sim_));
    }
}

void Attempt::leave_replay(const PlayOptions& options) {
    note_changes(playback_.value().set_fields(sim_));
    playback_.reset();
    // A player that nobody takes over would hold its last input for ever.
    for (const EntityId player : sim_.players()) {
        sim_.set_input(player, {});
    }
    may_restart_ = allows_restarts(options);
}

void Attempt::set_field(const FieldChange& change) {
    sim_.set_field(sim_.find(change.entity), change.field, change.value);
    note_changes({change});
}

void Attempt::note_changes(const std::vector<FieldChange>& changes) {
    for (const FieldChange& change : changes) {
        changes_.emplace_back(change).time = sim_.time();
        if (is_recording()) {
            recorder_->record(sim_, change);
        }
    }
}

bool Attempt::will_restart() const {
    const auto restarts = [this](SignalId signal) {
        if (!sim_.contains(signal.entity) || !sim_.is_on(signal)) {
            return false;
        }
        const Fields fields{sim_.description(signal.entity), sim_.kind(signal.entity), sim_.setting()};
        const FieldSpec* spec = fields.table().find_field("restart");
        return spec != nullptr && spec->type == FieldType::flag && fields.flag("restart");
    };
    return may_restart_ && std::ranges::any_of(goal_signals_, restarts);
}

std::optional<EntityId> Attempt::player() const {
    return sim_.players().empty() ? std::nullopt : std::optional{sim_.players().front()};
}

std::optional<EntityId> Attempt::guest() const {
    return guest_ && sim_.contains(guest_) ? std::optional{guest_} : std::nullopt;
}

void Attempt::add_guest() {
    guest_is_twin_ = sim_.players().size() < 2;
    if (!guest_is_twin_) {
        guest_ = sim_.players()[1];
        return;
    }
    Entity twin = sim_.description(sim_.players().front());
    twin.name = "guest";
    while (sim_.try_find(twin.name)) {
        twin.name += "_2";
    }
    // It comes back to where it starts, so that must be somewhere to stand.
    if (footing_) {
        Value::List at{footing_->x, footing_->y, footing_->z};
        at.resize(sim_.space() == Space::two_d ? 2 : 3);
        twin.unset("parent");
        twin.set("at", std::move(at));
    }
    if (sim_.kind(sim_.players().front()).find_field("color") != nullptr) {
        twin.set("color", guest_color);
    }
    guest_ = sim_.spawn(std::move(twin));
    recording_stopped_ = recorder_.has_value();
}

void Attempt::remove_guest() {
    if (const auto leaving = guest()) {
        sim_.set_input(*leaving, {});
        if (guest_is_twin_) {
            sim_.remove(*leaving);
        }
    }
    guest_ = {};
}

void Attempt::note_footing() {
    constexpr float under_foot = 0.05F;
    if (const auto first = player()) {
        const vec3 feet = sim_.pose(*first).position;
        const auto ground = sim_.world().raycast({feet + under_foot * y_axis, -y_axis, 2 * under_foot},
                                                 {.self = sim_.body(*first)});
        if (ground && sim_.world().type(ground->body) == BodyType::fixed) {
            footing_ = feet;
        }
    }
}

void Attempt::step(const Input& input, const Input& guest_input) {
    if (playback_) {
        note_changes(playback_->feed(sim_));
    } else if (const auto first = player()) {
        sim_.set_input(*first, steadier_.next(input, sim_, *first));
        if (const auto second = guest()) {
            sim_.set_input(*second, guest_steadier_.next(guest_input, sim_, *second));
        }
    }
    if (is_recording()) {
        recorder_->record(sim_);
    }
    sim_.step();
    note_footing();

    for (const SignalId signal : goal_signals_) {
        if (sim_.contains(signal.entity) && sim_.is_on(signal)) {
            note_goal(signal.entity);
        }
    }
    for (const Event& event : sim_.events()) {
        if (event.name == "goal" && sim_.contains(event.entity)) {
            note_goal(event.entity);
        }
        restart_asked_ = restart_asked_ || event.name == "restart";
    }
}

void Attempt::note_goal(EntityId entity) {
    if (goal_) {
        return;
    }
    goal_ = {sim_.name(entity), sim_.time()};
    if (const auto signal = reached_signal(sim_, entity);
        signal && sim_.is_on(sim_.signal(*signal)) && !recording_stopped_) {
        expectation_ = {.signal = *signal};
    }
}

Run Attempt::recording() const {
    if (!recorder_) {
        throw std::logic_error("this session was not asked to record");
    }
    Run run = recorder_->run();
    run.rate = sim_.rate();
    if (expectation_) {
        run.expectations.push_back(*expectation_);
        run.expectations.back().time = run.duration;
    }
    return run;
}

}  // namespace fulcrum
