#pragma once

#include <fulcrum/physics/joint.hpp>

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

namespace fulcrum {

/// Shares the loads on rigid members, which stand still, among the ties that hold them. Where balance alone
/// does not say how, as in a bridge that is tied at both ends, the ties act as equal springs.
class Statics {
public:
    struct Tie {
        std::size_t member = 0;
        std::optional<std::size_t> base;  ///< Another member. With none, the ground.
        vec3 point{0};
    };

    /// Ties must lead from each member to the ground.
    Statics(std::vector<vec3> centres, std::span<const Tie> ties);

    /// From what acts on each member, about its centre: what each tie exerts on its member, about its point.
    std::vector<JointLoad> solve(std::span<const JointLoad> loads) const;

private:
    /// How much one of the members' motions stretches a tie.
    struct Term {
        std::size_t motion = 0;
        glm::dvec3 shift{0};
        glm::dvec3 twist{0};
    };

    std::vector<Term> terms_of(const Tie& tie) const;
    void factorise();
    double& at(std::size_t row, std::size_t column) { return matrix_[row * size_ + column]; }
    double at(std::size_t row, std::size_t column) const { return matrix_[row * size_ + column]; }

    std::vector<vec3> centres_;
    std::vector<std::vector<Term>> terms_;  ///< For each tie.
    std::size_t size_;
    std::vector<double> matrix_;  ///< The stiffness, and then its Cholesky factor.
};

}  // namespace fulcrum
