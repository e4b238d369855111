#include <fulcrum/run/expectation_text.hpp>
#include <fulcrum/run/run_edit.hpp>
#include <fulcrum/run/run_file.hpp>

#include <doctest/doctest.h>

#include <random>

namespace fulcrum::test {
namespace {

const std::string edited_head = "# Mine.\nfulcrum: 1\nlevel: a.yaml\nduration: 8  # long enough\n";
const Expectation goal_by_five{.signal = "exit.reached", .time = 5};
const Expectation no_deaths{.signal = "hero.deaths", .type = Expectation::Type::always, .wanted = {}};

std::vector<Value> rows_expected(const std::vector<Expectation>& expectations) {
    std::vector<Value> rows;
    rows.reserve(expectations.size());
    for (const Expectation& expectation : expectations) {
        rows.emplace_back(to_map(expectation));
    }
    return rows;
}

}  // namespace

TEST_CASE("an expectation is added, changed and removed, and the rest of the text stays") {
    const std::string text = edited_head + "expect:\n  # The point of it.\n"
                                           "  - {signal: exit.reached, by: 8}  # quick\n"
                                           "inputs: [{time: 0, move: [1.0, 0]}]\n";
    CHECK(with_expectation(text, "r", 0, goal_by_five) ==
          edited_head + "expect:\n  # The point of it.\n  - {signal: exit.reached, by: 5}  # quick\n"
                        "inputs: [{time: 0, move: [1.0, 0]}]\n");
    const std::string longer = with_expectation(text, "r", 1, no_deaths);
    CHECK(longer == edited_head +
                        "expect:\n  # The point of it.\n  - {signal: exit.reached, by: 8}  # quick\n"
                        "  - {signal: hero.deaths, always: 0}\n"
                        "inputs: [{time: 0, move: [1.0, 0]}]\n");
    CHECK(without_expectation(longer, "r", 1) == text);
    CHECK(with_expectation(edited_head, "r", 0, goal_by_five) ==
          edited_head + "expect:\n  - {signal: exit.reached, by: 5}\n");
}

TEST_CASE("an expectation after the run's end makes the run longer") {
    const std::string text = with_expectation(edited_head, "r", 0, {.signal = "exit.reached", .time = 12});
    CHECK(text.find("duration: 12  # long enough\n") != std::string::npos);
}

TEST_CASE("any edits of a run in any style read back, with its comments") {
    const std::vector<std::string> styles{
        edited_head,
        edited_head + "expect:  # kept\n",
        edited_head + "expect: []  # kept\ninputs: []",
        edited_head + "EXPECT: [{signal: a.on, never: true}, {signal: b.on, by: 1}]  # kept\n",
        edited_head +
            "expect:\n# kept\n- signal: a.on\n  at: 2\n  is: [0, .inf]\n- signal: b.on\n  by: 1\nrate: 30\n",
        edited_head + "inputs:\n  - time: 0\n    move:\n      - 1\n      - 0\n# kept\n",
        "# Mine.\n{fulcrum: 1, level: a.yaml, duration: 8}  # kept\n",
        "\xef\xbb\xbf# Mine.\r\n---\r\n  fulcrum: 1\r\n  level: a.yaml\r\n  duration: 8 # kept\r\n...\r\n"};
    std::minstd_rand random(7);  // NOLINT(cert-msc32-c,cert-msc51-cpp)
    for (const std::string& style : styles) {
        std::string text = style;
        std::vector<Expectation> meant = parse_run(text, "r").expectations;
        for (int edit = 0; edit < 40; ++edit) {
            INFO(text);
            const std::size_t row = random() % (meant.size() + 1);
            if (row < meant.size() && random() % 3 != 0) {
                text = without_expectation(text, "r", row);
                meant.erase(meant.begin() + static_cast<std::ptrdiff_t>(row));
            } else {
                meant.resize(std::max(meant.size(), row + 1));
                meant[row] = random() % 2 == 0 ? goal_by_five : no_deaths;
                text = with_expectation(text, "r", row, meant[row]);
            }
            REQUIRE(rows_expected(parse_run(text, "r").expectations) == rows_expected(meant));
            for (const char* comment : {"# Mine.", "# kept"}) {
                REQUIRE((text.find(comment) == std::string::npos) ==
                        (style.find(comment) == std::string::npos));
            }
        }
    }
}

TEST_CASE("comments inside a changed expectation go above it") {
    const std::string text = edited_head + "expect:\n  - signal: a.on  # why\n    by: 1  # when\n";
    CHECK(with_expectation(text, "r", 0, goal_by_five) ==
          edited_head + "expect:\n  # why\n  - {signal: exit.reached, by: 5}  # when\n");
}

TEST_CASE("an edit that an anchor would carry elsewhere, or that is no sound run, is refused") {
    const std::string text =
        edited_head + "expect:\n  - {signal: a.on, by: &t 1}\n  - {signal: b.on, by: *t}\n";
    CHECK_THROWS_AS(with_expectation(text, "r", 0, goal_by_five), FileError);
    CHECK_THROWS_AS(without_expectation(text, "r", 0), FileError);
    CHECK_THROWS_AS(without_expectation(text, "r", 2), FileError);
    CHECK_THROWS_AS(with_expectation(edited_head, "r", 0, {.signal = "a.on", .time = -1}), FileError);
}

TEST_CASE("an entity is renamed wherever a run names it, and nowhere else") {
    const auto text = [](const std::string& name) {
        return edited_head + "inputs:\n  - {time: 0, player: " + name + ", jump: true}  # time\nset:\n" +
               "  - {time: 1, " + name + ".run_speed: 2, timer.at: [1, 2]}\nexpect:\n  - {signal: " + name +
               "/arm.on, by: 1}\n  - {signal: times.on, by: 1}\n";
    };
    CHECK(with_entity_renamed(text("time"), "r", "time", "hero") == text("hero"));
    const Run run = parse_run(text("hero"), "r");
    CHECK(names_entity(run, "hero"));
    CHECK(names_entity(run, "timer"));
    CHECK_FALSE(names_entity(run, "time"));
}

}  // namespace fulcrum::test
