#include <fulcrum/physics/contact_list.hpp>

#include <algorithm>
#include <tuple>

namespace fulcrum {
namespace {

/// Touches of two parts whose normals have at least this dot product are one contact.
constexpr float same_side = 0.9F;

std::uint64_t paired(std::uint32_t major, std::uint32_t minor) {
    return std::uint64_t{major} << 32U | minor;
}

std::uint64_t bodies_of(const Contact& contact) {
    return paired(contact.a.index, contact.b.index);
}

void add_to(Contact& sum, const Contact& touch) {
    sum.impulse += touch.impulse;
    const float share = touch.impulse / sum.impulse;
    sum.point += (touch.point - sum.point) * share;
    if (touch.normal != sum.normal) {
        sum.normal = glm::normalize(glm::mix(sum.normal, touch.normal, share));
    }
}

}  // namespace

void ContactList::forget(BodyId body) {
    std::erase_if(all_, [&](const Contact& contact) { return contact.a == body || contact.b == body; });
}

void ContactList::clear() {
    all_.clear();
    touches_.clear();
}

void ContactList::sort_touches() {
    streaks_.clear();
    for (std::uint32_t index = 0; index < touches_.size(); ++index) {
        Contact& touch = touches_[index];
        if (touch.b.index < touch.a.index) {
            std::swap(touch.a, touch.b);
            std::swap(touch.tag_a, touch.tag_b);
            touch.normal = -touch.normal;
        }
        const Streak own{bodies_of(touch), paired(touch.tag_a, touch.tag_b), index, index + 1};
        if (!streaks_.empty() && streaks_.back().bodies == own.bodies && streaks_.back().tags == own.tags) {
            streaks_.back().end = own.end;
        } else {
            streaks_.push_back(own);
        }
    }
    std::ranges::sort(streaks_, [](const Streak& x, const Streak& y) {
        return x.bodies != y.bodies ? x.bodies < y.bodies
                                    : std::tie(x.tags, x.first) < std::tie(y.tags, y.first);
    });
}

[[gnu::flatten]] void ContactList::add_touches() {
    sort_touches();
    resting_.swap(all_);
    all_.clear();
    auto resting = resting_.cbegin();
    const Streak* last = nullptr;
    for (const Streak& streak : streaks_) {
        // What has been reported afresh replaces what was known of the same bodies.
        for (; resting != resting_.cend() && bodies_of(*resting) <= streak.bodies; ++resting) {
            if (bodies_of(*resting) != streak.bodies) {
                all_.push_back(*resting);
            }
        }
        for (std::uint32_t index = streak.first; index < streak.end; ++index) {
            const Contact& touch = touches_[index];
            const bool same_parts =
                last != nullptr && last->bodies == streak.bodies && last->tags == streak.tags;
            if (same_parts && glm::dot(all_.back().normal, touch.normal) >= same_side) {
                add_to(all_.back(), touch);
            } else {
                all_.push_back(touch);
            }
            last = &streak;
        }
    }
    all_.insert(all_.end(), resting, resting_.cend());
}

}  // namespace fulcrum
