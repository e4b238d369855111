#pragma once

#include <stdexcept>
#include <string>
#include <vector>

namespace fulcrum {

/// A place in a file, counted from 1. Line 0 is no place: the thing was not read from a file.
struct SourcePosition {
    int line = 0;
    int column = 0;

    friend bool operator==(const SourcePosition&, const SourcePosition&) = default;
    friend bool operator<(SourcePosition a, SourcePosition b) {
        return a.line != b.line ? a.line < b.line : a.column < b.column;
    }
};

/// Where to blame a file as a whole.
inline constexpr SourcePosition start_of_file{1, 1};

enum class Severity { error, warning };

/// Something wrong with a user's file.
struct Diagnostic {
    std::string file;
    SourcePosition position;
    Severity severity = Severity::error;
    std::string cause;
    std::string entity;  ///< The entity to blame, if there is one.
};

/// As `file:line:column: error: cause`.
std::string to_string(const Diagnostic& diagnostic);

bool has_errors(const std::vector<Diagnostic>& diagnostics);

/// A file that cannot be used. `what()` holds every diagnostic, one to a line.
class FileError : public std::runtime_error {
public:
    explicit FileError(std::vector<Diagnostic> diagnostics);
    FileError(std::string file, SourcePosition position, std::string cause);

    const std::vector<Diagnostic>& diagnostics() const { return diagnostics_; }

private:
    std::vector<Diagnostic> diagnostics_;
};

}  // namespace fulcrum
