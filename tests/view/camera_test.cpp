#include <fulcrum/base/random.hpp>
#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/frustum.hpp>
#include <support/check.hpp>

namespace fulcrum::test {

namespace {

constexpr PixelRect area{{100, 40}, {800, 400}};
constexpr vec2 nowhere{-1e6F};

vec3 pixel_of(const Camera& camera, vec3 point) {
    return {camera.pixel_of(point, area).value_or(nowhere), 0};
}

Camera random_camera(Random& random) {
    const vec3 target{random.between(-20, 20), random.between(-20, 20), random.between(-20, 20)};
    Camera camera = Camera::orbiting(target, random.between(-pi, pi), random.between(-1.5F, 1.5F), 5);
    camera.projection = random.chance(0.5F) ? Projection::perspective : Projection::orthographic;
    return camera;
}

vec2 random_pixel(Random& random) {
    return vec2{area.corner} + vec2{area.size} * vec2{random.unit(), random.unit()};
}

PlayerView player_at(vec3 feet, vec3 velocity = vec3{0}) {
    return {.feet = feet, .eye = feet + 1.6F * y_axis, .velocity = velocity};
}

/// Follows a player who keeps a steady velocity from the origin, and returns where the player ends.
vec3 follow_run(CameraRig& rig, const World& world, vec3 velocity, int seconds, int frame_rate) {
    const float dt = 1 / static_cast<float>(frame_rate);
    for (int frame = 1; frame <= seconds * frame_rate; ++frame) {
        rig.follow(player_at(velocity * dt * static_cast<float>(frame), velocity), world, dt);
    }
    return velocity * static_cast<float>(seconds);
}

BodyId add_box(World& world, const Aabb& box, BodyType type = BodyType::fixed) {
    return world.add_body({.type = type, .pose = {box.centre()}, .parts = {{.shape = Box{box.size()}}}});
}

}  // namespace

TEST_CASE("a side camera shows its height in metres, with y up the picture") {
    const Camera camera = Camera::side_on({3, 2}, 10);
    CHECK(pixel_of(camera, {3, 2, 0}) == near({500, 240, 0}, 1e-3));
    CHECK(pixel_of(camera, {13, 7, 0}) == near({900, 40, 0}, 1e-3));
    CHECK(camera.metres_per_pixel({0, 0, 0}, area) == near(10.0 / 400, 1e-7));
}

TEST_CASE("the top of a perspective picture is half the field of view up") {
    const Camera camera{.field_of_view = radians(60)};
    CHECK(camera.ray_through({500, 40}, area).direction == near({0, 0.5F, -std::sqrt(0.75F)}, 1e-6));
    CHECK_FALSE(camera.pixel_of({0, 0, 1}, area));
}

TEST_CASE("an orbiting camera yaws left and pitches up") {
    CHECK(Camera::orbiting({1, 2, 3}, pi / 2, 0, 5).pose.position == near({6, 2, 3}, 1e-5));
    CHECK(Camera::orbiting({}, 0, radians(30), 5).forward().y == near(0.5, 1e-6));
}

TEST_CASE("rays, pixels, matrices and the frustum agree") {
    Random random{1};
    for (int trial = 0; trial < 200; ++trial) {
        const Camera camera = random_camera(random);
        const vec2 pixel = random_pixel(random);
        const float distance = random.between(1, 50);
        const vec3 point = camera.ray_through(pixel, area).at(distance);
        CHECK(pixel_of(camera, point) == near(vec3{pixel, 0}, 0.02));

        const mat4 to_clip = camera.projection_matrix(area.aspect()) * camera.view_matrix();
        const glm::vec4 clip = to_clip * glm::vec4{point, 1};
        const vec2 drawn = area.centre() + vec2{clip.x, -clip.y} / clip.w * vec2{area.size} / 2.0F;
        CHECK(vec3{drawn, 0} == near(vec3{pixel, 0}, 0.02));

        const Frustum frustum{to_clip};
        const vec3 beside = camera.ray_through(pixel + vec2{area.size.x + 50, 0}, area).at(distance);
        CHECK(frustum.may_see(Aabb{point, point}.grown(0.001F)));
        CHECK_FALSE(frustum.may_see({beside, beside}));
        CHECK(frustum.may_see(merged({beside, beside}, {point, point})));
    }
}

TEST_CASE("the side camera looks ahead of a runner, either way") {
    const World world{make_box2d_backend(), 10};
    for (const float way : {-1.0F, 1.0F}) {
        CameraRig rig{player_at({}), world};
        const vec3 feet = follow_run(rig, world, x_axis * 6.0F * way, 3, 60);
        CHECK((rig.camera().pose.position.x - feet.x) * way > 1);
    }
}

TEST_CASE("a falling player stays in the side camera's picture") {
    const World world{make_box2d_backend(), 10};
    CameraRig rig{player_at({}), world};
    const vec3 feet = follow_run(rig, world, y_axis * -50.0F, 2, 60);
    CHECK(area.contains(vec2{pixel_of(rig.camera(), feet)}));
}

TEST_CASE("cameras follow the same path at any display rate") {
    const World flat{make_box2d_backend(), 10};
    const World deep{make_bullet_backend(), 10};
    for (const World* world : {&flat, &deep}) {
        const auto place_at = [world](int frame_rate) {
            CameraRig rig{player_at({}), *world};
            follow_run(rig, *world, {6, 2, 0}, 1, frame_rate);
            return rig.camera().pose.position;
        };
        for (const int frame_rate : {15, 30, 144, 360}) {
            CHECK(place_at(frame_rate) == near(place_at(60), 0.02));
        }
    }
}

TEST_CASE("the orbit stays inside a small room, however it is turned") {
    World world{make_bullet_backend(), 10};
    const Aabb room{{-2, 0, -1.5F}, {2, 2.5F, 1.5F}};
    for (int axis = 0; axis < 3; ++axis) {
        Aabb low = room.grown(1);
        Aabb high = low;
        low.high[axis] = room.low[axis];
        high.low[axis] = room.high[axis];
        add_box(world, low);
        add_box(world, high);
    }

    Random random{2};
    CameraRig rig{player_at({}), world};
    const Aabb clear_of_walls = room.grown(-2 * rig.camera().near_plane);
    for (int shown = 0; shown < 500; ++shown) {
        const float time = static_cast<float>(shown) / 60;
        rig.turn({random.between(-0.5F, 0.5F), random.between(-0.3F, 0.3F)});
        rig.follow(player_at({1.7F * std::sin(3 * time), 0, 1.2F * std::sin(5 * time)}), world, 1.0F / 60);
        const vec3 place = rig.camera().pose.position;
        REQUIRE(overlaps(clear_of_walls, {place, place}));
    }
}

TEST_CASE("among posts and tilted slabs, nothing comes as near the orbit as its near plane's corners") {
    constexpr float widest_aspect = 32.0F / 9;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        Random random{seed};
        World world{make_bullet_backend(), 10};
        std::vector<std::pair<Pose, vec3>> boxes;
        while (boxes.size() < 60) {
            const vec3 size{random.between(0.02F, 0.2F), random.between(0.02F, 2), random.between(0.02F, 2)};
            const vec3 at{random.between(-7, 7), random.between(-3, 7), random.between(-7, 7)};
            if (glm::length(horizontal(at)) > 1 + glm::length(size) / 2) {
                boxes.emplace_back(Pose{at, random_camera(random).pose.rotation}, size);
                world.add_body(
                    {.type = BodyType::fixed, .pose = boxes.back().first, .parts = {{.shape = Box{size}}}});
            }
        }

        CameraRig rig{player_at({}), world};
        float least = 1000;
        for (int count = 0; count < 1500; ++count) {
            const float time = static_cast<float>(count) / 30;
            rig.turn({0.03F, 0.02F * std::cos(time)});
            rig.follow(player_at({0.4F * std::sin(3 * time), 0, 0.4F * std::sin(5 * time)}), world,
                       1.0F / 30);
            for (const auto& [pose, size] : boxes) {
                const vec3 local = glm::inverse(pose.rotation) * (rig.camera().pose.position - pose.position);
                least = std::min(least, glm::length(glm::max(glm::abs(local) - size / 2.0F, 0.0F)));
            }
        }
        const Camera camera = rig.camera();
        const float slope = std::tan(camera.field_of_view / 2);
        CHECK(least > camera.near_plane * glm::length(vec3{slope * widest_aspect, slope, 1}));
    }
}

