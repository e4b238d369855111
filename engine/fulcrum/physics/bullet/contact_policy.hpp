#pragma once

#include <fulcrum/physics/world.hpp>

class btPersistentManifold;

namespace fulcrum::bullet {

/// Applies our contact rules to the points that Bullet has found, before they are solved.
void apply_contact_rules(btPersistentManifold& manifold, float dt);

/// Appends the points that carried an impulse.
void record_contacts(const btPersistentManifold& manifold, std::vector<Contact>& contacts);

}  // namespace fulcrum::bullet
