#pragma once

#include <fulcrum/solve/handwork.hpp>
#include <fulcrum/solve/outlook.hpp>

namespace fulcrum::solving {

/// Gathers a Survey from the level as it is at a route's start, after each errand, and at its end.
class Surveyor {
public:
    explicit Surveyor(Watch& watch) : watch_(watch) {}

    /// A place from which one of the sites can be reached is no trap.
    void look(Outlook& outlook, std::span<const Site> sites);

    Survey survey() const;

private:
    /// Those of the search's places from which it knows no way to safety.
    std::vector<std::uint32_t> find_traps(Outlook& outlook, const Search& search,
                                          std::vector<std::uint32_t> safe);
    bool escapes(Outlook& outlook, const Phantom& from, const std::unordered_set<CellKey>& safe_cells,
                 std::unordered_set<CellKey>& stuck_cells);

    Watch& watch_;
    std::map<CellKey, vec3> reached_;
    std::map<CellKey, vec3> traps_;
    std::optional<std::set<std::string>> missed_;
};

}  // namespace fulcrum::solving
