#pragma once

#include <fulcrum/base/diagnostic.hpp>

namespace fulcrum {

/// Gathers what is wrong with one file, so that it can all be said at once.
class Findings {
public:
    explicit Findings(std::string file) : file_(std::move(file)) {}

    void error(SourcePosition position, std::string cause, std::string entity = {});
    void warning(SourcePosition position, std::string cause, std::string entity = {});
    void add(std::vector<Diagnostic> diagnostics);

    std::size_t count() const { return diagnostics_.size(); }

    /// In the order of the file.
    std::vector<Diagnostic> sorted() const;

    /// Throws FileError if there is more than warnings.
    void throw_errors() const;

private:
    std::string file_;
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace fulcrum
