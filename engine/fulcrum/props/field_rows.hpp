#pragma once

#include <fulcrum/level/schema.hpp>

/// Short ways to write the commonest rows of a field table.
namespace fulcrum::rows {

/// The values that a number may take, and their unit.
struct Quantity {
    double min = 0;
    double max = 0;
    const char* unit = "";
};

inline constexpr Quantity length{0.001, 10'000, "m"};
inline constexpr Quantity mass{0.001, 1e6, "kg"};
inline constexpr Quantity fraction{0, 1};

FieldSpec number(const char* name, Value fallback, Quantity quantity, const char* help);
FieldSpec flag(const char* name, bool fallback, const char* help);
/// The first option is the default.
FieldSpec choice(const char* name, std::vector<std::string> options, const char* help);
FieldSpec vector(const char* name, Value::List fallback, Quantity quantity, const char* help);
FieldSpec size(Value::List fallback, const char* help = "The full extent.");
FieldSpec input(const char* name, Value fallback, const char* help);
FieldSpec color();

/// `layer` and `ignores`.
std::vector<FieldSpec> layers(const char* layer, Value::List ignores = {},
                              std::optional<Value::List> ignores_in_2d = {});

/// Appends rows to a table under one heading of the inspector.
void add(KindTable& table, const char* group, std::vector<FieldSpec> fields);

}  // namespace fulcrum::rows
