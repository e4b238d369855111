#include <fulcrum/level/settings.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

template <typename T>
const T* Settings::find(std::string_view key) const {
    const auto entry = values_.find(key);
    return entry != values_.end() ? entry->second.get_if<T>() : nullptr;
}

bool Settings::flag(std::string_view key, bool fallback) const {
    const auto* found = find<bool>(key);
    return found != nullptr ? *found : fallback;
}

float Settings::number(std::string_view key, float fallback, float least, float most) const {
    return static_cast<float>(exact_number(key, fallback, least, most));
}

double Settings::exact_number(std::string_view key, double fallback, double least, double most) const {
    const auto* found = find<double>(key);
    if (found == nullptr || std::isnan(*found)) {
        return fallback;
    }
    return std::clamp(*found, least, most);
}

std::string Settings::text(std::string_view key, std::string_view fallback) const {
    const auto* found = find<std::string>(key);
    return found != nullptr ? *found : std::string(fallback);
}

std::vector<std::string> Settings::texts(std::string_view key) const {
    std::vector<std::string> texts;
    if (const auto* items = find<Value::List>(key)) {
        for (const Value& item : *items) {
            if (const auto* text = item.get_if<std::string>()) {
                texts.push_back(*text);
            }
        }
    }
    return texts;
}

void Settings::set_flag(std::string_view key, bool flag) {
    values_[std::string(key)] = flag;
}

void Settings::set_number(std::string_view key, float number) {
    values_[std::string(key)] = number;
}

void Settings::set_exact_number(std::string_view key, double number) {
    values_[std::string(key)] = number;
}

void Settings::set_text(std::string_view key, std::string text) {
    values_[std::string(key)] = std::move(text);
}

void Settings::set_texts(std::string_view key, const std::vector<std::string>& texts) {
    values_[std::string(key)] = Value::List(texts.begin(), texts.end());
}

void Settings::forget(std::string_view prefix) {
    std::erase_if(values_, [&](const auto& entry) { return entry.first.starts_with(prefix); });
}

}  // namespace fulcrum
