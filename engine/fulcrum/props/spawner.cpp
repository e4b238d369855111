#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/props/edge.hpp>
#include <fulcrum/props/family.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <map>

namespace fulcrum {
namespace {

/// One of the entities that a spawner copies.
struct Original {
    Entity entity;
    const KindTable* table;
};

/// Calls `visit` with each entity's name in the fields, wires included. It may change the name.
void for_each_name(Entity& entity, const KindTable& table, const std::function<void(std::string&)>& visit) {
    const auto visit_text = [&visit](std::string& text, FieldType type) {
        if (type == FieldType::entity || type == FieldType::entities || type == FieldType::input) {
            const std::size_t length = std::min(text.find('.'), text.size());
            std::string name = text.substr(0, length);
            visit(name);
            text.replace(0, length, name);
        }
    };
    for (Field& field : entity.fields) {
        for_each_text(field.value, *table.find_field(field.name), visit_text);
    }
}

class Spawner final : public Prop, public Tunable {
public:
    explicit Spawner(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), spawn_(setup, "spawn"),
          original_(setup.fields().text("copies")),
          limit_(static_cast<std::size_t>(setup.fields().number("limit"))),
          replaces_(setup.fields().text("when_full") == "replace") {}

    /// It keeps its own description of the original, which may not last.
    void start() override {
        const std::optional<EntityId> root = sim_.try_find(original_);
        if (!root) {
            return;
        }
        // Spawners are left out, or their number could double at every step.
        const auto is_no_spawner = [this](EntityId entity) {
            return sim_.prop_as<Spawner>(entity) == nullptr;
        };
        family_.clear();
        for (const EntityId entity : family_of(sim_, *root, is_no_spawner)) {
            family_.push_back({sim_.description(entity), &sim_.kind(entity)});
        }
    }

    void settle() override {
        std::erase_if(living_, [this](EntityId copy) { return !sim_.contains(copy); });
        spawned_ =
            spawn_.rose(sim_) && !family_.empty() && (replaces_ || living_.size() < limit_) && make_copy();
        if (living_.size() > limit_) {
            sim_.remove(living_.front());
            living_.erase(living_.begin());
        }
    }

    void reset() override {
        for (const EntityId copy : std::exchange(living_, {})) {
            if (sim_.contains(copy)) {
                sim_.remove(copy);
            }
        }
        spawn_.reset();
        spawned_ = false;
    }

    OutputValue output(std::size_t row) const override {
        return row == 0 ? OutputValue{static_cast<double>(living_.size())} : OutputValue{spawned_};
    }

    void hash(Hasher& hasher) const override {
        spawn_.hash(hasher);
        hasher.add(serial_);
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Spawner&>(before);
        spawn_ = old.spawn_;
        living_ = old.living_;
        serial_ = old.serial_;
        spawned_ = old.spawned_;
        if (original_ == old.original_ && !sim_.try_find(original_)) {
            family_ = old.family_;
        }
    }

private:
    std::string fresh_name(const std::string& original) {
        std::string name;
        do {
            name = original + "-" + std::to_string(++serial_);
        } while (sim_.try_find(name));
        return name;
    }

    void place_here(Entity& entity) const {
        const Pose pose = sim_.pose(id_);
        const vec3 facing = pose.rotation * x_axis;
        entity.unset("parent");
        entity.set("at", to_value(pose.position, sim_.space()));
        entity.set("rotation", sim_.space() == Space::two_d
                                   ? Value{degrees(std::atan2(facing.y, facing.x))}
                                   : to_value(degrees_from_rotation(pose.rotation), sim_.space()));
    }

    /// Fails if the original refers to something that is gone by now.
    bool make_copy() {
        std::map<std::string, std::string> names;
        for (const Original& member : family_) {
            names.emplace(member.entity.name, fresh_name(member.entity.name));
        }
        const auto follow_copies = [&names](std::string& name) {
            if (const auto copy = names.find(name); copy != names.end()) {
                name = copy->second;
            }
        };
        std::vector<Entity> copies;
        for (const Original& member : family_) {
            Entity& copy = copies.emplace_back(member.entity);
            follow_copies(copy.name);
            for_each_name(copy, *member.table, follow_copies);
        }
        place_here(copies.front());
        try {
            living_.push_back(sim_.spawn_together(std::move(copies)).front());
        } catch (const FileError&) {
            return false;
        }
        return true;
    }

    Simulation& sim_;
    EntityId id_;
    Edge spawn_;
    std::string original_;
    std::size_t limit_;
    bool replaces_;
    std::vector<Original> family_;  ///< The original, and then what is mounted on it, parents first.
    std::vector<EntityId> living_;  ///< The oldest first.
    std::uint64_t serial_ = 0;
    bool spawned_ = false;
};

/// A chute, under which the copies appear.
Figure spawner_figure(const Fields& fields) {
    const Color color = fields.color("color").value_or(palette::hero);
    // A hopper, with an arrow on each side that points out of its mouth.
    std::vector<vec3> funnel;
    for (const vec2 corner : {vec2{-1, -1}, vec2{-1, 1}, vec2{1, -1}, vec2{1, 1}}) {
        funnel.emplace_back(0.55F * corner.x, 1.15F, 0.55F * corner.y);
        funnel.emplace_back(0.85F * corner.x, 1.6F, 0.85F * corner.y);
    }
    constexpr std::array<vec2, 3> arrow{{{-0.22F, 1.04F}, {0, 0.76F}, {0.22F, 1.04F}}};
    Figure made;
    made.base.solids.push_back({Hull::around(funnel), {}, {color.shaded(0.8F)}});
    sketch::box(made.base, y_axis * 1.64F, {1.8F, 0.1F, 1.8F}, {palette::iron});
    sketch::box(made.base, y_axis * 0.9F, {1.1F, 0.5F, 1.1F}, {color, Pattern::metal});
    for (const float turn : {0.0F, pi / 2}) {
        made.base.solids.push_back({Hull::prism(arrow, 1.14F),
                                    {vec3{0}, glm::angleAxis(turn, y_axis)},
                                    {palette::paper, Pattern::glow}});
    }
    sketch::box(made.base, y_axis * 0.58F, {1.2F, 0.16F, 1.2F}, {palette::gold, Pattern::stripes});
    sketch::box(made.base, y_axis * 0.5F, {1, 0.02F, 1}, {palette::ink});
    sketch::frame(made.guides, vec3{0.8F}, palette::guide);
    return made;
}

}  // namespace

Kind kinds::spawner() {
    KindTable table{.name = "spawner",
                    .category = "Signals",
                    .help = "Makes copies of an entity, and of what is mounted on it, at its own place.",
                    .outputs = {{"count", OutputType::number, "How many of its copies there are."},
                                {"spawned", OutputType::flag, "On for one step when it makes one."}}};
    rows::add(
        table, "Signal",
        {{.name = "copies", .type = FieldType::entity, .help = "The original, which stays in the level."},
         rows::input("spawn", false, "Each time that this comes on, it makes a copy."),
         rows::number("limit", 3, {1, 1000}, "The most copies that there can be at once."),
         rows::choice("when_full", {"replace", "refuse"},
                      "At the limit it removes the oldest copy, or makes no more.")});
    rows::add(table, "Look", {rows::color()});
    return {std::move(table), spawner_figure, [](Setup& setup) { return std::make_unique<Spawner>(setup); }};
}

}  // namespace fulcrum
