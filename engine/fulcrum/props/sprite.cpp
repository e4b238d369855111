#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/sprite_acts.hpp>
#include <fulcrum/props/sprite_look.hpp>
#include <fulcrum/rig/picture_file.hpp>
#include <fulcrum/sim/costume.hpp>
#include <fulcrum/sim/handles.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// The outputs that say that an entity is no longer there to be seen.
constexpr std::array<std::string_view, 3> vanishing_outputs{"taken", "stomped", "broken"};

/// A sprite that is animated, wired or worn. It is only seen, so it adds nothing to the hash.
class LiveSprite final : public Prop, public Costume {
public:
    explicit LiveSprite(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), look_(setup.fields()), play_(setup.input("play")),
          visible_(setup.input("visible")), speed_(setup.fields().number("speed")),
          rest_(look_.find(setup.fields().text("rest_animation"))),
          replaces_(setup.fields().flag("replace_parent")), mount_(setup.fields().local_pose()),
          parent_(sim_.try_find(setup.fields().text("parent")).value_or(EntityId{})),
          last_seen_(setup.pose()) {
        if (wearer() != nullptr) {
            look_.follow_heading();
        }
    }

    void drive() override {
        const Actor* actor = wearer();
        const bool waits =
            (!playing_ && rest_ == nullptr) || (actor != nullptr && rests_in_climb(actor->state()));
        time_ += waits && !gone_ ? 0 : speed_ / sim_.rate();
    }

    void settle() override {
        const bool was_playing = std::exchange(playing_, sim_.read(play_) >= on_threshold);
        const NamedAnimation* wanted = choose();
        const bool again = playing_ && !was_playing && wanted != nullptr && !wanted->times.loops();
        if (std::exchange(animation_, wanted) != wanted || again) {
            time_ = 0;
        }
        if (!gone_) {
            last_seen_ = sim_.pose(id_);
            facing_ = wearer() != nullptr ? std::optional{wearer()->state().facing} : std::nullopt;
        }
    }

    void reset() override { time_ = 0; }

    bool hides_parent() const override { return replaces_ && is_switched_on(); }

    void draw(DrawList& list, const Figure& figure, const Pose& pose, float /*blend*/) const override {
        if (!is_switched_on() || (gone_ && (animation_ == nullptr || time_ >= animation_->times.length()))) {
            return;
        }
        const std::uint32_t frame = animation_ != nullptr
                                        ? animation_->frames[animation_->times.step_at(time_)]
                                        : look_.first_frame();
        if (!drawn_.batch || frame != drawn_frame_) {
            drawn_ = look_.frame(frame);
            drawn_frame_ = frame;
        }
        // What has gone may have been put out of the way.
        PosedSprites& shown = list.sprites.emplace_back(drawn_);
        shown.pose = gone_ ? last_seen_ : pose;
        if (facing_) {
            turn_with_wearer(shown);
        }
        for (const Label& label : figure.moving.labels) {
            list.labels.emplace_back(label).at = shown.pose.to_world(label.at);
        }
    }

private:
    bool is_switched_on() const { return sim_.read(visible_) >= on_threshold; }

    const Actor* wearer() const { return parent_ ? sim_.prop_as<Actor>(parent_) : nullptr; }

    /// A character's body never turns, so its facing is added here.
    void turn_with_wearer(PosedSprites& shown) const {
        const vec3 feet = shown.pose.position - mount_.position;
        if (sim_.space() == Space::three_d) {
            shown.pose = Pose{feet, glm::angleAxis(*facing_, y_axis)} * mount_;
        } else if (std::cos(*facing_) < 0) {
            shown.pose = {feet + mount_.position * vec3{-1, 1, 1}, glm::conjugate(mount_.rotation)};
            shown.scale.x = -shown.scale.x;
        }
    }

    /// The animation that is named after an output of the parent's that is on. Notes whether it has gone.
    const NamedAnimation* animation_for_outputs() {
        gone_ = false;
        const NamedAnimation* found = nullptr;
        const std::vector<OutputSpec>& outputs = sim_.kind(parent_).outputs;
        for (std::size_t row = 0; row < outputs.size(); ++row) {
            if (outputs[row].type != OutputType::flag || sim_.output(parent_, row) != OutputValue{true}) {
                continue;
            }
            if (std::ranges::count(vanishing_outputs, outputs[row].name) > 0) {
                gone_ = true;
                return look_.find(outputs[row].name);
            }
            found = found != nullptr ? found : look_.find(outputs[row].name);
        }
        return found;
    }

    const NamedAnimation* choose() {
        if (const NamedAnimation* named = parent_ ? animation_for_outputs() : nullptr;
            named != nullptr || gone_) {
            return named;
        }
        if (!playing_ && rest_ != nullptr) {
            return rest_;
        }
        if (const Actor* actor = wearer()) {
            for (const std::string_view act : acts_of(actor->state(), actor->tuning(), actor->burden() > 0)) {
                if (const NamedAnimation* named = look_.find(act)) {
                    return named;
                }
            }
        }
        return look_.usual_animation();
    }

