#pragma once

#include <fulcrum/props/buoyancy.hpp>
#include <fulcrum/props/reservoir.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <map>

namespace fulcrum {

/// An open box of water, in which loose bodies float.
class Tank final : public Prop, public Tunable {
public:
    explicit Tank(Setup& setup);

    void resist() override;
    void sense() override { reservoir_.commit(); }
    void reset() override { reservoir_ = first_; }
    OutputValue output(std::size_t row) const override;
    void hash(Hasher& hasher) const override { hasher.add(reservoir_.water()); }
    void draw(DrawList& list, const Figure& figure, const Pose& pose, float blend) const override;

    void take_over(const Prop& before, std::string_view field) override;

    Reservoir& reservoir() { return reservoir_; }
    /// Of the inside.
    vec3 size() const { return size_; }
    Pool pool() const;
    Color water_color() const { return color_; }

private:
    void balance_riders(BodyId body);

    Simulation& sim_;
    EntityId id_;
    BodyId carrier_;
    vec3 size_;
    Color color_;
    Reservoir first_;
    Reservoir reservoir_;
    std::map<BodyId, Displacement> afloat_;
    std::vector<Obstacle> nearby_;
};

}  // namespace fulcrum
