#include <fulcrum/base/parallel.hpp>
#include <fulcrum/base/prefetch.hpp>
#include <fulcrum/base/team.hpp>
#include <fulcrum/character/crowd.hpp>
#include <fulcrum/character/step.hpp>
#include <fulcrum/physics/vicinity.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {

struct Crowd::Impl {
    /// Each on cache lines of its own, as each is written by its own thread.
    struct alignas(cache_line) Scratch {
        Mover mover;
    };

    Impl(const World& its_world, unsigned threads) : world(its_world), team(threads), scratch(team.size()) {}

    const World& world;
    Team team;
    std::vector<Scratch> scratch;
    std::vector<Vicinity> vicinities;
};

Crowd::Crowd(const World& world, unsigned threads)
    : impl_(std::make_unique<Impl>(world, threads > 0 ? threads : core_count())) {}

Crowd::~Crowd() = default;

void Crowd::step(std::span<CrowdMember> members, float dt) {
    if (std::ranges::find(members, nullptr, &CrowdMember::tuning) != members.end()) {
        throw std::invalid_argument("every member of a crowd needs a tuning");
    }
    Impl& crowd = *impl_;
    crowd.vicinities.resize(members.size(), Vicinity{crowd.world});
    const float gravity = crowd.world.gravity();
    crowd.team.share(members.size(), [&](unsigned thread, std::size_t first, std::size_t end) {
        for (std::size_t index = first; index < end; ++index) {
            // A large crowd outgrows the cache, so those to come are sent for while this one is stepped.
            if (index + 2 < members.size()) {
                const CrowdMember& coming = members[index + 2];
                detail::prefetch(&coming, &coming.report.touches);
                detail::prefetch(&coming.report.pushes, &coming.report.pushes);
                detail::prefetch(&crowd.vicinities[index + 2], &crowd.vicinities[index + 2] + 1);
            }
            if (index + 1 < end) {  // This reads it, and past the end another thread may be changing it.
                crowd.vicinities[index + 1].prefetch();
            }
            CrowdMember& member = members[index];
            const CharacterWorld around{crowd.vicinities[index], member.filter, gravity};
            detail::Step{member.state, member.input, *member.tuning, around, dt, crowd.scratch[thread].mover,
                         member.report}
                .run();
        }
    });
}

}  // namespace fulcrum
