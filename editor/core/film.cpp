#include <editor/core/film.hpp>
#include <fulcrum/view/attempt.hpp>
#include <fulcrum/view/effects.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {

void Film::shoot(const PlayMoment& moment) {
    const Simulation& sim = moment.attempt.simulation();
    drop_after(sim.tick() - 1);
    const EntityId player = moment.attempt.player().value_or(EntityId{});
    frames_.push_back({sim.tick(), moment.rig, player, player ? sim.view_of(player, 1).eye : vec3{0}});

    end_strips_of_the_removed(sim);
    const std::size_t changes = moment.attempt.changes().size();
    const bool is_retuned = std::exchange(changes_seen_, changes) != changes;
    for (const EntityId entity : sim.entities()) {
        Strip& strip = strips_[strip_of(entity)];
        if (is_retuned || strip.keys.empty() || sim.prop(entity) != nullptr || sim.moves(entity)) {
            scratch_.clear();
            sim.draw_entity(scratch_, entity, 1);
            add_key(strip, sim.tick(), scratch_);
        }
    }
    scratch_.clear();
    moment.effects.draw(scratch_, sim, 1);
    add_key(strips_.front(), sim.tick(), scratch_);

    constexpr std::size_t fewest_to_thin = 4;
    while (bytes() > budget_ && frames_.size() >= fewest_to_thin) {
        thin_out();
    }
}

std::size_t Film::strip_of(EntityId entity) {
    living_.resize(std::max<std::size_t>(living_.size(), entity.index + 1));
    std::size_t& strip = living_[entity.index];
    if (strip == 0) {
        strip = strips_.size();
        strips_.push_back({entity});
        key_bytes_ += room_of<Strip>(1);
    }
    return strip;
}

void Film::add_key(Strip& strip, std::int64_t tick, const DrawList& drawing) {
    const Cel none;
    const Cel& last = strip.keys.empty() ? none : strip.keys.back().cel;
    if (Cel cel{drawing, last}; cel != last) {
        key_bytes_ += room_of<Key>(1) + cel.bytes_after(last);
        strip.keys.push_back({tick, std::move(cel)});
    }
}

void Film::end_strips_of_the_removed(const Simulation& sim) {
    for (std::size_t& strip : living_) {
        if (strip != 0 && !sim.contains(strips_[strip].entity)) {
            strips_[std::exchange(strip, 0)].keys.push_back({sim.tick(), {}});
            key_bytes_ += room_of<Key>(1);
        }
    }
}

void Film::drop_after(std::int64_t tick) {
    if (empty() || frames_.back().tick <= tick) {
        return;
    }
    frames_.erase(std::ranges::upper_bound(frames_, tick, {}, &Frame::tick), frames_.end());
    for (Strip& strip : strips_) {
        strip.keys.erase(std::ranges::upper_bound(strip.keys, tick, {}, &Key::tick), strip.keys.end());
    }
    changes_seen_.reset();
    take_stock();
}

void Film::thin_out() {
    std::vector<Frame> kept;
    for (std::size_t index = 0; index < frames_.size(); ++index) {
        if (index % 2 == 0 || index >= frames_.size() / 2) {
            kept.push_back(frames_[index]);
        }
    }
    frames_ = std::move(kept);

    // A key stays if there is a frame between it and the next.
    for (Strip& strip : strips_) {
        std::vector<Key> keys = std::exchange(strip.keys, {});
        auto frame = frames_.begin();
        for (std::size_t index = 0; index < keys.size(); ++index) {
            frame = std::ranges::lower_bound(frame, frames_.end(), keys[index].tick, {}, &Frame::tick);
            if (index + 1 == keys.size() || frame->tick < keys[index + 1].tick) {
                strip.keys.push_back(std::move(keys[index]));
            }
        }
    }
    take_stock();
}

void Film::take_stock() {
    const Cel none;
    const auto is_never_seen = [&](const Strip& strip) {
        return strip.keys.empty() || strip.keys.front().cel == none;
    };
    strips_.erase(std::remove_if(strips_.begin() + 1, strips_.end(), is_never_seen), strips_.end());

    std::ranges::fill(living_, 0);
    key_bytes_ = room_of<Strip>(strips_.size());
    for (std::size_t index = 0; index < strips_.size(); ++index) {
        Strip& strip = strips_[index];
        strip.keys.shrink_to_fit();
        const Cel* last = &none;
        for (const Key& key : strip.keys) {
            key_bytes_ += room_of<Key>(1) + key.cel.bytes_after(*last);
            last = &key.cel;
        }
        if (strip.entity && *last != none) {
            living_[strip.entity.index] = index;
        }
    }
}

const Film::Frame& Film::frame_at(std::int64_t tick) const {
    return *(std::ranges::upper_bound(frames_.begin() + 1, frames_.end(), tick, {}, &Frame::tick) - 1);
}

void Film::draw(DrawList& list, std::int64_t tick, EntityId unseen) const {
    const std::int64_t shown = frame_at(tick).tick;
    for (const Strip& strip : strips_) {
        const auto next = std::ranges::upper_bound(strip.keys, shown, {}, &Key::tick);
        if (next != strip.keys.begin() && !(unseen && strip.entity == unseen)) {
            (next - 1)->cel.draw(list);
        }
    }
}

}  // namespace fulcrum::editor
