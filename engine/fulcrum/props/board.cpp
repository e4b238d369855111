#include <fulcrum/hand/cargo.hpp>
#include <fulcrum/hand/carpentry.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/board_look.hpp>
#include <fulcrum/props/carry_fields.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixable.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <array>
#include <utility>

namespace fulcrum {
namespace {

/// The fields that can change in play without pulling a board down.
struct BoardRules {
    explicit BoardRules(const Fields& fields)
        : strength{fields.number("break_force"), fields.number("break_torque")},
          grip_range(fields.number("grip_range")), removable(fields.flag("removable")),
          portable(fields.flag("portable")) {}

    NailStrength strength;
    float grip_range;
    bool removable;
    bool portable;
};

class Board final : public Prop,
                    public Grabbable,
                    public Portable,
                    public Perishable,
                    public Fixable,
                    public Tunable {
public:
    explicit Board(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), home_(setup.pose()), size_(setup.fields().vector("size")),
          starts_fixed_(setup.fields().flag("fixed")), rules_(setup.fields()),
          body_(setup.add_body(
              {.type = BodyType::dynamic,
               .pose = home_,
               .parts = {{.shape = Box{size_}, .surface = {.friction = setup.fields().number("friction")}}},
               .filter = setup.filter(),
               .mass = setup.fields().number("mass")})),
          cargo_(carry_fields::make_cargo(setup, body_, spin_damping)) {}

    ~Board() override {
        if (carpentry_) {
            carpentry_->remove_board(body_);
        }
    }

    void start() override {
        if (!carpentry_) {
            enrol_boards();
        }
        fix_as_placed();
    }

    void drive() override {
        if (std::exchange(is_back_home_, false)) {
            fix_as_placed();
        }
        if (is_loose()) {
            cargo_->update(sim_.dt());
        }
    }

    void resist() override {
        if (carpentry_->is_first(body_)) {
            carpentry_->before_step();
        }
    }

    void move() override {
        if (carpentry_->is_first(body_)) {
            for (const Nail& nail :
                 carpentry_->after_step(characters_weights(), boards_in_hand(), sim_.dt())) {
                const vec3 point = sim_.world().pose(nail.board).to_world(nail.on_board);
                sim_.emit({"broke", sim_.owner(nail.board), point});
            }
        }
    }

    void sense() override {
        constexpr float creaks_from = 0.8F;
        constexpr float quiet_below = 0.7F;
        const float strain = greatest([](const Nail& nail) { return nail.strain(); });
        if (strain > creaks_from && !creaking_) {
            sim_.emit({"creaked", id_, sim_.pose(id_).position, strain});
        }
        creaking_ = strain > (creaking_ ? quiet_below : creaks_from);
        if (sim_.pose(id_).position.y < sim_.fall_limit()) {
            reset();
        }
    }

    // It is fixed again in the next step, when the boards that it was fixed to are back too.
    void reset() override {
        cargo_->let_fly();
        carpentry_->pull(body_);
        sim_.world().teleport(body_, home_);
        is_back_home_ = true;
    }

    void perish() override {
        if (is_loose()) {
            reset();
        }
    }

    OutputValue output(std::size_t row) const override {
        enum class Row : std::size_t { fixed, force, torque };
        switch (static_cast<Row>(row)) {
        case Row::fixed:
            return carpentry_ && carpentry_->is_nailed(body_);
        case Row::force:
            return greatest([](const Nail& nail) { return glm::length(nail.load.force); });
        case Row::torque:
            return greatest([](const Nail& nail) { return glm::length(nail.load.torque); });
        }
        return greatest([](const Nail& nail) { return nail.strain(); });
    }

    void hash(Hasher& hasher) const override {
        cargo_->hash(hasher);
        hasher.add(is_back_home_);
        if (carpentry_->is_first(body_)) {
            carpentry_->hash(hasher);
        }
    }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float /*blend*/) const override {
        DrawList fixings;
        for (const Nail& nail : carpentry_->nails()) {
            if (nail.board == body_) {
                add_strap(fixings, size_, nail.on_board, nail.strain(), sim_.space());
            }
        }
        if (tried_at_ + 1 == sim_.tick()) {
            for (const vec3 point : marks_) {
                add_strap_mark(fixings, size_, point, sim_.space());
            }
        }
        list.append(figure.moving, pose);
        list.append(fixings, pose);
    }

