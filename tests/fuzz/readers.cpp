#include "readers.hpp"

#include <fulcrum/import/import.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/rig/gltf.hpp>
#include <fulcrum/rig/picture_file.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <support/folders.hpp>

#include <fmt/core.h>

#include <array>
#include <fstream>
#include <stdexcept>

namespace fulcrum::test {
namespace {

namespace fs = std::filesystem;

const Kinds& kinds() {
    static const Kinds all = builtin_kinds();
    return all;
}

/// Holds the files that the samples refer to.
const fs::path& workplace() {
    static const ScratchFolder folder;
    if (fs::is_empty(folder.path())) {
        fs::copy(source_folder() / "tests/fuzz/samples/beside", folder.path(), fs::copy_options::recursive);
    }
    return folder.path();
}

fs::path written(const std::string& name, std::string_view bytes) {
    fs::path file = workplace() / name;
    std::ofstream{file, std::ios::binary} << bytes;
    return file;
}

template <typename Work>
bool is_accepted(const Work& work) {
    try {
        work();
        return true;
    } catch (const FileError&) {
        return false;
    }
}

void insist(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

void play_and_draw(const Level& level) {
    Simulation sim{level, kinds()};
    for (const EntityId player : sim.players()) {
        sim.set_input(player, {.move = {1, 0}, .jump = true});
    }
    DrawList list;
    for (int step = 0; step < 3; ++step) {
        sim.step();
    }
    sim.draw(list, 1);
}

bool feed_level(std::string_view bytes) {
    static const auto assets = std::make_shared<const Assets>(workplace(), workplace());
    return is_accepted([&] {
        const Level level = parse_level(bytes, "fed.yaml", kinds(), assets).level;
        const std::string saved = format_level(level);
        insist(is_accepted([&] { parse_level(saved, "saved.yaml", kinds(), assets); }),
               "a saved level does not open");
        play_and_draw(level);
    });
}

bool feed_run(std::string_view bytes) {
    static const Level level = load_level(workplace() / "level.yaml", kinds());
    return is_accepted([&] {
        const fs::path file = workplace() / "fed.run.yaml";
        const Run run = parse_run(bytes, file);
        insist(is_accepted([&] { parse_run(format_run(run, file), file); }), "a saved run does not open");
        constexpr std::int64_t most_steps = 120;
        if (run.steps() <= most_steps) {
            play(run, level_for(run, level), kinds());
        }
    });
}

bool feed_project(std::string_view bytes) {
    const fs::path file = workplace() / "project.yaml";
    bool sound = false;
    return is_accepted([&] {
               const ProjectReading reading = parse_project(bytes, file, kinds());
               const std::string saved = format_project(reading.project, kinds());
               insist(is_accepted([&] { parse_project(saved, file, kinds()); }),
                      "a saved project does not open");
               sound = !has_errors(reading.diagnostics);
           }) &&
           sound;
}

std::string ending_for(std::string_view bytes) {
    const auto has = [&](std::string_view text) { return bytes.find(text) != std::string_view::npos; };
    if (bytes.starts_with("glTF")) {
        return ".glb";
    }
    if (bytes.starts_with('<')) {
        return ".tmx";
    }
    if (has("\"asset\"")) {
        return ".gltf";
    }
    return has("\"defs\"") ? ".ldtk" : ".tmj";
}

bool feed_import(std::string_view bytes) {
    const ScratchFolder output;
    const ImportRequest request{.map = written("fed" + ending_for(bytes), bytes),
                                .output = output.path() / "level.yaml"};
    if (!is_accepted([&] { import_map(request, kinds()); })) {
        return false;
    }
    insist(is_accepted([&] { play_and_draw(load_level(request.output, kinds())); }),
           "an imported level does not play");
    return true;
}

bool feed_model(std::string_view bytes) {
    const std::string name = "fed" + std::string{bytes.starts_with("glTF") ? ".glb" : ".gltf"};
    const fs::path file = written(name, bytes);
    const auto assets = std::make_shared<const Assets>(workplace(), workplace());
    if (!is_accepted([&] { load_gltf(file, *assets); })) {
        return false;
    }
    for (const std::string kind : {"model", "ragdoll", "player"}) {

        const std::string text =
            fmt::format("{{fulcrum: 1, space: 3d, entities: {{it: {{kind: {}, model: {}}}}}}}", kind, name);
        is_accepted([&] { play_and_draw(parse_level(text, "uses.yaml", kinds(), assets).level); });
    }
    return true;
}

}  // namespace

std::span<const Reader> readers() {
    static constexpr std::array<Reader, 5> all{{{"level", feed_level},
                                                {"run", feed_run},
                                                {"project", feed_project},
                                                {"import", feed_import},
                                                {"model", feed_model}}};
    return all;
}

}  // namespace fulcrum::test
