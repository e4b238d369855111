#include <fulcrum/base/text.hpp>
#include <fulcrum/props/edge.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/logic_parts.hpp>
#include <fulcrum/sim/progress.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// An entity is called after its variable unless it says otherwise. A prefab's member goes by its own name.
std::string variable_named_by(const Fields& fields) {
    const std::string& own = fields.entity().name;
    const std::string given = fields.text("name");
    return given.empty() ? own.substr(own.rfind('/') + 1) : given;
}

class Variable final : public Prop, public Tunable, public VariableHolder {
public:
    explicit Variable(Setup& setup)
        : sim_(setup.sim()), name_(variable_named_by(setup.fields())), add_(setup, "add"),
          amount_(setup.input("amount")), set_(setup.input("set")), to_(setup.input("to")) {}

    void start() override {
        if (value_) {
            return;
        }
        for (const EntityId entity : sim_.entities()) {
            const auto* other = sim_.prop_as<Variable>(entity);
            if (other != nullptr && other->value_ && other->name_ == name_) {
                value_ = other->value_;
                return;
            }
        }
        value_ = std::make_shared<double>(starting_variables(sim_.setting())[name_]);
    }

    void settle() override {
        if (add_.rose(sim_)) {
            *value_ += sim_.read(amount_);
        }
        if (sim_.read(set_) >= on_threshold) {
            *value_ = sim_.read(to_);
        }
        *value_ = std::clamp(*value_, -max_variable, max_variable);
    }

    OutputValue output(std::size_t row) const override {
        return row == 0 ? OutputValue{variable_value()} : OutputValue{variable_value() >= on_threshold};
    }

    void hash(Hasher& hasher) const override { add_.hash(hasher); }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Variable&>(before);
        add_ = old.add_;
        if (old.name_ == name_) {
            value_ = old.value_;
        }
    }

    const std::string& variable_name() const override { return name_; }
    double variable_value() const override { return value_ ? *value_ : 0; }

private:
    Simulation& sim_;
    std::string name_;
    Edge add_;
    InputPort amount_;
    InputPort set_;
    InputPort to_;
    std::shared_ptr<double> value_;  ///< Shared by all that name this variable. Null until it starts.
};

std::vector<FieldFault> variable_faults(const Fields& fields) {
    const Project* project = project_of(fields.setting());
    const std::string name = variable_named_by(fields);
    if (project == nullptr || project->variables.contains(name)) {
        return {};
    }
    return {{"name",
             "it will not outlast the level, as the project has no variable " + backticked(name) +
                 did_you_mean(name, names_of(project->variables)),
             Severity::warning}};
}

FieldSpec variable_name_field() {
    return {
        .name = "name",
        .type = FieldType::text,
        .help = "The project's variable. By default, the one that this entity is called after.",
        .suggestions = [](const Fields& fields) { return names_of(starting_variables(fields.setting())); }};
}

FieldSpec operand_field(const char* name, const char* help) {
    FieldSpec spec = logic::number_input(help);
    spec.name = name;
    spec.fallback = 1;
    return spec;
}

}  // namespace

Kind kinds::variable() {
    return logic::chip({.name = "variable",
                        .help = "Reads and changes a number that lasts from one level to the next.",
                        .outputs = {{"value", OutputType::number, "What the variable holds."},
                                    {"on", OutputType::flag, "On while that is 0.5 or more."}},
                        .check = variable_faults},
                       {variable_name_field(),
                        rows::input("add", false, "Each time that this comes on, it adds `amount`."),
                        operand_field("amount", "What is added. It may be below 0."),
                        rows::input("set", false, "While this is on, the variable is `to`."),
                        operand_field("to", "What it is set to.")},
                       [](Setup& setup) { return std::make_unique<Variable>(setup); });
}

}  // namespace fulcrum
