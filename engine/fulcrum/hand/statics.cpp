#include <fulcrum/hand/statics.hpp>

#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

constexpr std::size_t motions_per_member = 6;

/// A tie resists turning as if it were spread round a ring of a quarter of a metre's radius.
constexpr double twist_stiffness = 0.25 * 0.25;

}  // namespace

Statics::Statics(std::vector<vec3> centres, std::span<const Tie> ties)
    : centres_(std::move(centres)), size_(centres_.size() * motions_per_member), matrix_(size_ * size_, 0.0) {
    for (const Tie& tie : ties) {
        const std::vector<Term>& terms = terms_.emplace_back(terms_of(tie));
        for (const Term& row : terms) {
            for (const Term& column : terms) {
                at(row.motion, column.motion) +=
                    glm::dot(row.shift, column.shift) + twist_stiffness * glm::dot(row.twist, column.twist);
            }
        }
    }
    factorise();
}

std::vector<Statics::Term> Statics::terms_of(const Tie& tie) const {
    std::vector<Term> terms;
    const auto add = [&](std::size_t member, double sign) {
        const glm::dvec3 arm{tie.point - centres_[member]};
        std::size_t motion = member * motions_per_member;
        for (const vec3 axis : {x_axis, y_axis, z_axis}) {
            const glm::dvec3 way = glm::dvec3{axis} * sign;
            terms.push_back({motion, way, glm::dvec3{0}});
            terms.push_back({motion + 3, glm::cross(way, arm), way});
            ++motion;
        }
    };
    add(tie.member, 1);
    if (tie.base) {
        add(*tie.base, -1);
    }
    return terms;
}

void Statics::factorise() {
    for (std::size_t row = 0; row < size_; ++row) {
        for (std::size_t column = 0; column <= row; ++column) {
            double rest = at(row, column);
            for (std::size_t k = 0; k < column; ++k) {
                rest -= at(row, k) * at(column, k);
            }
            at(row, column) = column == row ? std::sqrt(rest) : rest / at(column, column);
        }
    }
}

std::vector<JointLoad> Statics::solve(std::span<const JointLoad> loads) const {
    std::vector<double> motions;
    for (const auto& [force, torque] : loads) {
        motions.insert(motions.end(), {force.x, force.y, force.z, torque.x, torque.y, torque.z});
    }
    for (std::size_t row = 0; row < size_; ++row) {
        for (std::size_t k = 0; k < row; ++k) {
            motions[row] -= at(row, k) * motions[k];
        }
        motions[row] /= at(row, row);
    }
    for (std::size_t row = size_; row-- > 0;) {
        motions[row] /= at(row, row);
        for (std::size_t k = 0; k < row; ++k) {
            motions[k] -= at(row, k) * motions[row];
        }
    }

    std::vector<JointLoad> exerted;
    for (const std::vector<Term>& terms : terms_) {
        glm::dvec3 shift{0};
        glm::dvec3 twist{0};
        for (const Term& term : terms) {
            shift += term.shift * motions[term.motion];
            twist += term.twist * motions[term.motion];
        }
        exerted.push_back({vec3{-shift}, vec3{-twist * twist_stiffness}});
    }
    return exerted;
}

}  // namespace fulcrum
