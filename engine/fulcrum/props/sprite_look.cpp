#include <fulcrum/base/text.hpp>
#include <fulcrum/props/sprite_look.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

/// A hill under the sun, in a frame: what a sprite shows until it is given an image.
Picture blank_sprite_picture() {
    constexpr int side = 16;
    Picture picture{side, side};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            std::array<std::uint8_t, 4> color{140, 200, 240, 255};
            if (std::min(x, y) == 0 || std::max(x, y) == side - 1) {
                color = {255, 248, 234, 255};
            } else if (y >= 7 + std::abs(x - 5) || y >= 10 + std::abs(x - 11)) {
                color = {79, 170, 110, 255};
            } else if ((x - 11) * (x - 11) + (y - 4) * (y - 4) <= 2) {
                color = {255, 203, 71, 255};
            }
            picture.pixels.insert(picture.pixels.end(), color.begin(), color.end());
        }
    }
    return picture;
}

Cutout blank_sprite() {
    static const auto picture = std::make_shared<const Picture>(blank_sprite_picture());
    return Cutout::whole(picture);
}

glm::ivec2 written_frame_size(const Fields& fields) {
    return {art::whole_number(fields, "frame_width"), art::whole_number(fields, "frame_height")};
}

}  // namespace

SpriteLook::SpriteLook(const Fields& fields)
    : reading_(art::read_sheet(fields, written_frame_size(fields))),
      has_image_(!fields.text("image").empty()), usual_(fields.text("animation")),
      still_frame_(static_cast<std::uint32_t>(art::whole_number(fields, "frame"))),
      style_(art::style_of(fields)), tint_(art::tint_of(fields)),
      flips_(fields.flag("flip_x") ? -1 : 1, fields.flag("flip_y") ? -1 : 1) {
    if (reading_.fault) {
        faults_.push_back(*reading_.fault);
    }
    art::for_each_row(fields, "animations", [this](const std::string& name, const Fields& row) {
        animations_.push_back(art::read_animation(name, row, row.flag("loop")));
    });
    lay_out(fields);
    check_frames(fields);
}

void SpriteLook::lay_out(const Fields& fields) {
    style_.endless = {fields.flag("repeat_x"), fields.flag("repeat_y")};
    style_.facing = fields.flag("face_viewer") ? SpriteStyle::Facing::viewer : SpriteStyle::Facing::fixed;

    const glm::ivec2 written = written_frame_size(fields);
    const bool is_known = std::min(written.x, written.y) > 0;
    const vec2 pixels{reading_.sheet ? reading_.sheet->frame : is_known ? written : blank_sprite().size};
    const vec2 natural = pixels / fields.number("pixels_per_metre");
    const vec2 room{fields.vector("size")};
    const std::string fit = fields.text("fit");
    if (fit == "natural") {
        size_ = natural;
    } else if (fit == "contain") {
        size_ = pixels * std::min(room.x / pixels.x, room.y / pixels.y);
    } else {
        size_ = room;
        style_.repeats = fit == "tile" ? room / natural : vec2{1};
    }
}

void SpriteLook::check_frames(const Fields& fields) {
    const auto check_frame = [&](const char* field, std::uint32_t frame, const std::string& whose) {
        if (reading_.sheet && frame >= reading_.sheet->count()) {
            faults_.push_back({field,
                               fmt::format("{} is frame {}, but the last in {} is {}", whose, frame,
                                           backticked(fields.text("image")), reading_.sheet->count() - 1),
                               Severity::warning});
        }
    };
    if (animations_.empty()) {
        check_frame("frame", still_frame_, "`frame`");
    }
    for (const NamedAnimation& animation : animations_) {
        if (animation.fault) {
            faults_.push_back(*animation.fault);
        } else {
            check_frame("animations", std::ranges::max(animation.frames),
                        "in " + backticked(animation.name) + " there");
        }
    }
    for (const char* field : {"animation", "rest_animation"}) {
        if (const std::string name = fields.text(field); !name.empty() && find(name) == nullptr) {
            faults_.push_back({field, "`animations` has no " + backticked(name) +
                                          did_you_mean(name, names_of(animations_))});
        }
    }
}

const NamedAnimation* SpriteLook::find(std::string_view name) const {
    const auto found = std::ranges::find(animations_, name, &NamedAnimation::name);
    return found != animations_.end() ? &*found : nullptr;
}

const NamedAnimation* SpriteLook::usual_animation() const {
    return usual_.empty() && !animations_.empty() ? &animations_.front() : find(usual_);
}

std::uint32_t SpriteLook::first_frame() const {
    const NamedAnimation* animation = usual_animation();
    return animation != nullptr ? animation->frames.front() : still_frame_;
}

PosedSprites SpriteLook::frame(std::uint32_t index) const {
    const bool is_there = reading_.sheet && index < reading_.sheet->count();
    const Cutout stand_in = has_image_ ? Cutout::placeholder() : blank_sprite();
    SpriteBatch batch{.style = style_, .faces = {{{is_there ? reading_.sheet->at(index) : stand_in}}}};
    batch.add({-size_ / 2.0F, size_ / 2.0F});
    return {std::make_shared<const SpriteBatch>(std::move(batch)), {}, tint_, flips_};
}

void SpriteLook::follow_heading() {
    if (style_.facing == SpriteStyle::Facing::viewer) {
        style_.facing = SpriteStyle::Facing::viewer_and_heading;
    }
}

}  // namespace fulcrum