    bool retune(Setup& setup, std::string_view field) override {
        constexpr std::array<std::string_view, 7> in_place{
            "break_force", "break_torque", "grip_range", "removable", "portable", "mass", "color"};
        if (std::ranges::find(in_place, field) == in_place.end()) {
            return false;
        }
        rules_ = BoardRules{setup.fields()};
        sim_.world().set_mass(body_, setup.fields().number("mass"));
        carpentry_->set_strength(body_, rules_.strength);
        return true;
    }

    Grip grip() const override {
        if (is_loose()) {
            return FreeGrip{.keeps_orientation = true, .edge_range = rules_.grip_range};
        }
        return TugGrip{.edge_range = rules_.grip_range};
    }

    bool can_be_held() const override {
        return !cargo_->carrier() && !is_back_home_ && (rules_.removable || is_loose());
    }

    std::shared_ptr<Cargo> cargo() const override {
        return rules_.portable && !carpentry_->is_nailed(body_) ? cargo_ : nullptr;
    }

    Fixing try_out() override {
        tried_at_ = sim_.tick();
        marks_.clear();
        for (const NailSpot& spot : spots_by_hand()) {
            marks_.push_back(sim_.pose(id_).to_local(spot.point));
        }
        if (!marks_.empty()) {
            return Fixing::ready;
        }
        if (carpentry_->is_in_character(body_)) {
            return Fixing::blocked;
        }
        return rules_.removable && carpentry_->is_nailed(body_) ? Fixing::joined : Fixing::apart;
    }

    void fix() override {
        const std::vector<NailSpot> spots = spots_by_hand();
        for (const NailSpot& spot : spots) {
            sim_.emit({"nailed", id_, spot.point});
        }
        marks_.clear();
        nail(spots);
    }

    void pull_off() override {
        carpentry_->pull(body_);
        sim_.emit({"pried", id_, sim_.pose(id_).position});
    }

private:
    static constexpr float spin_damping = 0.1F;

    bool is_loose() const { return sim_.world().type(body_) == BodyType::dynamic; }

    Board* board_of(BodyId body) const {
        const EntityId owner = body ? sim_.owner(body) : EntityId{};
        return owner ? sim_.prop_as<Board>(owner) : nullptr;
    }

    /// Gives every board of the simulation the same Carpentry.
    void enrol_boards() {
        std::vector<Board*> newcomers;
        std::shared_ptr<Carpentry> shared;
        for (const EntityId entity : sim_.entities()) {
            if (auto* board = sim_.prop_as<Board>(entity); board != nullptr && board->carpentry_) {
                shared = board->carpentry_;
            } else if (board != nullptr) {
                newcomers.push_back(board);
            }
        }
        shared = shared ? shared : std::make_shared<Carpentry>(sim_.world());
        for (Board* board : newcomers) {
            board->carpentry_ = shared;
            shared->add_board(board->body_);
        }
    }

    std::vector<NailSpot> spots_by_hand() const {
        return carpentry_->spots(body_, [this](BodyId other) { return !board_of(other)->cargo_->carrier(); });
    }

    void nail(const std::vector<NailSpot>& spots) {
        cargo_->let_fly();
        for (const NailSpot& spot : spots) {
            if (const Board* other = board_of(spot.base)) {
                other->cargo_->let_fly();
            }
        }
        carpentry_->nail(body_, spots, rules_.strength);
    }

