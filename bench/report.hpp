#pragma once

#include <bench/benchmark.hpp>

#include <span>

namespace fulcrum::bench {

/// A small table for a terminal.
std::string as_text(const Row& row);

/// One table of rows that measure the same things, with a line for each side. Neighbours of the same name
/// share Fulcrum's line. Infinity is written as "never", and what is not a number as a dash.
std::string as_table(std::span<const Row> rows);

/// A list with one object for each row. A number that is not finite is written as null.
std::string as_json(std::span<const Row> rows);

}  // namespace fulcrum::bench
