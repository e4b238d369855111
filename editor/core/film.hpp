#pragma once

#include <editor/core/cel.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/play_session.hpp>

namespace fulcrum::editor {

/// What a play looked like at each tick. An entity costs nothing while its drawing stays the same.
class Film {
public:
    static constexpr std::size_t usual_budget = 256 * mebibyte;

    Film() = default;
    /// Whenever it outgrows the budget, every other frame of its older half is dropped.
    explicit Film(std::size_t budget) : budget_(budget) {}

    struct Frame {
        std::int64_t tick = 0;
        CameraRig rig;
        EntityId player;
        vec3 eye{0};  ///< The player's.
    };

    /// Adds a frame. Any from its tick on are dropped first.
    void shoot(const PlayMoment& moment);
    void drop_after(std::int64_t tick);

    bool empty() const { return frames_.empty(); }
    /// The tick's own, or else the last before it. The film must not be empty.
    const Frame& frame_at(std::int64_t tick) const;
    /// Adds the picture of that frame to the list.
    void draw(DrawList& list, std::int64_t tick, EntityId unseen = {}) const;

    std::size_t bytes() const { return key_bytes_ + room_of<Frame>(frames_.size()); }

private:
    /// How something looks from one tick on.
    struct Key {
        std::int64_t tick = 0;
        Cel cel;
    };

    struct Strip {
        EntityId entity;  ///< Empty for the dust and the sparkles.
        std::vector<Key> keys;
    };

    /// A vector may have room for twice what it holds.
    template <typename Item>
    static std::size_t room_of(std::size_t count) {
        return 2 * count * sizeof(Item);
    }

    std::size_t strip_of(EntityId entity);
    void add_key(Strip& strip, std::int64_t tick, const DrawList& drawing);
    void end_strips_of_the_removed(const Simulation& sim);
    void thin_out();
    void take_stock();

    std::size_t budget_ = usual_budget;
    std::vector<Frame> frames_;
    std::vector<Strip> strips_ = std::vector<Strip>(1);  ///< The effects', then in order of appearance.
    /// By an entity's index, the strip of the entity that is there now, or 0.
    std::vector<std::size_t> living_;
    std::size_t key_bytes_ = 0;
    /// How many fields had been set by the last frame. Nothing else changes what has no prop and cannot move.
    std::optional<std::size_t> changes_seen_;
    DrawList scratch_;
};

}  // namespace fulcrum::editor
