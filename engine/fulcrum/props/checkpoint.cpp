#include <fulcrum/props/family.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/player.hpp>
#include <fulcrum/props/reviews.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/props/zone.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

class Checkpoint final : public Zone, public Waypoint, public Reviewed {
public:
    explicit Checkpoint(Setup& setup) : Zone(setup), names_(setup.fields().words("resets")) {
        sketch::flag(raised_, size(), 1, palette::spring);
    }

    void start() override {
        for (const std::string& name : names_) {
            // When it is tuned in play, some may have gone.
            if (const std::optional<EntityId> named = sim().try_find(name)) {
                add_reset(*named);
            }
        }
        for (const EntityId entity : sim().players()) {
            if (Player* player = if_returning(entity)) {
                player->set_checkpoint(id(), foot(), resets_);
            }
        }
    }

    void claim(Player& player) override {
        player.set_checkpoint(id(), foot(), resets_);
        sim().emit({"checkpoint", id(), foot()});
    }

    void sense() override {
        for_each_inside<Player>(sim().players(), [&](Player& player) {
            if (player.checkpoint() != id()) {
                claim(player);
            }
        });
        // It may ride a platform, so those who come back to it are kept told where it is.
        for (const EntityId entity : sim().players()) {
            if (Player* player = if_returning(entity)) {
                player->set_home(foot());
            }
        }
    }

    void review(Review& review) const override { review_return(review, foot()); }

    OutputValue output(std::size_t /*row*/) const override { return is_active(); }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float /*blend*/) const override {
        list.append(is_active() ? raised_ : figure.moving, pose);
    }

private:
    vec3 foot() const { return sim().pose(id()).to_world(y_axis * (-size().y / 2)); }

    /// What has nothing of its own to put back, such as a group or a prefab's instance, stands for what is in
    /// it.
    void add_reset(EntityId named) {
        if (sim().prop(named) != nullptr) {
            resets_.push_back(named);
            return;
        }
        const auto is_no_player = [this](EntityId entity) {
            return sim().prop_as<Avatar>(entity) == nullptr;
        };
        const std::vector<EntityId> family = family_of(sim(), named, is_no_player);
        resets_.insert(resets_.end(), family.begin(), family.end());
    }

    /// Null unless it is a player who would come back here.
    Player* if_returning(EntityId entity) const {
        auto* player = sim().prop_as<Player>(entity);
        return player != nullptr && player->checkpoint() == id() ? player : nullptr;
    }

    bool is_active() const {
        return std::ranges::any_of(sim().players(),
                                   [this](EntityId entity) { return if_returning(entity) != nullptr; });
    }

    std::vector<std::string> names_;
    std::vector<EntityId> resets_;
    DrawList raised_;
};

Figure checkpoint_figure(const Fields& fields) {
    Figure made;
    sketch::flag(made.moving, fields.vector("size"), 0, palette::paper);
    sketch::frame(made.guides, fields.vector("size"), palette::guide);
    return made;
}

}  // namespace

Kind kinds::checkpoint() {
    KindTable table{.name = "checkpoint",
                    .category = "Rules",
                    .help = "A player who has touched it comes back at its foot after a death.",
                    .outputs = {{"active", OutputType::flag, "On while it is a player's last one."}}};
    rows::add(table, "Shape", {rows::size({1, 2, 2})});
    rows::add(table, "Respawn",
              {{.name = "resets",
                .type = FieldType::entities,
                .fallback = Value::List{},
                .help = "What goes back to how it began when a player comes back here."}});
    return {std::move(table), checkpoint_figure,
            [](Setup& setup) { return std::make_unique<Checkpoint>(setup); }};
}

}  // namespace fulcrum
