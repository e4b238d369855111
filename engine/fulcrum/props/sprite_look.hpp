#pragma once

#include <fulcrum/props/sprite_sheet.hpp>

namespace fulcrum {

/// A sprite's fields, read: its sheet and its animations, and how any frame of them is laid out.
class SpriteLook {
public:
    explicit SpriteLook(const Fields& fields);

    /// Why it is a placeholder, or has no such frame or animation as it names.
    const std::vector<FieldFault>& faults() const { return faults_; }
    /// The first of those that it cannot be shown for.
    const std::optional<FieldFault>& image_fault() const { return reading_.fault; }

    const std::vector<NamedAnimation>& animations() const { return animations_; }
    /// Null if it has none of that name.
    const NamedAnimation* find(std::string_view name) const;
    /// The one that `animation` names, or else the first. Null if it has none.
    const NamedAnimation* usual_animation() const;
    /// What shows before any time has gone by.
    std::uint32_t first_frame() const;

    /// Centred on the origin. A frame that the sheet lacks is a placeholder.
    PosedSprites frame(std::uint32_t index) const;
    vec2 size() const { return size_; }

    /// In 3D, if it faces the viewer, it will be mirrored to suit the way that it is turned.
    void follow_heading();

private:
    void lay_out(const Fields& fields);
    void check_frames(const Fields& fields);

    SheetReading reading_;
    bool has_image_;
    std::vector<NamedAnimation> animations_;
    std::string usual_;
    std::uint32_t still_frame_;
    std::vector<FieldFault> faults_;

    SpriteStyle style_;
    Color tint_;
    vec2 size_{1};
    vec2 flips_;
};

}  // namespace fulcrum
