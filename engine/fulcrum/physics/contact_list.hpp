#pragma once

#include <fulcrum/physics/world.hpp>

#include <cstdint>
#include <vector>

namespace fulcrum {

/// The contacts of the last step, in the order of their bodies, with those of the same parts summed.
class ContactList {
public:
    std::span<const Contact> all() const { return all_; }

    /// Empty, for a back end to append the touches of a step to.
    std::vector<Contact>& fresh_touches() {
        touches_.clear();
        return touches_;
    }

    /// Makes the list from those touches, and from the last step's contacts that slept through this one, of
    /// which a back end says nothing.
    template <typename Slept>
    void update(const Slept& slept) {
        std::erase_if(all_, [&](const Contact& contact) { return !slept(contact); });
        if (!touches_.empty()) {
            add_touches();
        }
    }

    void forget(BodyId body);
    void clear();

private:
    /// Touches of two parts that came one after another. Sorting these is quicker than sorting the touches.
    struct Streak {
        std::uint64_t bodies = 0;
        std::uint64_t tags = 0;
        std::uint32_t first = 0;
        std::uint32_t end = 0;
    };

    void sort_touches();
    void add_touches();

    std::vector<Contact> all_;
    // The rest are kept only to be used again.
    std::vector<Contact> touches_;
    std::vector<Contact> resting_;
    std::vector<Streak> streaks_;
};

}  // namespace fulcrum
