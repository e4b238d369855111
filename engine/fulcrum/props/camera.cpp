#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/framing.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {
namespace {

class CameraRegion final : public Prop, public Framer {
public:
    explicit CameraRegion(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), size_(setup.fields().vector("size")),
          is_bounded_(setup.fields().flag("bounded")), framing_{
                                                           .height = setup.fields().number("view_height"),
                                                           .look_ahead = setup.fields().number("look_ahead"),
                                                           .dead_zone =
                                                               vec2{setup.fields().vector("dead_zone")},
                                                           .distance = setup.fields().number("distance")} {}

    Aabb region() const override { return Aabb{-size_ / 2.0F, size_ / 2.0F}.moved(sim_.pose(id_).position); }

    Framing framing() const override {
        Framing framing = framing_;
        if (is_bounded_) {
            framing.bounds = region();
        }
        return framing;
    }

private:
    const Simulation& sim_;
    EntityId id_;
    vec3 size_;
    bool is_bounded_;
    Framing framing_;
};

Figure camera_figure(const Fields& fields) {
    const Material body{palette::guide.faded(0.7F), Pattern::glow};
    Figure made;
    sketch::frame(made.guides, fields.vector("size"), palette::guide);
    sketch::box(made.guides, vec3{0}, {0.7F, 0.45F, 0.4F}, body);
    sketch::box(made.guides, {0.47F, 0, 0}, {0.24F, 0.26F, 0.26F}, body);
    sketch::ball(made.guides, {-0.17F, 0.36F, 0}, 0.15F, body);
    sketch::ball(made.guides, {0.17F, 0.36F, 0}, 0.15F, body);
    return made;
}

}  // namespace

Kind kinds::camera() {
    const Framing usual;
    KindTable table{
        .name = "camera",
        .category = "Rules",
        .help = "How the camera follows a player who is in this box. Of several, the smallest counts."};
    rows::add(table, "Shape",
              {rows::size({30, 16, 30}, "The full extent, along the world's axes however it is turned.")});
    rows::add(
        table, "In 2D",
        {rows::flag("bounded", true, "Whether the picture stays inside the box."),
         rows::number("view_height", usual.height, {3, 200, "m"},
                      "From the bottom of the picture to the top."),
         rows::number("look_ahead", usual.look_ahead, {0, 3, "s"}, "How much of a run it aims ahead by."),
         rows::vector("dead_zone", {usual.dead_zone.x, usual.dead_zone.y, 0}, {0, 100, "m"},
                      "The player moves about in a box this large without moving the camera.")});
    rows::add(table, "In 3D",
              {rows::number("distance", usual.distance, {1, 50, "m"}, "Of the third-person orbit.")});
    return {std::move(table), camera_figure,
            [](Setup& setup) { return std::make_unique<CameraRegion>(setup); }};
}

}  // namespace fulcrum
