#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/zone.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

class Coin final : public Zone, public Tunable, public Influential {
public:
    explicit Coin(Setup& setup) : Zone(setup), phase_(setup.pose().position.x * -0.5F) {}

    void sense() override {
        for_each_inside<Actor>(sim().players(), [this](const Actor& /*player*/) {
            if (!taken_) {
                taken_ = true;
                sim().emit({"coin", id(), sim().pose(id()).position});
            }
        });
    }

    void reset() override { taken_ = false; }

    OutputValue output(std::size_t /*row*/) const override { return taken_; }

    std::optional<Influence> influence() const override {
        return taken_ ? std::nullopt : std::optional<Influence>{Prize{solid()}};
    }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float blend) const override {
        if (taken_) {
            return;
        }
        constexpr double turn_time = 2.4;
        const double turns = (sim().time() + (blend - 1) * sim().dt()) / turn_time;
        const float angle = phase_ + 2 * pi * static_cast<float>(turns - std::floor(turns));
        // It hurries through the part of its turn where it is seen edge on.
        const float shown = angle - 0.35F * std::sin(2 * angle);
        const vec3 bob = y_axis * (0.1F * size().y * std::sin(angle));
        list.append(figure.moving, {pose.position + bob, glm::angleAxis(shown, y_axis)});
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        taken_ = dynamic_cast<const Coin&>(before).taken_;
    }

private:
    float phase_;  ///< By its place, so that a wave runs along a row of them.
    bool taken_ = false;
};

Figure coin_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const float radius = 0.4F * std::min(size.x, size.y);
    const Color color = fields.color("color").value_or(palette::gold);
    Figure made;
    sketch::disc(made.moving, vec3{0}, radius, radius * 0.24F, {color.shaded(0.8F), Pattern::glow});
    sketch::disc(made.moving, vec3{0}, radius * 0.78F, radius * 0.3F, {color, Pattern::glow});
    sketch::box(made.moving, vec3{0}, vec3{0.22F, 0.85F, 0.36F} * radius, {palette::paper, Pattern::glow});
    return made;
}

}  // namespace

Kind kinds::coin() {
    KindTable table{.name = "coin",
                    .category = "Rules",
                    .help = "Spins in the air until a player touches it.",
                    .outputs = {{"taken", OutputType::flag, "On once a player has touched it."}}};
    rows::add(table, "Shape", {rows::size({0.6, 0.6, 0.6})});
    rows::add(table, "Look", {rows::color()});
    return {std::move(table), coin_figure, [](Setup& setup) { return std::make_unique<Coin>(setup); }};
}

}  // namespace fulcrum
