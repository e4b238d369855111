#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/entity_facts.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/follow_entities.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/validator.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

constexpr double max_gravity = 1000;

/// What was last suggested for each misspelt name. It is good until a name comes or goes.
using NameGuesses = std::map<std::string, std::string, std::less<>>;

/// Finds the mistakes that lie between entities. It runs at each edit, so an entity that names no other costs
/// it next to nothing.
class LevelChecker {
public:
    LevelChecker(const Level& level, const Expansion& expansion, const std::vector<EntityFacts>& facts,
                 NameGuesses& guesses)
        : level_(level), expansion_(expansion), facts_(facts), guesses_(guesses),
          found_(expansion.mistakes()), links_(facts.size()) {}

    std::vector<Diagnostic> check(const Schema& schema) && {
        const FieldSpec gravity = level_fields().back();
        if (const auto fault = value_fault(level_.gravity, gravity, level_.space)) {
            found_.push_back({.file = level_.file, .cause = *fault});
        }
        if (const ProjectReading* project = level_.assets ? level_.assets->project() : nullptr) {
            found_.insert(found_.end(), project->diagnostics.begin(), project->diagnostics.end());
        }
        check_names();
        for (std::size_t index = 0; index < facts_.size(); ++index) {
            for (const Diagnostic& mistake : facts_[index].mistakes) {
                add(mistake, index);
            }
            count_layers(index);
            check_mentions(index);
        }
        for (std::size_t index = 0; index < facts_.size(); ++index) {
            check_parents(index);
        }
        check_for_player(schema.find("player"));
        sort_diagnostics(found_, level_);
        return std::move(found_);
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

    const Entity& entity(std::size_t index) const { return *facts_[index].entity; }

    void add(Diagnostic diagnostic, std::size_t index) {
        expansion_.locate(diagnostic, index);
        found_.push_back(std::move(diagnostic));
    }

    void error(std::size_t index, SourcePosition position, std::string_view cause) {
        const Entity& blamed = entity(index);
        add({.position = position.line > 0 ? position : blamed.position,
             .cause = fmt::format("{}: {}", backticked(blamed.name), cause),
             .entity = blamed.name},
            index);
    }

    void check_names() {
        for (const std::size_t index : expansion_.rows_with_taken_names()) {
            const int line = expansion_.find(entity(index).name)->position.line;
            error(index, {},
                  line > 0 ? fmt::format("the name is already used on line {}", line)
                           : "the name is used twice");
        }
    }

    std::string guess(std::string_view name) {
        if (guesses_made_++ >= max_name_guesses) {
            return {};
        }
        const auto [known, is_new] = guesses_.try_emplace(std::string(name));
        if (is_new) {
            std::vector<std::string> names;
            for (const EntityFacts& other : facts_) {
                names.push_back(other.entity->name);
            }
            known->second = did_you_mean(name, names);
        }
        return known->second;
    }

    std::optional<std::size_t> look_up(std::string_view name, std::size_t index, const Field& field) {
        const std::optional<std::size_t> found = expansion_.row_of(name);
        if (!found && !expansion_.is_in_refused_instance(name)) {
            error(index, field.position,
                  fmt::format("`{}` names {}, but no entity is called that{}", field.name, backticked(name),
                              guess(name)));
        }
        return found;
    }

    void check_mentions(std::size_t index) {
        for (const auto& [word, field, spec] : facts_[index].mentions) {
            if (spec->type == FieldType::input) {
                check_wire(word, index, *field);
            } else if (spec->name == "parent") {
                links_[index] = {.parent = look_up(word, index, *field), .position = field->position};
            } else {
                check_target(word, index, *field, *spec);
            }
        }
    }

    void check_target(std::string_view name, std::size_t index, const Field& field, const FieldSpec& spec) {
        const std::optional<std::size_t> target = look_up(name, index, field);
        const KindTable* table = target ? facts_[*target].table : nullptr;
        if (table != nullptr && !spec.target_kind.empty() && table->name != spec.target_kind) {
            error(index, field.position,
                  fmt::format("`{}` must name a {}, but {} is a {}", field.name, backticked(spec.target_kind),
                              backticked(name), backticked(table->name)));
        }
    }

    /// The signal is known to be of the form `entity.output`.
    void check_wire(std::string_view signal, std::size_t index, const Field& field) {
        const std::string_view name = signal.substr(0, signal.find('.'));
        const std::optional<std::size_t> source = look_up(name, index, field);
        const KindTable* table = source ? facts_[*source].table : nullptr;
        if (table == nullptr) {
            return;
        }
        if (const auto fault = signal_fault(*table, name, signal.substr(name.size() + 1))) {
            error(index, field.position, *fault);
        }
    }

    void count_layers(std::size_t index) {
        for (const EntityFacts::LayerUse& use : facts_[index].layers) {
            const auto& [name, number] = *use.layer;
            if (number >= layers_seen_.size()) {
                layers_seen_.resize(number + 1);
            }
            if (layers_seen_[number]) {
                continue;
            }
            layers_seen_[number] = true;
            if (++layer_count_ == max_layers + 1) {
                error(index, use.position,
                      fmt::format("layer {} is one too many: a level may name {}", backticked(name),
                                  max_layers));
            }
        }
    }

    /// Climbs to an entity that is already placed, then places those on the way, so that each is met once.
    void check_parents(std::size_t start) {
        std::optional<std::size_t> above = start;
        while (above && links_[*above].state == Link::State::unseen) {
            links_[*above].state = Link::State::on_the_way_up;
            chain_.push_back(*above);
            above = links_[*above].parent;
        }
        if (above && links_[*above].state == Link::State::on_the_way_up) {
            error(*above, links_[*above].position, "its chain of parents loops back to itself");
        }
        for (; !chain_.empty(); chain_.pop_back()) {
            place(chain_.back());
        }
    }

    void place(std::size_t index) {
        Link& link = links_[index];
        link.world = facts_[index].local_pose;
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

    void check_for_player(const KindTable* player) {
        const auto is_player = [player](const EntityFacts& one) { return one.table == player; };
        if (player != nullptr && std::none_of(facts_.begin(), facts_.end(), is_player) &&
            !is_prefab_file(level_)) {
            found_.push_back({level_.file, level_.file.empty() ? SourcePosition{} : start_of_file,
                              Severity::warning, "the level has no player"});
        }
    }

    const Level& level_;
    const Expansion& expansion_;
    const std::vector<EntityFacts>& facts_;
    NameGuesses& guesses_;
    std::vector<Diagnostic> found_;
    std::vector<Link> links_;
    std::vector<std::size_t> chain_;
    std::vector<bool> layers_seen_;
    int layer_count_ = 0;
    int guesses_made_ = 0;
};

}  // namespace

struct Validator::Impl {
    explicit Impl(const Schema& level_schema) : schema(level_schema), expansion(level_schema) {}

