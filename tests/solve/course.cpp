#include <fulcrum/base/random.hpp>

#include <solve/course.hpp>

namespace fulcrum::test {
namespace {

/// How far a default player goes in a jump that ends this much higher, were its apex not stretched.
float jump_reach(float rise) {
    const float gravity = 2 * 1.25F / (0.35F * 0.35F);
    return 6 * (0.35F + std::sqrt(2 * (1.25F - rise) / (1.4F * gravity)));
}

class CourseLayer {
public:
    CourseLayer(Stage& stage, std::uint32_t seed) : stage_(stage), random_(seed * 7919U) {}

    void lay() {
        stage_.hero({1, 0, 0});
        island(4, 4);
        for (int links = 4 + random_.below(5); links > 0; --links) {
            turn();
            link(random_.below(9));
        }
        gap();
        island(3, 3);
        put("goal", {-1.5F, 1, 0}, "size: [1, 2, 1]", "exit");
    }

private:
    /// `offset` is from the end of the course so far, with x along it.
    std::string put(std::string_view kind, vec3 offset, const std::string& fields, std::string name = {}) {
        name = name.empty() ? fmt::format("{}{}", kind, ++count_) : name;
        stage_.add(name, kind, end_ + axes() * offset, fmt::format("rotation: [0, {}, 0], {}", yaw_, fields));
        return name;
    }

    quat axes() const { return glm::angleAxis(radians(yaw_), y_axis); }
    void go(float ahead, float up = 0) { end_ += axes() * vec3{ahead, up, 0}; }

    void island(float length, float width) {
        put("block", {length / 2, -0.5F, 0}, fmt::format("size: [{}, 1, {}]", length, width));
        go(length);
    }

    /// The course never turns back on itself.
    void turn() {
        if (!stage_.flat()) {
            go(-0.3F);
            yaw_ = std::clamp(yaw_ + random_.between(-35, 35), -60.0F, 60.0F);
            island(1, 1);
        }
    }

    void gap() {
        const float rise = random_.between(-2, 1.05F);
        go(jump_reach(rise) * random_.between(0.4F, 0.9F), rise);
    }

    void link(int type) {
        if (type == 0) {
            ferry({random_.between(6, 12), 0, 0});
        } else if (type == 1) {
            ferry({0, random_.between(3, 7), 0});
        } else if (type == 2) {
            pad();
        } else if (type == 3) {
            const float width = random_.between(1, 2.2F);
            island(8, 3);
            put("hazard", {-4, 0.2F, 0}, fmt::format("size: [{}, 0.4, 4]", width));
        } else if (type == 4) {
            gate();
        } else {
            gap();
            island(random_.between(0.6F, 3), random_.between(0.8F, 3));
        }
    }

    void ferry(vec3 travel) {
        const vec3 path = axes() * travel;
        put("platform", {1.6F, -0.2F, 0},
            fmt::format("size: [2, 0.4, 2], speed: {}, path: [[0, 0, 0], [{:.3f}, {:.3f}, {:.3f}]]",
                        random_.between(1.5F, 3.5F), path.x, path.y, path.z));
        go(3.2F + travel.x, travel.y);
        island(3, 3);
    }

    void pad() {
        const float height = random_.between(3, 6);
        island(3, 3);
        put("bounce_pad", {-1, 0.1F, 0}, fmt::format("size: [1, 0.2, 1], height: {}", height));
        go(random_.between(0.5F, 2), height - 0.8F);
        island(3, 3);
    }

    void gate() {
        island(8, 3);
        const std::string lever = put("lever", {-6, 0.3F, 0}, "start: -45, ignores: [character]");
        put("gate", {-2, 2.05F, 0},
            fmt::format("size: [0.4, 4, 12], slide: [0, 3, 0], open: {}.travel", lever));
    }

    Stage& stage_;
    Random random_;
    vec3 end_{0};
    float yaw_ = 0;
    int count_ = 0;
};

}  // namespace

void lay_course(Stage& stage, std::uint32_t seed) {
    CourseLayer{stage, seed}.lay();
}

}  // namespace fulcrum::test
