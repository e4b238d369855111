#include <bench/report.hpp>
#include <fmt/format.h>

#include <cmath>

namespace fulcrum::bench {
namespace {

std::string text_line(std::string_view label, const Measure& measure) {
    const auto number = [](double value) { return std::isnan(value) ? "-" : fmt::format("{:.3f}", value); };
    return fmt::format("  {:<12}{:>10}{:>10}  {}\n", label, number(measure.fulcrum), number(measure.peer),
                       measure.unit);
}

std::string table_number(double value) {
    if (!std::isfinite(value)) {
        return std::isnan(value) ? "-" : "never";
    }
    const bool rounds_to_zero = std::abs(value) < 0.005;  // Its sign would be noise.
    return fmt::format("{:.2f}", rounds_to_zero ? 0 : value);
}

std::string table_line(std::string_view label, const std::vector<std::string>& cells) {
    return fmt::format("{:<32}{:>12}", label, fmt::join(cells, ""));
}

std::string table_heading(const Row& row) {
    std::vector<std::string> names{""};
    std::vector<std::string> units{row.headline.unit};
    for (const Measure& detail : row.details) {
        names.push_back(detail.name);
        units.push_back(detail.unit);
    }
    return fmt::format("{}\n{}\n", table_line("", names), table_line("", units));
}

std::string table_side(std::string_view name, const Row& row, double Measure::*side,
                       const std::vector<std::string>& faults) {
    std::vector<std::string> cells{table_number(row.headline.*side)};
    for (const Measure& detail : row.details) {
        cells.push_back(table_number(detail.*side));
    }
    return fmt::format("{}{}{}\n", table_line(fmt::format("  {}", name), cells), faults.empty() ? "" : "  ",
                       fmt::join(faults, ", "));
}

std::string json_number(double value) {
    return std::isfinite(value) ? fmt::format("{:.6g}", value) : "null";
}

std::string json_members(const Measure& measure) {
    return fmt::format(R"("name": {:?}, "unit": {:?}, "fulcrum": {}, "peer": {})", measure.name, measure.unit,
                       json_number(measure.fulcrum), json_number(measure.peer));
}

std::string json_object(const Row& row) {
    std::vector<std::string> details;
    details.reserve(row.details.size());
    for (const Measure& detail : row.details) {
        details.push_back(fmt::format("\n    {{{}}}", json_members(detail)));
    }
    return fmt::format(
        R"({{{}, "peer_name": {:?}, "faults": [{:?}], "peer_faults": [{:?}], "details": [{}]}})",
        json_members(row.headline), row.peer_name, fmt::join(row.faults, ", "),
        fmt::join(row.peer_faults, ", "), fmt::join(details, ","));
}

}  // namespace

std::string as_text(const Row& row) {
    std::string text = fmt::format("{}, beside {}\n", row.headline.name, row.peer_name);
    text += fmt::format("  {:>22}{:>10}\n", "Fulcrum", "peer");
    text += text_line("result", row.headline);
    for (const Measure& detail : row.details) {
        text += text_line(detail.name, detail);
    }
    for (const std::string& fault : row.faults) {
        text += fmt::format("  Fulcrum's work is not comparable: {}\n", fault);
    }
    for (const std::string& fault : row.peer_faults) {
        text += fmt::format("  The peer's work differs: {}\n", fault);
    }
    return text;
}

std::string as_table(std::span<const Row> rows) {
    std::string text;
    std::string heading;
    std::string_view group;
    for (const Row& row : rows) {
        if (const std::string own = table_heading(row); own != heading) {
            heading = own;
            text += own;
        }
        if (row.headline.name != group) {
            group = row.headline.name;
            text += fmt::format("{}\n{}", group, table_side("Fulcrum", row, &Measure::fulcrum, row.faults));
        }
        text += table_side(row.peer_name, row, &Measure::peer, row.peer_faults);
    }
    return text;
}

std::string as_json(std::span<const Row> rows) {
    std::vector<std::string> objects;
    for (const Row& row : rows) {
        objects.push_back("\n  " + json_object(row));
    }
    return fmt::format("[{}\n]\n", fmt::join(objects, ","));
}

}  // namespace fulcrum::bench
