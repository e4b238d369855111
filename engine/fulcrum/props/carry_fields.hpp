#pragma once

#include <fulcrum/hand/cargo.hpp>
#include <fulcrum/sim/setup.hpp>

/// The fields of a body that can be carried.
namespace fulcrum::carry_fields {

void add(KindTable& table);

/// What the classic loose carry changes: a soft spring that trails behind a runner.
Value::Map loose_preset();

/// `rolling_resistance` is the body's angular damping at rest.
std::shared_ptr<Cargo> make_cargo(Setup& setup, BodyId body, float rolling_resistance);

/// Reads the fields again into a cargo, and gives its body these parts and its fields' mass and layers.
void retune(Cargo& cargo, Setup& setup, std::vector<Part> parts, float rolling_resistance);

}  // namespace fulcrum::carry_fields
