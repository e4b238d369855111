#include <fulcrum/audio/stock.hpp>
#include <fulcrum/hearing/footsteps.hpp>
#include <fulcrum/hearing/hearing.hpp>
#include <fulcrum/hearing/impacts.hpp>
#include <fulcrum/hearing/soundtrack.hpp>
#include <fulcrum/sim/prop.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float faintest_gain = 0.002F;

/// What a held tone belongs to.
enum class Holder : std::uint8_t { entity, joint };

template <typename Tag>
std::uint64_t key_of(Holder holder, Handle<Tag> handle, std::uint16_t slot) {
    return std::uint64_t{handle.index} << 32U | (handle.generation & 0x7fffU) << 17U | slot << 1U |
           static_cast<unsigned>(holder);
}

std::optional<Noise> noise_of_event(const Event& event) {
    const auto* sound = std::ranges::find(event_sounds, event.name, &StockSound::name);
    if (sound == event_sounds.end()) {
        return std::nullopt;
    }
    const float force = sound->full_strength > 0 ? std::min(event.strength / sound->full_strength, 1.0F) : 1;
    // A goal may be reached by something far away, such as a marble.
    return Noise{.stock = event.name,
                 .at = event.at,
                 .volume = 0.7F * force,
                 .range = event.name == "goal" ? 0 : Noise{}.range};
}

/// A hinge creaks and a slider rumbles, louder and higher with speed.
std::optional<Noise> noise_of_joint(const World& world, JointId joint) {
    constexpr float slowest = 0.03F;  // In radians or metres a second.
    const float speed = std::abs(world.state(joint).speed) - slowest;
    if (speed <= 0) {
        return std::nullopt;
    }
    const JointView view = world.view(joint);
    const bool turns = view.type == JointType::hinge;
    if ((!turns && view.type != JointType::slider) || world.filter(view.body).limb ||
        world.is_asleep(view.body)) {
        return std::nullopt;
    }
    const float haste = saturated(speed, 1.5F);
    // An axle may turn all through a level.
    const float creakiness = view.limits ? 0.45F : 0.2F;
    return Noise{.stock = turns ? "creak" : "rumble",
                 .span = Noise::Span::looped,
                 .at = view.on_body.position,
                 .volume = (turns ? creakiness : 0.8F) * haste,
                 .pitch = 0.6F + 0.9F * haste,
                 .range = turns ? 16.0F : 28.0F};
}

}  // namespace

struct Hearing::Impl {
    explicit Impl(const Schema& kinds) : schema{kinds} {}

    void follow_soundtrack(const Simulation& sim);
    void hear(const Noise& noise, std::span<const Ear> ears, std::uint64_t key = 0);
    void hear_impacts(const Simulation& sim, std::span<const Ear> ears);
    void hear_audibles(const Simulation& sim, std::span<const Ear> ears);

    const Schema& schema;
    SoundRoster roster;
    Impacts impacts;
    Footsteps footsteps;
    Soundtrack soundtrack;
    std::optional<std::array<Entity, 2>> read_from;  ///< The soundtrack and the sky.
    std::vector<Noise> noises;
    Soundscape heard;
};

void Hearing::Impl::follow_soundtrack(const Simulation& sim) {
    const Entity none;
    const Entity& chosen = roster.soundtracks.empty() ? none : sim.description(roster.soundtracks.back());
    const Entity& sky = roster.skies.empty() ? none : sim.description(roster.skies.back());
    if (read_from && read_from->front() == chosen && read_from->back() == sky) {
        return;
    }
    read_from = {chosen, sky};
    Mood mood = Mood::day;
    if (&sky != &none) {
        const std::string name = Fields{sky, sim.kind(roster.skies.back()), sim.setting()}.text("mood");
        mood = static_cast<Mood>(std::ranges::find(mood_names, name) - mood_names.begin());
    }
    soundtrack = soundtrack_of(&chosen != &none ? &chosen : nullptr, schema, sim.setting(), mood);
}

void Hearing::Impl::hear(const Noise& noise, std::span<const Ear> ears, std::uint64_t key) {
    Tone tone = as_heard(noise, ears);
    if (tone.gain < faintest_gain) {
        return;
    }
    tone.wave = noise.wave;
    if (!tone.wave) {
        const auto replaced = soundtrack.replacements.find(noise.stock);
        tone.wave = replaced != soundtrack.replacements.end() ? replaced->second
                                                              : stock_sound(noise.stock, noise.stuff);
    }
    if (noise.span == Noise::Span::once) {
        heard.begun.push_back(std::move(tone));
    } else if (noise.span == Noise::Span::followed) {
        heard.held.push_back({key, std::move(tone), false, noise.age * noise.pitch});
    } else {
        // Two of ours that began together would otherwise keep in phase.
        constexpr double stagger = 0.37;
        const double offset = noise.wave ? 0 : stagger * static_cast<double>(key >> 32U);
        heard.held.push_back({key, std::move(tone), true, offset});
    }
}

void Hearing::Impl::hear_impacts(const Simulation& sim, std::span<const Ear> ears) {
    noises.clear();
    impacts.listen(sim, roster, noises);
    if (noises.size() > most_impacts) {
        std::ranges::partial_sort(noises, noises.begin() + most_impacts, std::greater{},
                                  [ears](const Noise& noise) { return as_heard(noise, ears).gain; });
        noises.resize(most_impacts);
    }
    for (const Noise& noise : noises) {
        hear(noise, ears);
    }
}

void Hearing::Impl::hear_audibles(const Simulation& sim, std::span<const Ear> ears) {
    for (const EntityId entity : roster.audibles) {
        noises.clear();
        if (const auto* audible = sim.prop_as<Audible>(entity)) {
            audible->add_noises(noises);
        }
        for (const Noise& noise : noises) {
            hear(noise, ears, key_of(Holder::entity, entity, noise.slot));
        }
    }
}

Hearing::Hearing(const Simulation& sim, const Schema& schema) : impl_{std::make_unique<Impl>(schema)} {
    stock_sound({});  // So that they are made now, and not in the middle of play.
    impl_->roster.follow(sim);
    impl_->follow_soundtrack(sim);
}

Hearing::~Hearing() = default;

const Soundscape& Hearing::listen(const Simulation& sim, std::span<const Ear> ears) {
    Impl& impl = *impl_;
    impl.heard.begun.clear();
    impl.heard.held.clear();
    impl.roster.follow(sim);
    impl.follow_soundtrack(sim);

    for (const Event& event : sim.events()) {
        if (const std::optional<Noise> noise = noise_of_event(event)) {
            impl.hear(*noise, ears);
        }
    }
    impl.noises.clear();
    impl.footsteps.listen(sim, impl.roster, impl.noises);
    for (const Noise& noise : impl.noises) {
        impl.hear(noise, ears);
    }
    impl.hear_impacts(sim, ears);
    for (const JointId joint : sim.world().joints()) {
        if (const std::optional<Noise> noise = noise_of_joint(sim.world(), joint)) {
            impl.hear(*noise, ears, key_of(Holder::joint, joint, 0));
        }
    }
    impl.hear_audibles(sim, ears);
    return impl.heard;
}

const Music& Hearing::music() const {
    return impl_->soundtrack.music;
}

}  // namespace fulcrum
