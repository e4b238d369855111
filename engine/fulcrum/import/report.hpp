#pragma once

#include <fulcrum/base/diagnostic.hpp>

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace fulcrum {

/// Lines in the order in which they first came. One that comes again is counted.
class Remarks {
public:
    void add(const std::string& line, std::size_t count = 1);
    bool empty() const { return counted_.empty(); }

    /// With the count after each that came more than once.
    std::vector<std::string> lines() const;

private:
    std::vector<std::pair<std::string, std::size_t>> counted_;
    std::map<std::string, std::size_t> places_;
};

/// All that an import decided, and all that it could not do.
struct ImportReport {
    struct Section {
        std::string title;
        std::vector<std::string> lines;
    };

    std::vector<std::filesystem::path> levels;  ///< Those that were written, in order.
    std::vector<Diagnostic> warnings;

    Remarks written;
    Remarks scale;
    Remarks guessed;
    Remarks left_out;
    Remarks kept;      ///< Of what was done in Fulcrum since the last import.
    Remarks replaced;  ///< Of the last import.

    /// Those that have any lines. The warnings are not among them.
    std::vector<Section> sections() const;
};

/// Its sections, as text for a terminal.
std::string to_string(const ImportReport& report);

}  // namespace fulcrum
