#include <fulcrum/export/export_job.hpp>
#include <support/desktop.hpp>
#include <support/signal.hpp>
#include <support/wav.hpp>

#include <doctest/doctest.h>
#include <projects/workshop.hpp>

#include <array>
#include <bit>

namespace fulcrum::test {
namespace {

namespace fs = std::filesystem;

int export_to(Workshop& shop, const fs::path& folder) {
    return shop.fulcrum({"export", shop.path(""), "-o", folder, "--game", program_folder() / "fulcrum-game"});
}

/// One triangle, whose corners are in another file.
void write_model(const Workshop& shop) {
    const std::array<float, 9> corners{0, 0, 0, 1, 0, 0, 0, 1, 0};
    const auto bytes = std::bit_cast<std::array<char, sizeof corners>>(corners);
    shop.write("art/data/flag.bin", {bytes.begin(), bytes.end()});
    shop.write("art/flag.gltf", R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}],
"nodes": [{"mesh": 0}], "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
"accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
"bufferViews": [{"buffer": 0, "byteLength": 36}], "buffers": [{"uri": "data/flag.bin", "byteLength": 36}]})");
}

}  // namespace

TEST_CASE("an export has all that its levels refer to, and runs from its archive with the project gone") {
    Workshop shop;
    write_model(shop);
    shop.write("project.yaml",
               "fulcrum: 1\ntitle: The vault\nlevels: [levels/a.yaml]\n"
               "music: art/title.wav\n"
               "defaults: {model: {model: art/flag.gltf}, soundtrack: {coin: art/coin.wav}}\n");
    shop.write("art/title.wav", wav_bytes(sine_wave(1000, 0.1)));
    shop.write("art/coin.wav", wav_bytes(sine_wave(2000, 0.1)));
    shop.write("levels/a.yaml",
               "fulcrum: 1\nentities:\n  floor: {kind: block, at: [0, -0.5], size: [9, 1]}\n"
               "  hero: {kind: player}\n  way: {kind: prefab, file: ../prefabs/way.yaml, at: [3, 1]}\n");
    shop.write("prefabs/way.yaml",
               "fulcrum: 1\nentities: {exit: {kind: goal, next: ../geheim/höhle.yaml}}\n");
    shop.write("geheim/höhle.yaml", "fulcrum: 1\nspace: 3d\nentities:\n  flag: {kind: model}\n"
                                    "  back: {kind: goal, next: ../levels/a.yaml}\n");
    const fs::path out = shop.scratch.path() / "out";
    const int status = export_to(shop, out);
    INFO(shop.err);
    REQUIRE(status == 0);
    CHECK(!mentions(shop.err, "licence"));
    fs::remove_all(shop.path(""));
    fs::remove_all(out);

    const fs::path far = shop.scratch.path() / "a friend's: games";
    fs::create_directory(far);
    REQUIRE(Process({"tar", "xzf", out.string() + ".tar.gz"}, {}, far).wait() == 0);
    const fs::path game = far / "out";
    for (const char* file :
         {"game/geheim/höhle.yaml", "game/art/data/flag.bin", "game/art/coin.wav", "fonts/Inter-Regular.otf",
          "licences/fulcrum.txt", "licences/fonts-inter.txt", "licences/libglm-dev.txt"}) {
        INFO(file);
        CHECK(fs::is_regular_file(game / file));
    }
    CHECK(!fs::exists(game / "game/levels/key.yaml"));

    Process loader({game / "play-the-vault"}, {{"LD_TRACE_LOADED_OBJECTS", "1"}});
    REQUIRE(loader.wait() == 0);
    for (const std::string own : {"libsfml-window", "libopenal", "libbox2d", "libyaml-cpp"}) {
        CHECK(mentions(loader.output(), (game / "lib" / own).string()));
    }
    for (const std::string system : {"libc.so", "libstdc++", "libX11", "libGL"}) {
        CHECK(!mentions(loader.output(), (game / "lib" / system).string()));
    }

    CHECK_MESSAGE(!mentions(loader.output(), "libasound"), "OpenAL opens the player's own, if there is one");
    CHECK(!fs::exists(game / "lib/libasound.so.2"));

    const Desktop desktop;
    const SoundTap tap;
    Process player = desktop.start({game / "play-the-vault"}, tap.environment());
    CHECK(!desktop.focus_window(player, "The vault").empty());
    CHECK(eventually([&] { return desktop.screenshot().count_colors() > 200; }));
    CHECK(eventually([&] { return amplitude_at(tap.latest(0.1), 1000) > 0.45; }));
    CHECK(player.errors() == "");
}

