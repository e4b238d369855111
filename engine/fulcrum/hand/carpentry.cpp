#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/hand/carpentry.hpp>
#include <fulcrum/hand/clearance.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float load_smoothing_time = 0.1F;  // s

}  // namespace

float Nail::strain() const {
    return std::max(glm::length(load.force) / strength.force, glm::length(load.torque) / strength.torque);
}

void Carpentry::add_board(BodyId board) {
    boards_.try_emplace(board);
}

void Carpentry::remove_board(BodyId board) {
    remove_nails([board](const Nail& nail) { return nail.joins(board); });
    boards_.erase(board);
}

bool Carpentry::hangs_on_joint(BodyId board) const {
    const std::span<const JointId> joints = world_.joints();
    return std::any_of(joints.begin(), joints.end(), [&](JointId joint) {
        return world_.ends(joint).first == board &&
               std::ranges::find(nails_, joint, &Nail::weld) == nails_.end();
    });
}

bool Carpentry::is_in_character(BodyId board) const {
    const Convex solid = place(world_.parts(board).front().shape, world_.pose(board));
    std::vector<Obstacle> near;
    world_.gather(bounds(solid), {}, near);
    return std::ranges::any_of(near, [&](const Obstacle& obstacle) {
        return obstacle.type == BodyType::character && sinks_into(solid, obstacle.solid, world_.space());
    });
}

std::vector<NailSpot> Carpentry::spots(BodyId board, const std::function<bool(BodyId)>& accepts) const {
    if (hangs_on_joint(board) || is_in_character(board)) {
        return {};
    }
    return nail_spots(world_, board, [&](const Obstacle& other) {
        if (std::ranges::any_of(
                nails_, [&](const Nail& nail) { return nail.joins(board) && nail.joins(other.body); })) {
            return false;
        }
        if (boards_.contains(other.body)) {
            return accepts(other.body) && !hangs_on_joint(other.body);
        }
        return other.type == BodyType::fixed || other.type == BodyType::kinematic;
    });
}

void Carpentry::nail(BodyId board, std::span<const NailSpot> spots, NailStrength strength) {
    for (const auto& [base, point] : spots) {
        nails_.push_back(
            {board, base, frame_of(board).to_local(point), frame_of(base).to_local(point), strength, {}, {}});
    }
    regroup();
}

void Carpentry::set_strength(BodyId board, NailStrength strength) {
    for (Nail& nail : nails_) {
        nail.strength = nail.board == board ? strength : nail.strength;
    }
}

void Carpentry::pull(BodyId board) {
    remove_nails([board](const Nail& nail) { return nail.joins(board); });
    if (needs_regrouping_) {
        regroup();
    }
}

bool Carpentry::is_nailed(BodyId board) const {
    return std::ranges::any_of(nails_, [board](const Nail& nail) { return nail.joins(board); });
}

void Carpentry::unweld(Nail& nail) {
    if (world_.contains(nail.weld)) {
        world_.remove(nail.weld);
    }
    nail.weld = {};
}

void Carpentry::remove_nails(const std::function<bool(const Nail&)>& is_doomed) {
    std::vector<Nail> kept;
    for (Nail& nail : nails_) {
        if (is_doomed(nail)) {
            unweld(nail);
            needs_regrouping_ = true;
        } else {
            kept.push_back(nail);
        }
    }
    nails_ = std::move(kept);
}

