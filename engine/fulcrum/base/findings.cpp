#include <fulcrum/base/findings.hpp>

#include <algorithm>

namespace fulcrum {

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
