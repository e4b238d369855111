#include <editor/core/run_maker.hpp>
#include <fulcrum/run/as_test.hpp>

#include <chrono>
#include <utility>

namespace fulcrum::editor {

void RunMaker::add_play(PlayedRun played, std::string_view suffix) {
    auto replay = [this, played = std::move(played), present = workspace_.document.committed(),
                   &kinds = workspace_.kinds(), place = files_.place_for_new_run(suffix)]() -> Saving {
        const Run run = test_of_play(played.run, played.level, present, kinds);
        return [this, run, place] { return Saved{files_.add(run, place), run.expectations.empty()}; };
    };
    replays_.push_back(std::async(std::launch::async, std::move(replay)));
}

void RunMaker::add_expectation(const ListedRun& listed, const std::string& signal) {
    auto replay = [this, listed, signal, level = workspace_.document.committed(),
                   &kinds = workspace_.kinds()]() -> Saving {
        const Expectation met = expectation_for(signal, *listed.run, level, kinds);
        return [this, listed, met] {
            // Its other expectations may have been edited meanwhile.
            const ListedRun* now = checker_.find(listed.file);
            const ListedRun& latest = now != nullptr && now->run ? *now : listed;
            files_.put_expectation(latest, latest.run->expectations.size(), met);
            return Saved{listed.file};
        };
    };
    replays_.push_back(std::async(std::launch::async, std::move(replay)));
}

std::optional<RunMaker::Saved> RunMaker::take() {
    const bool has_ended =
        is_busy() && replays_.front().wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    return has_ended ? std::optional(wait()) : std::nullopt;
}

RunMaker::Saved RunMaker::wait() {
    std::future<Saving> replay = std::move(replays_.front());
    replays_.pop_front();
    const Saving save = replay.get();
    return save();
}

}  // namespace fulcrum::editor
