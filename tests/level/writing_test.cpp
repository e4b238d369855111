#include "fixture.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <doctest/doctest.h>

#include <cmath>
#include <sstream>

namespace fulcrum::test {
namespace {

using List = Value::List;

const std::string anchored_level = R"(fulcrum: 1
entities:
  # first
  a: &light {kind: crate, at: [0, 0], size: &small [0.5, 0.5], mass: 2}
  # second
  b: {<<: *light, at: [1, 0]}
  # third
  c: &tall
    <<: *light
    size: [&w 1, 3]
  # fourth
  d: *tall
  e: {kind: crate, size: *small, mass: *w}
  f: {kind: dragon, moods: [calm, 010]}
music: loud
)";

const std::string json_level = R"({
  "fulcrum": 1,
  "entities": {
    "a": {"kind": "crate", "at": [0, 0]},  # first
    # second
    "b": { "kind": "crate", "mass": 3, },
    "c": {}
  }
}
)";

const std::string block_level = R"(fulcrum: 1
entities:
    # first
    a:
        kind: gate
        path:
        # second
        - [0, 0]
        -   - 1
            - 2
        - [3, 3]  # far
        open:
    b:
        label: |
            two
            # lines
        kind: crate
    c:
# third
name: last)";

void set(Level& level, std::string_view name, std::string_view field, Value value) {
    Entity entity = *level.find(name);
    entity.set(field, std::move(value));
    level.put(std::move(entity));
}

void unset(Level& level, std::string_view name, std::string_view field) {
    Entity entity = *level.find(name);
    entity.unset(field);
    level.put(std::move(entity));
}

void rename(Level& level, std::size_t index, std::string name) {
    Entity entity = *level.entities[index];
    entity.name = std::move(name);
    level.entities[index] = std::make_shared<const Entity>(std::move(entity));
}

std::string after_setting(const std::string& text, std::string_view name, std::string_view field,
                          Value value) {
    Level level = parsed(text);
    set(level, name, field, std::move(value));
    return format_level(level);
}

template <typename T>
const T& pick(const std::vector<T>& options, Random& random) {
    return options[random.below(static_cast<int>(options.size()))];
}

const std::vector<std::string> awkward_texts{
    "true", "No",       "null", "~",       "",    " ",  "123",       "1e3",      ".inf", "#aabbcc",
    "a: b", "a #b",     "a, b", "[a]",     "*a",  "&a", "- a",       "<<",       "it's", "\"\\",
    "a:",   "a\nb\r\t", "a ",   "é\u2028", "---", "%",  "game:kind", "../a.yaml"};

Value random_value(Random& random) {
    switch (random.below(5)) {
    case 0:
        return pick(awkward_texts, random);
    case 1:
        return std::ldexp(static_cast<double>(random.between(-1, 1)) / 3, random.below(200) - 100);
    case 2:
        return List{random.between(-9, 9), random.below(4)};
    case 3:
        return List(static_cast<std::size_t>(random.below(3)) * random.below(12), List{random.unit(), 2});
    default:
        return pick<Value>({true, {}, Value::Map{{pick(awkward_texts, random), 1}}}, random);
    }
}

void edit_at_random(Level& level, Random& random) {
    const std::vector<std::string> fields{"at", "size", "mass", "path", "open", "moods"};
    const int count = static_cast<int>(level.entities.size());
    const int index = random.below(count);
    const std::string name = count == 0 ? "" : level.entities[index]->name;
    switch (count == 0 ? 0 : random.below(9)) {
    case 0:
        level.put({free_name(level, "new"), "crate", {{"at", random_value(random)}}});
        break;
    case 1:
        level.entities.erase(level.entities.begin() + index);
        break;
    case 2:
        std::swap(level.entities[index], level.entities[random.below(count)]);
        break;
    case 3:
        rename(level, index, free_name(level, pick<std::string>({"a", "null", "ящик"}, random)));
        break;
    case 4:
        unset(level, name, pick(fields, random));
        break;
    case 5:
        level.entities.push_back(level.entities[index]);
        rename(level, count, free_name(level, name));
        break;
    case 6:
        level.name = pick(awkward_texts, random);
        level.gravity = random.below(20);
        level.space = random.chance(0.5F) ? Space::two_d : Space::three_d;
        break;
    default:
        set(level, name, pick(fields, random), random_value(random));
    }
}

}  // namespace

TEST_CASE("a new level has one line to an entity") {
    Level level{.name = "true", .space = Space::three_d, .gravity = 1.62};
    level.put({"box", "crate", {{"at", List{0.1F, 2, 1e-7}}, {"color", "#aabbcc"}, {"layer", "props"}}});
    CHECK(format_level(level) ==
          "fulcrum: 1\nname: \"true\"\nspace: 3d\ngravity: 1.62\n\nentities:\n"
          "  box: {kind: crate, at: [0.1, 2, 1e-07], color: \"#aabbcc\", layer: props}\n");
}

