#include <fulcrum/solve/outlook.hpp>

namespace fulcrum::solving {

Outlook::Outlook(Performer performer, Presence presence)
    : start_{.state = performer.player().state(), .tick = performer.sim().tick()} {
    const CharacterTuning tuning = performer.player().tuning();
    const QueryFilter filter{performer.player().query_filter().filter};
    const float pace = performer.player().pace();
    const std::array absent{presence == Presence::gone ? performer.id() : EntityId{},
                            performer.sim().view_of(performer.id(), 1).carried};
    const EntityId player = performer.id();
    Watch& watch = performer.watch();
    forecast_.emplace(std::move(performer).give_up_simulation(), player, absent, watch);
    rehearsal_.emplace(*forecast_, tuning, filter, pace);

    for (const Forecast::Active& active : forecast_->influences_in(everywhere)) {
        if (const auto* finish = std::get_if<FinishLine>(active.influence)) {
            goals_.push_back(bounds(finish->volume).centre());
        } else if (const auto* prize = std::get_if<Prize>(active.influence)) {
            prizes_.emplace(active.entity, bounds(prize->volume).centre());
        } else if (const auto* foe = std::get_if<Foe>(active.influence)) {
            foes_.emplace(active.entity, foe->capsule.feet);
        } else if (const auto* rungs = std::get_if<Rungs>(active.influence)) {
            const bool is_on_it =
                separation(capsule_of(start_.state, tuning), rungs->volume, forecast_->space()).distance < 0;
            start_.ladder = is_on_it && start_.tick > 0 ? rungs->ladder : start_.ladder;
        }
    }
}

}  // namespace fulcrum::solving
