#pragma once

#include <fulcrum/base/files.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/look/sprite.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/picture.hpp>

#include <fmt/core.h>

namespace fulcrum::test {

/// A folder with `sheet.png`, of 64 by 32 pixels, and `ground.png`, of 128 by 48. A pixel's red is its x and
/// its green is its y.
class Atelier {
public:
    Atelier() {
        paint("sheet.png", 64, 32);
        paint("ground.png", 128, 48);
    }

    void paint(const std::string& file, int width, int height) const {
        Picture picture{width, height};
        for (int pixel = 0; pixel < width * height; ++pixel) {
            picture.pixels.push_back(pixel % width % 256 * 0x10000 + pixel / width % 256 * 0x100);
        }
        picture.save(folder.path() / file);
    }

    /// From the lines that follow `entities:`. ", Z" in them is a z of 0 in 3D, and nothing in 2D.
    std::filesystem::path write(std::string entities, Space space = Space::two_d) const {
        const bool flat = space == Space::two_d;
        for (std::size_t at = entities.find(", Z"); at != std::string::npos; at = entities.find(", Z")) {
            entities.replace(at, 3, flat ? "" : ", 0");
        }
        std::filesystem::path file = folder.path() / "level.yaml";
        write_file(file, fmt::format("fulcrum: 1\nspace: {}\nentities:\n{}\n", flat ? "2d" : "3d", entities));
        return file;
    }

    /// Everything that is said of one entity, called `it`.
    std::string complaints(const std::string& fields) const {
        std::string all;
        for (const Diagnostic& found :
             read_level(write("  it: {" + fields + "}\n  hero: {kind: player}"), kinds).diagnostics) {
            all += to_string(found) + "\n";
        }
        return all;
    }

    Simulation& start(const std::string& entities, Space space = Space::two_d) {
        sim_ = std::make_unique<Simulation>(load_level(write(entities, space), kinds), kinds);
        return *sim_;
    }

    void play(int steps, const Input& input = {}) {
        for (const EntityId player : sim_->players()) {
            sim_->set_input(player, input);
        }
        for (int step = 0; step < steps; ++step) {
            sim_->step();
        }
    }

    DrawList drawn(std::string_view entity = "it") const {
        DrawList list;
        sim_->draw_entity(list, sim_->find(entity), 1);
        return list;
    }

    PosedSprites sprite(std::string_view entity = "it") const {
        const DrawList list = drawn(entity);
        REQUIRE(!list.sprites.empty());
        return list.sprites.front();
    }

    /// Which of the frames of 16 pixels in `sheet.png` a sprite shows.
    int frame() const {
        const glm::ivec2 corner = sprite().batch->faces.front().steps.front().corner;
        return corner.y / 16 * 4 + corner.x / 16;
    }

    /// The pixel of an image that `it` shows at a point of the world, or (-1, -1).
    glm::ivec2 pixel_at(vec2 point, double time = 0) const {
        const PosedSprites posed = sprite();
        const vec2 place = vec2{posed.pose.to_local(vec3{point, 0})} / posed.scale;
        glm::ivec2 found{-1};
        for (const SpriteQuad& quad : posed.batch->quads) {
            const vec2 within = vec2{place.x - quad.low.x, quad.high.y - place.y} / (quad.high - quad.low);
            if (glm::floor(within) == vec2{0}) {
                const Cutout& cutout = posed.batch->faces[quad.face].at(time);
                found = cutout.corner + glm::ivec2{quad.place_in_face(within) * vec2{cutout.size}};
            }
        }
        return found;
    }

    ScratchFolder folder;
    const Kinds kinds = builtin_kinds();

private:
    std::unique_ptr<Simulation> sim_;
};

inline constexpr std::array art_spaces{Space::two_d, Space::three_d};

inline bool says(const std::string& text, std::string_view words) {
    return text.find(words) != std::string::npos;
}

}  // namespace fulcrum::test
