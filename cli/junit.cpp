#include <cli/junit.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/base/unicode.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::cli {
namespace {

std::string escaped(std::string_view text) {
    std::string xml;
    for (const char32_t code : to_code_points(printable(text))) {
        if (code == U'\xFFFE' || code == U'\xFFFF') {
            // XML has no way to hold these two.
            xml += fmt::format("&#60;U+{:04X}&#62;", static_cast<unsigned>(code));
        } else if (std::u32string_view(U"&<>\"").find(code) != std::u32string_view::npos) {
            xml += fmt::format("&#{};", static_cast<unsigned>(code));
        } else {
            append_utf8(xml, code);
        }
    }
    return xml;
}

std::string test_case(const TestResult& result) {
    const std::string start =
        fmt::format(R"(    <testcase classname="runs" name="{0}" file="{0}" time="{1:.3f}")",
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
    double seconds = 0;
    for (const TestResult& result : results) {
        seconds += result.seconds;
    }
    std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n";
    xml += fmt::format(
        "  <testsuite name=\"fulcrum\" tests=\"{}\" failures=\"{}\" errors=\"{}\" time=\"{:.3f}\">\n",
        results.size(), count_of(results, Status::failed), count_of(results, Status::unusable), seconds);
    for (const TestResult& result : results) {
        xml += test_case(result);
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

}  // namespace fulcrum::cli
