#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/zone.hpp>

namespace fulcrum {
namespace {

class Goal final : public Zone {
public:
    explicit Goal(Setup& setup) : Zone(setup) {}

    void sense() override {
        for_each_inside<Actor>(sim().players(), [this](const Actor& /*player*/) {
            if (!std::exchange(reached_, true)) {
                sim().emit({"goal", id(), sim().pose(id()).position});
            }
        });
    }

    void reset() override { reached_ = false; }

    OutputValue output(std::size_t /*row*/) const override { return reached_; }

private:
    bool reached_ = false;
};

Figure goal_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    Figure made;
    sketch::flag(made.base, size, 1, palette::danger);
    sketch::box(made.base, vec3{0}, size * 0.998F, {palette::gold.faded(0.22F), Pattern::glow});
    sketch::frame(made.guides, size, palette::guide);
    return made;
}

}  // namespace

Kind kinds::goal() {
    KindTable table{.name = "goal",
                    .category = "Rules",
                    .help = "Where the level is won.",
                    .outputs = {{"reached", OutputType::flag, "On once a player has touched it."}}};
    rows::add(table, "Shape", {rows::size({1, 2, 1})});
    return {std::move(table), goal_figure, [](Setup& setup) { return std::make_unique<Goal>(setup); }};
}

}  // namespace fulcrum
