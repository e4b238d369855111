#include <editor/core/played_run.hpp>
#include <editor/core/run_files.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/run/as_test.hpp>
#include <fulcrum/run/run_edit.hpp>
#include <fulcrum/run/run_file.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// A link that leads nowhere holds its name too.
bool is_name_in_use(const std::filesystem::path& file) {
    std::error_code unreadable;
    return std::filesystem::exists(std::filesystem::symlink_status(file, unreadable));
}

std::string listed_bytes(const ListedRun& listed) {
    if (stamp_of(listed.file) != listed.stamp) {
        throw FileError(listed.file.string(), {}, "another program has just changed it; try again");
    }
    return read_file(listed.file);
}

void put_or_remove_file(const std::filesystem::path& file, const std::optional<std::string>& bytes) {
    std::error_code error;
    if (bytes) {
        std::filesystem::create_directories(file.parent_path(), error);
    } else {
        std::filesystem::remove(file, error);
    }
    if (error) {
        throw FileError(file.string(), {},
                        (bytes ? "cannot make its folder: " : "cannot remove it: ") + error.message());
    }
    if (bytes) {
        write_file(file, *bytes);
    }
}

}  // namespace

Run test_of_play(const Run& recording, const Level& played, const Level& present, const Kinds& kinds) {
    RunAsTest then = as_test(recording, played, kinds);
    if (is_same_level(present, played)) {
        return std::move(then.run);
    }
    try {
        RunAsTest now = as_test(recording, present, kinds);
        return std::move(now.reaches_goal || !then.reaches_goal ? now.run : then.run);
    } catch (const FileError&) {
        return std::move(then.run);  // The list will say what is wrong with the level.
    }
}

std::filesystem::path RunFiles::folder_for_new_run() const {
    for (const ListedRun* listed : checker_.shown()) {
        if (checker_.is_of_open_level(*listed)) {
            return listed->file.parent_path();
        }
    }
    return workspace_.document.committed().assets->folder() / "runs";
}

RunFiles::Place RunFiles::place_for_new_run(std::string_view suffix) const {
    // A name that starts with a dot would be hidden from `fulcrum test`.
    std::string stem = workspace_.file().stem().string() + std::string(suffix);
    stem.erase(0, stem.find_first_not_of('.'));
    return {workspace_.file(), folder_for_new_run(), std::move(stem)};
}

std::filesystem::path RunFiles::add(Run run, const Place& place) {
    std::filesystem::path file = place.folder / (place.stem + ".run.yaml");
    for (int number = 2; is_name_in_use(file); ++number) {
        file = place.folder / fmt::format("{}-{}.run.yaml", place.stem, number);
    }
    run.level = place.level;
    take({"Save " + file.filename().string(), {{file, std::nullopt, format_run(run, file)}}});
    return file;
}

void RunFiles::put_expectation(const ListedRun& listed, std::size_t row, const Expectation& expectation) {
    const std::string bytes = listed_bytes(listed);
    const std::string edited = with_expectation(bytes, listed.file, row, expectation);
    take({"Expect " + expectation.signal, {{listed.file, bytes, edited}}});
}

void RunFiles::remove_expectation(const ListedRun& listed, std::size_t row) {
    const std::string bytes = listed_bytes(listed);
    take({"Remove an expectation", {{listed.file, bytes, without_expectation(bytes, listed.file, row)}}});
}

void RunFiles::update(const OutdatedName& name) {
    Step step{"Rename " + name.from + " in the runs"};
    for (const ListedRun* listed : name.runs) {
        const std::string bytes = listed_bytes(*listed);
        step.rewrites.push_back(
            {listed->file, bytes, with_entity_renamed(bytes, listed->file, name.from, name.to)});
    }
    take(std::move(step));
}

void RunFiles::remove(const ListedRun& listed) {
    take({"Delete " + listed.file.filename().string(), {{listed.file, listed_bytes(listed), std::nullopt}}});
}

std::filesystem::path RunFiles::rename(const ListedRun& listed, const std::string& name) {
    if (name.empty() || name.starts_with('.') || name.find_first_of("/\\") != std::string::npos ||
        printable(name) != name) {
        throw FileError(
            listed.file.string(), {},
            "a run's name cannot be empty, start with a dot, or hold a slash or a hidden character");
    }
    std::filesystem::path file = listed.file.parent_path() / (name + ".run.yaml");
    if (is_name_in_use(file)) {
        throw FileError(file.string(), {}, "it is there already");
    }
    const std::string bytes = listed_bytes(listed);
    take({"Rename " + listed.file.filename().string(),
          {{file, std::nullopt, bytes}, {listed.file, bytes, std::nullopt}}});
    return file;
}

std::string_view RunFiles::undo_label() const {
    return steps_.empty() ? std::string_view{} : steps_.back().label;
}

void RunFiles::undo() {
    if (steps_.empty()) {
        return;
    }
    std::vector<Rewrite> back = steps_.back().rewrites;
    std::ranges::reverse(back);
    for (Rewrite& rewrite : back) {
        const auto now = is_name_in_use(rewrite.file) ? std::optional(read_file(rewrite.file)) : std::nullopt;
        if (now != rewrite.after) {
            steps_.pop_back();
            throw FileError(rewrite.file.string(), {},
                            "another program has changed it, and undoing would lose that change");
        }
        std::swap(rewrite.before, rewrite.after);
    }
    make(back);
    steps_.pop_back();
}

void RunFiles::take(Step step) {
    make(step.rewrites);
    steps_.push_back(std::move(step));
}

void RunFiles::make(const std::vector<Rewrite>& rewrites) {
    std::size_t made = 0;
    try {
        for (; made < rewrites.size(); ++made) {
            put_or_remove_file(rewrites[made].file, rewrites[made].after);
        }
    } catch (const FileError&) {
        for (; made > 0; --made) {
            put_or_remove_file(rewrites[made - 1].file, rewrites[made - 1].before);
        }
        throw;
    }
    for (const Rewrite& rewrite : rewrites) {
        checker_.reread(rewrite.file);
    }
}

}  // namespace fulcrum::editor
