#pragma once

#include <fulcrum/character/controller.hpp>

#include <memory>
#include <span>

namespace fulcrum {

class World;

/// One character of a Crowd.
struct CrowdMember {
    CharacterState state;
    CharacterInput input;
    const CharacterTuning* tuning = nullptr;  ///< Borrowed. Many members may share one.
    QueryFilter filter;
    StepReport report;  ///< Of its last step. The caller applies its pushes.
};

/// Steps many characters on several threads. Each goes exactly as CharacterController::step would take it,
/// however many threads there are, because all see the world as it stood before any of them moved.
class Crowd {
public:
    /// Borrows the world. The caller's thread is one of the `threads`, and 0 means one for each core.
    explicit Crowd(const World& world, unsigned threads = 0);
    Crowd(const Crowd&) = delete;
    Crowd& operator=(const Crowd&) = delete;
    ~Crowd();

    /// Call after the world's step. It is quickest when members keep their places in the list. Throws
    /// std::invalid_argument, with nobody moved, if one has no tuning.
    void step(std::span<CrowdMember> members, float dt);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum
