// What one tick of one character costs, in three scenes.

#include <bench/benchmark.hpp>
#include <bench/crowd/trial.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum::bench {
namespace {

constexpr int character_count = 1000;
constexpr int attempts = 3;

struct Peer {
    const char* name;
    std::unique_ptr<Side> (*make)(const Scene&, std::span<const Itinerary>);
};

constexpr Peer bullet{"Bullet btKinematicCharacterController", make_bullet_crowd};
constexpr Peer box2d{"a Box2D fixed-rotation body", make_box2d_crowd};

Row compare(const std::string& name, const Scene& scene, const Peer& peer) {
    const std::vector<Itinerary> plans = draw_itineraries(scene, character_count);
    Trial ours{.microseconds = std::numeric_limits<double>::infinity()};
    Trial theirs = ours;
    const auto keep_best = [&](Trial& best, const std::unique_ptr<Side>& crowd) {
        best = std::ranges::min(best, run_trial(scene, plans, *crowd), {}, &Trial::microseconds);
    };
    // The sides take turns, so that a busy spell on the machine falls on both.
    for (int attempt = 0; attempt < attempts; ++attempt) {
        keep_best(ours, make_fulcrum_crowd(scene, plans));
        keep_best(theirs, peer.make(scene, plans));
    }

    return {.headline = {name, "us per character-tick", ours.microseconds, theirs.microseconds},
            .peer_name = peer.name,
            .details = {{"falls", "characters", static_cast<double>(ours.falls),
                         static_cast<double>(theirs.falls)},
                        {"airborne", "% of ticks", ours.airborne_percent, theirs.airborne_percent},
                        {"mean path", "m", ours.mean_path, theirs.mean_path}},
            .faults = faults_of(ours, scene),
            .peer_faults = faults_of(theirs, scene)};
}

}  // namespace

void add_character_benchmarks(std::vector<Benchmark>& list) {
    const auto add = [&](const std::string& name, Scene (*make_scene)(), Peer peer) {
        list.push_back({name, [=] { return std::vector{compare(name, make_scene(), peer)}; }});
    };
    add("blocks", blocks_scene, bullet);
    add("terrain", terrain_scene, bullet);
    add("strip", strip_scene, box2d);
}

}  // namespace fulcrum::bench