/// Gathers all that is nailed to the root's board.
void Carpentry::add_structure(const Nail& root) {
    std::vector<BodyId> members;
    const auto enrol = [&](BodyId body) {
        if (const auto found = boards_.find(body); found != boards_.end() && !found->second) {
            found->second = Place{structures_.size(), members.size()};
            members.push_back(body);
        }
    };
    enrol(root.board);
    for (std::size_t next = 0; next < members.size();) {
        const BodyId reached = members[next++];
        for (const Nail& nail : nails_) {
            if (nail.joins(reached)) {
                enrol(nail.board);
                enrol(nail.base);
            }
        }
    }

    const Pose into_anchor = inverse(frame_of(root.base));
    std::vector<Pose> poses;
    std::vector<vec3> centres;
    centres.reserve(members.size());
    for (const BodyId member : members) {
        centres.push_back(poses.emplace_back(into_anchor * world_.pose(member)).position);
    }
    std::vector<std::size_t> own_nails;
    std::vector<Statics::Tie> ties;
    for (std::size_t index = 0; index < nails_.size(); ++index) {
        const Nail& nail = nails_[index];
        const std::optional<Place>& place = boards_.at(nail.board);
        if (place && place->structure == structures_.size()) {
            const auto base = boards_.find(nail.base);
            own_nails.push_back(index);
            ties.push_back({place->member,
                            base == boards_.end() ? std::nullopt : std::optional{base->second->member},
                            poses[place->member].to_world(nail.on_board)});
        }
    }
    structures_.push_back({root.base, std::move(members), std::move(poses), std::move(own_nails),
                           Statics{std::move(centres), ties}});
}

/// Boards keep up with any motion of their anchor, so one that is out of place shows that the anchor was put
/// elsewhere.
void Carpentry::follow_respawned_anchors() {
    constexpr float most_twist = 0.05F;  // rad
    for (const Structure& structure : structures_) {
        if (!world_.contains(structure.anchor) || world_.type(structure.anchor) != BodyType::kinematic) {
            continue;
        }
        for (std::size_t member = 0; member < structure.boards.size(); ++member) {
            const BodyId board = structure.boards[member];
            if (!boards_.contains(board)) {
                continue;
            }
            const Pose place = world_.pose(structure.anchor) * structure.poses[member];
            const Pose misfit = inverse(place) * world_.pose(board);
            if (glm::length(misfit.position) > nail_length ||
                glm::length(rotation_vector(misfit.rotation)) > most_twist) {
                world_.teleport(board, place);
            }
        }
    }
}

void Carpentry::regroup() {
    follow_respawned_anchors();
    remove_nails([this](const Nail& nail) { return nail.base && !world_.contains(nail.base); });
    needs_regrouping_ = false;
    structures_.clear();
    for (auto& [board, place] : boards_) {
        place.reset();
    }
    for (const Nail& nail : nails_) {
        if (!boards_.contains(nail.base) && !boards_.at(nail.board)) {
            add_structure(nail);
        }
    }

    for (const auto& [board, place] : boards_) {
        if (const BodyType type = place ? BodyType::kinematic : BodyType::dynamic;
            world_.type(board) != type) {
            world_.set_type(board, type);
        }
    }
    for (Nail& nail : nails_) {
        if (boards_.at(nail.board)) {
            unweld(nail);
        } else if (!world_.contains(nail.weld)) {
            nail.weld = world_.add_joint({.type = JointType::weld,
                                          .body = nail.board,
                                          .base = nail.base,
                                          .anchor = world_.pose(nail.board).to_world(nail.on_board)});
        }
    }
}

void Carpentry::before_step() {
    follow_respawned_anchors();
    const auto has_lost_base = [this](const Nail& nail) { return nail.base && !world_.contains(nail.base); };
    if (needs_regrouping_ || std::ranges::any_of(nails_, has_lost_base)) {
        regroup();
    }
    for (const Structure& structure : structures_) {
        if (!structure.anchor || world_.type(structure.anchor) != BodyType::kinematic) {
            continue;
        }
        const Pose anchor = world_.destination(structure.anchor);
        for (std::size_t member = 0; member < structure.boards.size(); ++member) {
            world_.move_to(structure.boards[member], anchor * structure.poses[member]);
        }
    }
}

