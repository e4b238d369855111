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

void Findings::error(SourcePosition position, std::string cause, std::string entity) {
    diagnostics_.push_back({file_, position, Severity::error, std::move(cause), std::move(entity)});
}

void Findings::warning(SourcePosition position, std::string cause, std::string entity) {
    diagnostics_.push_back({file_, position, Severity::warning, std::move(cause), std::move(entity)});
}

void Findings::add(std::vector<Diagnostic> diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        diagnostic.file = file_;
        diagnostics_.push_back(std::move(diagnostic));
    }
}

std::vector<Diagnostic> Findings::sorted() const {
    std::vector<Diagnostic> diagnostics = diagnostics_;
    std::stable_sort(diagnostics.begin(), diagnostics.end(),
                     [](const Diagnostic& a, const Diagnostic& b) { return a.position < b.position; });
    return diagnostics;
}

void Findings::throw_errors() const {
    if (has_errors(diagnostics_)) {
        throw FileError(sorted());
    }
}

}  // namespace fulcrum
