#pragma once

#include <fulcrum/look/draw_list.hpp>

namespace fulcrum::editor {

/// A drawing, kept exactly and in little room: as the numbers in which it differs from an earlier one that
/// has the same parts.
class Cel {
public:
    /// Of nothing.
    Cel() = default;
    Cel(const DrawList& drawing, const Cel& earlier);

    /// Adds it to the list.
    void draw(DrawList& list) const;

    /// What it takes beyond its own size, and beyond what it shares with the cel before it.
    std::size_t bytes_after(const Cel& earlier) const;

    /// Cels that were not made one from the other may differ although they look alike.
    friend bool operator==(const Cel&, const Cel&) = default;

private:
    std::shared_ptr<const DrawList> model_;
    /// For every 32 of the model's numbers, a bit for each that differs, and then those. Empty if none does.
    std::vector<std::uint32_t> differences_;
};

}  // namespace fulcrum::editor
