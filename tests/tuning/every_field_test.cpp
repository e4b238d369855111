// What holds for a change in play to any field of any kind.

#include <fulcrum/base/random.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/recorder.hpp>
#include <fulcrum/run/run_file.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// Near what it was, as a designer's would be.
Value nudged(const Value& value, const FieldSpec& spec, Random& random) {
    if (const auto* list = value.get_if<Value::List>()) {
        Value::List items;
        for (const Value& item : *list) {
            items.push_back(nudged(item, spec, random));
        }
        return items;
    }
    const double* number = value.get_if<double>();
    const double next = (number != nullptr ? *number : 0) * random.between(1.1F, 1.4F) + 0.125;
    return std::clamp(number != nullptr && *number >= 2 ? std::ceil(next) : next, spec.min, spec.max);
}

Value other_value(const Fields& fields, const FieldSpec& spec, Random& random) {
    Value now = fields.value(spec.name);
    const auto option = [&] { return spec.options.at(random.below(static_cast<int>(spec.options.size()))); };
    switch (spec.type) {
    case FieldType::flag:
        return now != Value{true};
    case FieldType::number:
    case FieldType::vector:
    case FieldType::rotation:
        return nudged(now, spec, random);
    case FieldType::range:
        return Value::List{-20, 70};
    case FieldType::choice:
        return spec.options.empty() ? now : option();
    case FieldType::choices:
        return spec.options.empty() ? now : Value::List{option()};
    case FieldType::points:
    case FieldType::outline:
        return Value::List{to_value({0, 0, 0}, fields.space()), to_value({1, 0, 0}, fields.space()),
                           to_value({0.5, 1, 0}, fields.space())};
    case FieldType::color:
        return "#123456";
    case FieldType::entity:
        return spec.target_kind == "tank" ? "pool" : (spec.name == "parent" ? "lift" : "spare");
    case FieldType::entities:
        return Value::List{"spare"};
    case FieldType::input:
        return random.chance(0.5F) ? Value{"lift.travel"} : Value{0.75};
    case FieldType::layer:
        return "other";
    case FieldType::layers:
        return Value::List{"other"};
    case FieldType::text:
        return "123";
    default:
        return now;
    }
}

void add_bystanders(Stage& stage) {
    stage.floor();
    stage.add("lift", "platform", {-12, 2, 0}, "path: [[0, 0, 0], [0, 2, 0]]");
    stage.add("spare", "crate", {8, 0.4, 0});
    stage.add("pool", "tank", {14, 1, 0}, "fill: 0.5");
}

bool can_be_placed(const Stage& stage, const KindTable& table, const Kinds& kinds) {
    Stage alone = stage.twin();
    alone.add("thing", table.name, vec3{0});
    return !has_errors(validate(alone.level(), kinds));
}

/// `thing` is stood on, held, built on, tied, copied and listened to.
void add_crowd(Stage& stage, const KindTable& table) {
    const bool is_link = table.find_field("body") != nullptr;
    stage.add("thing", table.name, {0, 0.6, 0}, is_link ? "body: load" : "");
    stage.add("load", "crate", {0, 1.6, 0}, "size: [0.4, 0.4, 0.4]");
    stage.hero({-1.6, 0, 0});
    stage.add("rider", "player", {0.2, 2.2, 0});
    stage.add("fin", "block", {0, 0.3, 0}, "parent: thing, size: [0.2, 0.2, 0.2]");
    stage.add("copier", "spawner", {20, 3, 0}, "copies: thing, spawn: lift.travel");
    if (table.category != "Characters") {
        stage.add("rope", "rope", {3, 3, 0}, "body: spare, to: fin, end: [5, -2.6, 0]");
        stage.add("arm", "lever", {0, 1, 0}, "parent: fin");
    }
    const auto signal = std::ranges::find_if(table.outputs, &OutputSpec::is_signal);
    if (signal != table.outputs.end()) {
        stage.add("echo", "remap", {0, 9, 0}, "clamp: false, input: thing." + signal->name);
    }
}

void check_sound(const Simulation& sim) {
    DrawList list;
    sim.draw(list, 0.5F);
    for (const EntityId entity : sim.entities()) {
        REQUIRE(all_finite(sim.pose(entity).position + sim.velocity(entity)));
        if (const BodyId body = sim.body(entity)) {
            REQUIRE(sim.world().contains(body));
            REQUIRE(sim.contains(sim.owner(body)));
        }
    }
}

/// Returns whether it was taken. One that is not changes nothing.
bool try_to_set(Simulation& sim, const FieldChange& change) {
    const EntityId entity = sim.find(change.entity);
    const Entity before = sim.description(entity);
    const std::uint64_t hash = sim.hash();
    try {
        sim.set_field(entity, change.field, change.value);
    } catch (const FileError&) {
        CHECK(sim.hash() == hash);
        CHECK(sim.description(entity) == before);
        return false;
    }
    CHECK(sim.find(change.entity) == entity);
    return true;
}

