#pragma once

#include <fulcrum/level/fields.hpp>

// What decides whether, and how, an entity's own figure is drawn.

namespace fulcrum {

/// Kinds of this category are only there to be seen: even the fall limit takes no notice of them.
inline constexpr std::string_view art_category = "Art";
/// In 2D, kinds of this category are drawn in front of the scenery.
inline constexpr std::string_view character_category = "Characters";

/// A prop that is also this can be drawn in place of its parent.
class Costume {
public:
    virtual ~Costume() = default;

    virtual bool hides_parent() const = 0;
};

/// False if its kind has a field `visible`, and that is false.
inline bool is_drawn_in_play(const Fields& fields) {
    return fields.table().find_field("visible") == nullptr || fields.value("visible") != Value{false};
}

}  // namespace fulcrum