TEST_CASE("the side camera holds still while the player stays in its dead zone") {
    const World world{make_box2d_backend(), 10};
    CameraRig rig{player_at({}), world, {.dead_zone = {4, 3}}};
    const vec3 start = rig.camera().pose.position;
    follow_run(rig, world, {1.9F, 1.4F, 0}, 1, 60);
    CHECK(rig.camera().pose.position == near(start, 1e-6));
    for (int count = 0; count < 300; ++count) {
        rig.follow(player_at({5, 0, 0}), world, 1.0F / 60);
    }
    CHECK(rig.camera().pose.position == near(start + vec3{5 - 2, 0, 0}, 1e-3));
}

TEST_CASE("the side camera's picture stops at its bounds, and glides to new ones") {
    const World world{make_box2d_backend(), 10};
    CameraRig rig{player_at({}), world, {.height = 10, .bounds = Aabb{{-12, -1, 0}, {20, 5, 0}}}};
    rig.set_aspect(2);
    const vec3 feet = follow_run(rig, world, x_axis * 6.0F, 3, 60);
    const auto centre = [&rig] { return vec3{vec2{rig.camera().pose.position}, 0}; };
    CHECK(centre() == near({20 - 10, 2, 0}, 1e-4));

    for (int count = 0; count < 300; ++count) {
        const vec3 before = centre();
        rig.set_framing({.height = 6, .bounds = Aabb{{17, -1, 0}, {60, 5, 0}}});
        rig.follow(player_at(feet), world, 1.0F / 60);
        REQUIRE(glm::distance(centre(), before) < 0.8F);
    }
    CHECK(centre() == near({17 + 6, 2, 0}, 1e-3));
    CHECK(rig.camera().height == near(6, 1e-3));
}

