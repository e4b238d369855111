#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixture.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/pile.hpp>
#include <fulcrum/props/reviews.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// The middle one of the last readings: unlike their mean, it is not moved at all by a blow or a bounce.
class RunningMedian {
public:
    explicit RunningMedian(std::size_t count) : readings_(count, 0.0F) {}

    float add(float reading) {
        std::rotate(readings_.begin(), readings_.begin() + 1, readings_.end());
        readings_.back() = reading;
        sorted_ = readings_;
        const auto middle = sorted_.begin() + std::ssize(sorted_) / 2;
        std::nth_element(sorted_.begin(), middle, sorted_.end());
        return *middle;
    }

    void clear() { std::ranges::fill(readings_, 0.0F); }

    void hash(Hasher& hasher) const {
        for (const float reading : readings_) {
            hasher.add(reading);
        }
    }

private:
    std::vector<float> readings_;
    std::vector<float> sorted_;
};

/// The pad lies in a tray, and sinks into it and lights up when it is pressed.
DrawList plate_pad(const Fields& fields, bool pressed) {
    const vec3 size = fields.vector("size");
    const float sunk = pressed ? std::min(size.y / 4, 0.02F) : 0;
    const Material material = pressed
                                  ? Material{palette::spring, Pattern::glow}
                                  : Material{fields.color("color").value_or(palette::gold), Pattern::metal};
    DrawList pad;
    sketch::box(pad, y_axis * (-sunk / 2), size - y_axis * sunk, material);
    return pad;
}

/// Bodies are weighed by what they press with, so a crate that is half on the floor, or half lifted, counts
/// in part. A character presses only on loose bodies, so one that stands right on the plate is added.
class Plate final : public Prop, public Tunable, public Reviewed {
public:
    explicit Plate(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), min_mass_(setup.fields().number("min_mass")),
          lit_pad_(plate_pad(setup.fields(), true)),
          steadied_(2 * static_cast<std::size_t>(std::ceil(response_time / sim_.dt())) + 1) {
        add_fixture(setup, {{Box{setup.fields().vector("size")}}});
    }

    void on_contact(const PropContact& contact) override {
        const float squareness = glm::dot(contact.normal, up());
        if (squareness <= 0 || sim_.world().type(contact.other_body) != BodyType::dynamic) {
            return;
        }
        // A character that stands is weighed whole, whatever its ragdoll's feet press with.
        if (const auto* actor = contact.other ? sim_.prop_as<Actor>(contact.other) : nullptr;
            actor != nullptr && actor->state().ground && sim_.world().filter(contact.other_body).limb) {
            return;
        }
        impulse_ += contact.impulse * squareness;
        if (std::ranges::find(touching_, contact.other_body) == touching_.end()) {
            touching_.push_back(contact.other_body);
        }
    }

    void sense() override {
        const World& world = sim_.world();
        const std::vector<BodyId> pile = pile_from(world, std::exchange(touching_, {}));
        const float impulse_per_kilogram = world.gravity() * sim_.dt();
        float standing = 0;
        float pile_mass = total_mass(world, pile);
        float pile_impulse = pile_mass * impulse_per_kilogram;  // If the plate bore all of it.
        for (const EntityId entity : sim_.characters()) {
            const auto* actor = sim_.prop_as<Actor>(entity);
            if (actor == nullptr || !actor->state().ground) {
                continue;
            }
            if (const Touch& ground = *actor->state().ground; ground.tag == tag_of(id_)) {
                standing += actor->tuning().mass + actor->burden();
            } else if (std::ranges::find(pile, ground.body) != pile.end()) {
                // It treads softly on what is light, so its mass and its impulse are counted apart.
                pile_mass += actor->tuning().mass + actor->burden();
                pile_impulse -= actor->tread().value_or(Push{}).impulse.y;
            }
        }
        // Nothing weighs more than its mass, however hard it lands or is pushed down.
        const float impulse = std::exchange(impulse_, 0);
        const float borne = pile_impulse > 0 ? std::min(impulse / pile_impulse, 1.0F) : 0;
        load_ = standing + steadied_.add(borne * pile_mass);
        pressed_ = load_ > 0 && load_ >= min_mass_ * (pressed_ ? release_share : press_share);
    }

    void reset() override {
        steadied_.clear();
        load_ = 0;
        pressed_ = false;
    }

    OutputValue output(std::size_t row) const override {
        return row == 0 ? OutputValue{pressed_} : OutputValue{double{load_}};
    }

    void review(Review& review) const override { review_load(review, min_mass_); }

    void hash(Hasher& hasher) const override { steadied_.hash(hasher); }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float /*blend*/) const override {
        list.append(pressed_ ? lit_pad_ : figure.moving, pose);
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Plate&>(before);
        steadied_ = old.steadied_;
        load_ = old.load_;
        pressed_ = old.pressed_;
    }

private:
    static constexpr float response_time = 0.1F;
    /// Shares of `min_mass`. They leave room for a solver's noise, so that exactly that mass presses
    /// steadily.
    static constexpr float press_share = 0.995F;
    static constexpr float release_share = 0.97F;

    vec3 up() const { return sim_.pose(id_).rotation * y_axis; }

    Simulation& sim_;
    EntityId id_;
    float min_mass_;
    DrawList lit_pad_;
    RunningMedian steadied_;
    std::vector<BodyId> touching_;  ///< In this step.
    float impulse_ = 0;             ///< Likewise.
    float load_ = 0;
    bool pressed_ = false;
};

Figure plate_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    constexpr float rim = 0.1F;
    const float depth = fields.space() == Space::two_d ? size.z * 0.9F : size.z + 2 * rim;
    const float height = std::max(size.y * 0.7F, size.y - 0.025F);
    Figure made{.moving = plate_pad(fields, false)};
    sketch::box(made.base, y_axis * ((height - size.y) / 2), {size.x + 2 * rim, height, depth},
                {palette::iron, Pattern::metal});
    return made;
}

}  // namespace

Kind kinds::plate() {
    KindTable table{.name = "plate",
                    .category = "Signals",
                    .help = "A pressure plate, which weighs the crates and characters on it.",
                    .outputs = {{"pressed", OutputType::flag, "On while its load is at least `min_mass`."},
                                {"load", OutputType::number, "The kilograms on it, stacks included."}}};
    rows::add(table, "Shape", {rows::size({1.5, 0.1, 1.5})});
    rows::add(table, "Signal", {rows::number("min_mass", 5, rows::mass, "The least load that presses it.")});
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision", rows::layers("world"));
    return {std::move(table), plate_figure, [](Setup& setup) { return std::make_unique<Plate>(setup); }};
}

}  // namespace fulcrum
