// What a PlaySession shows.

#include <fulcrum/view/coin_count.hpp>
#include <fulcrum/view/play_drawing.hpp>
#include <fulcrum/view/play_session_impl.hpp>

namespace fulcrum {

HudState PlaySession::Impl::hud_state(const Seat& seat, ivec2 size) const {
    const std::optional<Goal>& goal = attempt->goal();
    HudState state{.level_name = level.name,
                   .time = goal ? goal->time : sim().time(),
                   .coins = count_coins(sim()),
                   .replaying = attempt->is_replay(),
                   .paused = paused && options.banners,
                   .reached_goal = goal && options.banners,
                   .restarts_by_itself = attempt->will_restart(),
                   .recording_stopped = attempt->recording_stopped()};
    seat.describe(state, *attempt, blend(), {.size = size});
    return state;
}

void PlaySession::Impl::fill_list(EntityId unseen, std::optional<vec3> ghost_seen_from) {
    list.clear();
    // First, as of two sprites in one plane the later covers the earlier.
    if (ghost && ghost_seen_from) {
        ghost->draw(list, shown_time(), *ghost_seen_from);
    }
    draw_play(list, sim(), effects, blend(), unseen);
}

EntityId PlaySession::Impl::unseen_from(const Seat& seat) const {
    return seat.rig().sees_player() ? EntityId{} : seat.player(*attempt).value_or(EntityId{});
}

void PlaySession::Impl::draw_scene(const Seat& seat, Renderer& renderer, const Viewport& viewport) {
    fill_list(unseen_from(seat), seat.rig().camera().pose.position);
    name_controls(list.labels, hud_state(seat, viewport.rect.size));
    add_hand_marks(list, sim(), seat.targets(), seat.rig(), blend());
    if (guest && !is_split()) {
        add_hand_marks(list, sim(), guest->targets(), guest->rig(), blend());
    }
    draw_list(seat, renderer, viewport);
}

void PlaySession::Impl::draw_list(const Seat& seat, Renderer& renderer, const Viewport& viewport) const {
    renderer.draw(list, {.space = sim().space(), .camera = seat.rig().camera(), .time = shown_time()},
                  viewport);
}

void PlaySession::draw(Renderer& renderer, const Viewport& viewport) {
    const int sides = impl_->is_split() ? 2 : 1;
    for (int side = 0; side < sides; ++side) {
        const Seat& seat = side == 0 ? impl_->host : *impl_->guest;
        Viewport part = viewport;
        part.rect = sides == 1 ? viewport.rect : side_of(viewport.rect, side);
        impl_->draw_scene(seat, renderer, part);
        HudState state = impl_->hud_state(seat, part.rect.size);
        state.is_guest = side == 1;
        renderer.draw(make_hud(state, part.rect.size, renderer), part);
    }
}

void PlaySession::draw_scene(Renderer& renderer, const Viewport& viewport) {
    impl_->fill_list(impl_->unseen_from(impl_->host));
    impl_->list.labels.clear();
    impl_->draw_list(impl_->host, renderer, viewport);
}

void PlaySession::draw_from(const Camera& camera, float focus, Renderer& renderer, const Viewport& viewport) {
    const Simulation& sim = simulation();
    impl_->fill_list({});
    name_controls(impl_->list.labels, impl_->hud_state(impl_->host, viewport.rect.size));
    renderer.draw(impl_->list, {.space = sim.space(), .camera = camera, .time = sim.time(), .focus = focus},
                  viewport);
}

}  // namespace fulcrum