/// In the order of `nails_`.
std::vector<JointLoad> Carpentry::nail_loads(std::span<const Burden> burdens, std::span<const BodyId> in_hand,
                                             float dt) const {
    std::vector<std::vector<JointLoad>> loads;
    for (const Structure& structure : structures_) {
        loads.emplace_back(structure.boards.size());
    }
    const auto bear = [&](const Burden& burden) {
        const auto found = boards_.find(burden.body);
        if (found == boards_.end() || !found->second) {
            return;
        }
        const quat into_anchor =
            glm::conjugate(frame_of(structures_[found->second->structure].anchor).rotation);
        const vec3 arm = burden.point - world_.pose(burden.body).position;
        JointLoad& load = loads[found->second->structure][found->second->member];
        load.force += into_anchor * burden.force;
        load.torque += into_anchor * glm::cross(arm, burden.force);
    };
    std::for_each(burdens.begin(), burdens.end(), bear);
    for (const auto& [board, place] : boards_) {
        bear({board, y_axis * (-world_.mass(board) * world_.gravity()), world_.pose(board).position});
    }
    for (const Contact& contact : world_.contacts()) {
        if (std::any_of(in_hand.begin(), in_hand.end(),
                        [&](BodyId held) { return held == contact.a || held == contact.b; })) {
            continue;
        }
        bear({contact.a, contact.normal * (-contact.impulse / dt), contact.point});
        bear({contact.b, contact.normal * (contact.impulse / dt), contact.point});
    }

    std::vector<JointLoad> exerted;
    for (const Nail& nail : nails_) {
        exerted.push_back(world_.contains(nail.weld) ? world_.load(nail.weld) : JointLoad{});
    }
    for (std::size_t index = 0; index < structures_.size(); ++index) {
        const Structure& structure = structures_[index];
        const std::vector<JointLoad> solved = structure.statics.solve(loads[index]);
        const quat into_world = frame_of(structure.anchor).rotation;
        for (std::size_t tie = 0; tie < solved.size(); ++tie) {
            exerted[structure.nails[tie]] = {into_world * solved[tie].force, into_world * solved[tie].torque};
        }
    }
    return exerted;
}

std::vector<Nail> Carpentry::after_step(std::span<const Burden> burdens, std::span<const BodyId> in_hand,
                                        float dt) {
    if (nails_.empty()) {
        return {};
    }
    follow_respawned_anchors();
    const std::vector<JointLoad> exerted = nail_loads(burdens, in_hand, dt);
    const float share = 1 - std::exp(-dt / load_smoothing_time);
    for (std::size_t index = 0; index < nails_.size(); ++index) {
        JointLoad& load = nails_[index].load;
        load = {glm::mix(load.force, exerted[index].force, share),
                glm::mix(load.torque, exerted[index].torque, share)};
    }

    // Only the worst breaks in one step, as that may relieve the rest. A nail between two things that move
    // apart, such as a platform and a wall, is torn out.
    const Nail worst = *std::ranges::max_element(nails_, {}, &Nail::strain);
    const auto gives_way = [&](const Nail& nail) {
        const bool is_worst = nail.board == worst.board && nail.on_board == worst.on_board;
        const float gap = glm::distance(frame_of(nail.board).to_world(nail.on_board),
                                        frame_of(nail.base).to_world(nail.on_base));
        return (is_worst && nail.strain() > 1) || (boards_.at(nail.board) && gap > nail_length);
    };
    std::vector<Nail> broken;
    std::ranges::copy_if(nails_, std::back_inserter(broken), gives_way);
    if (!broken.empty()) {
        remove_nails(gives_way);
        regroup();
    }
    return broken;
}

void Carpentry::hash(Hasher& hasher) const {
    for (const Nail& nail : nails_) {
        hasher.add(nail.board.index);
        hasher.add(nail.base.index);
        for (const vec3 vector : {nail.on_board, nail.load.force, nail.load.torque}) {
            fulcrum::hash(hasher, vector);
        }
    }
}

}  // namespace fulcrum