TEST_CASE("a long list is wrapped between its points") {
    Level level;
    level.put({"way", "gate", {{"path", List(60, List{10.25, -3.5})}}});
    std::istringstream text(format_level(level));
    int continued = 0;
    for (std::string line; std::getline(text, line);) {
        CHECK(line.size() <= 110);
        continued += line.starts_with("      [10.25, -3.5]") ? 1 : 0;
    }
    CHECK(continued >= 8);
    CHECK(parsed(text.str()) == level);
}

TEST_CASE("moving an entity changes only the numbers that moved") {
    CHECK(after_setting(sample_level, "hero", "at", List{-3.5, 0}) == replaced(sample_level, "-4", "-3.5"));
    CHECK(after_setting(sample_level, "box", "at", List{-1.1, 2}) == replaced(sample_level, "0.4]", "2]"));
    CHECK(after_setting(json_level, "a", "at", List{0, 7}) == replaced(json_level, "[0, 0]", "[0, 7]"));
    CHECK(after_setting(block_level, "a", "open", 1) == replaced(block_level, "open:", "open: 1"));
}

TEST_CASE("fields come and go in the style of their entity") {
    CHECK(after_setting(sample_level, "hero", "rotation", 5) ==
          replaced(sample_level, "0]}", "0], rotation: 5}"));
    CHECK(after_setting(sample_level, "box", "fixed", true) ==
          replaced(sample_level, "enough\n", "enough\n    fixed: true\n"));

    Level level = parsed(sample_level);
    unset(level, "box", "size");
    unset(level, "lever", "at");
    CHECK(format_level(level) ==
          replaced(replaced(sample_level, "    size: [0.8, 0.8]\n", ""), " at: [3, 0],", ""));
}

TEST_CASE("a list in block style keeps its comments as it grows") {
    const List path{List{0, 0}, List{5, 5}, List{1, 2}, List{3, 3}};
    CHECK(after_setting(block_level, "a", "path", path) ==
          replaced(block_level, "[0, 0]\n", "[0, 0]\n        - [5, 5]\n"));
}

TEST_CASE("a table keeps its comments and its layout as its cells change") {
    using Map = Value::Map;
    const std::string text = R"(fulcrum: 1
entities:
  a:
    kind: dragon
    parts:
      # It flies.
      wing: {span: 3, claws: 0x2}  # each
      tail:
        length: 2  # curled
)";
    const Map wing{{"span", 3}, {"claws", 2}};
    const Map tail{{"length", 2}};
    const auto with_parts = [&](Map parts) { return after_setting(text, "a", "parts", std::move(parts)); };
    CHECK(with_parts({{"wing", wing}, {"tail", Map{{"length", 5}}}}) == replaced(text, "h: 2", "h: 5"));
    CHECK(with_parts({{"wing", Map{{"claws", 2}}}, {"tail", tail}}) == replaced(text, "span: 3, ", ""));
    CHECK(with_parts({{"wing", wing}, {"tail", tail}, {"horn", tail}}) == text + "      horn: {length: 2}\n");
    CHECK(with_parts({{"wing", wing}}) == text.substr(0, text.find("      tail")));
}

TEST_CASE("new lines end as the file's do, in its encoding") {
    const auto grown = [](const std::string& bytes) {
        Level level = parsed(bytes);
        level.put({"é", "crate"});
        return format_level(level);
    };
    const std::string line = "  é: {kind: crate}\n";
    for (const char* newline : {"\n", "\r\n", "\r"}) {
        CHECK(grown(with_line_ends(sample_level, newline)) == with_line_ends(sample_level + line, newline));
    }
    CHECK(grown("fulcrum: 1\nentities: {}  # none yet\n") == "fulcrum: 1\nentities:  # none yet\n" + line);
    CHECK(grown("fulcrum: 1") == "fulcrum: 1\nentities:\n  é: {kind: crate}");
    CHECK(grown(as_utf16(u"fulcrum: 1\nentities:\n", true)) ==
          as_utf16(u"fulcrum: 1\nentities:\n  é: {kind: crate}\n", true));
}

TEST_CASE("comments follow an entity that is renamed or moved, and a heading outlives a deleted one") {
    const std::string hero = "  hero: {kind: player, at: [-4, 0]}  # faces the crate\n";
    Level level = parsed(sample_level);
    SUBCASE("renamed") {
        rename(level, 0, "true");
        CHECK(format_level(level) == replaced(sample_level, "hero", "\"true\""));
    }
    SUBCASE("moved") {
        level.entities.push_back(level.entities.front());
        level.entities.erase(level.entities.begin());
        CHECK(format_level(level) ==
              replaced(sample_level, "  # People\n" + hero, "") + "  # People\n" + hero);
    }
    SUBCASE("deleted") {
        level.entities.erase(level.entities.begin());
        CHECK(format_level(level) == replaced(sample_level, hero, ""));
    }
}

