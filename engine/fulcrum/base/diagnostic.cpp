#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/text.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

std::string one_to_a_line(const std::vector<Diagnostic>& diagnostics) {
    std::string lines;
    for (const Diagnostic& diagnostic : diagnostics) {
        lines += lines.empty() ? "" : "\n";
        lines += to_string(diagnostic);
    }
    return lines;
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic) {
    std::string place = diagnostic.file;
    if (diagnostic.position.line > 0) {
        place += place.empty() ? "" : ":";
        place += std::to_string(diagnostic.position.line) + ":" + std::to_string(diagnostic.position.column);
    }
    place += place.empty() ? "" : ": ";
    const char* severity = diagnostic.severity == Severity::error ? "error: " : "warning: ";
    return printable(place + severity + diagnostic.cause);
}

bool has_errors(const std::vector<Diagnostic>& diagnostics) {
    return std::any_of(diagnostics.begin(), diagnostics.end(),
                       [](const Diagnostic& diagnostic) { return diagnostic.severity == Severity::error; });
}

FileError::FileError(std::vector<Diagnostic> diagnostics)
    : std::runtime_error(one_to_a_line(diagnostics)), diagnostics_(std::move(diagnostics)) {}

FileError::FileError(std::string file, SourcePosition position, std::string cause)
    : FileError({Diagnostic{.file = std::move(file), .position = position, .cause = std::move(cause)}}) {}

}  // namespace fulcrum
