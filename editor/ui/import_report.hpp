#pragma once

#include <editor/ui/report.hpp>
#include <fulcrum/import/report.hpp>

namespace fulcrum::editor {

/// Its warnings and its sections, in a list of this height that scrolls.
void draw_import_report(const ImportReport& imported, float height, Report& report);

}  // namespace fulcrum::editor
