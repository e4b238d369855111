#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace fulcrum {
namespace {

constexpr double max_gravity = 1000;

/// Each guess at a misspelt name reads every name, so a level full of them gets only a few.
constexpr int max_name_guesses = 10;

/// The text that a value is, or lists.
std::vector<std::string_view> words_in(const Value& value) {
    std::vector<std::string_view> words;
    if (const auto* word = value.get_if<std::string>()) {
        words.emplace_back(*word);
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            if (const auto* listed = item.get_if<std::string>()) {
                words.emplace_back(*listed);
            }
        }
    }
    return words;
}

bool names_layers(const FieldSpec& spec) {
    return spec.type == FieldType::layer || spec.type == FieldType::layers;
}

class LevelChecker {
public:
    LevelChecker(const Level& level, const Schema& schema)
        : level_(level), schema_(schema), findings_(level.file), links_(level.entities.size()) {}

    std::vector<Diagnostic> check() && {
        const FieldSpec gravity = level_fields().back();
        if (const auto fault = value_fault(level_.gravity, gravity, level_.space)) {
            findings_.error({}, *fault);
        }
        index_names();
        for (std::size_t index = 0; index < level_.entities.size(); ++index) {
            findings_.add(validate(entity(index), schema_, level_.setting()));
            check_references(index);
        }
        for (std::size_t index = 0; index < level_.entities.size(); ++index) {
            check_parents(index);
        }
        check_for_player();
        return findings_.sorted();
    }

private:
    /// An entity's place in the tree of parents.
    struct Link {
        enum class State { unseen, on_the_way_up, placed, lost };

        std::optional<std::size_t> parent;
        SourcePosition position;  ///< Of its `parent` field.
        State state = State::unseen;
        int depth = 0;
        Pose world;
    };

    const Entity& entity(std::size_t index) const { return *level_.entities[index]; }

    void error(std::size_t index, SourcePosition position, std::string_view cause) {
        const Entity& blamed = entity(index);
        findings_.error(position.line > 0 ? position : blamed.position,
                        fmt::format("{}: {}", backticked(blamed.name), cause), blamed.name);
    }

    void index_names() {
        indices_.reserve(level_.entities.size());
        for (std::size_t index = 0; index < level_.entities.size(); ++index) {
            const auto [first, fresh] = indices_.emplace(entity(index).name, index);
            if (!fresh) {
                const int line = entity(first->second).position.line;
                error(index, {},
                      line > 0 ? fmt::format("the name is already used on line {}", line)
                               : "the name is used twice");
            }
        }
    }

    std::optional<std::size_t> look_up(std::string_view name, std::size_t index, const Field& field) {
        if (const auto found = indices_.find(name); found != indices_.end()) {
            return found->second;
        }
        std::vector<std::string> names;
        if (guesses_++ < max_name_guesses) {
            for (const auto& other : level_.entities) {
                names.push_back(other->name);
            }
        }
        error(index, field.position,
              fmt::format("`{}` names {}, but no entity is called that{}", field.name, backticked(name),
                          did_you_mean(name, names)));
        return std::nullopt;
    }

    void check_references(std::size_t index) {
        const KindTable* table = schema_.find(entity(index).kind);
        if (table == nullptr) {
            return;
        }
        count_default_layers(index, *table);
        for (const Field& field : entity(index).fields) {
            const FieldSpec* spec = table->find_field(field.name);
            if (spec == nullptr) {
                continue;
            }
            const bool names_entities = spec->type == FieldType::entity || spec->type == FieldType::entities;
            const bool refers = names_entities || names_layers(*spec) || spec->type == FieldType::input;
            if (!refers || value_fault(field.value, *spec, level_.space)) {
                continue;
            }
            for (const std::string_view word : words_in(field.value)) {
                if (spec->name == "parent") {
                    links_[index] = {.parent = look_up(word, index, field), .position = field.position};
                } else if (names_entities) {
                    check_target(word, index, field, *spec);
                } else if (names_layers(*spec)) {
                    count_layer(word, index, field.position);
                } else {
                    check_wire(word, index, field);
                }
            }
        }
    }

    void check_target(std::string_view name, std::size_t index, const Field& field, const FieldSpec& spec) {
        const std::optional<std::size_t> target = look_up(name, index, field);
        const KindTable* table = target ? schema_.find(entity(*target).kind) : nullptr;
        if (table != nullptr && !spec.target_kind.empty() && table->name != spec.target_kind) {
            error(index, field.position,
                  fmt::format("`{}` must name a {}, but {} is a {}", field.name, backticked(spec.target_kind),
                              backticked(name), backticked(table->name)));
        }
    }

