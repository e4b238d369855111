#include <fulcrum/level/level_file.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/kinds.hpp>
#include <game/showing.hpp>

namespace fulcrum::game {

std::unique_ptr<PlaySession> make_showing(const std::filesystem::path& level, const Kinds& kinds) {
    // Neither failure is worth a message: choosing the level tells of its mistakes, and a run is optional.
    try {
        const Level loaded = load_level(level, kinds);
        try {
            const Run run = load_run(level.parent_path() / "runs" / (level.stem().string() + ".run.yaml"));
            return std::make_unique<PlaySession>(level_for(run, loaded), kinds,
                                                 PlayOptions{.replay = &run, .sound = false});
        } catch (const FileError&) {
            return std::make_unique<PlaySession>(loaded, kinds, PlayOptions{.sound = false});
        }
    } catch (const FileError&) {
        return nullptr;
    }
}

void advance_showing(PlaySession& showing, double elapsed) {
    try {
        showing.advance(elapsed);
    } catch (const FileError&) {
        showing.restart();
    }
}

}  // namespace fulcrum::game
