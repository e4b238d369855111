#include <fulcrum/solve/outlook.hpp>

namespace fulcrum::solving {

Outlook::Outlook(Performer performer, Presence presence)
    : start_{.state = performer.player().state(), .tick = performer.sim().tick()} {
    const CharacterTuning tuning = performer.player().tuning();
    const QueryFilter filter{performer.player().query_filter().filter};
    const float pace = performer.player().pace();
    const std::array absent{presence == Presence::gone ? performer.id() : EntityId{},
                            performer.sim().view_of(performer.id(), 1).carried};
    forecast_.emplace(std::move(performer).give_up_simulation(), absent);
    rehearsal_.emplace(*forecast_, tuning, filter, pace);

    for (const Forecast::Active& active : forecast_->influences_in({vec3{-unlimited}, vec3{unlimited}})) {
        if (const auto* finish = std::get_if<FinishLine>(active.influence)) {
            goals_.push_back(bounds(finish->volume).centre());
        } else if (std::holds_alternative<Prize>(*active.influence)) {
            prizes_.push_back(active.entity);
        } else if (const auto* rungs = std::get_if<Rungs>(active.influence)) {
            const bool is_on_it =
                separation(capsule_of(start_.state, tuning), rungs->volume, forecast_->space()).distance < 0;
            start_.ladder = is_on_it && start_.tick > 0 ? rungs->ladder : start_.ladder;
        }
    }
}

}  // namespace fulcrum::solving
