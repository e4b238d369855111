#include <fulcrum/level/assets.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/goal_look.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/zone.hpp>
#include <fulcrum/sim/progress.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

GoalLook goal_look(const Fields& fields) {
    return {fields.vector("size"), fields.space(), fields.text("look") == "star"};
}

class Goal final : public Zone, public Tunable, public Influential, public Exit {
public:
    explicit Goal(Setup& setup)
        : Zone(setup), look_(goal_look(setup.fields())), restarts_(setup.fields().flag("restart")),
          restart_steps_(std::lround(setup.fields().number("restart_delay") / setup.sim().dt())) {
        if (const std::string next = setup.fields().text("next"); !next.empty()) {
            next_ = setup.fields().assets().resolve(next);
        }
    }

    void sense() override {
        for_each_inside<Actor>(sim().players(), [this](const Actor& /*player*/) {
            if (!reached_at_) {
                reached_at_ = sim().tick();
                sim().emit({"goal", id(), sim().pose(id()).position});
            }
        });
        if (restarts_ && !has_asked_ && reached_at_ && sim().tick() - *reached_at_ >= restart_steps_) {
            has_asked_ = true;
            sim().emit({"restart", id(), sim().pose(id()).position});
        }
    }

    void reset() override {
        reached_at_.reset();
        has_asked_ = false;
    }

    OutputValue output(std::size_t /*row*/) const override { return reached_at_.has_value(); }

    std::optional<Influence> influence() const override { return FinishLine{solid()}; }

    std::optional<std::filesystem::path> leads_to() const override {
        return reached_at_ ? next_ : std::nullopt;
    }

    void draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float blend) const override {
        std::optional<float> since_reached;
        if (reached_at_) {
            since_reached =
                std::max(static_cast<float>(sim().tick() - *reached_at_) + blend - 1, 0.0F) * sim().dt();
        }
        list.append(look_.at(sim().time() + (blend - 1) * sim().dt(), since_reached), pose);
    }

    void hash(Hasher& hasher) const override { hasher.add(reached_at_.value_or(0)); }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Goal&>(before);
        reached_at_ = old.reached_at_;
        has_asked_ = old.has_asked_;
    }

private:
    GoalLook look_;
    bool restarts_;
    std::int64_t restart_steps_;
    std::optional<std::filesystem::path> next_;
    std::optional<std::int64_t> reached_at_;  ///< A tick.
    bool has_asked_ = false;                  ///< For a restart.
};

std::vector<FieldFault> goal_faults(const Fields& fields) {
    const std::string next = fields.text("next");
    const auto fault = next.empty() ? std::nullopt : missing_file_fault(next, fields.assets());
    return fault ? std::vector<FieldFault>{{"next", *fault}} : std::vector<FieldFault>{};
}

Figure goal_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    const GoalLook look = goal_look(fields);
    Figure made{.base = look.dais(), .moving = look.at(0, std::nullopt)};
    // The shaft of light is for play: in the editor it would only be in the way.
    std::erase_if(made.moving.solids, [](const Solid& solid) { return solid.material.color.a < 1; });
    sketch::box(made.guides, vec3{0}, size, {palette::gold.faded(0.1F), Pattern::glow});
    sketch::frame(made.guides, size, palette::guide);
    return made;
}

}  // namespace

Kind kinds::goal() {
    KindTable table{.name = "goal",
                    .category = "Rules",
                    .help = "Where the level is won.",
                    .outputs = {{"reached", OutputType::flag, "On once a player has touched it."}},
                    .check = goal_faults};
    rows::add(table, "Shape", {rows::size({1, 2, 1})});
    rows::add(table, "Look",
              {rows::choice("look", {"star", "glitter"}, "Glitter alone suits a prize of your own.")});
    rows::add(table, "Effect",
              {{.name = "next",
                .type = FieldType::file,
                .options = {".yaml", ".yml"},
                .help = "The level that the game goes on to. By default, the next in the project's list."},
               rows::flag("restart", false,
                          "Once it is reached, the game starts the level afresh. A run just goes on."),
               rows::number("restart_delay", 2, {0, 600, "s"}, "From reaching it to the restart.")});
    return {std::move(table), goal_figure, [](Setup& setup) { return std::make_unique<Goal>(setup); }};
}

}  // namespace fulcrum
