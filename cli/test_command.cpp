#include <cli/test_log.hpp>
#include <fulcrum/base/console.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/base/parallel.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/run/verdict.hpp>

#include <algorithm>
#include <chrono>
#include <future>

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

/// One for each run, yet to be played. A path that gives none has its error already.
std::vector<TestResult> tests_at(const std::vector<std::string>& paths) {
    std::vector<TestResult> tests;
    for (const std::string& path : paths) {
        try {
            for (const fs::path& run : runs_at(path)) {
                tests.push_back({run.string()});
            }
        } catch (const FileError& error) {
            tests.push_back({path, Status::unusable, error.diagnostics()});
        }
    }
    return tests;
}

TestResult play_test(const std::string& file, const Kinds& kinds) {
    const auto start = std::chrono::steady_clock::now();
    Verdict verdict;
    try {
        const Run run = load_run(file);
        verdict = test_run(
                      run, [&] { return load_level_of(run, kinds); }, kinds)
                      .value();
    } catch (const FileError& error) {
        verdict.mistakes = error.diagnostics();
    }
    TestResult result{file, verdict.passed() ? Status::success : Status::unusable, verdict.mistakes};
    for (const Failure& failure : verdict.failures) {
        result.status = Status::failed;
        result.diagnostics.push_back(failure.diagnostic);
    }
    result.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

}  // namespace

Status test(const Context& context, const std::vector<std::string>& paths, const std::string& junit_file,
            unsigned jobs) {
    protect_work(junit_file, Written::other);
    const std::vector<TestResult> tests = tests_at(paths);
    TestLog log(context, tests, console_width(context.err));
    const auto play_one = [&](std::size_t index) {
        const TestResult& it = tests[index];
        log.add(index, it.status == Status::unusable ? it : play_test(it.name, context.kinds));
    };
    const auto start = std::chrono::steady_clock::now();
    auto playing = std::async(std::launch::async, [&] { in_parallel(tests.size(), jobs, play_one); });
    while (playing.wait_for(std::chrono::milliseconds{100}) != std::future_status::ready) {
        log.show(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    playing.get();

    const std::vector<TestResult> results = log.finish();
    if (!junit_file.empty()) {
        write_file(junit_file, junit_xml(results));
    }
    Status worst = Status::success;
    for (const TestResult& result : results) {
        worst = std::max(worst, result.status);
    }
    return worst;
}

}  // namespace fulcrum::cli
