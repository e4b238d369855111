#pragma once

#include <fulcrum/level/value.hpp>

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// What a program remembers between runs, under keys like `dock.height`. Reading a key that is missing, or
/// that holds another type, gives the fallback. Setting what is there already costs nothing.
class Settings {
public:
    using Values = std::map<std::string, Value, std::less<>>;

    Settings() = default;
    explicit Settings(Values values) : values_(std::move(values)) {}

    bool flag(std::string_view key, bool fallback) const;
    /// A person may have edited the file, so a number is always brought within its limits.
    float number(std::string_view key, float fallback, float least, float most) const;
    double exact_number(std::string_view key, double fallback, double least, double most) const;
    std::string text(std::string_view key, std::string_view fallback = {}) const;
    std::vector<std::string> texts(std::string_view key) const;

    void set_flag(std::string_view key, bool flag);
    void set_number(std::string_view key, float number);
    void set_exact_number(std::string_view key, double number);
    void set_text(std::string_view key, std::string text);
    void set_texts(std::string_view key, const std::vector<std::string>& texts);
    /// Back to the fallback, for every key that starts so.
    void forget(std::string_view prefix);

    const Values& values() const { return values_; }

private:
    template <typename T>
    const T* find(std::string_view key) const;

    Values values_;
};

}  // namespace fulcrum