    void check_wire(std::string_view signal, std::size_t index, const Field& field) {
        const Wire wire = parse_signal(signal).value_or(Wire{});
        const std::optional<std::size_t> source = look_up(wire.entity, index, field);
        const KindTable* table = source ? schema_.find(entity(*source).kind) : nullptr;
        if (table == nullptr) {
            return;
        }
        if (const auto fault = signal_fault(*table, wire.entity, wire.output)) {
            error(index, field.position, *fault);
        }
    }

    void count_default_layers(std::size_t index, const KindTable& table) {
        for (const FieldSpec& spec : table.fields) {
            if (names_layers(spec) && entity(index).find(spec.name) == nullptr) {
                const Value layers = Fields(entity(index), table, level_.space).value(spec.name);
                for (const std::string_view layer : words_in(layers)) {
                    count_layer(layer, index, {});
                }
            }
        }
    }

    void count_layer(std::string_view layer, std::size_t index, SourcePosition position) {
        if (layers_.contains(layer)) {
            return;
        }
        layers_.emplace(layer);
        if (layers_.size() == max_layers + 1) {
            error(
                index, position,
                fmt::format("layer {} is one too many: a level may name {}", backticked(layer), max_layers));
        }
    }

    /// Climbs to an entity that is already placed, then places those on the way, so that each is met once.
    void check_parents(std::size_t start) {
        std::vector<std::size_t> chain;
        std::optional<std::size_t> above = start;
        while (above && links_[*above].state == Link::State::unseen) {
            links_[*above].state = Link::State::on_the_way_up;
            chain.push_back(*above);
            above = links_[*above].parent;
        }
        if (above && links_[*above].state == Link::State::on_the_way_up) {
            error(*above, links_[*above].position, "its chain of parents loops back to itself");
        }
        std::for_each(chain.rbegin(), chain.rend(), [this](std::size_t index) { place(index); });
    }

    void place(std::size_t index) {
        Link& link = links_[index];
        link.world = local_pose(entity(index), level_.space);
        if (!link.parent) {
            link.state = Link::State::placed;
            return;
        }
        link.state = Link::State::lost;
        const Link& parent = links_[*link.parent];
        if (parent.state != Link::State::placed) {
            return;
        }
        link.depth = parent.depth + 1;
        link.world = parent.world * link.world;
        const vec3 reach = glm::abs(link.world.position);
        if (link.depth > max_parent_depth) {
            error(index, link.position,
                  fmt::format("it has more than {} parents above it", max_parent_depth));
        } else if (std::max({reach.x, reach.y, reach.z}) > max_coordinate) {
            error(index, link.position,
                  fmt::format("with its parents' `at`, it lies over {:g} m from the origin", max_coordinate));
        } else {
            link.state = Link::State::placed;
        }
    }

    void check_for_player() {
        const auto is_player = [](const auto& one) { return equal_ignoring_case(one->kind, "player"); };
        if (schema_.find("player") != nullptr &&
            std::none_of(level_.entities.begin(), level_.entities.end(), is_player)) {
            findings_.warning(level_.file.empty() ? SourcePosition{} : start_of_file,
                              "the level has no player");
        }
    }

    const Level& level_;
    const Schema& schema_;
    Findings findings_;
    std::unordered_map<std::string_view, std::size_t> indices_;
    std::vector<Link> links_;
    std::set<std::string, std::less<>> layers_;
    int guesses_ = 0;
};

}  // namespace

std::vector<FieldSpec> level_fields() {
    return {
        {.name = "name", .type = FieldType::text, .help = "The title that players see."},
        {.name = "space",
         .type = FieldType::choice,
         .fallback = "2d",
         .options = {"2d", "3d"},
         .help = "2d runs on Box2D, 3d on Bullet."},
        {.name = "gravity",
         .fallback = Level{}.gravity,
         .min = 0,
         .max = max_gravity,
         .unit = "m/s²",
         .help = "Downward, for bodies. A character's comes from its jump."},
    };
}

std::optional<std::string> signal_fault(const KindTable& table, std::string_view entity,
                                        std::string_view output) {
    const OutputSpec* found = table.find_output(output);
    if (found != nullptr && found->is_signal()) {
        return std::nullopt;
    }
    std::vector<std::string> signals;
    for (const OutputSpec& spec : table.outputs) {
        if (spec.is_signal()) {
            signals.push_back(spec.name);
        }
    }
    std::string hint = did_you_mean(output, signals);
    if (hint.empty()) {
        hint = fmt::format("; kind `{}` gives {}", table.name, signals.empty() ? "none" : one_of(signals));
    }
    return fmt::format("{} has no signal {}{}", backticked(entity), backticked(output), hint);
}

std::vector<Diagnostic> validate(const Level& level, const Schema& schema) {
    return LevelChecker(level, schema).check();
}

}  // namespace fulcrum
