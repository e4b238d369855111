#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/props/kind_list.hpp>

namespace fulcrum {

Kinds builtin_kinds() {
    using namespace kinds;
    Kinds all;
    for (const auto make :
         {block, tilemap, platform, ladder, bounce_pad, player, walker, crate, board, lever, wheel,
          door,  seesaw,  gate,     goal,   checkpoint, coin,   hazard, sign,  model, group}) {
        all.add(make());
    }
    for (const auto make : {slider, hinge, spring, rope, weld}) {
        all.add(make());
    }
    for (const auto make : {plate, button, trigger, lamp, spawner, tank, valve, and_gate, or_gate, not_gate,
                            toggle, delay, counter, threshold, remap, variable}) {
        all.add(make());
    }
    all.add(ragdoll());
    all.add(sky());
    all.add(light());
    all.add(prefab());
    all.add(camera());
    return all;
}

}  // namespace fulcrum
