// The editor of a game with one kind of its own, which has a field of every type.

#include <editor/ui/run_editor.hpp>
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

}  // namespace

int main(int argc, char** argv) {
    Kinds kinds;
    kinds.add({gadget_table()});
    return run_editor(argc, argv, kinds);
}
