#include "desk.hpp"
#include "random_edits.hpp"

#include <editor/core/edits.hpp>
#include <fulcrum/base/files.hpp>

#include <algorithm>
#include <regex>
#include <sstream>

namespace fulcrum::test {
namespace {

using namespace editor;

/// `, Z` stands where 3D has a third number.
const std::string handwritten = R"(# A room, by hand.
fulcrum: 1
name: "Room"   # Quoted.
space: SPACE

entities:
  # The ground.
  floor: {kind: block, at: [0, -0.5, Z], size: [20, 1, 9]}
  stack: {Kind: Group, at: [-3, 0, Z]}
  low:  &heavy {kind: crate, parent: stack, at: [0, 0.40, Z], mass: 0x20}   # Anchored.
  high: {<<: *heavy, at: [0, 1.2, Z]}
  twin: *heavy
  box:  {kind: crate, at: &spot [1.5, 0.4, Z]}

  pull:
    kind: lever    # In block style.
    at:
      - 4
      - 0
      - Z
    # Between fields.
    notches: 3
  bars: {kind: gate, at: [7, 1.5, Z], open: pull.travel}
  note:
    kind: sign
    at: *spot
    text: |
      Pull it.
      Then run.
  lift: {kind: platform, at: [-7, 2, Z], path: [[0, 0, Z],
                                                [2, 1, Z]]}
  trap: {kind: prefab, file: trap.yaml, at: [0, 5, Z], overrides: {bars: {speed: 9}}}
  ufo:  {kind: game:ufo, at: [0, 8, Z], beam: {hue: [1, red]}}
  lost: {kind: lamp, input: nobody.pressed, colour: red}
# The end.
)";

std::string in_the_manner(std::string text, Space space, bool crlf) {
    const bool flat = space == Space::two_d;
    text = std::regex_replace(text, std::regex("SPACE"), flat ? "2d" : "3d");
    text = flat ? std::regex_replace(text, std::regex(R"(, Z|\n +- Z|, 9(?=\]))"), "")
                : std::regex_replace(text, std::regex("Z"), "0");
    return crlf ? std::regex_replace(text, std::regex("\n"), "\r\n") : text;
}

std::filesystem::path handwritten_file(const Studio& studio, Space space, bool crlf) {
    studio.write("trap.yaml", in_the_manner("fulcrum: 1\nspace: SPACE\nentities:\n  pull: {kind: lever}\n"
                                            "  bars: {kind: gate, at: [3, 1.5, Z], open: pull.travel}\n",
                                            space, crlf));
    return studio.write("room.yaml", in_the_manner(handwritten, space, crlf));
}

std::vector<std::string> split_lines(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

void check_reads_back(const Desk& desk, const std::string& bytes, bool crlf) {
    CAPTURE(bytes);
    REQUIRE(parse_level(bytes, "room.yaml", desk.kinds, desk.level().assets).level == desk.level());
    REQUIRE(std::ranges::count(bytes, '\r') == (crlf ? std::ranges::count(bytes, '\n') : 0));
    for (const char* kept : {"# A room, by hand.", "name: \"Room\"   # Quoted.", "# The end."}) {
        REQUIRE(bytes.find(kept) != std::string::npos);
    }
}

}  // namespace

TEST_CASE("any sequence of edits undoes and redoes to the same bytes, and survives save and load") {
    std::vector<int> changes_of_sort(edit_sort_count());
    for (std::uint32_t seed = 1; seed <= 40; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        const bool crlf = seed % 2 == 0;
        const Studio studio;
        const auto file = handwritten_file(studio, seed % 4 < 2 ? Space::two_d : Space::three_d, crlf);
        Desk desk(file);
        desk.workspace.camera.set_area({{0, 0}, {1200, 800}});
        desk.workspace.frame_selection();
        Document& document = desk.workspace.document;

        std::vector<std::string> history{read_file(file)};
        for (int edit = 0; edit < 40; ++edit) {
            const int sort = random.below(edit_sort_count());
            CAPTURE(sort);
            const Level before = desk.level();
            make_random_edit(desk.workspace, sort, random);
            REQUIRE_FALSE(document.in_gesture());
            if (desk.level() != before) {
                ++changes_of_sort[sort];
                history.push_back(format_level(desk.level()));
                check_reads_back(desk, history.back(), crlf);
            }
            if (random.chance(0.05F)) {
                desk.workspace.save_as(file);
                REQUIRE(read_file(file) == history.back());
                REQUIRE(Desk(file).level() == desk.level());
            }
        }
        for (std::size_t step = history.size() - 1; step-- > 0;) {
            document.undo();
            REQUIRE(format_level(desk.level()) == history[step]);
        }
        CHECK(document.undo_label() == nullptr);
        for (std::size_t step = 1; step < history.size(); ++step) {
            document.redo();
            REQUIRE(format_level(desk.level()) == history[step]);
        }
    }
    for (int sort = 0; sort < edit_sort_count(); ++sort) {
        CAPTURE(sort);
        CHECK(changes_of_sort[sort] > 0);
    }
}

TEST_CASE("moving one entity changes one line, however it is written") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const char* name : {"high", "bars", "pull", "note", "stack", "lift", "trap/bars"}) {
            CAPTURE(std::string(name));
            const Studio studio;
            const auto file = handwritten_file(studio, space, space == Space::two_d);
            Desk desk(file);
            desk.apply(move(desk.level(), desk.kinds, {name}, x_axis));
            const std::vector<std::string> before = split_lines(read_file(file));
            const std::vector<std::string> after = split_lines(format_level(desk.level()));
            REQUIRE(after.size() == before.size());
            int changed = 0;
            for (std::size_t line = 0; line < before.size(); ++line) {
                changed += before[line] != after[line] ? 1 : 0;
            }
            CHECK(changed == 1);
        }
    }
}

}  // namespace fulcrum::test
