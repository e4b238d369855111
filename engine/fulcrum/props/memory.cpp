// The logic that remembers: toggle, counter and delay.

#include <fulcrum/props/edge.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/logic_parts.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <cmath>
#include <deque>

namespace fulcrum {
namespace {

class Toggle final : public Prop, public Tunable {
public:
    explicit Toggle(Setup& setup)
        : sim_(setup.sim()), flip_(setup, "input"), set_(setup.input("set")), clear_(setup.input("clear")),
          starts_on_(setup.fields().flag("start")), on_(starts_on_) {}

    void settle() override {
        on_ = on_ != flip_.rose(sim_);
        on_ = (on_ || sim_.read(set_) >= on_threshold) && sim_.read(clear_) < on_threshold;
    }

    void reset() override {
        flip_.reset();
        on_ = starts_on_;
    }

    OutputValue output(std::size_t /*row*/) const override { return on_; }

    void hash(Hasher& hasher) const override { flip_.hash(hasher); }

    void take_over(const Prop& before, std::string_view field) override {
        const auto& old = dynamic_cast<const Toggle&>(before);
        flip_ = old.flip_;
        on_ = field == "start" ? starts_on_ : old.on_;
    }

private:
    Simulation& sim_;
    Edge flip_;
    InputPort set_;
    InputPort clear_;
    bool starts_on_;
    bool on_;
};

class Counter final : public Prop, public Tunable {
public:
    explicit Counter(Setup& setup)
        : sim_(setup.sim()), up_(setup, "input"), down_(setup, "down"), clear_(setup.input("clear")),
          target_(setup.fields().number("target")) {}

    void settle() override {
        count_ += up_.rose(sim_) ? 1 : 0;
        count_ -= down_.rose(sim_) ? 1 : 0;
        if (sim_.read(clear_) >= on_threshold) {
            count_ = 0;
        }
    }

    void reset() override {
        up_.reset();
        down_.reset();
        count_ = 0;
    }

    OutputValue output(std::size_t row) const override {
        return row == 0 ? OutputValue{count_ >= target_} : OutputValue{count_};
    }

    void hash(Hasher& hasher) const override {
        up_.hash(hasher);
        down_.hash(hasher);
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Counter&>(before);
        up_ = old.up_;
        down_ = old.down_;
        count_ = old.count_;
    }

private:
    Simulation& sim_;
    Edge up_;
    Edge down_;
    InputPort clear_;
    double target_;
    double count_ = 0;
};

class Delay final : public Prop, public Tunable {
public:
    explicit Delay(Setup& setup)
        : sim_(setup.sim()), input_(setup.input("input")),
          steps_(std::lround(double{setup.fields().number("time")} * sim_.rate())) {}

    void settle() override {
        const double latest = coming_.empty() ? value_ : coming_.back().value;
        if (const double now = sim_.read(input_); now != latest) {
            coming_.push_back({sim_.tick() + steps_, now});
        }
        while (!coming_.empty() && coming_.front().due <= sim_.tick()) {
            value_ = coming_.front().value;
            coming_.pop_front();
        }
    }

    void reset() override {
        coming_.clear();
        value_ = 0;
    }

    OutputValue output(std::size_t /*row*/) const override { return value_; }

    void hash(Hasher& hasher) const override {
        for (const Change& change : coming_) {
            hasher.add(change.due);
            hasher.add(change.value);
        }
    }

    void take_over(const Prop& before, std::string_view /*field*/) override {
        const auto& old = dynamic_cast<const Delay&>(before);
        coming_ = old.coming_;
        value_ = old.value_;
        for (Change& change : coming_) {
            change.due += steps_ - old.steps_;
        }
    }

private:
    struct Change {
        std::int64_t due;
        double value;
    };

    Simulation& sim_;
    InputPort input_;
    std::int64_t steps_;
    std::deque<Change> coming_;
    double value_ = 0;
};

}  // namespace

Kind kinds::toggle() {
    return logic::chip({.name = "toggle",
                        .help = "Remembers on or off.",
                        .outputs = {{"on", OutputType::flag, "What it remembers."}}},
                       {rows::input("input", false, "Each time that this comes on, it changes over."),
                        rows::input("set", false, "Turns it on."),
                        rows::input("clear", false, "Turns it off, whatever the other inputs say."),
                        rows::flag("start", false, "Whether it is on at the start.")},
                       [](Setup& setup) { return std::make_unique<Toggle>(setup); });
}

Kind kinds::counter() {
    return logic::chip({.name = "counter",
                        .help = "Counts how often a signal comes on.",
                        .outputs = {{"on", OutputType::flag, "On while the count is at least `target`."},
                                    {"count", OutputType::number, "It starts at 0."}}},
                       {rows::input("input", false, "Each time that this comes on, it adds one."),
                        rows::input("down", false, "Each time that this comes on, it takes one away."),
                        rows::input("clear", false, "Holds the count at 0."),
                        rows::number("target", 3, {-1e6, 1e6}, "The count from which it is on.")},
                       [](Setup& setup) { return std::make_unique<Counter>(setup); });
}

Kind kinds::delay() {
    return logic::chip({.name = "delay",
                        .help = "Repeats a signal some time later.",
                        .outputs = {{"value", OutputType::number, "The input as it was, and 0 at first."}}},
                       {logic::number_input("The signal to repeat."),
                        rows::number("time", 1, {0, 600, "s"}, "How much later, to the nearest step.")},
                       [](Setup& setup) { return std::make_unique<Delay>(setup); });
}

}  // namespace fulcrum