TEST_CASE("the orbit sees through its own player, and eases back out when a wall has gone") {
    World world{make_bullet_backend(), 10};
    const PlayerView player = player_at({});
    const vec3 in_the_open = CameraRig{player, world}.camera().pose.position;
    world.add_body({.type = BodyType::character, .pose = {{0, 0.9F, 0}}, .parts = {{.shape = Capsule{}}}});
    const BodyId wall = add_box(world, {{-3, -10, -10}, {-2, 10, 10}});

    CameraRig rig{player, world};
    CHECK(rig.camera().pose.position.x == near(-1.7, 0.29));
    world.remove(wall);
    rig.follow(player, world, 1.0F / 60);
    CHECK(rig.camera().pose.position.x == near(-1.7, 0.29));
    follow_run(rig, world, vec3{0}, 3, 60);
    CHECK(rig.camera().pose.position == near(in_the_open, 0.01));
}

TEST_CASE("in first person a step, a crouch and a landing follow a critically damped spring at any rate") {
    const World world{make_bullet_backend(), 10};
    constexpr float omega = 2 * pi * 4;
    struct Jolt {
        float rise;  ///< Of the eye, all at once.
        float fall_speed;
    };
    for (const Jolt jolt : {Jolt{0.3F, 0}, Jolt{-0.6F, 0}, Jolt{0, 10}}) {
        for (const int frame_rate : {30, 60, 144, 360}) {
            CAPTURE(frame_rate);
            CameraRig rig{player_at({}, -y_axis * jolt.fall_speed), world};
            rig.switch_view();
            const PlayerView after = player_at(y_axis * jolt.rise);
            rig.follow(after, world, 0);
            for (int frame = 1; frame <= frame_rate; ++frame) {
                rig.follow(after, world, 1 / static_cast<float>(frame_rate));
                const float time = static_cast<float>(frame) / static_cast<float>(frame_rate);
                const float lag =
                    -(jolt.rise * (1 + omega * time) + jolt.fall_speed * time) * std::exp(-omega * time);
                CHECK(rig.camera().pose.position == near(after.eye + y_axis * lag, 0.025));
            }
        }
    }
}

TEST_CASE("in first person nothing lags a steady fall, a turn of the head or a respawn") {
    const World world{make_bullet_backend(), 10};
    const vec3 velocity{6, -20, 3};
    CameraRig rig{player_at({}, velocity), world};
    rig.switch_view();
    const vec3 feet = follow_run(rig, world, velocity, 1, 30);
    CHECK(rig.camera().pose.position == near(player_at(feet).eye, 1e-3));
    rig.turn({pi / 2, 0});
    CHECK(glm::normalize(horizontal(rig.camera().forward())) == near(z_axis, 1e-5));
    rig.follow(player_at({}), world, 1.0F / 60);
    CHECK(rig.camera().pose.position == near(player_at({}).eye, 1e-6));
}

TEST_CASE("in first person one who ducks under a roof does not see through it") {
    World world{make_bullet_backend(), 10};
    constexpr float roof = 1.2F;
    add_box(world, {{1, roof, -5}, {9, 3, 5}});
    CameraRig rig{player_at({}), world};
    rig.switch_view();
    rig.follow({.feet = {2, 0, 0}, .eye = {2, 1, 0}}, world, 1.0F / 60);
    CHECK(rig.camera().pose.position.y > 1);
    CHECK(rig.camera().pose.position.y < roof - rig.camera().near_plane);
}

TEST_CASE("first person looks from the eye, and moves go the way that the camera looks") {
    const World world{make_bullet_backend(), 10};
    const PlayerView player = player_at({1, 2, 3});
    CameraRig rig{player, world};
    CHECK(rig.sees_player());
    rig.switch_view();
    CHECK(rig.camera().pose.position == near(player.eye, 1e-6));
    CHECK_FALSE(rig.sees_player());

    // The player faces +x, which has +z on its right.
    CHECK(vec3{rig.move_in_world({0, 1}), 0} == near({1, 0, 0}, 1e-6));
    CHECK(vec3{rig.move_in_world({1, 0}), 0} == near({0, 1, 0}, 1e-6));
    rig.turn({pi / 2, 0});
    CHECK(vec3{rig.move_in_world({0, 1}), 0} == near({0, 1, 0}, 1e-6));
}

}  // namespace fulcrum::test
