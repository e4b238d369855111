#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/gltf.hpp>
#include <fulcrum/rig/mannequin.hpp>
#include <fulcrum/rig/model_fields.hpp>

#include <fmt/core.h>

namespace fulcrum {

std::vector<FieldSpec> model_rows() {
    return {{.name = "model",
             .type = FieldType::file,
             .options = {".glb", ".gltf"},
             .help = "A glTF file. With none it is our mannequin."},
            {.name = "model_turn",
             .fallback = 0,
             .min = -360,
             .max = 360,
             .unit = "°",
             .help = "Turns a model that does not face its own +z, as glTF has it."}};
}

std::shared_ptr<const Model> model_of(const Fields& fields, std::string_view field) {
    const std::string written = fields.text(field);
    if (written.empty()) {
        return mannequin();
    }
    const Assets& assets = fields.assets();
    return assets.load<Model>(written,
                              [&](const std::filesystem::path& file) { return load_gltf(file, assets); });
}

std::vector<FieldFault> model_faults(const Fields& fields, std::string_view field) {
    const std::string written = fields.text(field);
    if (written.empty()) {
        return {};
    }
    const std::string name = "`" + printable(written) + "`";
    std::vector<FieldFault> faults;
    try {
        for (const std::string& warning : model_of(fields, field)->warnings) {
            faults.push_back(
                {std::string{field}, fmt::format("in {}, {}", name, warning), Severity::warning});
        }
    } catch (const FileError& error) {
        faults.push_back({std::string{field},
                          fmt::format("{} cannot be used: {}", name, error.diagnostics().front().cause)});
    }
    return faults;
}

std::vector<std::string> clip_names(const Fields& fields) {
    return names_of(model_of(fields)->clips);
}

std::optional<std::string> missing_clip(const Model& model, std::string_view name) {
    if (name.empty() || model.find_clip(name) != nullptr) {
        return std::nullopt;
    }
    constexpr std::size_t most_listed = 16;
    const std::vector<std::string> names = names_of(model.clips);
    std::string hint = did_you_mean(name, names);
    if (hint.empty()) {
        hint = names.empty() || names.size() > most_listed ? fmt::format("; it has {} clips", names.size())
                                                           : "; it can be " + one_of(names);
    }
    return "the model has no clip " + backticked(name) + hint;
}

std::vector<FieldFault> clip_faults(const Fields& fields, std::string_view field) {
    try {
        if (const auto cause = missing_clip(*model_of(fields), fields.text(field))) {
            return {{std::string{field}, *cause}};
        }
    } catch (const FileError&) {
        // That is for `model_faults` to report.
    }
    return {};
}

Rig rig_of(const Fields& fields) {
    return Rig::standing(model_of(fields), fields.number("height"), radians(fields.number("model_turn")));
}

}  // namespace fulcrum
