#include <CLI/CLI.hpp>
#include <fulcrum/base/text.hpp>

#include <bench/report.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace fulcrum::bench {
namespace {

constexpr int not_comparable = 1;
constexpr int bad_command_line = 2;

int run(const std::vector<Benchmark>& chosen, bool json) {
    std::vector<Row> rows;
    for (const Benchmark& benchmark : chosen) {
        const std::vector<Row> results = benchmark.run();
        if (!json) {
            fmt::print("{}\n", results.size() == 1 ? as_text(results.front()) : as_table(results));
            std::fflush(stdout);
        }
        rows.insert(rows.end(), results.begin(), results.end());
    }
    if (json) {
        fmt::print("{}", as_json(rows));
    }
    return std::ranges::all_of(rows, [](const Row& row) { return row.faults.empty(); }) ? 0 : not_comparable;
}

int run_command(int argc, char** argv) {
    const std::vector<Benchmark> all = all_benchmarks();
    std::vector<std::string> known;
    std::ranges::transform(all, std::back_inserter(known), &Benchmark::name);

    bool json = false;
    std::vector<std::string> names;
    CLI::App app{"Measures Fulcrum beside its peers.", "fulcrum-bench"};
    app.add_flag("--json", json, "Print the results as JSON");
    app.add_option("NAME", names, one_of(known) + ". By default, all of them")->type_name("");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_command_line;
    }

    std::vector<Benchmark> chosen;
    for (const std::string& name : names.empty() ? known : names) {
        const auto found = std::ranges::find(all, name, &Benchmark::name);
        if (found == all.end()) {
            fmt::print(stderr, "fulcrum-bench: error: there is no benchmark {}; choose {}\n",
                       backticked(name), one_of(known));
            return bad_command_line;
        }
        chosen.push_back(*found);
    }
    return run(chosen, json);
}

}  // namespace
}  // namespace fulcrum::bench

int main(int argc, char** argv) {
    return fulcrum::bench::run_command(argc, argv);
}
