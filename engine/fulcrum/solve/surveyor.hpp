#pragma once

#include <fulcrum/solve/handwork.hpp>
#include <fulcrum/solve/outlook.hpp>
#include <fulcrum/solve/search.hpp>

namespace fulcrum::solving {

/// Gathers a Survey from the level as it is at a route's start, after each errand, and at its end.
class Surveyor {
public:
    /// A place from which one of the sites can be reached is no trap.
    void look(Outlook& outlook, std::span<const Site> sites);

    Survey survey() const;

private:
    /// The prizes in view that have not been had.
    std::map<EntityId, vec3> still_to_get(Outlook& outlook);
    /// Any other that was missing has been had.
    void keep_missing(std::set<std::string> names);

    std::map<CellKey, vec3> reached_;
    std::map<CellKey, vec3> traps_;
    std::unordered_set<CellKey> trodden_;  ///< In square metres, with what moves.
    std::set<std::string> missed_;
    std::set<std::string> had_;
};

}  // namespace fulcrum::solving