TEST_CASE("an export in the background tells its progress, and one that is cancelled leaves nothing") {
    const Workshop shop;
    std::promise<void> packing;
    std::promise<void> cancelled;
    std::vector<float> done;
    ExportJob job{{shop.path(""), shop.scratch.path() / "out", program_folder() / "fulcrum-game",
                   [&](ExportProgress progress) {
                       done.push_back(progress.done);
                       if (progress.doing == "Packing the archive") {
                           packing.set_value();
                           cancelled.get_future().wait();
                       }
                   }},
                  shop.kinds};
    const std::future<void> is_packing = packing.get_future();
    CHECK(eventually(
        [&] { return is_packing.wait_for(std::chrono::seconds{0}) == std::future_status::ready; }));
    CHECK_FALSE(job.has_ended());
    CHECK(job.progress().doing == "Copying the libraries");
    job.cancel();
    cancelled.set_value();
    CHECK_FALSE(job.finish());
    CHECK(std::ranges::is_sorted(done));
    CHECK(std::distance(fs::directory_iterator(shop.scratch.path()), {}) == 1);
}

TEST_CASE("an export refuses a project whose own sound cannot be played") {
    Workshop shop;
    shop.write("project.yaml",
               "fulcrum: 1\nlevels: [levels/key.yaml]\ndefaults: {soundtrack: {coin: a.wav}}\n");
    shop.write("a.wav", "RIFF");
    CHECK(export_to(shop, shop.scratch.path() / "out") == 2);
    CHECK(mentions(shop.err, "project.yaml:3:25: error: `a.wav` cannot be played"));
}

TEST_CASE("a project's `executable` is a name, which must be beside the program that exports") {
    Workshop shop;
    const auto export_with = [&](const std::string& executable) {
        shop.write("project.yaml", "fulcrum: 1\nlevels: [levels/key.yaml]\nexecutable: " + executable + "\n");
        return shop.fulcrum({"export", shop.path(""), "-o", shop.scratch.path() / "out"});
    };
    for (const char* path : {"/bin/sh", "../bin/fulcrum-game", "'..'", "tools\\game"}) {
        CHECK(export_with(path) == 2);
        CHECK(mentions(shop.err, "project.yaml:3:1: error: `executable` must be the name of a program"));
    }
    CHECK(export_with("vault") == 2);
    CHECK(mentions(shop.err, "its game, `vault`, is not in"));
    CHECK(!fs::exists(shop.scratch.path() / "out"));

    Project project = load_project(shop.path(""), shop.kinds);
    project.executable = "other";
    CHECK(mentions(format_project(project, shop.kinds), "executable: other\n"));
}

TEST_CASE("an export replaces only what an export wrote") {
    Workshop shop;
    const fs::path out = shop.scratch.path() / "out";
    const fs::path archive = shop.scratch.path() / "out.tar.gz";
    CHECK(export_to(shop, shop.path("levels")) == 2);
    CHECK(mentions(shop.err, "is not an earlier export"));
    CHECK(fs::exists(shop.path("levels/key.yaml")));

    write_file(archive, "a backup");
    CHECK(export_to(shop, out) == 2);
    CHECK(read_file(archive) == "a backup");
    fs::remove(archive);

    REQUIRE(export_to(shop, out) == 0);
    shop.write("project.yaml", "fulcrum: 1\ntitle: Other\nlevels: [levels/vault.yaml]\n");
    REQUIRE(export_to(shop, out / "") == 0);
    CHECK(fs::exists(out / "play-other"));
    CHECK(!fs::exists(out / "game/levels/key.yaml"));

    for (const char* touched : {"notes.txt", "game/levels/vault.yaml"}) {
        write_file(out / touched, "my work");
        CHECK(export_to(shop, out) == 2);
        CHECK(mentions(shop.err, touched));
        CHECK(read_file(out / touched) == "my work");
        fs::remove(out / touched);
    }
    CHECK(std::distance(fs::directory_iterator(shop.scratch.path()), {}) == 3);
}

TEST_CASE("a project with a mistake anywhere is not exported") {
    Workshop shop;
    shop.write("project.yaml", "fulcrum: 1\nlevels: [levels/key.yaml]\n");
    for (const char* entity : {"{kind: crat}", "{kind: model, model: gone.glb}"}) {
        shop.write("levels/vault.yaml", std::string("fulcrum: 1\nentities:\n  it: ") + entity + "\n");
        CHECK(export_to(shop, shop.scratch.path() / "out") == 2);
        CHECK(mentions(shop.err, "vault.yaml:3:"));
        CHECK(!fs::exists(shop.scratch.path() / "out"));
    }
}

}  // namespace fulcrum::test
