#include <fulcrum/view/motes.hpp>

#include <cmath>

namespace fulcrum {
namespace {

vec3 spoke(int index, int count, float length) {
    const float angle = 2 * pi * static_cast<float>(index) / static_cast<float>(count);
    return vec3{std::cos(angle), std::sin(angle), 0} * length;
}

void add_star(FlatList& list, const Mote& mote) {
    constexpr int corners = 8;
    constexpr float waist = 0.3F;
    const auto corner = [&](int index) {
        const float length = mote.radius * (index % 2 == 0 ? 1 : waist);
        return FlatVertex{mote.at + spoke(index, corners, length), mote.color};
    };
    const FlatVertex middle{mote.at, Color{1, 1, 1, mote.color.a}};
    for (int tip = 0; tip < corners; tip += 2) {
        list.add_quad(Fill::plain, {middle, corner(tip - 1), corner(tip), corner(tip + 1)});
    }
}

void add_halo(FlatList& list, const Mote& mote) {
    constexpr int sectors = 16;
    constexpr int rings = 4;
    const auto corner = [&](int sector, int ring) {
        const float out = static_cast<float>(ring) / rings;
        return FlatVertex{mote.at + spoke(sector, sectors, mote.radius * out),
                          mote.color.faded(mote.color.a * (1 - out) * (1 - out))};
    };
    for (int sector = 0; sector < sectors; ++sector) {
        for (int ring = 0; ring < rings; ++ring) {
            list.add_quad(Fill::plain, {corner(sector, ring), corner(sector + 1, ring),
                                        corner(sector + 1, ring + 1), corner(sector, ring + 1)});
        }
    }
}

}  // namespace

void add_mote(FlatList& list, const Mote& mote) {
    switch (mote.form) {
    case Mote::Form::puff:
        list.add({mote.at, vec2{mote.radius}, mote.color, mote.radius});
        break;
    case Mote::Form::star:
        add_star(list, mote);
        break;
    case Mote::Form::halo:
        add_halo(list, mote);
        break;
    }
}

}  // namespace fulcrum
