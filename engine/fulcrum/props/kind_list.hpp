#pragma once

#include <fulcrum/sim/kinds.hpp>

/// Each built-in kind, defined in the file of its name.
namespace fulcrum::kinds {

Kind block();
Kind platform();
Kind ladder();
Kind bounce_pad();
Kind player();
Kind walker();
Kind crate();
Kind lever();
Kind wheel();
Kind door();
Kind seesaw();
Kind gate();
Kind goal();
Kind checkpoint();
Kind hazard();
Kind sign();

Kind plate();
Kind tank();
Kind valve();

}  // namespace fulcrum::kinds
