#pragma once

#include <fulcrum/level/project.hpp>
#include <support/terminal.hpp>

namespace fulcrum::test {

/// A terminal in a copy of the frozen project.
struct Workshop : Terminal {
    Workshop() {
        std::filesystem::copy(source_folder() / "tests/projects/format_1", path(""),
                              std::filesystem::copy_options::recursive);
    }
};

}  // namespace fulcrum::test
