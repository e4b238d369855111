#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/link.hpp>

#include <algorithm>
#include <set>
#include <stdexcept>

namespace fulcrum {
namespace {

/// Ends that respawn further than this from where they belong, in metres or radians, are not tied again.
constexpr float most_misfit = 0.05F;

}  // namespace

Link::Link(Setup& setup, vec3 far_end)
    : sim_(setup.sim()), body_name_(setup.fields().text("body")), base_name_(setup.fields().text("to")),
      base_(setup.carrier()), placed_{setup.pose(), setup.pose() * Pose{far_end}}, far_end_(far_end) {}

Link::~Link() {
    if (holds()) {
        world().remove(joint_);
    }
}

BodyId Link::body_named(const std::string& name) const {
    const BodyId body = sim_.body(sim_.find(name));
    if (!body) {
        throw std::invalid_argument("`" + name + "` is not a body, so no joint can hold it");
    }
    return body;
}

void Link::start() {
    base_ = base_name_.empty() ? base_ : body_named(base_name_);
    if (base_ && world().type(base_) == BodyType::character) {
        throw std::invalid_argument("a joint cannot hold a character");
    }
    if (body_name_.empty()) {
        return;
    }
    body_ = body_named(body_name_);
    if (world().type(body_) != BodyType::dynamic) {
        throw std::invalid_argument("`body` must be free to move, like a crate, and `" + body_name_ +
                                    "` is not");
    }
    placed_.on_body = inverse(world().pose(body_)) * placed_.on_body;
    placed_.on_base = base_ ? inverse(world().pose(base_)) * placed_.on_base : placed_.on_base;
    tie();
}

bool Link::retune(Setup& setup, std::string_view field) {
    if (is_placing(field) || field == "end" || field == "start") {
        return false;
    }
    if (field == "body" || field == "to") {
        const std::string name = setup.fields().text(field);
        const std::optional<EntityId> named = sim_.try_find(name);
        const bool is_body = field == "body";
        return name == (is_body ? body_name_ : base_name_) &&
               (!named || sim_.body(*named) == (is_body ? body_ : base_));
    }
    retune_joint(setup);
    return true;
}

void Link::take_over(const Prop& /*before*/, std::string_view /*field*/) {
    for (std::string* name : {&body_name_, &base_name_}) {
        const std::optional<EntityId> named = sim_.try_find(*name);
        const BodyId body = named ? sim_.body(*named) : BodyId{};
        if (!body && !name->empty()) {
            body_name_.clear();  // One of its ends has gone, so it stays parted.
            base_name_.clear();
            return;
        }
        if (Prop* prop =
                body && world().type(body) == BodyType::dynamic ? sim_.prop(sim_.owner(body)) : nullptr) {
            prop->reset();
        }
    }
}

void Link::fasten_again() {
    if (holds()) {
        world().remove(joint_);
        joint_ = fasten(body_, base_, ends());
    }
}

Link::Ends Link::ends() const {
    return {base_ ? world().pose(base_) * placed_.on_base : placed_.on_base,
            world().pose(body_) * placed_.on_body};
}

bool Link::has_both_bodies() const {
    return world().contains(body_) && (!base_ || world().contains(base_));
}

/// A body that is in pieces has no parts.
bool Link::awaits_mending() const {
    return has_both_bodies() && (world().parts(body_).empty() || (base_ && world().parts(base_).empty()));
}

void Link::tie() {
    if (holds()) {
        world().remove(joint_);
    }
    before_ = ends();
    const Pose misfit = inverse(before_.on_base * Pose{far_end_}) * before_.on_body;
    const bool fits = glm::length(misfit.position) < most_misfit &&
                      glm::length(rotation_vector(misfit.rotation)) < most_misfit;
    joint_ = fits ? fasten(body_, base_, before_) : JointId{};
}

/// This link, and all that reach it through free bodies and other links.
std::vector<Link*> Link::assembly() {
    std::vector<Link*> others;
    for (const EntityId entity : sim_.entities()) {
        if (auto* link = sim_.prop_as<Link>(entity);
            link != nullptr && link != this && link->has_both_bodies()) {
            others.push_back(link);
        }
    }
    std::vector<Link*> found{this};
    for (std::size_t next = 0; next < found.size(); ++next) {
        const Link& reached = *found[next];
        const auto shares = [&](BodyId end) {
            return end && (end == reached.body_ || end == reached.base_) &&
                   world().type(end) == BodyType::dynamic;
        };
        const auto apart = [&](const Link* link) { return !shares(link->body_) && !shares(link->base_); };
        const auto joined = std::stable_partition(others.begin(), others.end(), apart);
        found.insert(found.end(), joined, others.end());
        others.erase(joined, others.end());
    }
    return found;
}

void Link::reset() {
    if (!has_both_bodies()) {
        joint_ = {};
        return;
    }
    const std::vector<Link*> links = assembly();
    std::set<BodyId> bodies;
    for (const Link* link : links) {
        bodies.insert({link->body_, link->base_});
    }
    for (const BodyId body : bodies) {
        const EntityId owner =
            body && world().type(body) == BodyType::dynamic ? sim_.owner(body) : EntityId{};
        if (Prop* prop = owner ? sim_.prop(owner) : nullptr) {
            prop->reset();
        }
    }
    for (Link* link : links) {
        link->tie();
    }
}

void Link::drive() {
    sense();
    if (holds()) {
        before_ = ends();
        before_step();
    }
}

void Link::move() {
    if (holds()) {
        after_step();
    }
}

void Link::sense() {
    if (joint_ && !holds() && !awaits_mending()) {
        reset();
    }
}

void Link::hash(Hasher& hasher) const {
    hasher.add(holds());
}

void Link::draw(DrawList& list, const Figure& figure, const Pose& pose, float blend) const {
    if (holds()) {
        const Ends now = ends();
        draw_between(list, figure,
                     {interpolate(before_.on_base, now.on_base, blend),
                      interpolate(before_.on_body, now.on_body, blend)});
    } else if (!body_) {
        list.append(figure.moving, pose);
    }
}

void Link::draw_between(DrawList& list, const Figure& figure, const Ends& ends) const {
    list.append(figure.moving, ends.on_body);
}

KindTable link_table(const char* name, const char* help) {
    KindTable table{.name = name, .category = "Joints", .help = help};
    rows::add(table, "Ends",
              {{.name = "body", .type = FieldType::entity, .help = "The free body that it holds."},
               {.name = "to",
                .type = FieldType::entity,
                .help = "What it ties the body to. With none, that is its parent, or else the world."}});
    return table;
}

}  // namespace fulcrum
