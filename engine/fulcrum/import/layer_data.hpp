#pragma once

#include <fulcrum/import/tree.hpp>

#include <cstdint>

namespace fulcrum::importing {

/// The numbers of a layer or a chunk, of which there must be `count`: a list, CSV, or base64 that may be
/// compressed. It never unpacks more than that. `layer` says how they are stored, and `name` is for messages.
std::vector<std::uint32_t> read_cells(const Tree& data, const Tree& layer, const std::string& name,
                                      std::size_t count);

}  // namespace fulcrum::importing
