#include <fulcrum/props/model_placeholder.hpp>
#include <fulcrum/props/sprite_sheet.hpp>
#include <fulcrum/rig/model_fields.hpp>

namespace fulcrum {

std::optional<FieldFault> unusable_model(const Fields& fields) {
    for (FieldFault& fault : model_faults(fields)) {
        if (fault.severity == Severity::error) {
            fault.severity = Severity::warning;
            return std::move(fault);
        }
    }
    return std::nullopt;
}

DrawList model_placeholder(const Fields& fields, const FieldFault& fault) {
    SpriteBatch card{.style = {.facing = SpriteStyle::Facing::viewer}, .faces = {{{Cutout::placeholder()}}}};
    card.add({{-0.5F, 0}, {0.5F, 1}});
    return {.labels = {art::fault_label(fields, fault, y_axis * 1.3F)},
            .sprites = {{std::make_shared<const SpriteBatch>(std::move(card))}}};
}

}  // namespace fulcrum