TEST_CASE("the level's own fields change in place, or are added above the entities") {
    Level level = parsed(sample_level);
    level.name = "Two";
    level.gravity = 3;
    level.space = Space::three_d;
    CHECK(format_level(level) ==
          replaced(sample_level, "\"Café 100% %s {0}\"\nspace: 2d", "Two\nspace: 3d\ngravity: 3"));
}

TEST_CASE("an edit near an anchor rewrites only the entities that it would have changed") {
    SUBCASE("a merged field is overridden") {
        CHECK(after_setting(anchored_level, "b", "mass", 5) ==
              replaced(anchored_level, "[1, 0]}", "[1, 0], mass: 5}"));
    }
    SUBCASE("an alias is replaced") {
        CHECK(after_setting(anchored_level, "e", "size", List{2, 2}) ==
              replaced(anchored_level, "*small", "[2, 2]"));
    }
    SUBCASE("an anchored number changes under its alias") {
        CHECK(after_setting(anchored_level, "c", "size", List{2, 3}) ==
              replaced(replaced(replaced(anchored_level, "&w 1", "&w 2"), "*small, mass: *w",
                                "[0.5, 0.5], mass: 1"),
                       "*tall", "{kind: crate, at: [0, 0], mass: 2, size: [1, 3]}"));
    }
    SUBCASE("a merged field is unset") {
        Level level = parsed(anchored_level);
        unset(level, "b", "mass");
        CHECK(format_level(level) == replaced(anchored_level, "{<<: *light, at: [1, 0]}",
                                              "{kind: crate, at: [1, 0], size: [0.5, 0.5]}"));
    }
}

TEST_CASE("a value that reads back in the table's spelling does not cost the layout") {
    CHECK(after_setting(sample_level, "box", "shape", "BOX") ==
          replaced(sample_level, "enough\n", "enough\n    shape: BOX\n"));
}

TEST_CASE("a layout that cannot be edited is written afresh, with its comments and unknown keys") {
    Level level =
        parsed("fulcrum: 1  # one\nentities:\n  ?\n    a\n  : {label: '#'}\n  b: {}\nmusic: [loud]  # two\n");
    level.entities.push_back(level.entities.front());
    level.entities.erase(level.entities.begin());
    level.put({"c", "lever"});
    CHECK(format_level(level) == "# one\n# two\nfulcrum: 1\nspace: 2d\n\nentities:\n"
                                 "  b: {}\n  a: {label: '#'}\n  c: {kind: lever}\nmusic: [loud]\n");
}

TEST_CASE("a level that could not be read again is not written") {
    Value deep = 1;
    for (int depth = 0; depth < 70; ++depth) {
        deep = List{deep};
    }
    for (Level level : {Level{}, parsed(sample_level)}) {
        level.put({"a", "dragon", {{"hoard", deep}}});
        CHECK_THROWS_AS(format_level(level), FileError);
    }
}

TEST_CASE("text that looks like something else is quoted, and other text is not") {
    for (const std::string& text : awkward_texts) {
        Level level;
        level.put({"a", "dragon", {{"says", text}}});
        CHECK(parsed(format_level(level)) == level);
    }
    CHECK(to_yaml(List{"lever.travel", "Two words", "箱", "off", 100, 0.1F}) ==
          "[lever.travel, Two words, 箱, \"off\", 100, 0.1]");
}

TEST_CASE("random edits survive saving and loading, and so do the comments above entities") {
    const std::vector<std::pair<std::string, std::string>> samples{
        {sample_level, "\n  # Machines\n"}, {with_line_ends(sample_level, "\r\n"), "\n  # Machines\r\n"},
        {anchored_level, "\n  # second\n"}, {json_level, "\n    # second\n"},
        {block_level, "\n    # first\n"},
    };
    Random random(11);
    for (int trial = 0; trial < 1500; ++trial) {
        const auto& [text, comment] = pick(samples, random);
        Level level = parsed(text);
        for (int edits = 1 + random.below(6); edits > 0; --edits) {
            edit_at_random(level, random);
        }
        const std::string saved = format_level(level);
        INFO(saved);
        const Level loaded = parsed(saved);
        REQUIRE(loaded == level);
        REQUIRE(format_level(loaded) == saved);
        // Writing afresh would have moved the comment to the margin.
        REQUIRE(saved.find(comment) != std::string::npos);
    }
}

}  // namespace fulcrum::test
