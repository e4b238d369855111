#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace fulcrum {

/// One controller as the last step left it, in a file's units. The texts must be literals.
struct Gauge {
    std::string_view name;  ///< Unique in its entity: "servo".
    std::string_view unit;  ///< Of the target and the value.
    float target = 0;
    float value = 0;
    std::string_view effort_unit;
    std::optional<float> effort;
};

/// A prop that is also this has controllers, which the editor plots.
class Gauged {
public:
    virtual ~Gauged() = default;

    /// Appends those that are at work now.
    virtual void add_gauges(std::vector<Gauge>& gauges) const = 0;
};

}  // namespace fulcrum
