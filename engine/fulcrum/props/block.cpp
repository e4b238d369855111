#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/fixture.hpp>
#include <fulcrum/props/kind_handles.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/solid_fields.hpp>
#include <fulcrum/sim/prop.hpp>

namespace fulcrum {
namespace {

Figure block_figure(const Fields& fields) {
    return {.base = solid::drawing(fields, solid::Body::driven, Pattern::terrain)};
}

std::unique_ptr<Prop> create_block(Setup& setup) {
    const bool loose = setup.carrier() && setup.world().type(setup.carrier()) != BodyType::kinematic;
    add_fixture(setup, solid::parts(setup.fields(), loose ? solid::Body::loose : solid::Body::driven));
    return nullptr;
}

}  // namespace

Kind kinds::block() {
    KindTable table{.name = "block",
                    .category = "Terrain",
                    .help = "Solid ground. With a parent that moves, it is a part of the parent's body."};
    solid::add_shape_fields(table, {2, 1, 2});
    solid::add_surface_fields(table, solid::Body::driven);
    solid::add_look_fields(table);
    rows::add(table, "Collision", rows::layers("world"));
    return {std::move(table), block_figure, create_block, add_shape_handles};
}

}  // namespace fulcrum
