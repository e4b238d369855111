#pragma once

#include <fulcrum/props/hand_places.hpp>

#include <array>

namespace fulcrum {

/// What a player's hands are on.
struct Handful {
    BodyId grabbed;
    vec3 point{0};  ///< Of that.
    BodyId carried;
    std::optional<Cling> cling;
};

/// Takes a player's drawn arms to what it holds. A hold may be metres away: the arm then points at it, and a
/// larger hand of light lies on it, at the end of a line. None of this changes play.
class PlayerArms {
public:
    explicit PlayerArms(const Simulation& sim) : sim_(sim) {}

    /// After each step. `frame` is the figure's, and only one that `stands_still` turns to what it holds.
    void advance(const Handful& handful, const Pose& frame, bool stands_still);

    /// Turns the frame and bends the pose, and adds the lines and the hands of light.
    void reach(DrawList& list, const Rig& rig, ModelPose& pose, Pose& frame, float blend) const;

    /// The same from the player's own eyes, where only the arms that reach are drawn.
    void draw_own_view(DrawList& list, const Rig& rig, ModelPose pose, vec3 feet, Color tint,
                       float blend) const;

private:
    enum class Task : std::uint8_t { none, grab, carry, cling };

    struct Effort {
        Task task = Task::none;
        float weight = 0;
        vec3 last_way = x_axis;  ///< To what it held, from the feet, for the arm to sink back from.
    };

    Task task_of(std::size_t side) const;
    float weight_of(std::size_t side, float blend) const;
    std::optional<HandPlace> place_of(std::size_t side, const Pose& frame, vec3 shoulder, float blend) const;
    void pose_arm(DrawList& list, const Rig& rig, ModelPose& pose, const Pose& frame, std::size_t side,
                  float blend) const;

    const Simulation& sim_;
    Handful handful_;
    std::size_t grabbing_side_ = right_side;
    std::array<Effort, 2> efforts_;
    std::array<float, 2> weights_before_{};
    float turn_ = 0;  ///< Of the whole figure about y, toward what it holds.
    float turn_before_ = 0;
};

}  // namespace fulcrum
