#pragma once

// Each command may throw FileError for a file that it cannot use. An output that is not wanted is empty.

#include <fulcrum/import/import.hpp>
#include <fulcrum/sim/kinds.hpp>
#include <fulcrum/solve/solve.hpp>

#include <ostream>
#include <string>
#include <vector>

namespace fulcrum::cli {

/// The exit status, from best to worst.
enum class Status { success = 0, failed = 1, unusable = 2 };

struct Context {
    const Kinds& kinds;
    std::ostream& out;
    std::ostream& err;

    void report(const std::vector<Diagnostic>& diagnostics) const;
};

Status sim(const Context& context, const std::string& run_file, const std::string& trace_file);
Status check(const Context& context, const std::vector<std::string>& level_files);
Status format(const Context& context, const std::string& level_file, const std::string& output_file);
Status solve(const Context& context, const std::string& level_file, const std::string& run_file,
             SolveOptions options);
Status import_level(const Context& context, const ImportRequest& request);
Status export_project(const Context& context, const std::string& project, const std::string& folder,
                      const std::string& game);
Status test(const Context& context, const std::vector<std::string>& paths, const std::string& junit_file,
            unsigned jobs);

}  // namespace fulcrum::cli
