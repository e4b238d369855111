#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/zone.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

enum class TriggerOutput : std::size_t { inside, count, entered };

class Trigger final : public Zone, public Tunable {
public:
    explicit Trigger(Setup& setup)
        : Zone(setup), notices_(setup.fields().text("notices")), only_name_(setup.fields().text("only")) {}

    void start() override { only_ = sim().try_find(only_name_).value_or(EntityId{}); }

    void sense() override {
        const Convex box = solid();
        std::vector<EntityId> inside = candidates(box);
        std::erase_if(inside, [&](EntityId entity) { return !was_in(box, entity); });
        std::ranges::sort(inside, std::less{});
        inside.erase(std::unique(inside.begin(), inside.end()), inside.end());
        entered_ = !std::includes(inside_.begin(), inside_.end(), inside.begin(), inside.end());
        inside_ = std::move(inside);
    }

    void reset() override {
        inside_.clear();
        entered_ = false;
    }

    OutputValue output(std::size_t row) const override {
        switch (static_cast<TriggerOutput>(row)) {
        case TriggerOutput::inside:
            return !inside_.empty();
        case TriggerOutput::count:
            return static_cast<double>(inside_.size());
        case TriggerOutput::entered:
            return entered_;
        }
        return {};
    }

    void hash(Hasher& hasher) const override {
        for (const EntityId entity : inside_) {
            hasher.add(entity.index);
        }
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Trigger&>(before);
        inside_ = old.inside_;
        entered_ = old.entered_;
    }

private:
    std::vector<EntityId> candidates(const Convex& box) const {
        if (!only_name_.empty()) {
            return sim().contains(only_) ? std::vector{only_} : std::vector<EntityId>{};
        }
        std::vector<EntityId> found;
        if (notices_ != "crates") {
            const std::span<const EntityId> characters =
                notices_ == "players" ? sim().players() : sim().characters();
            found.assign(characters.begin(), characters.end());
        }
        if (notices_ == "crates" || notices_ == "anything") {
            constexpr float longest_stride = 2;  // Of a crate that has just flown through.
            std::vector<Obstacle> pieces;
            sim().world().gather(bounds(box).grown(longest_stride), {}, pieces);
            for (const Obstacle& piece : pieces) {
                const EntityId owner = piece.type == BodyType::dynamic ? sim().owner(piece.body) : EntityId{};
                if (owner && sim().kind(owner).name == "crate") {
                    found.push_back(owner);
                }
            }
        }
        return found;
    }

    /// At any moment of the last step: any part of a character, or the centre of anything else.
    bool was_in(const Convex& box, EntityId entity) const {
        if (const auto* actor = sim().prop_as<Actor>(entity)) {
            return actor->passed_through(box);
        }
        const vec3 back = (sim().velocity(id()) - sim().velocity(entity)) * sim().dt();
        return raycast({sim().pose(entity).position, direction_or(back, x_axis), glm::length(back)}, box)
            .has_value();
    }

    std::string notices_;
    std::string only_name_;
    EntityId only_;
    std::vector<EntityId> inside_;  ///< Sorted.
    bool entered_ = false;
};

Figure trigger_figure(const Fields& fields) {
    Figure made;
    sketch::box(made.guides, vec3{0}, fields.vector("size"), {palette::guide.faded(0.15F), Pattern::glow});
    sketch::frame(made.guides, fields.vector("size"), palette::guide);
    return made;
}

}  // namespace

Kind kinds::trigger() {
    KindTable table{
        .name = "trigger",
        .category = "Signals",
        .help = "An unseen zone that notices any part of a character, and the centre of anything else.",
        .outputs = {{"inside", OutputType::flag, "On while something is in it."},
                    {"count", OutputType::number, "How many are in it."},
                    {"entered", OutputType::flag, "On for one step when another comes in."}}};
    rows::add(table, "Shape", {rows::size({2, 2, 2})});
    rows::add(table, "Signal",
              {rows::choice("notices", {"players", "characters", "crates", "anything"},
                            "What counts. `anything` is characters and crates."),
               {.name = "only",
                .type = FieldType::entity,
                .help = "The one entity that counts, in place of those."}});
    return {std::move(table), trigger_figure, [](Setup& setup) { return std::make_unique<Trigger>(setup); }};
}

}  // namespace fulcrum
