#include <fulcrum/level/value.hpp>

#include <array>
#include <charconv>
#include <cmath>

namespace fulcrum {

Value::Value(float number) {
    std::array<char, 32> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    double shortest = 0;
    std::from_chars(digits.begin(), end, shortest);
    // Rounding twice, to a double and then to a float, can land on the float next door.
    data = static_cast<float>(shortest) == number ? shortest : static_cast<double>(number);
}

bool operator==(const Value& a, const Value& b) {
    const auto* x = a.get_if<double>();
    const auto* y = b.get_if<double>();
    if (x != nullptr && y != nullptr && std::isnan(*x) && std::isnan(*y)) {
        return true;
    }
    return a.data == b.data;
}

}  // namespace fulcrum
