#pragma once

#include <cli/junit.hpp>

#include <mutex>
#include <optional>

namespace fulcrum::cli {

/// Prints tests' results in the order of the tests, whatever order they end in, and progress meanwhile.
class TestLog {
public:
    /// With the width of a terminal, progress is one line that is redrawn. Without, it is a plain line
    /// whenever there has been nothing to print for a while.
    TestLog(const Context& context, std::vector<TestResult> tests, std::optional<int> width);

    /// From any thread. It prints nothing.
    void add(std::size_t index, TestResult result);

    /// Prints the results whose turn has come, and the progress. `seconds` is since the start.
    void show(double seconds);

    /// Once all are added: prints the rest and the sums, and returns the results.
    std::vector<TestResult> finish();

private:
    void print_due();
    void erase_live_line();
    std::string progress(double seconds) const;

    const Context& context_;
    std::optional<int> width_;
    std::mutex mutex_;
    std::vector<TestResult> results_;
    std::vector<bool> has_ended_;
    std::size_t printed_ = 0;
    double last_printing_ = 0;
    bool has_live_line_ = false;
};

}  // namespace fulcrum::cli
