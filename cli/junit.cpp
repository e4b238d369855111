#include <cli/junit.hpp>
#include <fulcrum/base/text.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::cli {
namespace {

std::string escaped(std::string_view text) {
    std::string xml;
    for (const char character : printable(text)) {
        if (std::string_view("&<>\"").find(character) == std::string_view::npos) {
            xml += character;
        } else {
            xml += fmt::format("&#{};", static_cast<int>(character));
        }
    }
    return xml;
}

std::string test_case(const TestResult& result) {
    const std::string start = fmt::format(R"(    <testcase classname="runs" name="{}" time="{:.3f}")",
                                          escaped(result.name), result.seconds);
    if (result.diagnostics.empty()) {
        return start + "/>\n";
    }
    std::string lines;
    for (const Diagnostic& diagnostic : result.diagnostics) {
        lines += escaped(to_string(diagnostic)) + '\n';
    }
    return fmt::format("{0}>\n      <{1} message=\"{2}\">{3}</{1}>\n    </testcase>\n", start,
                       result.status == Status::failed ? "failure" : "error",
                       escaped(result.diagnostics.front().cause), lines);
}

}  // namespace

std::ptrdiff_t count_of(std::span<const TestResult> results, Status status) {
    return std::count_if(results.begin(), results.end(),
                         [status](const TestResult& result) { return result.status == status; });
}

std::string junit_xml(std::span<const TestResult> results) {
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    xml +=
        fmt::format("  <testsuite name=\"fulcrum\" tests=\"{}\" failures=\"{}\" errors=\"{}\">\n",
                    results.size(), count_of(results, Status::failed), count_of(results, Status::unusable));
    for (const TestResult& result : results) {
        xml += test_case(result);
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace fulcrum::cli
