#include <editor/ui/audition.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/widgets.hpp>
#include <fulcrum/audio/mixer.hpp>
#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/audio/sound_uses.hpp>
#include <fulcrum/audio/stock.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/view/speaker.hpp>

namespace fulcrum::editor {

/// The one sound that is being tried.
class Audition {
public:
    using Subject = std::pair<std::string, std::string>;  ///< The field, and the path.

    void start(const Subject& subject, const Assets* assets) {
        stop();
        const auto& [field, written] = subject;
        if (use_of_field(field) == SoundUse::streamed) {
            mixer_.set_music({MusicFile{assets->resolve(written)}});
            ends_at_ = static_cast<double>(unlimited);
        } else if (const WaveformPtr wave =
                       written.empty() ? stock_sound(field) : load_waveform(written, assets)) {
            mixer_.hold({{.tone = {wave}, .loops = false}});
            ends_at_ = ImGui::GetTime() + wave->seconds();
        }
        subject_ = subject;
        keep_on();
    }

    void stop() {
        mixer_.hold({});
        mixer_.set_music({});
        subject_.reset();
    }

    bool is_of(const Subject& subject) const { return subject_ == subject; }
    void keep_on() { shown_in_frame_ = ImGui::GetFrameCount(); }
    bool is_over() const {
        return subject_ && (ImGui::GetTime() > ends_at_ || shown_in_frame_ != ImGui::GetFrameCount());
    }

private:
    Mixer mixer_;
    Speaker speaker_{mixer_};
    std::optional<Subject> subject_;
    double ends_at_ = 0;
    int shown_in_frame_ = 0;
};

void audition_button(App& app, const std::string& field, const std::string& written) {
    const Audition::Subject subject{field, written};
    const Assets* assets = app.document().level().assets.get();
    const bool can_play = written.empty() ? stock_sound(field) != nullptr : assets != nullptr;
    const auto fault =
        can_play && !written.empty() ? sound_fault(written, *assets, use_of_field(field)) : std::nullopt;
    const bool is_playing = app.audition && app.audition->is_of(subject);

    ImGui::PushID("hear");
    ImGui::BeginDisabled(!can_play);
    const bool clicked = icon_button(fault ? icons::warning : (is_playing ? icons::stop : icons::play));
    app.report.add_widget("hear", field);
    tooltip(fault.value_or(is_playing ? "Stop" : (written.empty() ? "Hear ours" : "Hear it")));
    ImGui::EndDisabled();
    ImGui::PopID();

    if (is_playing && clicked) {
        app.audition->stop();
    } else if (is_playing) {
        app.audition->keep_on();
    } else if (clicked && fault) {
        app.message = *fault;
    } else if (clicked) {
        if (!app.audition) {
            app.audition = std::make_shared<Audition>();
        }
        app.audition->start(subject, assets);
    }
}

void follow_audition(App& app) {
    if (app.audition && app.audition->is_over()) {
        app.audition->stop();
    }
}

}  // namespace fulcrum::editor
