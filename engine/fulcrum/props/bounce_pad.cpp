#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixture.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <cmath>

namespace fulcrum {
namespace {

class BouncePad final : public Prop, public Influential {
public:
    explicit BouncePad(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), height_(setup.fields().number("height")) {
        add_fixture(setup, {{Box{setup.fields().vector("size")}}});
    }

    void on_contact(const PropContact& contact) override {
        World& world = sim_.world();
        if (world.type(contact.other_body) != BodyType::dynamic || !board().is_top(contact.normal)) {
            return;
        }
        const BodyState body = world.state(contact.other_body);
        const float speed = std::sqrt(2 * std::abs(world.gravity()) * height_);
        const float lacking = speed - glm::dot(body.velocity.linear - sim_.velocity(id_), up());
        world.apply_impulse(contact.other_body, up() * (lacking / body.inverse_mass), body.centre_of_mass);
    }

    void sense() override {
        for (const EntityId entity : sim_.characters()) {
            auto* actor = sim_.prop_as<Actor>(entity);
            if (const auto touch = actor != nullptr ? actor->touch_with(id_) : std::nullopt) {
                if (board().is_top(touch->normal)) {
                    const float speed = board().fling(*actor, actor->tuning());
                    sim_.emit({"bounced", id_, actor->state().feet, speed});
                }
            }
        }
    }

    std::optional<Influence> influence() const override { return board(); }

private:
    vec3 up() const { return sim_.pose(id_).rotation * y_axis; }
    Springboard board() const { return {up(), height_, sim_.velocity(id_)}; }

    Simulation& sim_;
    EntityId id_;
    float height_;
};

Figure bounce_pad_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    Figure made;
    sketch::box(made.base, y_axis * (-size.y * 0.375F), size * vec3{1, 0.25F, 1}, {palette::iron});
    sketch::box(made.base, y_axis * (-size.y * 0.08F), size * vec3{0.75F, 0.4F, 0.75F},
                {palette::silver, Pattern::stripes});
    sketch::box(made.base, y_axis * (size.y * 0.3F), size * vec3{1, 0.4F, 1},
                {fields.color("color").value_or(palette::spring)});
    made.guides.lines.push_back({vec3{0}, y_axis * (size.y / 2 + fields.number("height")), palette::guide});
    return made;
}

}  // namespace

Kind kinds::bounce_pad() {
    KindTable table{
        .name = "bounce_pad", .category = "Terrain", .help = "Throws characters and crates along its own y."};
    rows::add(table, "Shape", {rows::size({1.2, 0.25, 1.2})});
    rows::add(table, "Effect",
              {rows::number("height", 4, {0.1, 200, "m"}, "How high it throws when it is level.")});
    rows::add(table, "Look", {rows::color()});
    rows::add(table, "Collision", rows::layers("world"));
    return {std::move(table), bounce_pad_figure,
            [](Setup& setup) { return std::make_unique<BouncePad>(setup); }};
}

}  // namespace fulcrum