    const Schema& schema;
    Expansion expansion;
    Space space = Space::two_d;
    std::shared_ptr<const Assets> assets;
    LayerNumbers layers;
    std::vector<EntityFacts> facts;
    NameGuesses guesses;
};

Validator::Validator(const Schema& schema) : impl_(std::make_unique<Impl>(schema)) {}

Validator::~Validator() = default;

std::vector<Diagnostic> Validator::check(const Level& level) {
    Impl& known = *impl_;
    if (level.space != known.space || level.assets != known.assets) {
        known.space = level.space;
        known.assets = level.assets;
        known.facts.clear();
    }
    if (known.expansion.update(level) == Expansion::Names::changed) {
        known.guesses.clear();
    }
    const auto& entities = known.expansion.entities();
    const auto learn = [&](std::size_t row) {
        return facts_of(entities[row], known.schema, level.setting(), known.layers);
    };
    follow_entities(
        known.facts, entities, [](const EntityFacts& facts) { return facts.entity.get(); }, learn);
    return LevelChecker(level, known.expansion, known.facts, known.guesses).check(known.schema);
}

const Expansion& Validator::expansion() const {
    return impl_->expansion;
}

void sort_diagnostics(std::vector<Diagnostic>& diagnostics, const Level& level) {
    std::stable_sort(diagnostics.begin(), diagnostics.end(), [&](const Diagnostic& a, const Diagnostic& b) {
        if (a.file == b.file) {
            return a.position < b.position;
        }
        return a.file == level.file || (b.file != level.file && a.file < b.file);
    });
}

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
    return Validator(schema).check(level);
}

}  // namespace fulcrum
