#include <fulcrum/physics/body.hpp>

namespace fulcrum {

Aabb bounds_of(std::span<const Part> parts, const Pose& pose) {
    if (parts.empty()) {
        return {pose.position, pose.position};
    }
    Aabb whole = bounds(parts.front().shape, pose * parts.front().pose);
    for (const Part& part : parts.subspan(1)) {
        whole = merged(whole, bounds(part.shape, pose * part.pose));
    }
    return whole;
}

}  // namespace fulcrum
