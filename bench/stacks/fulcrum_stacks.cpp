#include <fulcrum/level/level_file.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <bench/stacks/stacks.hpp>
#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::bench {
namespace {

std::string stacks_text(Space space) {
    const bool flat = space == Space::two_d;
    const auto written = [flat](vec3 v) {
        return flat ? fmt::format("[{}, {}]", v.x, v.y) : fmt::format("[{}, {}, {}]", v.x, v.y, v.z);
    };
    std::string text =
        fmt::format("fulcrum: 1\nspace: {}\ngravity: {}\nentities:\n", flat ? "2d" : "3d", stacked::gravity);
    text += fmt::format("  floor: {{kind: block, at: {}, size: {}, friction: {}}}\n",
                        written(-y_axis * stacked::floor_size.y / 2.0F), written(stacked::floor_size),
                        stacked::friction);
    int number = 0;
    for (const vec3 place : stacked::places(space)) {
        text +=
            fmt::format("  crate{}: {{kind: crate, at: {}, size: {}, mass: {}, friction: {}}}\n", ++number,
                        written(place), written(vec3{stacked::size}), stacked::mass, stacked::friction);
    }
    return text;
}

class FulcrumStacks final : public Stacks {
public:
    explicit FulcrumStacks(Space space)
        : sim_(parse_level(stacks_text(space), "stacks", kinds_).level, kinds_) {
        for (const EntityId entity : sim_.entities().subspan(1)) {
            crates_.push_back(sim_.body(entity));
        }
    }

    void step() override { sim_.step(); }

    void wake_all() override {
        for (const BodyId crate : crates_) {
            sim_.world().wake(crate);
        }
    }

    int awake() const override {
        return static_cast<int>(
            std::ranges::count_if(crates_, [this](BodyId crate) { return !sim_.world().is_asleep(crate); }));
    }

    double mean_height() const override {
        double sum = 0;
        for (const BodyId crate : crates_) {
            sum += sim_.world().pose(crate).position.y;
        }
        return sum / stacked::count;
    }

private:
    Kinds kinds_ = builtin_kinds();
    Simulation sim_;
    std::vector<BodyId> crates_;
};

}  // namespace

std::unique_ptr<Stacks> make_fulcrum_stacks(Space space) {
    return std::make_unique<FulcrumStacks>(space);
}

}  // namespace fulcrum::bench
