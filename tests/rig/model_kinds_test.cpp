#include "gltf_draft.hpp"

#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/props/player.hpp>
#include <fulcrum/rig/mannequin.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::test {
namespace {

/// A level beside its models. `Z` in its entities is a vector's third number, which 2D does without.
class ModelStage : public ModelShelf {
public:
    LevelReading read(std::string entities, Space space) const {
        for (std::size_t at = entities.find(", Z"); at != std::string::npos; at = entities.find(", Z")) {
            const bool flat = space == Space::two_d;
            entities.replace(at, flat ? entities.find(']', at) - at : 3, flat ? "" : ", ");
        }
        const std::string text = fmt::format("fulcrum: 1\nspace: {}\nentities:\n{}",
                                             space == Space::two_d ? "2d" : "3d", entities);
        return parse_level(text, "level.yaml", kinds_, Assets::of_level(folder() / "level.yaml", kinds_));
    }

    std::string complaint(const std::string& entity, Space space = Space::three_d) const {
        const std::vector<Diagnostic> found =
            read("  thing: {" + entity + "}\n  hero: {kind: player}", space).diagnostics;
        return found.size() == 1 ? to_string(found[0]) : fmt::format("{} complaints", found.size());
    }

    Simulation& start(const std::string& entities, Space space) {
        const LevelReading reading = read(entities, space);
        REQUIRE(!has_errors(reading.diagnostics));
        sim_ = std::make_unique<Simulation>(reading.level, kinds_);
        return *sim_;
    }

    void play(float seconds, const Input& input = {}) {
        for (const EntityId player : sim_->players()) {
            sim_->set_input(player, input);
        }
        for (int step = 0; step < static_cast<int>(std::round(seconds * 60)); ++step) {
            sim_->step();
        }
    }

    PosedSkin drawn(float blend = 1) const {
        DrawList list;
        sim_->draw(list, blend);
        REQUIRE(list.skins.size() == 1);
        return list.skins.front();
    }

    const Animator& hero() const { return sim_->prop_as<Player>(sim_->find("hero"))->animation().animator(); }

    void put_boxes(const std::string& name, const BoxSoup& soup) const {
        GltfDraft draft;
        draft.shape(soup.points, soup.triangles);
        put(name, draft.glb());
    }

private:
    Kinds kinds_ = builtin_kinds();
    std::unique_ptr<Simulation> sim_;
};

constexpr std::array both_spaces{Space::two_d, Space::three_d};
const std::string wide_floor = "  floor: {kind: block, at: [0, -0.5, Z0], size: [80, 1, Z8]}\n";

float top_of(const PosedSkin& posed) {
    return std::ranges::max(posed_points(posed), {}, [](vec3 point) { return point.y; }).y;
}

/// A cup: its floor is 1 high, and its rim 3.
BoxSoup cup() {
    return BoxSoup{}
        .add({{-2, 0, -1}, {2, 1, 1}})
        .add({{-2, 1, -1}, {-1.5F, 3, 1}})
        .add({{1.5F, 1, -1}, {2, 3, 1}});
}

}  // namespace

TEST_CASE_FIXTURE(ModelStage, "a player is the mannequin, whose clips follow what it does") {
    for (const Space space : both_spaces) {
        start(wide_floor + "  hero: {kind: player, color: \"#ff0000\", height: 2}", space);
        CHECK(drawn().skin == mannequin()->skin);
        CHECK(drawn().tint == Color::hex(0xff0000));
        CHECK(top_of(drawn()) == near(2, 0.04));

        play(1, {.move = {-1, 0}});
        CHECK(hero().weight(ClipRole::run) > 0.99F);
        const vec3 facing = drawn().pose.rotation * x_axis;
        CHECK(facing.x < -0.9F);
        CHECK(facing.z == near(space == Space::two_d ? 0.4 : 0, 0.02));
        CHECK(drawn(0.5F).pose.position.x == near(drawn(1).pose.position.x + 0.05, 1e-3));
        CHECK(drawn(0.5F).joints != drawn(1).joints);

        play(0.25F, {.jump = true});
        CHECK(hero().weight(ClipRole::jump) > 0.95F);
        play(0.35F, {.jump = true});
        CHECK(hero().weight(ClipRole::fall) > 0.5F);
        play(1, {.crouch = true});
        CHECK(hero().weight(ClipRole::crouch) > 0.99F);
        play(1, {.move = {0.2F, 0}});
        CHECK(hero().weight(ClipRole::walk) > 0.99F);
    }
}

