#include <editor/ui/imgui_host.hpp>
#include <editor/ui/theme.hpp>
#include <fulcrum/base/unicode.hpp>
#include <fulcrum/view/fonts.hpp>

#include <imgui_internal.h>
#if __has_include(<imgui_impl_opengl3.h>)
#include <imgui_impl_opengl3.h>
#else
#include <backends/imgui_impl_opengl3.h>
#endif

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

#if IMGUI_VERSION_NUM >= 18700

/// Those from Key::left on, in their order.
constexpr std::array named_imgui_keys{
    ImGuiKey_LeftArrow,   ImGuiKey_RightArrow, ImGuiKey_UpArrow,   ImGuiKey_DownArrow, ImGuiKey_Home,
    ImGuiKey_End,         ImGuiKey_PageUp,     ImGuiKey_PageDown,  ImGuiKey_Escape,    ImGuiKey_Enter,
    ImGuiKey_Space,       ImGuiKey_Tab,        ImGuiKey_Backspace, ImGuiKey_Insert,    ImGuiKey_Delete,
    ImGuiKey_LeftShift,   ImGuiKey_LeftCtrl,   ImGuiKey_LeftAlt,   ImGuiKey_LeftSuper, ImGuiKey_Minus,
    ImGuiKey_Equal,       ImGuiKey_Comma,      ImGuiKey_Period,    ImGuiKey_Slash,     ImGuiKey_LeftBracket,
    ImGuiKey_RightBracket};
static_assert(static_cast<std::size_t>(Key::left) + named_imgui_keys.size() == key_count);

ImGuiKey imgui_key(Key key) {
    const auto past = [key](Key first) { return static_cast<int>(key) - static_cast<int>(first); };
    if (key <= Key::z) {
        return static_cast<ImGuiKey>(ImGuiKey_A + past(Key::a));
    }
    if (key <= Key::num9) {
        return static_cast<ImGuiKey>(ImGuiKey_0 + past(Key::num0));
    }
    return key <= Key::f12 ? static_cast<ImGuiKey>(ImGuiKey_F1 + past(Key::f1))
                           : named_imgui_keys.at(past(Key::left));
}

/// Our EventQueue has already spread the events over frames, and the panels must see them in the same one.
void set_up_input(ImGuiIO& io) {
    io.ConfigInputTrickleEventQueue = false;
}

void feed_key(ImGuiIO& io, const KeyEvent& event) {
    io.AddKeyEvent(ImGuiMod_Ctrl, event.modifiers.control);
    io.AddKeyEvent(ImGuiMod_Shift, event.modifiers.shift);
    io.AddKeyEvent(ImGuiMod_Alt, event.modifiers.alt);
    io.AddKeyEvent(ImGuiMod_Super, event.modifiers.super);
    io.AddKeyEvent(imgui_key(event.key), event.down);
}

void feed_cursor(ImGuiIO& io, vec2 position) {
    io.AddMousePosEvent(position.x, position.y);
}

void feed_button(ImGuiIO& io, MouseButton button, bool down) {
    io.AddMouseButtonEvent(static_cast<int>(button), down);
}

void feed_wheel(ImGuiIO& io, vec2 notches) {
    io.AddMouseWheelEvent(notches.x, notches.y);
}

#else

int imgui_key(Key key) {
    return static_cast<int>(key);
}

void set_up_input(ImGuiIO& io) {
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
        io.KeyMap[theirs] = imgui_key(ours);
    }
}

void feed_key(ImGuiIO& io, const KeyEvent& event) {
    io.KeysDown[imgui_key(event.key)] = event.down;
    io.KeyCtrl = event.modifiers.control;
    io.KeyShift = event.modifiers.shift;
    io.KeyAlt = event.modifiers.alt;
    io.KeySuper = event.modifiers.super;
}

void feed_cursor(ImGuiIO& io, vec2 position) {
    io.MousePos = to_imgui(position);
}

void feed_button(ImGuiIO& io, MouseButton button, bool down) {
    io.MouseDown[static_cast<int>(button)] = down;
}

void feed_wheel(ImGuiIO& io, vec2 notches) {
    io.MouseWheel += notches.y;
    io.MouseWheelH += notches.x;
}

#endif

/// ImGui drops a comma from a number, which would turn one and a half, as much of the world types it,
/// into 15.
char32_t as_meant(char32_t character) {
    const bool in_number = active_widget() != 0 && ImGui::TempInputIsActive(active_widget());
    return in_number && character == U',' ? U'.' : character;
}

void feed(ImGuiIO& io, const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        feed_key(io, *key);
    } else if (const auto* text = std::get_if<TextEvent>(&event)) {
        std::string typed;
        append_utf8(typed, text->character);
        want_glyphs(typed);
        io.AddInputCharacter(as_meant(text->character));
    } else if (const auto* button = std::get_if<MouseButtonEvent>(&event)) {
        feed_cursor(io, button->position);
        feed_button(io, button->button, button->down);
    } else if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        feed_cursor(io, move->position);
    } else if (const auto* wheel = std::get_if<WheelEvent>(&event)) {
        feed_cursor(io, wheel->position);
        feed_wheel(io, wheel->notches);
    } else if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && !focus->focused) {
        io.ClearInputKeys();
        for (const MouseButton each : {MouseButton::left, MouseButton::right, MouseButton::middle}) {
            feed_button(io, each, false);
        }
    }
}

ImGuiHost& current_host() {
    return *static_cast<ImGuiHost*>(ImGui::GetIO().UserData);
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
    set_up_input(io);
    io.UserData = this;

    // What these are first given differs between versions.
    const auto read_clipboard = [](auto /*unused*/) {
        ImGuiHost& host = current_host();
        host.clipboard_ = host.window_.clipboard();
        want_glyphs(host.clipboard_);
        return host.clipboard_.c_str();
    };
    const auto write_clipboard = [](auto /*unused*/, const char* text) {
        current_host().window_.set_clipboard(text);
    };
#if IMGUI_VERSION_NUM >= 19110
    ImGui::GetPlatformIO().Platform_GetClipboardTextFn = read_clipboard;
    ImGui::GetPlatformIO().Platform_SetClipboardTextFn = write_clipboard;
#else
    io.GetClipboardTextFn = read_clipboard;
    io.SetClipboardTextFn = write_clipboard;
#endif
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
#if IMGUI_VERSION_NUM < 19200  // Later ones keep their own textures up to date.
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#endif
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
    ImGuiHost& host = current_host();
    for (std::size_t offset = 0; offset < text.size();) {
        const Utf8Character character = character_at(text, offset);
        if (is_rare_glyph(character.code) && host.rare_glyphs_.insert(character.code).second) {
            host.fonts_are_stale_ = true;
        }
        offset += character.size;
    }
}

float ui_scale() {
    return current_host().scale_;
}

bool is_key_held(Key key) {
    return ImGui::IsKeyDown(imgui_key(key));
}

bool is_key_pressed(Key key) {
    return ImGui::IsKeyPressed(imgui_key(key));
}

void begin_padded_child(const char* name, vec2 size, int window_flags) {
#if IMGUI_VERSION_NUM >= 19000
    ImGui::BeginChild(name, to_imgui(size), ImGuiChildFlags_AlwaysUseWindowPadding, window_flags);
#else
    ImGui::BeginChild(name, to_imgui(size), false, window_flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
#endif
}

void let_widgets_cover_last() {
    ImGuiContext& context = *ImGui::GetCurrentContext();
    context.HoveredIdAllowOverlap |= context.HoveredId == context.LastItemData.ID;
    context.ActiveIdAllowOverlap |= context.ActiveId == context.LastItemData.ID;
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
