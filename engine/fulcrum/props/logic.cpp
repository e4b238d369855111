// The logic that answers to its inputs as they are now: and, or, not, threshold and remap.

#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/logic_parts.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <array>

namespace fulcrum {
namespace {

constexpr std::array<const char*, 4> operand_names{"a", "b", "c", "d"};

/// On while the number of its inputs that are on lies between two counts.
class Quorum final : public Prop {
public:
    Quorum(Setup& setup, std::span<const char* const> fields, std::size_t least, std::size_t most)
        : sim_(setup.sim()), least_(least), most_(most) {
        for (const char* field : fields) {
            inputs_.push_back(setup.input(field));
        }
    }

    void settle() override {
        std::size_t count = 0;
        for (const InputPort input : inputs_) {
            count += sim_.read(input) >= on_threshold ? 1 : 0;
        }
        on_ = count >= least_ && count <= most_;
    }

    void reset() override { on_ = false; }

    OutputValue output(std::size_t /*row*/) const override { return on_; }

private:
    Simulation& sim_;
    std::vector<InputPort> inputs_;
    std::size_t least_;
    std::size_t most_;
    bool on_ = false;
};

/// A field's number with all its digits, so that 0.1 here equals 0.1 on a wire.
double exact_number(const Fields& fields, std::string_view field) {
    return std::get<double>(fields.value(field).data);
}

class Threshold final : public Prop, public Tunable {
public:
    explicit Threshold(Setup& setup)
        : sim_(setup.sim()), input_(setup.input("input")), low_(exact_number(setup.fields(), "at_least")),
          high_(exact_number(setup.fields(), "at_most")), margin_(exact_number(setup.fields(), "margin")) {}

    void settle() override {
        const double value = sim_.read(input_);
        const double margin = on_ ? margin_ : 0;
        on_ = value >= low_ - margin && value <= high_ + margin;
    }

    void reset() override { on_ = false; }

    OutputValue output(std::size_t /*row*/) const override { return on_; }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Threshold&>(before);
        on_ = old.on_;
    }

private:
    Simulation& sim_;
    InputPort input_;
    double low_;
    double high_;
    double margin_;
    bool on_ = false;
};

class Remap final : public Prop {
public:
    explicit Remap(Setup& setup)
        : sim_(setup.sim()), input_(setup.input("input")),
          from_(ends(setup.fields(), "from_low", "from_high")),
          to_(ends(setup.fields(), "to_low", "to_high")), clamps_(setup.fields().flag("clamp")) {}

    void settle() override {
        // The outer limits keep a loop that feeds on itself finite.
        const double along =
            std::clamp((sim_.read(input_) - from_.low) / (from_.high - from_.low),
                       clamps_ ? 0 : logic::any_number.min, clamps_ ? 1 : logic::any_number.max);
        value_ =
            std::clamp(std::lerp(to_.low, to_.high, along), logic::any_number.min, logic::any_number.max);
    }

    void reset() override { value_ = 0; }

    OutputValue output(std::size_t /*row*/) const override { return value_; }

private:
    struct Ends {
        double low;
        double high;
    };

    static Ends ends(const Fields& fields, std::string_view low, std::string_view high) {
        return {exact_number(fields, low), exact_number(fields, high)};
    }

    Simulation& sim_;
    InputPort input_;
    Ends from_;
    Ends to_;
    bool clamps_;
    double value_ = 0;
};

/// An operand that is left out has the value that changes nothing.
Kind junction(KindTable table, bool neutral, std::size_t least) {
    std::vector<FieldSpec> fields;
    fields.reserve(operand_names.size());
    for (const char* name : operand_names) {
        fields.push_back(
            rows::input(name, neutral, "One of its inputs. Leave out those that you do not need."));
    }
    return logic::chip(std::move(table), std::move(fields), [least](Setup& setup) {
        return std::make_unique<Quorum>(setup, operand_names, least, operand_names.size());
    });
}

std::vector<FieldFault> threshold_faults(const Fields& fields) {
    if (exact_number(fields, "at_most") < exact_number(fields, "at_least")) {
        return {{"at_most", "`at_most` is below `at_least`, so it could never come on"}};
    }
    return {};
}

std::vector<FieldFault> remap_faults(const Fields& fields) {
    if (exact_number(fields, "from_low") == exact_number(fields, "from_high")) {
        return {{"from_high", "`from_low` and `from_high` must differ"}};
    }
    return {};
}

}  // namespace

Kind kinds::and_gate() {
    return junction({.name = "and",
                     .help = "Combines up to four signals, all of which are needed.",
                     .outputs = {{"on", OutputType::flag, "On while every input is."}}},
                    true, operand_names.size());
}

Kind kinds::or_gate() {
    return junction({.name = "or",
                     .help = "Combines up to four signals, any of which will do.",
                     .outputs = {{"on", OutputType::flag, "On while any input is."}}},
                    false, 1);
}

Kind kinds::not_gate() {
    return logic::chip({.name = "not",
                        .help = "Turns a signal round.",
                        .outputs = {{"on", OutputType::flag, "On while its input is off."}}},
                       {rows::input("input", false, "The signal to turn round.")}, [](Setup& setup) {
                           return std::make_unique<Quorum>(setup, std::array{"input"}, 0, 0);
                       });
}

Kind kinds::threshold() {
    return logic::chip(
        {.name = "threshold",
         .help = "Turns a number into on or off.",
         .outputs = {{"on", OutputType::flag, "On while its input is from `at_least` to `at_most`."}},
         .check = threshold_faults},
        {logic::number_input("The number to watch."),
         rows::number("at_least", 0.5, logic::any_number, "The least input for which it comes on."),
         rows::number("at_most", logic::any_number.max, logic::any_number, "The greatest."),
         rows::number(
             "margin", 0, {0, logic::any_number.max},
             "Once on, it stays on until the input is this far outside, so that it does not flicker.")},
        [](Setup& setup) { return std::make_unique<Threshold>(setup); });
}

Kind kinds::remap() {
    return logic::chip({.name = "remap",
                        .help = "Scales a number from one range to another, which may run backwards.",
                        .outputs = {{"value", OutputType::number, "The scaled number."}},
                        .check = remap_faults},
                       {logic::number_input("The number to scale."),
                        rows::number("from_low", 0, logic::any_number, "The input that gives `to_low`."),
                        rows::number("from_high", 1, logic::any_number, "The input that gives `to_high`."),
                        rows::number("to_low", 0, logic::any_number, "The output for `from_low`."),
                        rows::number("to_high", 1, logic::any_number, "The output for `from_high`."),
                        rows::flag("clamp", true, "Keeps the output between `to_low` and `to_high`.")},
                       [](Setup& setup) { return std::make_unique<Remap>(setup); });
}

}  // namespace fulcrum