    void fix_as_placed() {
        if (!starts_fixed_) {
            return;
        }
        std::vector<NailSpot> spots = carpentry_->spots(body_, [this](BodyId other) {
            return board_of(other)->starts_fixed_ && !board_of(other)->cargo_->carrier();
        });
        if (spots.empty() && !carpentry_->is_nailed(body_)) {
            spots.push_back({BodyId{}, home_.position});
        }
        nail(spots);
    }

    std::vector<BodyId> boards_in_hand() const {
        std::vector<BodyId> held;
        for (const EntityId player : sim_.players()) {
            const EntityId grabbed = sim_.view_of(player, 1).grabbed;
            if (const Board* board = grabbed ? sim_.prop_as<Board>(grabbed) : nullptr;
                board != nullptr && board->is_loose()) {
                held.push_back(board->body_);
            }
        }
        return held;
    }

    std::vector<Burden> characters_weights() const {
        std::vector<Burden> weights;
        for (const EntityId character : sim_.characters()) {
            const auto* actor = sim_.prop_as<Actor>(character);
            if (actor == nullptr) {
                continue;
            }
            const vec3 weight = y_axis * (-(actor->tuning().mass + actor->burden()) * sim_.world().gravity());
            if (const std::optional<Cling>& cling = actor->state().cling) {
                weights.push_back({cling->body, weight, cling->feet()});
            } else if (const std::optional<Touch>& ground = actor->state().ground) {
                weights.push_back({ground->body, weight, ground->point});
            }
        }
        return weights;
    }

    /// Of a measure of the nails that it has a part in.
    template <typename Measure>
    float greatest(Measure measure) const {
        float most = 0;
        for (const Nail& nail : carpentry_ ? carpentry_->nails() : std::span<const Nail>{}) {
            most = nail.joins(body_) ? std::max(most, measure(nail)) : most;
        }
        return most;
    }

    Simulation& sim_;
    EntityId id_;
    Pose home_;
    vec3 size_;
    bool starts_fixed_;
    BoardRules rules_;
    BodyId body_;
    std::shared_ptr<Cargo> cargo_;
    std::shared_ptr<Carpentry> carpentry_;  ///< From `start` on.

    bool is_back_home_ = false;
    bool creaking_ = false;
    std::int64_t tried_at_ = 0;
    std::vector<vec3> marks_;  ///< Where it would have been nailed then, in its own frame.
};

}  // namespace

Kind kinds::board() {
    KindTable table{
        .name = "board",
        .category = "Props",
        .help = "A plank that is held by an edge, and nailed to the world or to other boards to build with.",
        .outputs = {{"fixed", OutputType::flag, "Whether it is nailed to anything."},
                    {"force", OutputType::number, "The greatest on any of its fixings, in newtons."},
                    {"torque", OutputType::number, "The greatest on any of its fixings, in newton metres."},
                    {"strain", OutputType::number, "How near a fixing is to breaking, from 0 to 1."}}};
    rows::add(table, "Shape", {rows::size({2, 0.1, 0.6})});
    rows::add(table, "Body",
              {rows::number("mass", 5, rows::mass, "It weighs on its own fixings too."),
               rows::number("grip_range", 0.4, {0.01, 100, "m"}, "How far from an edge a grab may be aimed."),
               rows::number("friction", 0.6, {0, 10}, "Below 0.4 feet begin to slip.")});
    rows::add(
        table, "Fixing",
        {rows::flag("fixed", false,
                    "Starts nailed to the ground and the fixed boards that it touches, or else in mid-air."),
         rows::flag("removable", true, "Whether a hand can pull it off once it is fixed."),
         rows::number("break_force", 6000, {1, 1e9, "N"}, "A fixing breaks under more. A player is 690."),
         rows::number("break_torque", 4500, {1, 1e9, "N·m"},
                      "Likewise. A player gives 690 for each metre out from the fixing.")});
    carry_fields::add(table);
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision", rows::layers("crate"));
    return {std::move(table), board_figure, [](Setup& setup) { return std::make_unique<Board>(setup); }};
}

}  // namespace fulcrum
