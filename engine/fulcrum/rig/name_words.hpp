#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// The words in a bone's or a clip's name, in lower case and without numbers: "mixamorig:LeftUpLeg_01" has
/// `mixamorig`, `left`, `up` and `leg`.
class NameWords {
public:
    explicit NameWords(std::string_view name);

    const std::vector<std::string>& words() const { return words_; }

    /// Two words in a row also count as one, so "StandUp" has `standup`.
    bool has(std::string_view word) const;
    bool has_any(std::initializer_list<std::string_view> words) const;

private:
    std::vector<std::string> words_;
};

}  // namespace fulcrum
