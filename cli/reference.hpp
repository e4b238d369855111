#pragma once

#include <fulcrum/level/schema.hpp>

#include <string>

namespace fulcrum::cli {

/// A Markdown page of every kind's fields, outputs and presets.
std::string reference(const Schema& schema);

}  // namespace fulcrum::cli
