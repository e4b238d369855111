#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <support/check.hpp>
#include <support/terminal.hpp>
#include <support/text.hpp>

namespace fulcrum::test {

/// Maps in one folder, and the level that they are imported to in another.
struct Bureau : Terminal {
    /// Writes `maps/tiles.png`: four tiles of 16 pixels in a row, which are a square, a 45° slope, a slab in
    /// the top half, and a dot.
    Bureau();

    /// Writes the map and imports it. Returns the exit status.
    int run(const std::string& map, const std::vector<std::string>& flags = {},
            const std::string& name = "cave.tmx");
    /// The same, where it must succeed.
    void take(const std::string& map, const std::vector<std::string>& flags = {},
              const std::string& name = "cave.tmx");
    /// The error with which it is refused. It must have left nothing behind.
    std::string refusal(const std::string& map, const std::string& name = "cave.tmx");

    /// As flow YAML, or "unset", or "no such entity".
    std::string written(const std::string& entity, const std::string& field) const;
    Fields fields(const std::string& entity) const;
    std::vector<std::string> names_of_kind(const std::string& kind) const;
    /// Changes the level as the editor would.
    void edit(const std::function<void(Level&)>& change);
    void edit(const std::string& entity, const std::string& field, const Value& value);

    std::filesystem::path level_file = path("out/level.yaml");
    Level level;
};

/// A map of 8 by 4 cells of 16 pixels, with `tiles.png` as its first tileset. `tiles` goes inside that.
std::string tmx(const std::string& body, const std::string& tiles = "", const std::string& attributes = "");
/// A layer of that size. Each character of a row is a tile's number, or a dot.
std::string tile_layer(const std::string& name, const std::vector<std::string>& rows,
                       const std::string& attributes = "");
/// One that is called Ground, with tiles along the bottom.
std::string ground_layer();
std::string object_layer(const std::string& name, const std::string& objects);

std::string to_base64(std::string_view bytes);

/// Holds the input for this long, and returns where the entity then is.
vec3 play_for(Simulation& sim, float seconds, const Input& input = {}, const std::string& entity = "hero");

}  // namespace fulcrum::test
