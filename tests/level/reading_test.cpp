#include "fixture.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/base/unicode.hpp>

#include <doctest/doctest.h>

namespace fulcrum::test {
namespace {

using doctest::Contains;

std::string sample_with(std::string_view from, std::string_view to) {
    return replaced(sample_level, from, to);
}

std::u16string sample_units() {
    const std::u32string codes = to_code_points(sample_level);
    return {codes.begin(), codes.end()};
}

/// What a crate's field reads as.
Value field_read(const std::string& field, const std::string& text) {
    return *parsed(sample_with("mass: 12  # just enough", field + ": " + text)).find("box")->find(field);
}

struct Mistake {
    const char* right;
    const char* wrong;
    const char* place;
    const char* cause;
};

void check_named(const std::vector<Mistake>& mistakes) {
    for (const Mistake& mistake : mistakes) {
        const std::string said = complaints(sample_with(mistake.right, mistake.wrong));
        const std::string first = said.substr(0, said.find('\n'));
        INFO(std::string(mistake.wrong), " gave ", said);
        CHECK(first.starts_with(std::string("a.yaml:") + mistake.place + ": error: "));
        CHECK(first.find(mistake.cause) != std::string::npos);
    }
}

}  // namespace

TEST_CASE("a level reads as it is written") {
    const Level level = parsed(sample_level);
    CHECK(complaints(sample_level).empty());
    CHECK(level.name == "Café 100% %s {0}");
    CHECK(level.gravity == 9.81);
    REQUIRE(level.entities.size() == 4);
    const Entity box{
        "box", "crate", {{"at", Value::List{-1.1, 0.4}}, {"size", Value::List{0.8, 0.8}}, {"mass", 12}}};
    CHECK(*level.entities[1] == box);
    CHECK(level.entities[1]->position == SourcePosition{10, 3});
}

TEST_CASE("every way of saving a level reads the same, and saves to the same bytes") {
    const std::vector<std::string> ways{
        "\xef\xbb\xbf" + sample_level,
        "\xef\xbb\xbf\xef\xbb\xbf" + sample_level,
        with_line_ends(sample_level, "\r\n"),
        with_line_ends(sample_level, "\r"),
        sample_with("2d\n", "2d\r\n"),
        as_utf16(sample_units(), false),
        as_utf16(sample_units(), true),
        as_utf16(sample_units(), false).substr(2),
        as_utf16(u"# \U0001F3AE\n" + sample_units(), true),
        sample_level.substr(0, sample_level.size() - 1),
        "%YAML 1.2\n---\n" + sample_level + "...\n",
        sample_level + "---\n# nothing more\n",
        sample_with("kind: crate", "KIND: Crate"),
        sample_with("space: 2d", "Space: 2D"),
        sample_with("entities", "Entities"),
        sample_with("mass: 12", "Mass:\t1.2e1"),
        sample_with("mass: 12", "mass: !!float 12"),
        sample_with("mass: 12", "'mass': 012"),
        sample_with("[0.8, 0.8]", "[.8, +0.80,]"),
        sample_with("[0.8, 0.8]", "\n      - 0.8\n      - 0.8"),
        sample_with("[0.8, 0.8]", "[&side 0.8, *side]"),
        sample_with("mass: 12", "<<: {mass: 12}"),
        sample_with("mass: 12", "<<: [{MASS: 12, Kind: gate}, {mass: 13}]"),
        sample_with("\"Café 100% %s {0}\"", ">-\n  Café 100%\n  %s {0}"),
        sample_with("é", "\\u00e9"),
        sample_with("\n\n", "\n \t\n"),
    };
    for (const std::string& bytes : ways) {
        INFO(bytes);
        REQUIRE(complaints(bytes) == "");
        CHECK(parsed(bytes) == parsed(sample_level));
        CHECK(format_level(parsed(bytes)) == bytes);
    }
}

TEST_CASE("numbers are those of YAML 1.2") {
    CHECK(field_read("mass", "010") == Value(10));
    CHECK(field_read("mass", "0o10") == Value(8));
    CHECK(field_read("mass", "0x1F") == Value(31));
    CHECK(field_read("mass", "5.") == Value(5));
    CHECK(field_read("mass", "-2E-1") == Value(-0.2));
    CHECK(field_read("mass", "1e-999") == Value(0));
    for (const char* text : {"1_000", "1:30", "0b11", "inf", "nan", "1e", "+-1", ".", "0x", "1.5.2", "yes"}) {
        CHECK(field_read("mass", text) == Value(text));
    }
}

TEST_CASE("a text field holds what was typed, whatever it looks like") {
    for (const char* text : {"123", "true", "010", "1.50", ".nan", "No"}) {
        CHECK(field_read("label", text) == Value(text));
    }
    CHECK(field_read("label", "\"a\\_b\"") == Value("a\u00a0b"));
    CHECK(field_read("shape", "BOX") == Value("box"));
    CHECK(field_read("color", "#aabbcc") == Value("#aabbcc"));
    CHECK(field_read("color", "None").is_none());
    CHECK(parsed(sample_with("\"Café 100% %s {0}\"", "2.0")).name == "2.0");
}

TEST_CASE("names take letters of any script, and words that YAML reserves") {
    for (const std::string name : {"ящик", "箱", "डिब्बा", "_b-2", "null", "true", "Hero"}) {
        const std::string text = sample_with("box:", name + ":");
        CHECK(complaints(text) == "");
        CHECK(parsed(text).entities[1]->name == name);
    }
    const Level level = parsed("fulcrum: 1\nentities:\n  a:\n  null: {kind: player}\n");
    CHECK(level.entities.at(1)->name == "null");
}

TEST_CASE("a mistake in a field is named at its line and column") {
    check_named({
        {"mass: 12", "mas: 12", "14:5", "no field `mas`; did you mean `mass`?"},
        {"kind: crate", "kind: create", "11:5", "did you mean `crate`?"},
        {"kind: crate", "kind: ｃｒａｔｅ", "11:5", "did you mean `crate`?"},
        {"kind: crate", "type: crate", "10:3", "no `kind`"},
        {"mass: 12", "mass: 12 lb", "14:5", "`mass` must be a plain number, in kg, not `12 lb`"},
        {"mass: 12", "mass: 1,5", "14:5", "not a comma"},
        {"mass: 12", "mass: '12'", "14:5", "remove the quotes"},
        {"mass: 12", "mass: 0", "14:5", "from 0.001 to 10000 kg"},
        {"mass: 12", "mass:", "14:5", "not empty"},
        {"mass: 12", "Size: [1, 1]", "14:5", "written twice"},
        {"mass: 12", "kind: gate", "14:5", "written twice"},
        {"mass: 12", "fixed: yes", "14:5", "true or false"},
        {"mass: 12", "shape: bx", "14:5", "did you mean `box`?"},
        {"mass: 12", "shape: polygon", "10:3", "three points"},
        {"mass: 12", "color: red", "14:5", "#rrggbb"},
        {"mass: 12", "triangles: [[0, 1, 2.5]]", "14:5", "whole numbers"},
        {"mass: 12", "rotation: [0, 0, 9]", "14:5", "one angle"},
        {"mass: 12", "ignores: crates", "14:5", "a list"},
        {"[0.8, 0.8]", "[0,8, 0,8]", "13:5", "not a comma"},
        {"[0.8, 0.8]", "[1, 1, 1]", "13:5", "[x, y] in a 2d level"},
        {"-1.10", ".nan", "12:5", "`at` must be from"},
        {"-1.10", "1e999", "12:5", "`at` must be from"},
        {"[-45, 45]", "[45, -45]", "16:36", "lower number first"},
        {"limits: [-45, 45]", "rotation:5", "16:36", "space after"},
        {"lever: {kind: lever,", "levér: {kind: lever, é: 1,", "16:24", "no field `é`"},
    });
}

TEST_CASE("a mistake between entities, or above them, is named") {
    check_named({
        {"lever.travel", "lever.travl", "17:36", "did you mean `travel`?"},
        {"lever.travel", "levr.travel", "17:36", "did you mean `lever`?"},
        {"lever.travel", "hero.holding", "17:36", "kind `player` gives `deaths`"},
        {"lever.travel", "lever", "17:36", "a signal such as"},
        {"open: lever.travel", "twins: [box, door]", "17:36", "`door`"},
        {"  gate:", "  box:", "17:3", "already used on line 10"},
        {"  gate:", "  2nd gate:", "17:3", "a name starts with a letter"},
        {"mass: 12", "parent: Hero", "14:5", "did you mean `hero`?"},
        {"mass: 12", "parent: box", "14:5", "loops"},
        {"space: 2d", "spcae: 2d", "4:1", "did you mean `space`?"},
        {"space: 2d", "space: flat", "4:1", "`2d` or `3d`"},
        {"space: 2d", "gravity: -9.81", "4:1", "from 0 to"},
        {"space: 2d", "NAME: again", "4:1", "twice, first on line 3"},
        {"fulcrum: 1", "fulcrum: 99", "2:1", "format 99"},
        {"fulcrum: 1", "fulcrum: one", "2:1", "version"},
        {"fulcrum: 1", "version: 1", "1:1", "not a Fulcrum file"},
        {"entities:", "entities: [a]\nrest:", "6:1", "keyed by name"},
        {"entities:", "level:", "1:1", "a run, not a level"},
    });
}

TEST_CASE("broken YAML is blamed where it can be mended") {
    check_named({
        {"# The first room.", "```yaml", "1:1", "code fence"},
        {"fulcrum: 1", "fulcrum:\u00a01", "2:9", "U+00A0"},
        {"name: ", "name:\u00a0", "3:6", "U+00A0"},
        {"    mass", "\tmass", "14:1", "tab"},
        {"    at", "  \tat", "12:1", "tab"},
        {"  box:\n", "<<<<<<< HEAD\n=======\n>>>>>>> theirs\n  box:\n", "10:1", "conflict"},
        {"{0}\"", "{0}", "3:7", "never closed"},
        {"lever.travel}", "'lever.travel}", "17:42", "never closed"},
        {"{0}\"\nspace: 2d", "{0}\nspace: \"2d\"", "3:7", "never closed"},
        {"45]}", "45]", "16:10", "`{` is not closed"},
        {"1.5], open: lever.travel}\n", "", "17:26", "`[` is not closed"},
        {"Café", "Caf\xe9", "3:11", "0xE9 is not UTF-8"},
        {"Café", "\x04", "3:8", "U+0004"},
        {"Café", "a\rb", "3:9", "U+000D"},
        {"mass: 12", "mass: *heavy", "14:11", "no anchor"},
        {"[0.8, 0.8]", "&loop [1, *loop]", "13:21", "inside the thing"},
        {"mass: 12", "<<: 12", "14:9", "merges a map"},
        {"mass: 12", "[a]: 12", "14:5", "a key must be"},
        {"mass: 12", "mass: !heavy 12", "14:11", "tag"},
        {"    at", "     at", "12:8", "indentation"},
        {"space: 2d", "---\nspace: 2d", "4:1", "second document"},
    });
}

TEST_CASE("all mistakes come at once, in the order of the file, and what is unknown is kept") {
    const std::string text = "fulcrum: 1\nentities:\n  a: {kind: gate, open: b.x, größe: [1, two]}\n"
                             "  c: {kind: dragon, moods: {calm: 7}}\nmusic: loud\n";
    const LevelReading reading = parse_level(text, "a.yaml", sample_schema());
    std::vector<SourcePosition> positions;
    for (const Diagnostic& diagnostic : reading.diagnostics) {
        positions.push_back(diagnostic.position);
    }
    CHECK(positions == std::vector<SourcePosition>{{1, 1}, {3, 19}, {3, 30}, {4, 7}, {5, 1}});
    CHECK(reading.diagnostics[1].entity == "a");
    CHECK(*reading.level.find("a")->find("größe") == Value(Value::List{1, "two"}));
    CHECK(*reading.level.find("c")->find("moods") == Value(Value::Map{{"calm", 7}}));
}

TEST_CASE("no player, and a field that does nothing, are only warnings") {
    CHECK(complaints("fulcrum: 1\n") == "a.yaml:1:1: warning: the level has no player");
    CHECK(complaints(sample_with("mass: 12", "points: []")) ==
          "a.yaml:14:5: warning: `box`: `points` does nothing unless `shape` is `polygon`");
}

TEST_CASE("a message stays on its line whatever the file holds") {
    CHECK(complaints(sample_with("mass: 12", R"("\e[2J\n{}": 1)")) ==
          "a.yaml:14:5: error: `box`: kind `crate` has no field `<U+001B>[2J<U+000A>{}`");
}

TEST_CASE("files that are no level, or beyond the limits, are refused") {
    const auto nested = [](std::size_t depth) {
        return "fulcrum: 1\nx: " + std::string(depth - 1, '[') + std::string(depth - 1, ']');
    };
    std::string bomb = "fulcrum: 1\na0: &a0 [1, 2]\n";
    std::string tower = bomb;
    for (int i = 1; i < 70; ++i) {
        const std::string head = "a" + std::to_string(i) + ": &a" + std::to_string(i);
        const std::string alias = "*a" + std::to_string(i - 1);
        bomb.append(head).append(" [").append(alias).append(", ").append(alias).append("]\n");
        tower.append(head).append(" [").append(alias).append("]\n");
    }
    CHECK_NOTHROW(parsed(nested(64)));
    CHECK_THROWS_WITH_AS(parsed(nested(65)), Contains("more than 64 deep"), FileError);
    CHECK_THROWS_WITH_AS(parsed(nested(100'000)), Contains("more than 64 deep"), FileError);
    CHECK_THROWS_WITH_AS(parsed(tower), Contains("more than 64 deep"), FileError);
    CHECK_THROWS_WITH_AS(parsed(bomb), Contains("aliases expand"), FileError);
    CHECK_THROWS_WITH_AS(parsed(""), Contains("a.yaml:1:1: error: the file is empty"), FileError);
    CHECK_THROWS_WITH_AS(parsed(std::string("\x89PNG\0", 5)), Contains("not a text file"), FileError);
    CHECK_THROWS_WITH_AS(parsed(as_utf16(std::u16string{u'a', 0xd800, u'b'}, true)), Contains("UTF-16"),
                         FileError);
    for (const char* text : {",", "{fulcrum: 1},", "- a", "words"}) {
        CHECK_THROWS_AS(parsed(text), FileError);
    }
}

TEST_CASE("a level with random slips is refused, or else survives an edit") {
    const std::string_view slips = "[]{},:-#&*!|>'\"?<% \t\n\\~a1";
    const std::string sample = sample_with("[0.8, 0.8]", "&s\n      - 1\n      - &t 2\n    <<: {label: *t}");
    Random random(5);
    int survivors = 0;
    for (int trial = 0; trial < 3000; ++trial) {
        std::string text = sample;
        for (int count = 1 + random.below(3); count > 0; --count) {
            const int place = random.below(static_cast<int>(text.size()));
            text.replace(place, random.below(3), random.below(2),
                         slips[random.below(static_cast<int>(slips.size()))]);
        }
        INFO(text);
        Level level;
        try {
            level = parsed(text);
        } catch (const FileError& error) {
            REQUIRE(error.diagnostics().at(0).position.line > 0);
            continue;
        }
        ++survivors;
        REQUIRE(format_level(level) == text);
        level.put({"box", "crate", {{"size", Value::List{1, 3}}}});
        level.put({"extra", "lever"});
        REQUIRE(parsed(format_level(level)) == level);
    }
    CHECK(survivors > 500);
}

}  // namespace fulcrum::test