void tune_everything(Stage& stage, const KindTable& table) {
    Simulation& sim = stage.sim();
    const EntityId thing = sim.find("thing");
    Random random{std::uint32_t{7} + static_cast<std::uint32_t>(table.fields.size())};
    Recorder recorder{"level.yaml"};
    std::vector<std::uint64_t> hashes{sim.hash()};
    const auto play_on = [&](int steps) {
        for (int step = 0; step < steps; ++step) {
            // It takes hold again now and then, in case it has had to let go.
            sim.set_input(sim.find("hero"),
                          without_noise({.aim = sim.pose(thing).position, .grab = sim.tick() % 16 != 0}));
            recorder.record(sim);
            sim.step();
            hashes.push_back(sim.hash());
        }
        check_sound(sim);
    };

    play_on(30);
    std::size_t taken = 0;
    // From the last, so that it is moved away from the crowd only at the end.
    for (auto spec = table.fields.rbegin(); spec != table.fields.rend() && sim.contains(thing); ++spec) {
        CAPTURE(spec->name);
        const Fields fields{sim.description(thing), table, sim.setting()};
        const FieldChange change{
            .entity = "thing", .field = spec->name, .value = other_value(fields, *spec, random)};
        if (try_to_set(sim, change)) {
            recorder.record(sim, change);
            ++taken;
        }
        play_on(2);
    }
    CHECK(taken * 3 >= table.fields.size() * 2);

    const Run run = parse_run(format_run(recorder.run(), "tuned.run.yaml"), "tuned.run.yaml");
    std::vector<std::uint64_t> replayed;
    play(run, stage.level(), stage.kinds(),
         [&](const Simulation& again) { replayed.push_back(again.hash()); });
    CHECK(replayed == hashes);
}

void check_alike(Simulation& tuned, Simulation& built) {
    for (Simulation* sim : {&tuned, &built}) {
        sim->set_input(sim->find("thing"), {.move = {1, 0}, .jump = true});
        for (int step = 0; step < 8; ++step) {
            sim->step();
        }
    }
    DrawList seen;
    DrawList wanted;
    tuned.draw(seen, 1);
    built.draw(wanted, 1);
    REQUIRE(seen.solids.size() == wanted.solids.size());
    for (std::size_t index = 0; index < seen.solids.size(); ++index) {
        const Solid& a = seen.solids[index];
        const Solid& b = wanted.solids[index];
        CHECK(bounds(a.shape, a.pose).high == near(bounds(b.shape, b.pose).high, 0.002));
        CHECK(a.material.color.r == b.material.color.r);
    }
    if (const BodyId body = built.body(built.find("thing"))) {
        const BodyId twin = tuned.body(tuned.find("thing"));
        CHECK(tuned.world().mass(twin) == built.world().mass(body));
        CHECK(bounds_of(tuned.world().parts(twin), {}).high ==
              near(bounds_of(built.world().parts(body), {}).high, 1e-4));
    }
}

}  // namespace

TEST_CASE("every field of every kind can be set amid a crowd, and the recording replays to the same hashes") {
    in_both_spaces(
        [](Stage& stage) {
            for (const auto& table : stage.kinds().tables()) {
                CAPTURE(table->name);
                if (can_be_placed(stage, *table, stage.kinds())) {
                    Stage crowded = stage.twin();
                    add_bystanders(crowded);
                    add_crowd(crowded, *table);
                    tune_everything(crowded, *crowded.kinds().find(table->name));
                }
            }
        },
        {60});
}

TEST_CASE("a field that is set before the first step plays as if the level had it") {
    in_both_spaces(
        [](Stage& stage) {
            const Kinds& kinds = stage.kinds();
            Random random{11};
            for (const auto& table : kinds.tables()) {
                CAPTURE(table->name);
                if (!can_be_placed(stage, *table, kinds)) {
                    continue;
                }
                Stage alone = stage.twin();
                add_bystanders(alone);
                alone.add("thing", table->name, {0, 5, 0});
                const Level level = alone.level();
                for (const FieldSpec& spec : table->fields) {
                    Entity thing = *level.find("thing");
                    const Value value = other_value({thing, *table, level.setting()}, spec, random);
                    CAPTURE(spec.name);
                    CAPTURE(to_yaml(value));
                    Simulation tuned{level, kinds};
                    if (!value.is_none() &&
                        try_to_set(tuned, {.entity = "thing", .field = spec.name, .value = value})) {
                        Level changed = level;
                        thing.set(spec.name, value);
                        changed.put(thing);
                        Simulation built{changed, kinds};
                        check_alike(tuned, built);
                    }
                }
            }
        },
        {60});
}
