#include <cli/test_log.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/base/unicode.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <utility>

namespace fulcrum::cli {
namespace {

constexpr double longest_silence = 10;

/// A line that wraps cannot be redrawn. No character takes more columns than bytes.
std::string cut_to_width(std::string line, int width) {
    const auto room = static_cast<std::size_t>(std::max(width - 1, 0));
    if (line.size() > room) {
        std::size_t cut = room;
        while (cut > 0 && is_continuation(line[cut])) {
            --cut;
        }
        line.resize(cut);
    }
    return line;
}

}  // namespace

TestLog::TestLog(const Context& context, std::vector<TestResult> tests, std::optional<int> width)
    : context_(context), width_(width), results_(std::move(tests)), has_ended_(results_.size()) {}

void TestLog::add(std::size_t index, TestResult result) {
    const std::lock_guard lock(mutex_);
    results_.at(index) = std::move(result);
    has_ended_.at(index) = true;
}

void TestLog::show(double seconds) {
    const std::lock_guard lock(mutex_);
    const std::size_t before = printed_;
    erase_live_line();
    print_due();
    if (printed_ != before) {
        last_printing_ = seconds;
    }
    if (printed_ == results_.size()) {
        return;
    }
    if (width_) {
        context_.err << cut_to_width(progress(seconds), *width_) << std::flush;
        has_live_line_ = true;
    } else if (seconds - last_printing_ >= longest_silence) {
        context_.err << progress(seconds) + '\n' << std::flush;
        last_printing_ = seconds;
    }
}

std::vector<TestResult> TestLog::finish() {
    const std::lock_guard lock(mutex_);
    erase_live_line();
    print_due();
    context_.out << fmt::format("{} passed, {} failed, {} could not be played\n",
                                count_of(results_, Status::success), count_of(results_, Status::failed),
                                count_of(results_, Status::unusable));
    return results_;
}

void TestLog::print_due() {
    constexpr std::array verdicts{"ok", "FAILED", "ERROR"};
    const std::string total = std::to_string(results_.size());
    for (; printed_ < results_.size() && has_ended_[printed_]; ++printed_) {
        const TestResult& result = results_[printed_];
        context_.out << fmt::format("[{:>{}}/{}] {:<7}{}\n", printed_ + 1, total.size(), total,
                                    verdicts.at(static_cast<std::size_t>(result.status)),
                                    printable(result.name))
                     << std::flush;
        context_.report(result.diagnostics);
    }
}

void TestLog::erase_live_line() {
    if (std::exchange(has_live_line_, false)) {
        context_.err << "\r\x1b[K" << std::flush;
    }
}

std::string TestLog::progress(double seconds) const {
    std::size_t ended = 0;
    std::size_t bad = 0;
    for (std::size_t index = 0; index < results_.size(); ++index) {
        ended += has_ended_[index] ? 1 : 0;
        bad += has_ended_[index] && results_[index].status != Status::success ? 1 : 0;
    }
    return fmt::format("{} of {} played in {:.0f} s{}; waiting for {}", ended, results_.size(), seconds,
                       bad > 0 ? fmt::format(", {} not passed", bad) : "",
                       printable(results_[printed_].name));
}

}  // namespace fulcrum::cli
