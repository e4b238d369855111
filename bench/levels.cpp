// What a level of 10,000 entities costs to open, to edit and to show.

#include <fulcrum/base/files.hpp>

#include <bench/benchmark.hpp>
#include <bench/levels/big_level.hpp>
#include <bench/levels/costs.hpp>
#include <bench/levels/fresh_process.hpp>
#include <unistd.h>

#include <cmath>

namespace fulcrum::bench {
namespace {

constexpr int entity_count = 10'000;
constexpr int opening_attempts = 3;

class BigLevelFile {
public:
    BigLevelFile(Space space, int entities)
        : path_(std::filesystem::temp_directory_path() /
                ("fulcrum-bench-" + std::to_string(getpid()) + "-" + std::to_string(entities) + ".yaml")) {
        write_file(path_, big_level_text(space, entities));
    }
    BigLevelFile(const BigLevelFile&) = delete;
    BigLevelFile& operator=(const BigLevelFile&) = delete;
    ~BigLevelFile() {
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

Row measure_level(const std::string& name, Space space) {
    const BigLevelFile file(space, entity_count);
    const BigLevelFile tenfold(space, 10 * entity_count);
    OpeningCost bare;
    OpeningCost read;
    OpeningCost open;
    OpeningCost large;
    const auto keep_best = [](OpeningCost& best, const BigLevelFile& level, Opener opener) {
        const OpeningCost cost = in_fresh_process([&] { return measure_opening(level.path(), opener); });
        best = std::isnan(best.time) || cost.time < best.time ? cost : best;
    };
    // The sides take turns, so that a busy spell on the machine falls on each.
    for (int attempt = 0; attempt < opening_attempts; ++attempt) {
        keep_best(bare, file, Opener::bare_yaml);
        keep_best(read, file, Opener::reader);
        keep_best(open, file, Opener::editor);
        keep_best(large, tenfold, Opener::editor);
    }
    const EditingCost editing = measure_editing(file.path(), middle_crate(entity_count));
    const FrameCost frames = measure_frames(file.path(), middle_crate(entity_count));

    Row row{.headline = {name, "ms to open in the editor", open.time, bare.time},
            .peer_name = "YAML::LoadFile",
            .details = {{"memory", "MiB to open in the editor", open.mebibytes, bare.mebibytes},
                        {"read", "ms to read and validate", read.time, bare.time},
                        {"read memory", "MiB to read and validate", read.mebibytes, bare.mebibytes},
                        {"tenfold", "times as long to open 100,000", large.time / open.time, not_measured},
                        {"edit", "ms", editing.edit, not_measured},
                        {"undo", "ms", editing.undo, not_measured},
                        {"frame near", "ms", frames.near, not_measured},
                        {"frame far", "ms", frames.far, not_measured},
                        {"frame worst", "ms", frames.worst, not_measured}}};
    constexpr auto expected = static_cast<std::size_t>(entity_count);
    if (read.entities != expected || open.entities != expected || large.entities != 10 * expected) {
        row.faults.emplace_back("the level did not open cleanly");
    }
    if (bare.entities != expected) {
        row.peer_faults.emplace_back("it did not find every entity");
    }
    return row;
}

}  // namespace

void add_level_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"levels", [] { return std::vector{measure_level("levels", Space::two_d)}; }});
    list.push_back({"levels-3d", [] { return std::vector{measure_level("levels-3d", Space::three_d)}; }});
}

}  // namespace fulcrum::bench
