#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// With the field `visible`, after the rest of its look, so that other art can be drawn in its place.
Kind hideable(Kind kind) {
    FieldSpec visible = rows::flag("visible", true, "Otherwise it is drawn only in the editor, faintly.");
    visible.group = "Look";
    std::vector<FieldSpec>& fields = kind.table.fields;
    const auto last = std::ranges::find(fields.rbegin(), fields.rend(), visible.group, &FieldSpec::group);
    fields.insert(last == fields.rend() ? fields.end() : last.base(), std::move(visible));
    return kind;
}

}  // namespace

Kinds builtin_kinds() {
    using namespace kinds;
    Kinds all;
    for (const auto make :
         {block, tilemap, platform, ladder, bounce_pad, player,     walker, crate,  board, lever,
          wheel, door,    seesaw,   gate,   goal,       checkpoint, coin,   hazard, sign,  model}) {
        all.add(hideable(make()));
    }
    all.add(group());
    for (const auto make : {slider, hinge, spring, rope, weld}) {
        all.add(make());
    }
    for (const auto make : {plate, button, trigger, lamp, spawner, tank, valve, and_gate, or_gate, not_gate,
                            toggle, delay, counter, threshold, remap, variable}) {
        all.add(make());
    }
    all.add(ragdoll());
    all.add(decor());
    all.add(sky());
    all.add(light());
    all.add(sprite());
    all.add(hideable(tile_layer()));
    all.add(sound());
    all.add(soundtrack());
    all.add(prefab());
    all.add(camera());
    return all;
}

}  // namespace fulcrum
