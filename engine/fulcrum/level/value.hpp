#pragma once

#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace fulcrum {

/// What a field holds, as a file would write it: in the file's units, with two numbers to a vector in 2D.
/// It is as general as YAML, so that fields which this build does not know are kept.
struct Value {
    using List = std::vector<Value>;
    using Map = std::vector<std::pair<std::string, Value>>;

    std::variant<std::monostate, bool, double, std::string, List, Map> data;

    Value() = default;
    Value(bool flag) : data(flag) {}
    Value(int number) : data(static_cast<double>(number)) {}
    Value(double number) : data(number) {}
    /// Takes the shortest decimal that reads back as this float: 0.1F is 0.1.
    Value(float number);
    Value(const char* text) : data(std::string(text)) {}
    Value(std::string text) : data(std::move(text)) {}
    Value(List items) : data(std::move(items)) {}
    Value(Map entries) : data(std::move(entries)) {}

    bool is_none() const { return std::holds_alternative<std::monostate>(data); }

    /// Null if it holds another type.
    template <typename T>
    const T* get_if() const {
        return std::get_if<T>(&data);
    }

    /// Unlike a double, a value that is not a number equals itself.
    friend bool operator==(const Value& a, const Value& b);
};

}  // namespace fulcrum
