#include <support/folders.hpp>

#include <editor_kinds/desk.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::editor;
using namespace fulcrum::test;

TEST_CASE("entities share a drawing only if they differ in nothing that shows") {
    const Desk desk{Space::two_d, "\n"
                                  "  a: {kind: gate, at: [0, 0], open: pull.travel}\n"
                                  "  moved: {kind: gate, at: [5, 0], open: push.travel}\n"
                                  "  constant: {kind: gate, at: [5, 0], open: 1}\n"
                                  "  faulty: {kind: gate, at: [5], open: push.travel}\n"
                                  "  pull: {kind: lever, start: 10}\n"
                                  "  push: {kind: lever, start: 20}\n"};
    const auto drawing = [&](const char* name) { return desk.stage().find(name)->look->drawing; };
    CHECK(drawing("moved") == drawing("a"));
    CHECK(desk.stage().find("moved")->pose.position == vec3{5, 0, 0});
    CHECK(drawing("constant") != drawing("a"));
    CHECK(drawing("faulty") != drawing("a"));
    CHECK(drawing("pull") != drawing("push"));
}

TEST_CASE("in every shipped level, a shared drawing is the one that the entity would have had") {
    const auto same_place = [](const Solid& a, const Solid& b) { return a.pose == b.pose; };
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "levels")) {
        if (entry.path().extension() != ".yaml" || entry.path().stem() == "project") {
            continue;
        }
        const Desk desk{entry.path()};
        for (const StageItem& item : desk.stage().items()) {
            const Appearance own = own_appearance(item.look->entity, desk.kinds, desk.level().setting());
            INFO(entry.path().filename().string() << ": " << item.name());
            CHECK(std::ranges::equal(own.body().solids, item.look->body().solids, same_place));
            CHECK(
                std::ranges::equal(own.guides().lines, item.look->guides().lines, {}, &Line::to, &Line::to));
        }
    }
}
