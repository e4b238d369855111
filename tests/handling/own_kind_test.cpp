#include "porter.hpp"

#include <fulcrum/props/portable_body.hpp>

namespace fulcrum::test {
namespace {

/// Written with installed headers alone.
class Parcel final : public Prop, public PortableBody {
public:
    explicit Parcel(Setup& setup)
        : PortableBody(setup, setup.add_body({.type = BodyType::dynamic,
                                              .pose = setup.pose(),
                                              .parts = {{Box{vec3{0.5F}}}},
                                              .mass = 5})),
          dt_(setup.sim().dt()) {}

    void drive() override { drive_cargo(dt_); }
    void reset() override { drop(); }
    void hash(Hasher& hasher) const override { hash_cargo(hasher); }

private:
    float dt_;
};

Parcel& set_out_parcel(Stage& stage, std::string_view fields = "") {
    KindTable table{.name = "post:parcel"};
    PortableBody::add_fields(table);
    stage.kinds().add({table, [](const Fields& /*fields*/) { return Figure{}; },
                       [](Setup& setup) { return std::make_unique<Parcel>(setup); }});
    stage.floor();
    stage.hero();
    stage.add("box", "post:parcel", {1.2F, 0.25F, 0}, fields);
    stage.play(0.2F);
    return *stage.sim().prop_as<Parcel>(stage.sim().find("box"));
}

}  // namespace

TEST_CASE("a game's own kind is carried, dropped, and then solid again") {
    in_both_spaces([](Stage& stage) {
        Parcel& parcel = set_out_parcel(stage);
        const World& world = stage.sim().world();
        const BodyId body = stage.sim().body(stage.sim().find("box"));
        const Filter own = world.filter(body);

        press(stage, &Input::carry, 3);
        CHECK(parcel.is_carried());
        CHECK(lead(stage) == near({2, 1.8F * 0.6F, 0}, 0.005));
        CHECK(world.filter(body) != own);

        parcel.reset();
        stage.play(2);
        CHECK_FALSE(parcel.is_carried());
        CHECK(carried(stage) == "nothing");
        CHECK(stage.at("box").y == near(0.25, 0.01));
        CHECK(world.filter(body) == own);
    });
}

TEST_CASE("a game's own kind heeds `portable`") {
    in_both_spaces([](Stage& stage) {
        const Parcel& parcel = set_out_parcel(stage, "portable: false");
        press(stage, &Input::carry);
        CHECK_FALSE(parcel.is_carried());
    });
}

}  // namespace fulcrum::test
