// The editor of a game with kinds of its own, which have a field of every type between them.

#include <fulcrum/programs/editor.hpp>
#include <fulcrum/sim/kinds.hpp>

namespace {

using namespace fulcrum;

KindTable gadget_table() {
    const Value::List empty;
    return {.name = "game:gadget",
            .category = "Ours",
            .fields = {
                {.name = "armed", .type = FieldType::flag, .fallback = false},
                {.name = "charge", .fallback = 50, .min = 0, .max = 100, .unit = "%"},
                {.name = "motto", .type = FieldType::text},
                {.name = "mood", .type = FieldType::choice, .fallback = "calm", .options = {"calm", "wild"}},
                {.name = "tricks", .type = FieldType::choices, .fallback = empty, .options = {"hop", "hum"}},
                {.name = "swing", .type = FieldType::range, .min = -180, .max = 180},
                {.name = "route", .type = FieldType::points, .fallback = empty},
                {.name = "rim", .type = FieldType::outline, .fallback = empty},
                {.name = "faces", .type = FieldType::triangles, .fallback = empty, .min = 0},
                {.name = "tint", .type = FieldType::color},
                {.name = "foe", .type = FieldType::entity},
                {.name = "friends", .type = FieldType::entities, .fallback = empty},
                {.name = "power", .type = FieldType::input, .fallback = 0, .min = 0, .max = 1},
                {.name = "layer", .type = FieldType::layer, .fallback = "things"},
                {.name = "ignores", .type = FieldType::layers, .fallback = empty}}};
}

KindTable puppet_table() {
    const auto moves = [](const Fields& fields) {
        return std::vector<std::string>{"wave", fields.text("model") + "-dance"};
    };
    const auto limbs = [](const Fields&) { return Value::Map{{"arm", Value::Map{{"mass", 4}}}}; };
    return {.name = "game:puppet",
            .category = "Ours",
            .fields = {{.name = "model", .type = FieldType::file, .options = {".glb"}},
                       {.name = "move", .type = FieldType::text, .suggestions = moves},
                       {.name = "face", .type = FieldType::lines, .fallback = Value::List{}},
                       {.name = "limbs",
                        .type = FieldType::table,
                        .columns = {{.name = "mass", .fallback = 1},
                                    {.name = "limp", .type = FieldType::flag, .fallback = false}},
                        .inherited_rows = limbs}}};
}

}  // namespace

int main(int argc, char** argv) {
    Kinds kinds;
    kinds.add({gadget_table()});
    kinds.add({puppet_table()});
    return run_editor(argc, argv, kinds);
}
