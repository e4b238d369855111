#include <fulcrum/run/expectation_text.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

Value value_of(const Wanted& wanted) {
    if (wanted.on) {
        return *wanted.on;
    }
    return wanted.low == wanted.high ? Value(wanted.low) : Value(Value::List{wanted.low, wanted.high});
}

}  // namespace

Value::Map to_map(const Expectation& expectation) {
    const Value wanted = value_of(expectation.wanted);
    Value::Map row{{"signal", expectation.signal}};
    row.emplace_back(key_of(expectation.type), expectation.has_time() ? Value(expectation.time) : wanted);
    const bool implied = expectation.type == Expectation::Type::by && wanted == Value(true);
    if (expectation.has_time() && !implied) {
        row.emplace_back("is", wanted);
    }
    return row;
}

std::optional<std::string> single_state(const Wanted& wanted) {
    if (wanted.on) {
        return *wanted.on ? "on" : "off";
    }
    return wanted.low == wanted.high ? std::optional{fmt::format("{}", wanted.low)} : std::nullopt;
}

std::string describe(const Expectation& expectation) {
    const Wanted& wanted = expectation.wanted;
    const std::string state =
        single_state(wanted).value_or(fmt::format("from {} to {}", wanted.low, wanted.high));
    if (expectation.has_time()) {
        return fmt::format("to be {} {} {} s", state, key_of(expectation.type), expectation.time);
    }
    return fmt::format("{} to be {}", key_of(expectation.type), state);
}

}  // namespace fulcrum
