#include <fulcrum/embed/host.hpp>
#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/geometry/hull.hpp>

#include <algorithm>

namespace fulcrum::detail {
namespace {

/// What a character stands on or holds is within this distance of it, even after a fast step.
constexpr float usual_reach = 0.25F;

constexpr std::size_t most_kept_hulls = 1024;

/// No program's address has this bit, and it keeps a handle's generation from being zero.
constexpr std::uint32_t named_bit = 1U << 31U;

void* address_in(BodyId body) {
    const std::uint64_t bits = (std::uint64_t{body.generation & ~named_bit} << 32U) | body.index;
    return reinterpret_cast<void*>(static_cast<std::uintptr_t>(bits));  // NOLINT(performance-no-int-to-ptr)
}

HullPtr thickened_hull(std::span<const vec3> points) {
    constexpr float half_thickness = 0.002F;
    std::vector<vec3> thick;
    for (const vec3 point : points) {
        for (const vec3 axis : {x_axis, y_axis, z_axis}) {
            thick.push_back(point + axis * half_thickness);
            thick.push_back(point - axis * half_thickness);
        }
    }
    return Hull::around(thick);
}

}  // namespace

void Host::begin(const UprightCapsule& capsule, float dt) {
    viewpoint_ = capsule.bounds().centre();
    dt_ = dt;
    if (hulls_.size() > most_kept_hulls) {
        hulls_.clear();
    }
    // Looking round first spares a search of all the world's bodies for the one underfoot.
    near_.clear();
    gather(capsule.bounds().grown(usual_reach), {}, near_);
}

std::optional<BodyState> Host::find_state(BodyId body) const {
    void* const address = find_body(body);
    return address != nullptr ? std::optional{state_of(address)} : std::nullopt;
}

void* Host::find_body(BodyId body) const {
    void* const address = address_in(body);
    const bool is_seen = std::ranges::find(seen_, address) != seen_.end();
    return body && (is_seen || holds(address)) ? address : nullptr;
}

BodyId Host::name(void* body) const {
    if (std::ranges::find(seen_, body) == seen_.end()) {
        seen_.push_back(body);
    }
    const std::uint64_t bits = reinterpret_cast<std::uintptr_t>(body);
    return {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32U) | named_bit};
}

void Host::offer(Obstacle piece, vec3 velocity, const Aabb& region, std::vector<Obstacle>& found) const {
    piece.bounds = bounds(piece.solid);
    const vec3 travel = piece.type == BodyType::kinematic ? velocity * dt_ : vec3{0};
    if (overlaps(piece.bounds, merged(region, region.moved(travel)))) {
        found.push_back(piece);
    }
}

const Hull* Host::hull_around(std::span<const vec3> points) const {
    Hasher hasher;
    for (const vec3 point : points) {
        hash(hasher, point);
    }
    const auto [entry, is_new] = hulls_.try_emplace(hasher.value());
    if (is_new) {
        HullPtr hull = Hull::around(points);
        entry->second = hull ? std::move(hull) : thickened_hull(points);
    }
    return entry->second.get();
}

}  // namespace fulcrum::detail
