#include "bureau.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/format.h>
#include <stb_image_write.h>

namespace fulcrum::test {

Bureau::Bureau() {
    constexpr int side = 16;
    std::vector<std::uint32_t> pixels;
    for (int y = 0; y < side; ++y) {
        for (int column = 0; column < 4 * side; ++column) {
            const int x = column % side;
            const std::array<bool, 4> opaque{true, x + y >= side - 1, y < side / 2,
                                             x >= 4 && x < 12 && y >= 4 && y < 12};
            pixels.push_back(opaque.at(static_cast<std::size_t>(column / side)) ? 0xff336699 : 0);
        }
    }
    stbi_write_png(write("maps/tiles.png", "").c_str(), 4 * side, side, 4, pixels.data(), 0);
}

int Bureau::run(const std::string& map, const std::vector<std::string>& flags, const std::string& name) {
    std::vector<std::string> arguments{"import", write("maps/" + name, map), "-o", level_file};
    arguments.insert(arguments.end(), flags.begin(), flags.end());
    return fulcrum(arguments);
}

void Bureau::take(const std::string& map, const std::vector<std::string>& flags, const std::string& name) {
    const int status = run(map, flags, name);
    INFO(err);
    REQUIRE(status == 0);
    level = load_level(level_file, kinds);
}

std::string Bureau::refusal(const std::string& map, const std::string& name) {
    CHECK(run(map, {}, name) == 2);
    CHECK(!std::filesystem::exists(level_file.parent_path()));
    return err;
}

std::string Bureau::written(const std::string& entity, const std::string& field) const {
    const Entity* found = level.find(entity);
    if (found == nullptr) {
        return "no such entity";
    }
    return found->find(field) != nullptr ? to_yaml(*found->find(field)) : "unset";
}

Fields Bureau::fields(const std::string& entity) const {
    const Entity* found = level.find(entity);
    INFO(entity, " in ", format_level(level));
    REQUIRE(found != nullptr);
    return {*found, *kinds.find(found->kind), level.setting()};
}

std::vector<std::string> Bureau::names_of_kind(const std::string& kind) const {
    std::vector<std::string> names;
    for (const auto& entity : level.entities) {
        if (entity->kind == kind) {
            names.push_back(entity->name);
        }
    }
    return names;
}

void Bureau::edit(const std::function<void(Level&)>& change) {
    change(level);
    save_level(level, level_file);
}

void Bureau::edit(const std::string& entity, const std::string& field, const Value& value) {
    Entity changed = fields(entity).entity();
    changed.set(field, value);
    edit([&](Level& edited) { edited.put(changed); });
}

std::string tmx(const std::string& body, const std::string& tiles, const std::string& attributes) {
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<map orientation="orthogonal" width="8" height="4" tilewidth="16" tileheight="16" {}>
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/>{}</tileset>
{}
</map>
)",
                       attributes, tiles, body);
}

std::string tile_layer(const std::string& name, const std::vector<std::string>& rows,
                       const std::string& attributes) {
    std::vector<char> cells;
    for (const std::string& row : rows) {
        for (const char cell : row) {
            cells.push_back(cell == '.' ? '0' : cell);
        }
    }
    return fmt::format(R"(<layer name="{}" width="8" height="4" {}><data encoding="csv">{}</data></layer>)",
                       name, attributes, fmt::join(cells, ","));
}

std::string ground_layer() {
    return tile_layer("Ground", {"........", "........", "........", "11111111"});
}

std::string object_layer(const std::string& name, const std::string& objects) {
    return fmt::format(R"(<objectgroup name="{}">{}</objectgroup>)", name, objects);
}

std::string to_base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t at) {
            return at < bytes.size() ? static_cast<unsigned char>(bytes[at]) : 0U;
        };
        text += digits[((byte(bit / 8) << 8U | byte(bit / 8 + 1)) >> (10 - bit % 8)) & 63U];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

vec3 play_for(Simulation& sim, float seconds, const Input& input, const std::string& entity) {
    sim.set_input(sim.find("hero"), input);
    for (long step = 0; step < std::lround(seconds / sim.dt()); ++step) {
        sim.step();
    }
    return sim.pose(sim.find(entity)).position;
}

}  // namespace fulcrum::test
