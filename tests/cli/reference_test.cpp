#include <support/terminal.hpp>

#include <doctest/doctest.h>

namespace fulcrum::test {

TEST_CASE_FIXTURE(Terminal, "the reference page says what the field tables say") {
    REQUIRE(fulcrum({"reference"}) == 0);
    const bool is_current = out == read_file(source_folder() / "docs/reference.md");
    CHECK_MESSAGE(is_current, "run scripts/refresh-docs");
}

}  // namespace fulcrum::test
