#pragma once

#include <bench/benchmark.hpp>

#include <span>

namespace fulcrum::bench {

/// A small table for a terminal.
std::string as_text(const Row& row);

/// A list with one object for each row. A number that is not finite is written as null.
std::string as_json(std::span<const Row> rows);

}  // namespace fulcrum::bench
