// Fulcrum's character in a Box2D world of your own, drawn with plain SFML.
// The arrow keys run, and Space jumps. With --demo it plays itself for a moment.

#include <fulcrum/embed/box2d/box2d_character.hpp>

#include <SFML/Graphics.hpp>
#include <box2d/box2d.h>

#include <cstdio>
#include <string_view>
#include <vector>

namespace {

constexpr float dt = 1.0F / 60;

void add_polygon(b2World& world, b2BodyType type, b2Vec2 at, const std::vector<b2Vec2>& corners) {
    b2BodyDef def;
    def.type = type;
    def.position = at;
    b2PolygonShape shape;
    shape.Set(corners.data(), static_cast<int>(corners.size()));
    world.CreateBody(&def)->CreateFixture(&shape, 10);
}

void add_box(b2World& world, b2BodyType type, b2Vec2 corner, b2Vec2 size) {
    add_polygon(world, type, corner, {{0, 0}, {size.x, 0}, size, {0, size.y}});
}

void build(b2World& world) {
    add_box(world, b2_staticBody, {-10, -3}, {20, 3});
    add_box(world, b2_staticBody, {-11, -3}, {1.5F, 15});
    add_box(world, b2_staticBody, {9.5F, -3}, {1.5F, 15});
    add_polygon(world, b2_staticBody, {1, 0}, {{0, 0}, {4, 0}, {4, 2}});
    add_box(world, b2_staticBody, {5, 0}, {4.5F, 2});
    add_box(world, b2_staticBody, {-2, 3}, {5, 0.3F});
    add_box(world, b2_dynamicBody, {-7, 0}, {1, 1});
    add_box(world, b2_dynamicBody, {-6.8F, 1.1F}, {0.7F, 0.7F});
}

void draw_bodies(sf::RenderWindow& window, b2World& world, const b2Body& left_out) {
    for (b2Body* body = world.GetBodyList(); body != nullptr; body = body->GetNext()) {
        if (body == &left_out) {
            continue;
        }
        const auto& polygon = static_cast<const b2PolygonShape&>(*body->GetFixtureList()->GetShape());
        sf::ConvexShape shape(polygon.m_count);
        for (int corner = 0; corner < polygon.m_count; ++corner) {
            const b2Vec2 point = body->GetWorldPoint(polygon.m_vertices[corner]);
            shape.setPoint(corner, {point.x, point.y});
        }
        shape.setFillColor(sf::Color{body->GetType() == b2_dynamicBody ? 0xd9a05bffU : 0x4f8a5bffU});
        window.draw(shape);
    }
}

void draw_capsule(sf::RenderWindow& window, const fulcrum::UprightCapsule& capsule) {
    constexpr int corners = 32;
    sf::ConvexShape shape(corners);
    for (int corner = 0; corner < corners; ++corner) {
        const float angle = 2 * fulcrum::pi * (static_cast<float>(corner) + 0.5F) / corners;
        const fulcrum::vec3 centre = corner < corners / 2 ? capsule.upper_centre() : capsule.lower_centre();
        shape.setPoint(corner, {centre.x + capsule.radius * std::cos(angle),
                                centre.y + capsule.radius * std::sin(angle)});
    }
    shape.setFillColor(sf::Color{0xe8604cffU});
    window.draw(shape);
}

fulcrum::CharacterInput read_keyboard() {
    const auto down = [](sf::Keyboard::Key key) { return sf::Keyboard::isKeyPressed(key) ? 1.0F : 0.0F; };
    return {.move = {down(sf::Keyboard::Right) - down(sf::Keyboard::Left), 0},
            .jump = sf::Keyboard::isKeyPressed(sf::Keyboard::Space)};
}

}  // namespace

int main(int argc, char** argv) {
    const bool demo = argc > 1 && std::string_view{argv[1]} == "--demo";

    b2World world{{0, -10}};
    build(world);
    fulcrum::Box2dCharacter hero{world, {.feet = {-3, 0}}};

    sf::RenderWindow window{sf::VideoMode{960, 540}, "Fulcrum's character in a b2World"};
    window.setFramerateLimit(60);
    window.setView(sf::View{{0, 3.5F}, {20, -11.25F}});  // Metres, with y up.

    for (int frame = 0; window.isOpen(); ++frame) {
        for (sf::Event event{}; window.pollEvent(event);) {
            if (event.type == sf::Event::Closed) {
                window.close();
            }
        }
        hero.input = demo ? fulcrum::CharacterInput{.move = {1, 0}} : read_keyboard();
        world.Step(dt, 8, 3);
        hero.step(dt);

        window.clear(sf::Color{0xbfe3f5ffU});
        draw_bodies(window, world, hero.body());
        draw_capsule(window, fulcrum::capsule_of(hero.state, hero.tuning));
        window.display();
        if (demo && frame == 120) {
            window.close();
        }
    }
    std::printf("The hero ended %.1f m up.\n", hero.state.feet.y);
}
