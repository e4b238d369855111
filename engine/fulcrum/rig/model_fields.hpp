#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/rig/model.hpp>

namespace fulcrum {

/// The rows `model` and `model_turn`, for a kind that wears a model. Its table's check must include
/// `model_faults`.
std::vector<FieldSpec> model_rows();

/// The model that a file field names, read once for the level; the mannequin if it names none. Throws
/// FileError.
std::shared_ptr<const Model> model_of(const Fields& fields, std::string_view field = "model");

/// Why that model cannot be read, or its warnings.
std::vector<FieldFault> model_faults(const Fields& fields, std::string_view field = "model");

/// Those of the field `model`, for a row's `suggestions`. Throws FileError.
std::vector<std::string> clip_names(const Fields& fields);

/// What to tell a user who names a clip that the model lacks. Nothing if it has it, or the name is empty.
std::optional<std::string> missing_clip(const Model& model, std::string_view name);

/// An error if the text field names a clip that the model lacks. It lists those that it has.
std::vector<FieldFault> clip_faults(const Fields& fields, std::string_view field = "clip");

/// From `model`, `model_turn` and `height`: standing on the origin and facing +x.
Rig rig_of(const Fields& fields);

}  // namespace fulcrum
