#pragma once

#include <fulcrum/solve/handwork.hpp>
#include <fulcrum/solve/search.hpp>

namespace fulcrum::solving {

/// A survey tells places apart by this.
CellKey survey_cell(const Phantom& phantom);

bool is_on_fixed_ground(const Phantom& phantom);

/// Those of a search's places on fixed ground from which there seems to be no way to its start, a site, a
/// goal or a death.
std::vector<Phantom> traps_among(const Search& search, std::span<const Site> sites, Rehearsal& rehearsal);

}  // namespace fulcrum::solving
