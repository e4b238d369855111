#include <fulcrum/physics/limbs.hpp>
#include <fulcrum/props/pile.hpp>

#include <algorithm>
#include <set>

namespace fulcrum {
namespace {

/// Even a steep contact carries weight, as in a heap of balls.
constexpr float least_rise = 0.1F;

bool has_weight(const World& world, BodyId body) {
    return world.contains(body) &&
           (world.type(body) == BodyType::dynamic || world.type(body) == BodyType::character);
}

/// `figures` are those that are in the pile already.
void add_fellow_limbs(const World& world, BodyId body, std::vector<BodyId>& pile,
                      std::set<std::uint32_t>& figures) {
    if (!world.contains(body) || !world.filter(body).limb ||
        !figures.insert(world.filter(body).figure).second) {
        return;
    }
    for (const BodyId limb : with_fellow_limbs(world, body)) {
        if (std::ranges::find(pile, limb) == pile.end()) {
            pile.push_back(limb);
        }
    }
}

}  // namespace

std::vector<BodyId> pile_from(const World& world, std::vector<BodyId> bottom) {
    std::vector<BodyId> pile = std::move(bottom);
    std::set<std::uint32_t> figures;
    for (std::size_t next = 0; next < pile.size(); ++next) {
        add_fellow_limbs(world, pile[next], pile, figures);
        for (const Contact& contact : world.contacts()) {
            const BodyId lower = contact.normal.y > 0 ? contact.a : contact.b;
            const BodyId upper = contact.normal.y > 0 ? contact.b : contact.a;
            if (lower == pile[next] && std::abs(contact.normal.y) > least_rise && has_weight(world, upper) &&
                std::ranges::find(pile, upper) == pile.end()) {
                pile.push_back(upper);
            }
        }
    }
    return pile;
}

bool is_supported(const World& world, BodyId body) {
    return std::ranges::any_of(world.contacts(), [body](const Contact& contact) {
        return (contact.b == body && contact.normal.y > least_rise) ||
               (contact.a == body && contact.normal.y < -least_rise);
    });
}

float total_mass(const World& world, std::span<const BodyId> bodies) {
    float mass = 0;
    for (const BodyId body : bodies) {
        mass += has_weight(world, body) ? world.mass(body) : 0;
    }
    return mass;
}

}  // namespace fulcrum
