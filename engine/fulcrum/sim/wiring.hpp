#pragma once

#include <fulcrum/sim/scene.hpp>

namespace fulcrum::detail {

/// Nothing if there is no such entity, or it has no such output, or that output is not a signal.
std::optional<SignalId> find_signal(const Scene& scene, std::string_view entity, std::string_view output);

/// Finds the signal behind each of the record's wires.
void connect(const Scene& scene, Record& record);

/// The props with inputs, each after those that feed it. A loop is opened at a place that depends only on the
/// entities' names, so the order of the file never matters.
std::vector<Record*> wire_order(const Scene& scene);

}  // namespace fulcrum::detail