    const Simulation& sim_;
    EntityId id_;
    SpriteLook look_;
    InputPort play_;
    InputPort visible_;
    double speed_;
    const NamedAnimation* rest_;
    bool replaces_;
    Pose mount_;
    EntityId parent_;

    const NamedAnimation* animation_ = look_.usual_animation();
    double time_ = 0;
    bool playing_ = false;
    bool gone_ = false;  ///< Its parent has been taken, stomped or broken.
    Pose last_seen_;
    std::optional<float> facing_;  ///< Of its parent, if that is a character.

    mutable PosedSprites drawn_;  ///< Made when it is drawn, so that a run with no window pays nothing.
    mutable std::uint32_t drawn_frame_ = 0;
};

Figure sprite_figure(const Fields& fields) {
    const SpriteLook look{fields};
    Figure made;
    made.moving.sprites.push_back(look.frame(look.first_frame()));
    if (look.image_fault()) {
        constexpr float clearance = 0.3F;
        made.moving.labels.push_back(
            art::fault_label(fields, *look.image_fault(), y_axis * (look.size().y / 2 + clearance)));
    }
    return made;
}

std::unique_ptr<Prop> create_sprite(Setup& setup) {
    const Fields& fields = setup.fields();
    const bool is_still = fields.value("animations").is_none() && fields.text("parent").empty() &&
                          fields.value("visible") == true;
    return is_still ? nullptr : std::make_unique<LiveSprite>(setup);
}

FieldSpec animation_name_row(const char* name, const char* help) {
    return {.name = name,
            .type = FieldType::text,
            .fallback = "",
            .help = help,
            .suggestions = [](const Fields& fields) { return names_of(SpriteLook{fields}.animations()); }};
}

void add_sprite_layout_rows(KindTable& table) {
    FieldSpec size = rows::size({1, 1, 0.1}, "The room that it has, across and up.");
    size.only_when = {"fit", {"contain", "stretch", "tile"}};
    FieldSpec scale = rows::number("pixels_per_metre", 16, {0.01, 1e5}, "The scale of the picture.");
    scale.only_when = {"fit", {"natural", "tile"}};
    rows::add(table, "Shape",
              {rows::choice("fit", {"contain", "stretch", "tile", "natural"},
                            "It fits in `size` and keeps its proportions, fills it, repeats across it, or "
                            "goes by its pixels."),
               std::move(size), std::move(scale), rows::flag("flip_x", false, "Mirrors it left to right."),
               rows::flag("flip_y", false, "Mirrors it top to bottom."),
               rows::flag("repeat_x", false, "Repeats it without end, across."),
               rows::flag("repeat_y", false, "Repeats it without end, up and down."),
               rows::flag("face_viewer", false, "In 3D, it turns about y to face the camera.")});
}

void add_sprite_animation_rows(KindTable& table) {
    constexpr double last_frame = 1e8;
    rows::add(
        table, "Sheet",
        {art::pixel_row("frame_width", 0, {0, max_image_side}, "With 0 a frame is as wide as the region."),
         art::pixel_row("frame_height", 0, {0, max_image_side}, "With 0 it is as tall.")});
    rows::add(table, "Sheet", art::gap_rows());
    rows::add(table, "Sheet",
              {rows::number("frame", 0, {0, last_frame}, "What shows if there are no animations, from 0.")});

    std::vector<FieldSpec> columns = art::timing_rows();
    columns.push_back(rows::flag("loop", true, "Otherwise it stays at its last frame."));
    rows::add(
        table, "Animation",
        {{.name = "animations",
          .type = FieldType::table,
          .help = "Each by its name. On a character, those such as `idle` and `run` play by themselves.",
          .columns = std::move(columns)},
         animation_name_row("animation", "The one to play. With none it is the first."),
         rows::input("play", true, "The animation goes on while this is on."),
         animation_name_row("rest_animation", "Plays while `play` is off. With none the sprite waits."),
         rows::number("speed", 1, {0, 100}, "Multiplies the rate of every animation.")});
}

}  // namespace

Kind kinds::sprite() {
    KindTable table{.name = "sprite",
                    .category = std::string{art_category},
                    .help = "A picture or an animation: scenery, a background, or the look of its parent.",
                    .check = [](const Fields& fields) { return SpriteLook{fields}.faults(); }};
    rows::add(table, "Image", art::region_rows());
    add_sprite_layout_rows(table);
    rows::add(table, "Look", art::style_rows());
    rows::add(table, "Look",
              {rows::flag("replace_parent", false, "Its parent's own look is not drawn."),
               rows::input("visible", true, "It is drawn while this is on.")});
    add_sprite_animation_rows(table);
    return {std::move(table), sprite_figure, create_sprite, [](const Fields& /*fields*/, Handles& handles) {
                handles.size_axes = {true, true, false};
            }};
}

}  // namespace fulcrum
