#include <editor/ui/imgui_host.hpp>
#include <editor/ui/theme.hpp>
#include <fulcrum/base/unicode.hpp>
#include <fulcrum/view/fonts.hpp>

#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>
#include <vector>

namespace fulcrum::editor {
namespace {

constexpr float icon_size = 14;
constexpr float title_size = 34;
constexpr float mono_size = 13;
constexpr float fallback_size = 18;  ///< Its strokes are dense, and its lines tall.
constexpr int bold_font_index = 1;
constexpr int title_font_index = 2;
constexpr int mono_font_index = 3;

// Pairs of first and last, ended by 0: Latin, Greek and Cyrillic; more Latin; punctuation; arrows and maths.
constexpr std::array<ImWchar, 9> text_glyphs{0x20, 0x52f, 0x1e00, 0x1eff, 0x2010, 0x20bf, 0x2190, 0x2265, 0};
constexpr std::array<ImWchar, 3> icon_glyphs{0xf000, 0xf2e0, 0};
constexpr std::array<ImWchar, 3> ascii_glyphs{0x20, 0x7e, 0};

/// Whether it is left to the fallback font, of which the whole would take too long to draw.
bool is_rare_glyph(char32_t code) {
    for (std::size_t first = 0; text_glyphs.at(first) != 0; first += 2) {
        if (code >= text_glyphs.at(first) && code <= text_glyphs.at(first + 1)) {
            return false;
        }
    }
    return code > text_glyphs.front() && code <= IM_UNICODE_CODEPOINT_MAX;
}

void map_keys(ImGuiIO& io) {
    const std::initializer_list<std::pair<ImGuiKey, Key>> keys{
        {ImGuiKey_Tab, Key::tab},
        {ImGuiKey_LeftArrow, Key::left},
        {ImGuiKey_RightArrow, Key::right},
        {ImGuiKey_UpArrow, Key::up},
        {ImGuiKey_DownArrow, Key::down},
        {ImGuiKey_PageUp, Key::page_up},
        {ImGuiKey_PageDown, Key::page_down},
        {ImGuiKey_Home, Key::home},
        {ImGuiKey_End, Key::end},
        {ImGuiKey_Insert, Key::insert},
        {ImGuiKey_Delete, Key::del},
        {ImGuiKey_Backspace, Key::backspace},
        {ImGuiKey_Space, Key::space},
        {ImGuiKey_Enter, Key::enter},
        {ImGuiKey_Escape, Key::escape},
        {ImGuiKey_A, Key::a},
        {ImGuiKey_C, Key::c},
        {ImGuiKey_V, Key::v},
        {ImGuiKey_X, Key::x},
        {ImGuiKey_Y, Key::y},
        {ImGuiKey_Z, Key::z},
    };
    for (const auto& [theirs, ours] : keys) {
        io.KeyMap[theirs] = static_cast<int>(ours);
    }
}

/// ImGui drops a comma from a number, which would turn one and a half, as much of the world types it,
/// into 15.
char32_t as_meant(char32_t character) {
    const bool in_number = active_widget() != 0 && ImGui::TempInputIsActive(active_widget());
    return in_number && character == U',' ? U'.' : character;
}

void feed(ImGuiIO& io, const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        io.KeysDown[static_cast<int>(key->key)] = key->down;
        io.KeyCtrl = key->modifiers.control;
        io.KeyShift = key->modifiers.shift;
        io.KeyAlt = key->modifiers.alt;
        io.KeySuper = key->modifiers.super;
    } else if (const auto* text = std::get_if<TextEvent>(&event)) {
        std::string typed;
        append_utf8(typed, text->character);
        want_glyphs(typed);
        io.AddInputCharacter(as_meant(text->character));
    } else if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
        io.MousePos = to_imgui(button->position);
        io.MouseDown[static_cast<int>(button->button)] = button->down;
    } else if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        io.MousePos = to_imgui(move->position);
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        io.MousePos = to_imgui(wheel->position);
        io.MouseWheel += wheel->notches.y;
        io.MouseWheelH += wheel->notches.x;
    } else if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && !focus->focused) {
        io.ClearInputKeys();
        std::ranges::fill(io.MouseDown, false);
    }
}

}  // namespace

