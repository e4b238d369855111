#pragma once

#include <fulcrum/hand/nail_spots.hpp>
#include <fulcrum/hand/statics.hpp>

#include <map>

namespace fulcrum {

/// The most that a fixing bears.
struct NailStrength {
    float force = 0;
    float torque = 0;
};

struct Nail {
    BodyId board;
    BodyId base;       ///< Another board, a body that forces do not move, or empty for thin air.
    vec3 on_board{0};  ///< In the board's frame.
    vec3 on_base{0};   ///< In the base's.
    NailStrength strength;
    JointLoad load;  ///< Smoothed, so that a blow counts the same at every step rate.
    JointId weld;    ///< While both ends are loose.

    bool joins(BodyId body) const { return board == body || base == body; }
    /// The load as a fraction of what breaks it.
    float strain() const;
};

/// A weight that the solver does not know of, such as a character's.
struct Burden {
    BodyId body;
    vec3 force{0};
    vec3 point{0};
};

/// All the boards of a world, and the nails between them. The World must outlive it.
///
/// Boards that nails tie to the ground are taken from the solver, in which a light chain under a heavy load
/// sags and shakes: they are kinematic, and Statics gives their nails' loads. Loose ones are welded together.
class Carpentry {
public:
    explicit Carpentry(World& world) : world_(world) {}

    /// A dynamic body that suits `nail_spots`.
    void add_board(BodyId board);
    void remove_board(BodyId board);
    /// Whether this is the board whose owner should call `before_step` and `after_step`.
    bool is_first(BodyId board) const { return boards_.begin()->first == board; }

    /// Where a board can be nailed to something that it is not nailed to yet. There is nowhere while it is
    /// inside a character or hangs on a joint. Another board counts if `accepts` it.
    std::vector<NailSpot> spots(BodyId board, const std::function<bool(BodyId)>& accepts) const;
    void nail(BodyId board, std::span<const NailSpot> spots, NailStrength strength);
    /// Of the nails that it was nailed with.
    void set_strength(BodyId board, NailStrength strength);
    /// Takes out every nail that it has a part in.
    void pull(BodyId board);

    std::span<const Nail> nails() const { return nails_; }
    bool is_nailed(BodyId board) const;
    bool is_in_character(BodyId board) const;

    /// Call once platforms have been sent on.
    void before_step();
    /// Returns the nails that gave way. The push of a board that is `in_hand` does not count, or building on
    /// would knock down what is built.
    std::vector<Nail> after_step(std::span<const Burden> burdens, std::span<const BodyId> in_hand, float dt);

    void hash(Hasher& hasher) const;

private:
    /// Boards that are nailed to each other and to the ground. All is in the frame of the first anchor.
    struct Structure {
        BodyId anchor;
        std::vector<BodyId> boards;
        std::vector<Pose> poses;
        std::vector<std::size_t> nails;
        Statics statics;
    };

    /// Where a board is in `structures_`.
    struct Place {
        std::size_t structure = 0;
        std::size_t member = 0;
    };

    bool hangs_on_joint(BodyId board) const;
    Pose frame_of(BodyId body) const { return body ? world_.pose(body) : Pose{}; }
    void remove_nails(const std::function<bool(const Nail&)>& is_doomed);
    void follow_respawned_anchors();
    void regroup();
    void add_structure(const Nail& root);
    void unweld(Nail& nail);
    std::vector<JointLoad> nail_loads(std::span<const Burden> burdens, std::span<const BodyId> in_hand,
                                      float dt) const;

    World& world_;
    std::map<BodyId, std::optional<Place>> boards_;
    std::vector<Nail> nails_;
    std::vector<Structure> structures_;
    bool needs_regrouping_ = false;
};

}  // namespace fulcrum
