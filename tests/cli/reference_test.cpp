#include <cli/cli.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/folders.hpp>

#include <doctest/doctest.h>

#include <array>
#include <sstream>

namespace fulcrum::test {

TEST_CASE("the reference page says what the field tables say") {
    const std::array argv{"fulcrum", "reference"};
    std::ostringstream page;
    std::ostringstream messages;
    REQUIRE(run_cli(static_cast<int>(argv.size()), argv.data(), builtin_kinds(), page, messages) == 0);
    const bool is_current = page.str() == read_file(source_folder() / "docs/reference.md");
    CHECK_MESSAGE(is_current, "run scripts/refresh-docs");
}

}  // namespace fulcrum::test
