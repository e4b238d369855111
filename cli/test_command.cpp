#include <cli/commands.hpp>
#include <cli/junit.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>

namespace fulcrum::cli {
namespace {

namespace fs = std::filesystem;

bool is_named_as_run(const fs::path& file) {
    const std::string name = lower_case(file.filename().string());
    return !name.starts_with('.') && (name.ends_with(".run.yaml") || name.ends_with(".run.yml"));
}

/// The path itself, or the runs under it in the order of their names.
std::vector<fs::path> runs_at(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) {
        return {path};
    }
    std::vector<fs::path> runs;
    for (fs::recursive_directory_iterator entry(path, error); !error && entry != fs::end(entry);
         entry.increment(error)) {
        std::error_code unreadable;  // Such a file is reported when it is loaded.
        if (is_named_as_run(entry->path()) && !entry->is_directory(unreadable)) {
            runs.push_back(entry->path());
        }
    }
    if (error) {
        throw FileError(path.string(), start_of_file, "cannot search the folder: " + error.message());
    }
    if (runs.empty()) {
        throw FileError(path.string(), start_of_file, "the folder holds no run (*.run.yaml)");
    }
    std::sort(runs.begin(), runs.end());
    return runs;
}

class Tester {
public:
    explicit Tester(const Context& context) : context_(context) {}

    void test_all_at(const fs::path& path) {
        std::vector<fs::path> runs;
        try {
            runs = runs_at(path);
        } catch (const FileError& error) {
            add({path.string(), Status::unusable, error.diagnostics()});
        }
        for (const fs::path& run : runs) {
            test_run(run);
        }
    }

    const std::vector<TestResult>& results() const { return results_; }

private:
    void test_run(const fs::path& file) {
        const auto start = std::chrono::steady_clock::now();
        TestResult result{file.string()};
        try {
            result.diagnostics = failures_of(file);
            result.status = result.diagnostics.empty() ? Status::success : Status::failed;
        } catch (const FileError& error) {
            result = {file.string(), Status::unusable, error.diagnostics()};
        }
        result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
        add(std::move(result));
    }

    std::vector<Diagnostic> failures_of(const fs::path& file) {
        const Run run = load_run(file);
        if (run.expectations.empty()) {
            throw FileError(run.file, start_of_file, "the run has no `expect`, so it tests nothing");
        }
        return play(run, load_level_of(run, context_.kinds), context_.kinds);
    }

    void add(TestResult result) {
        constexpr std::array verdicts{"ok", "FAILED", "ERROR"};
        context_.out << fmt::format("{:<7}{}\n", verdicts.at(static_cast<std::size_t>(result.status)),
                                    printable(result.name))
                     << std::flush;
        context_.report(result.diagnostics);
        results_.push_back(std::move(result));
    }

    const Context& context_;
    std::vector<TestResult> results_;
};

}  // namespace

Status test(const Context& context, const std::vector<std::string>& paths, const std::string& junit_file) {
    Tester tester(context);
    for (const std::string& path : paths) {
        tester.test_all_at(path);
    }
    const std::vector<TestResult>& results = tester.results();
    context.out << fmt::format("{} passed, {} failed, {} could not be played\n",
                               count_of(results, Status::success), count_of(results, Status::failed),
                               count_of(results, Status::unusable));
    if (!junit_file.empty()) {
        protect_work(junit_file, Written::other);
        write_file(junit_file, junit_xml(results));
    }
    Status worst = Status::success;
    for (const TestResult& result : results) {
        worst = std::max(worst, result.status);
    }
    return worst;
}

}  // namespace fulcrum::cli
