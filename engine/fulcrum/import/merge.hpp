#pragma once

#include <fulcrum/import/record.hpp>
#include <fulcrum/import/report.hpp>

namespace fulcrum::importing {

/// Brings into `level` what has changed between the last import, which `record` describes, and `fresh`. Where
/// both changed one thing, the level's version stays unless `prefer_map`. It brings `record` up to date.
/// No entity of `fresh` may have the name of one that was added to the level.
void merge_import(Level& level, const Level& fresh, Record& record, bool prefer_map, ImportReport& report);

}  // namespace fulcrum::importing