TEST_CASE_FIXTURE(ModelStage, "a player does not run on the spot against a crate that will not move") {
    for (const Space space : both_spaces) {
        start(wide_floor + "  safe: {kind: crate, at: [2, 1, Z0], size: [2, 2, Z2], mass: 5000}\n"
                           "  hero: {kind: player}",
              space);
        play(1.5F, {.move = {1, 0}});
        CHECK(hero().weight(ClipRole::idle) > 0.9F);
    }
}

TEST_CASE_FIXTURE(ModelStage, "a player hangs from a ledge, and mantles it") {
    for (const Space space : both_spaces) {
        start(wide_floor + "  wall: {kind: block, at: [4.4, 1.55, Z0], size: [8, 3.1, Z4]}\n"
                           "  hero: {kind: player, abilities: [climb]}",
              space);
        std::vector<ClipRole> seen;
        for (int step = 0; step < 90; ++step) {
            play(1.0F / 60, {.move = {1, 0}, .jump = true});
            for (const ClipRole role : {ClipRole::hang, ClipRole::mantle, ClipRole::run}) {
                if (hero().weight(role) > 0.9F && (seen.empty() || seen.back() != role)) {
                    seen.push_back(role);
                }
            }
        }
        CHECK(seen == std::vector{ClipRole::hang, ClipRole::mantle, ClipRole::run});
    }
}

TEST_CASE_FIXTURE(ModelStage, "a player wears a model at its own height, with clips matched or chosen") {
    GltfDraft draft;
    draft["nodes"][0]["scale"] = {70, 70, 70};
    for (const char* name : {"mixamo.com|Run", "Scamper"}) {
        draft.animate(name, 0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 0, 400});
    }
    put("imp.glb", draft.glb());
    for (const Space space : both_spaces) {
        start(wide_floor +
                  "  hero: {kind: player, model: imp.glb, clips: {Walk: {clip: scamper, stride: 2}}}",
              space);
        CHECK(top_of(drawn()) == near(1.8, 0.03));
        CHECK(hero().clip(ClipRole::run).clip->name == "mixamo.com|Run");
        CHECK(hero().clip(ClipRole::walk).clip->name == "Scamper");
        CHECK(hero().clip(ClipRole::walk).stride == 2);

        play(0.7F, {.move = {1, 0}});
        CHECK(posed_points(drawn())[0] ==
              near(drawn().pose.position, 1e-4));  // The clip's own travel is gone.
        play(1, {.crouch = true});
        CHECK(top_of(drawn()) == near(1.1, 0.03));
    }
}

TEST_CASE_FIXTURE(ModelStage,
                  "a ragdoll plays its first clip unless it is given one, and one that travels on the spot") {
    const BoxSoup post = BoxSoup{}.add({{-0.2F, 0, -0.2F}, {0.2F, 1.8F, 0.2F}});
    GltfDraft draft;
    draft.shape(post.points, post.triangles);
    draft.animate("Stand", 0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 0, 0});
    draft.animate("Idle", 0, "translation", "LINEAR", {0, 1}, {0, 1, 0, 0, 1, 0});
    draft.animate("Run", 0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 0, 3});
    put("post.glb", draft.glb());
    for (const Space space : both_spaces) {
        for (const char* fields : {"", "clip: Run"}) {
            CAPTURE(fields);
            start(wide_floor + fmt::format("  doll: {{kind: ragdoll, model: post.glb, {}}}", fields), space);
            play(1.5F);
            const Aabb box = bounds(drawn());
            CHECK(box.low.x == near(-0.2, 0.05));
            CHECK(box.high.y == near(1.8, 0.05));
        }
    }
}

TEST_CASE_FIXTURE(ModelStage, "a limp ragdoll does not stay standing, however well it is balanced") {
    put_boxes("post.glb", BoxSoup{}.add({{-0.2F, 0, -0.2F}, {0.2F, 1.8F, 0.2F}}));
    for (const Space space : both_spaces) {
        start(wide_floor + "  doll: {kind: ragdoll, model: post.glb, muscle: 0}", space);
        play(1.5F);
        CHECK(top_of(drawn()) < 0.9F);
    }
}

