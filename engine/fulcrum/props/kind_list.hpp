#pragma once

#include <fulcrum/sim/kinds.hpp>

/// Each built-in kind, defined in the file of its name.
namespace fulcrum::kinds {

Kind block();
Kind tilemap();
Kind platform();
Kind ladder();
Kind bounce_pad();
Kind player();
Kind walker();
Kind ragdoll();
Kind crate();
Kind board();
Kind lever();
Kind wheel();
Kind door();
Kind seesaw();
Kind gate();
Kind slider();
Kind hinge();
Kind spring();
Kind rope();
Kind weld();
Kind goal();
Kind checkpoint();
Kind coin();
Kind hazard();
Kind sign();
Kind camera();
Kind model();
Kind sprite();
Kind tile_layer();
Kind decor();
Kind sky();
Kind light();
Kind sound();
Kind soundtrack();
Kind prefab();
Kind group();

Kind plate();
Kind button();
Kind trigger();
Kind lamp();
Kind spawner();
Kind tank();
Kind valve();

// In logic.cpp and memory.cpp.
Kind and_gate();
Kind or_gate();
Kind not_gate();
Kind toggle();
Kind delay();
Kind counter();
Kind threshold();
Kind remap();

Kind variable();

}  // namespace fulcrum::kinds