// The fonts may be missing, so they are sought before there is a context to destroy.
ImGuiHost::ImGuiHost(Window& window)
    : window_(window), regular_font_(font_file(Font::regular)), bold_font_(font_file(Font::bold)),
      icon_font_(font_file(Font::icons)) {
    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    map_keys(io);
    io.UserData = this;

    io.ClipboardUserData = this;
    io.GetClipboardTextFn = [](void* data) {
        auto& host = *static_cast<ImGuiHost*>(data);
        host.clipboard_ = host.window_.clipboard();
        want_glyphs(host.clipboard_);
        return host.clipboard_.c_str();
    };
    io.SetClipboardTextFn = [](void* data, const char* text) {
        static_cast<ImGuiHost*>(data)->window_.set_clipboard(text);
    };
    ImGui_ImplOpenGL3_Init("#version 330 core");
}

ImGuiHost::~ImGuiHost() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void ImGuiHost::build_fonts() {
    std::vector<ImWchar> rare_ranges;
    for (const char32_t code : rare_glyphs_) {
        rare_ranges.insert(rare_ranges.end(), 2, static_cast<ImWchar>(code));
    }
    rare_ranges.push_back(0);
    const std::filesystem::path fallback =
        rare_glyphs_.empty() ? std::filesystem::path() : fallback_font_file();

    const float text_size = usual_text_size * scale_;
    ImFontConfig letters;
    letters.OversampleH = 2;
    ImFontConfig merged;
    merged.MergeMode = true;
    merged.PixelSnapH = true;
    merged.OversampleH = 1;
    ImFontConfig icons = merged;
    icons.GlyphMinAdvanceX = text_size;
    ImFontConfig mono = merged;
    mono.MergeMode = false;
    mono.SizePixels = std::round(mono_size * scale_);

    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const std::filesystem::path& file : {regular_font_, bold_font_}) {
        atlas.AddFontFromFileTTF(file.c_str(), text_size, &letters, text_glyphs.data());
        atlas.AddFontFromFileTTF(icon_font_.c_str(), std::round(icon_size * scale_), &icons,
                                 icon_glyphs.data());
        if (!fallback.empty()) {
            atlas.AddFontFromFileTTF(fallback.c_str(), fallback_size * scale_, &merged, rare_ranges.data());
        }
    }
    atlas.AddFontFromFileTTF(bold_font_.c_str(), title_size * scale_, &letters, ascii_glyphs.data());
    atlas.AddFontDefault(&mono);
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
    apply_theme(ImGui::GetStyle(), scale_);
    fonts_are_stale_ = false;
}

void ImGuiHost::begin_frame(std::span<const WindowEvent> events, double elapsed, float scale) {
    // A stall must not count as a key held long enough to repeat, and ImGui refuses a frame of no time.
    constexpr double shortest_frame = 1e-4;
    constexpr double longest_frame = 0.2;
    ImGuiIO& io = ImGui::GetIO();
    io.DisplaySize = to_imgui(vec2{glm::max(window_.size(), 1)});
    io.DeltaTime = static_cast<float>(std::clamp(elapsed, shortest_frame, longest_frame));
    for (const WindowEvent& event : events) {
        feed(io, event);
    }
    ImGui_ImplOpenGL3_NewFrame();
    if (std::exchange(scale_, scale) != scale || fonts_are_stale_) {
        build_fonts();
    }
    ImGui::NewFrame();
}

void ImGuiHost::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

void want_glyphs(std::string_view text) {
    auto& host = *static_cast<ImGuiHost*>(ImGui::GetIO().UserData);
    for (std::size_t offset = 0; offset < text.size();) {
        const Utf8Character character = character_at(text, offset);
        if (is_rare_glyph(character.code) && host.rare_glyphs_.insert(character.code).second) {
            host.fonts_are_stale_ = true;
        }
        offset += character.size;
    }
}

void push_title_font() {
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[title_font_index]);
}

void push_mono_font() {
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[mono_font_index]);
}

void push_bold_font() {
    ImGui::PushFont(ImGui::GetIO().Fonts->Fonts[bold_font_index]);
}

unsigned active_widget() {
    return ImGui::GetActiveID();
}

void deactivate_widget() {
    ImGui::ClearActiveID();
}

bool any_popup_open() {
    return !ImGui::GetCurrentContext()->OpenPopupStack.empty();
}

void close_popups() {
    if (any_popup_open()) {
        ImGui::ClosePopupToLevel(0, true);
    }
}

bool wants_tooltip() {
    constexpr float delay = 0.45F;
    const ImGuiContext& context = *ImGui::GetCurrentContext();
    // A drag hides tooltips. A search box that is waiting for text does not.
    const bool dragging = context.ActiveId != 0 && !context.ActiveIdAllowOverlap;
    return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && !dragging &&
           context.HoveredIdNotActiveTimer > delay;
}

}  // namespace fulcrum::editor