TEST_CASE_FIXTURE(ModelStage, "a level names the line, the model and the cause of a fault") {
    GltfDraft draft;
    draft.animate("Wave", 0, "scale", "STEP", {0}, {1, 1, 1});
    put("good.glb", draft.glb());
    put("cut.glb", draft.glb().substr(0, 50));
    put_boxes("aside.glb", BoxSoup{}.add({{0, 0, 5}, {20, 1, 6}}));
    draft.primitive()["material"] = 0;
    draft["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["index"] = 0;
    draft["textures"][0]["source"] = 0;
    draft["images"][0]["uri"] = "gone.png";
    put("bare.glb", draft.glb());

    const auto check = [&](const std::string& entity, const std::string& words,
                           Space space = Space::three_d) {
        const std::string message = complaint(entity, space);
        CAPTURE(message);
        CHECK(message.starts_with("level.yaml:4:"));
        CHECK(message.find(words) != std::string::npos);
    };
    // Where the model is only a look, a placeholder stands in for it.
    for (const auto& [wearer, severity] :
         std::vector<std::pair<std::string, std::string>>{{"kind: player, model: ", "warning"},
                                                          {"kind: model, model: ", "warning"},
                                                          {"kind: player, ragdoll: true, model: ", "error"},
                                                          {"kind: crate, shape: mesh, file: ", "error"}}) {
        check(wearer + "cut.glb", severity + ": `thing`: `cut.glb` cannot be used: it is truncated");
        check(wearer + "none.glb", severity + ": `thing`: `none.glb` cannot be used");
    }
    for (const std::string wearer :
         {"kind: player, model: ", "kind: model, model: ", "kind: crate, shape: mesh, file: "}) {
        check(wearer + "bare.glb", "warning: `thing`: in `bare.glb`, a texture is missing");
    }
    check("kind: model, model: good.glb, clip: Wav", "no clip `Wav`; did you mean `Wave`?");
    check("kind: player, model: good.glb, clips: {run: {clip: Gallop}}",
          "no clip `Gallop`; it can be `Wave`");
    check("kind: player, clips: {sprint: {clip: run}}", "`sprint` must be `idle`, `walk`");
    check("kind: block, shape: mesh, file: aside.glb", "z = 0 cuts nothing solid from `aside.glb`",
          Space::two_d);
    check("kind: block, shape: mesh, file: aside.glb, scale: 1000", "lower its `scale`");
}

TEST_CASE_FIXTURE(ModelStage, "a model plays its clip while it is told to, looping or once") {
    GltfDraft draft;
    draft.animate("Rise", 0, "translation", "LINEAR", {0, 1}, {0, 0, 0, 0, 1, 0});
    put("flag.glb", draft.glb());
    for (const Space space : both_spaces) {
        for (const auto& [fields, rise] :
             {std::pair{"", 0.25}, {"speed: 0.5", 0.625}, {"loop: false", 1}, {"play: false", 0}}) {
            start(
                fmt::format("  flag: {{kind: model, model: flag.glb, at: [0, 5, Z0], scale: 2, {}}}", fields),
                space);
            play(1.25F);
            CHECK(top_of(drawn()) == near(7 + 2 * rise, 1e-4));
        }
    }
}

TEST_CASE_FIXTURE(ModelStage,
                  "a block or a platform from a file collides as its triangles, and shows its own skin") {
    put_boxes("cup.glb", cup());
    for (const Space space : both_spaces) {
        for (const char* kind : {"block", "platform, path: []"}) {
            Simulation& sim = start(fmt::format("  cup: {{kind: {}, shape: mesh, file: cup.glb, scale: 2}}\n"
                                                "  ball: {{kind: crate, at: [0, 4, Z0], size: [1, 1, Z1]}}",
                                                kind),
                                    space);
            play(2);
            CHECK(sim.pose(sim.find("ball")).position.y == near(2.5, 0.03));
            CHECK(top_of(drawn()) == 6);
        }
        Simulation& sim =
            start("  cup: {kind: block, shape: mesh, file: cup.glb}\n  hero: {kind: player, at: [0, 2, Z0]}",
                  space);
        play(2, {.move = {1, 0}});
        CHECK(sim.pose(sim.find("hero")).position == near({1.2F, 1, 0}, 0.04));
    }
}

TEST_CASE_FIXTURE(ModelStage, "a crate from a file collides as its hull") {
    put_boxes("cup.glb", cup());
    for (const Space space : both_spaces) {
        Simulation& sim = start(
            wide_floor + "  cup: {kind: crate, shape: mesh, file: cup.glb, at: [0, 0.5, Z0], scale: 0.5}\n"
                         "  lid: {kind: crate, at: [0, 3, Z0], size: [0.4, 0.4, Z0.4]}",
            space);
        play(2);
        CHECK(sim.pose(sim.find("cup")).position.y == near(0, 0.03));
        CHECK(sim.pose(sim.find("lid")).position.y == near(1.7, 0.05));
    }
}

}  // namespace fulcrum::test
