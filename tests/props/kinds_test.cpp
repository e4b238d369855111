// What holds for every kind, and the shapes of solids.

#include <fulcrum/base/random.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/physics/world.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// Mostly the ends of the range, where asserts live.
double extreme_number(const FieldSpec& spec, Random& random) {
    const std::array<double, 5> picks{spec.min, spec.max, 0, 1, random.between(-3, 3)};
    return std::clamp(picks.at(random.below(5)), spec.min, spec.max);
}

Value::List extreme_numbers(const FieldSpec& spec, Random& random, int count) {
    Value::List numbers;
    for (int index = 0; index < count; ++index) {
        numbers.emplace_back(extreme_number(spec, random));
    }
    return numbers;
}

std::optional<Value> extreme_value(const FieldSpec& spec, Space space, Random& random) {
    const int axes = space == Space::two_d ? 2 : 3;
    switch (spec.type) {
    case FieldType::flag:
        return random.chance(0.5F);
    case FieldType::number:
    case FieldType::input:
        return extreme_number(spec, random);
    case FieldType::choice:
        return spec.options.at(random.below(static_cast<int>(spec.options.size())));
    case FieldType::vector:
        return extreme_numbers(spec, random, axes);
    case FieldType::rotation:
        return axes == 2 ? Value{extreme_number(spec, random)} : extreme_numbers(spec, random, 3);
    case FieldType::range:
        return extreme_numbers(spec, random, 2);
    case FieldType::points:
    case FieldType::outline: {
        Value::List points(5);
        std::ranges::generate(points,
                              [&] { return extreme_numbers(spec, random, random.chance(0.8F) ? 2 : axes); });
        return points;
    }
    default:
        return std::nullopt;
    }
}

Level extreme_level(const Kinds& kinds, Space space, Random& random) {
    Level level{.space = space};
    while (level.entities.size() < 8) {
        const KindTable& table = *kinds.tables().at(random.below(static_cast<int>(kinds.tables().size())));
        Entity entity{.name = fmt::format("e{}", level.entities.size()), .kind = table.name};
        for (const FieldSpec& spec : table.fields) {
            if (const auto value = random.chance(0.3F) ? extreme_value(spec, space, random) : std::nullopt) {
                entity.set(spec.name, *value);
            }
        }
        if (!level.entities.empty() && random.chance(0.4F)) {
            const Entity& parent = *level.entities.at(random.below(static_cast<int>(level.entities.size())));
            if (kinds.find(parent.kind)->category != "Characters") {
                entity.set("parent", parent.name);
            }
        }
        if (!has_errors(validate(entity, kinds, space))) {
            level.put(entity);
        }
    }
    return level;
}

}  // namespace

TEST_CASE("every kind can be placed with its defaults, is seen, and explains its fields") {
    in_both_spaces(
        [](Stage& stage) {
            for (const auto& table : stage.kinds().tables()) {
                CAPTURE(table->name);
                Stage alone = stage.twin();
                alone.add("thing", table->name, vec3{0});
                alone.play(0.2F);
                const Figure figure = stage.kinds().figure(*alone.level().find("thing"), alone.sim().space());
                const auto shows = [](const DrawList& list) {
                    return !list.solids.empty() || !list.skins.empty() || !list.sprites.empty();
                };
                CHECK((shows(figure.base) || shows(figure.moving) || shows(figure.guides)));
                for (const FieldSpec& spec : table->fields) {
                    CHECK(spec.help.ends_with('.'));
                }
            }
        },
        {60});
}

TEST_CASE("no level that passes the checks can crash a back end or leave the finite numbers") {
    in_both_spaces(
        [](Stage& stage) {
            const Space space = stage.flat() ? Space::two_d : Space::three_d;
            for (std::uint32_t seed = 1; seed <= 150; ++seed) {
                CAPTURE(seed);
                Random random{seed * 7919};
                const Level level = extreme_level(stage.kinds(), space, random);
                if (has_errors(validate(level, stage.kinds()))) {
                    continue;
                }
                Simulation sim{level, stage.kinds(), {.rate = random.chance(0.5F) ? 20 : 1000}};
                for (int step = 0; step < 12; ++step) {
                    for (const EntityId player : sim.players()) {
                        const vec3 aim = sim.pose(sim.entities()[random.below(4)]).position;
                        sim.set_input(
                            player,
                            {.move = {1, 0}, .jump = step % 4 == 0, .aim = aim, .grab = step % 6 > 0});
                    }
                    sim.step();
                }
                DrawList list;
                sim.draw(list, 0.5F);
                for (const EntityId entity : sim.entities()) {
                    const vec3 sum = sim.pose(entity).position + sim.velocity(entity);
                    REQUIRE(std::isfinite(sum.x + sum.y + sum.z));
                }
            }
        },
        {60});
}

TEST_CASE("each shape is as tall as its fields say, as a block and as a crate") {
    struct Specimen {
        const char* fields;
        float top;  ///< Over x = 0.25.
    };
    const float round_top = std::sqrt(0.5F * 0.5F - 0.25F * 0.25F);
    for (const Specimen specimen : {
             Specimen{"shape: box, size: [1, 2, 1]", 1},
             Specimen{"shape: ball, size: [1, 1, 1]", round_top},
             Specimen{"shape: cylinder, size: [1, 2, 1]", 1},
             Specimen{"shape: capsule, size: [1, 2, 1]", 0.5F + round_top},
             Specimen{"shape: wedge, size: [1, 2, 1]", 0.5F},
             Specimen{"shape: polygon, points: [[-1, -1], [1, -1], [1, 1], [0, 0], [-1, 1]]", 0.25F},
         }) {
        for (const char* kind : {"block", "crate"}) {
            CAPTURE(specimen.fields);
            in_both_spaces(
                [=](Stage& stage) {
                    stage.add("thing", kind, vec3{0}, specimen.fields);
                    const auto hit = stage.sim().world().raycast({{0.25F, 5, 0}, -y_axis});
                    REQUIRE(hit);
                    CHECK(hit->point.y == near(specimen.top, 1e-4));
                },
                {60});
        }
    }
}

TEST_CASE("fields that are each in range but make no sense together are named") {
    struct Mistake {
        const char* kind;
        const char* fields;
        const char* word;
    };
    for (const Mistake mistake : {
             Mistake{"block", "shape: polygon, points: [[0, 0], [1, 1], [1, 0], [0, 1]]", "cross"},
             Mistake{"block", "shape: mesh, triangles: [[0, 1, 9]]", "point 9"},
             Mistake{"crate", "shape: mesh, triangles: [[0, 1, 1]]", "area"},
             Mistake{"gate", "slide: [0, 0, 0]", "slide"},
             Mistake{"player", "height: 0.5", "twice the radius"},
         }) {
        in_both_spaces(
            [=](Stage& stage) {
                stage.add("thing", mistake.kind, vec3{0}, mistake.fields);
                const std::string said = FileError{validate(stage.level(), stage.kinds())}.what();
                CAPTURE(said);
                CHECK(said.find(mistake.word) != std::string::npos);
            },
            {60});
    }
}
