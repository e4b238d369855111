#pragma once

#include <fulcrum/export/parcel.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/sim/kinds.hpp>

namespace fulcrum {

/// The project's file, its levels, those that their goals lead to, and all that any of them refers to, by
/// their paths from the project's folder. Throws FileError with every mistake, and every file that is
/// missing.
Copies contents_of(const Project& project, const Kinds& kinds);

}  // namespace fulcrum
