#pragma once

#include <cli/commands.hpp>

#include <span>

namespace fulcrum::cli {

/// How the test of one run went.
struct TestResult {
    std::string name;
    Status status = Status::success;
    std::vector<Diagnostic> diagnostics;
    double seconds = 0;
};

std::ptrdiff_t count_of(std::span<const TestResult> results, Status status);

/// Well-formed, whatever bytes the names and the messages hold.
std::string junit_xml(std::span<const TestResult> results);

}  // namespace fulcrum::cli
