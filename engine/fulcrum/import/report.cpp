#include <fulcrum/base/text.hpp>
#include <fulcrum/import/report.hpp>

#include <fmt/core.h>

namespace fulcrum {

void Remarks::add(const std::string& line, std::size_t count) {
    const auto [place, is_new] = places_.try_emplace(line, counted_.size());
    if (is_new) {
        counted_.emplace_back(line, 0);
    }
    counted_[place->second].second += count;
}

std::vector<std::string> Remarks::lines() const {
    std::vector<std::string> all;
    all.reserve(counted_.size());
    for (const auto& [line, count] : counted_) {
        all.push_back(printable(count > 1 ? fmt::format("{} (×{})", line, count) : line));
    }
    return all;
}

std::vector<ImportReport::Section> ImportReport::sections() const {
    std::vector<Section> all{{"Written", written.lines()},        {"Scale", scale.lines()},
                             {"Guessed", guessed.lines()},        {"Left out", left_out.lines()},
                             {"Kept from Fulcrum", kept.lines()}, {"Replaced", replaced.lines()}};
    std::erase_if(all, [](const Section& section) { return section.lines.empty(); });
    return all;
}

std::string to_string(const ImportReport& report) {
    std::string text;
    for (const ImportReport::Section& section : report.sections()) {
        text += section.title + ":\n";
        for (const std::string& line : section.lines) {
            text += "  " + line + "\n";
        }
    }
    return text;
}

}  // namespace fulcrum
