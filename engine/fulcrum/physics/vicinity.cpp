#include <fulcrum/base/prefetch.hpp>
#include <fulcrum/physics/vicinity.hpp>
#include <fulcrum/physics/world_impl.hpp>

#include <algorithm>
#include <bit>

namespace fulcrum {
namespace {

/// A bit for each of up to 64 boxes.
std::uint64_t overlapping(std::span<const Aabb> boxes, const Aabb& region) {
    std::uint64_t bits = 0;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        const vec3 apart = glm::max(boxes[index].low - region.high, region.low - boxes[index].high);
        bits |= static_cast<std::uint64_t>(std::max(std::max(apart.x, apart.y), apart.z) <= 0) << index;
    }
    return bits;
}

}  // namespace

void Vicinity::gather(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const {
    const BodyIndex& index = world_->impl_->index;
    if (!encloses(kept_.region, region) || kept_.revision != index.fixed_revision() ||
        kept_.filter != filter) {
        keep_round(region, filter);
    }
    // Which of them overlap is hard to predict, so each batch is tested with no branch.
    constexpr std::size_t batch = 64;
    for (std::size_t first = 0; first < kept_.bounds.size(); first += batch) {
        const std::span<const Aabb> boxes{kept_.bounds.data() + first,
                                          std::min(batch, kept_.bounds.size() - first)};
        for (std::uint64_t left = overlapping(boxes, region); left != 0; left &= left - 1) {
            found.push_back(kept_.obstacles[first + std::countr_zero(left)]);
        }
    }
    index.gather_moving(region, filter, found);
}

void Vicinity::prefetch() const {
    constexpr std::size_t most = 24;
    const std::size_t count = std::min(kept_.obstacles.size(), most);
    detail::prefetch(kept_.bounds.data(), kept_.bounds.data() + count);
    detail::prefetch(kept_.obstacles.data(), kept_.obstacles.data() + count);
}

/// Most of the room to spare lies ahead, since a character tends to go on as it came.
void Vicinity::keep_round(const Aabb& region, const QueryFilter& filter) const {
    constexpr vec3 spare{0.15F, 1.5F, 0.15F};
    constexpr float lead = 1.5F;
    const vec3 ahead = direction_or(horizontal(region.centre() - kept_.asked_at), vec3{0}) * lead;
    const Aabb roomy{region.low - spare, region.high + spare};

    const BodyIndex& index = world_->impl_->index;
    kept_.region = merged(roomy, roomy.moved(ahead));
    kept_.filter = filter;
    kept_.revision = index.fixed_revision();
    kept_.asked_at = region.centre();
    kept_.obstacles.clear();
    index.gather_fixed(kept_.region, filter, kept_.obstacles);
    kept_.bounds.resize(kept_.obstacles.size());
    std::ranges::transform(kept_.obstacles, kept_.bounds.begin(), &Obstacle::bounds);
}

}  // namespace fulcrum
