#include <editor/ui/imgui_host.hpp>
#include <editor/ui/theme.hpp>
#include <fulcrum/view/fonts.hpp>

#include <backends/imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include <algorithm>
#include <array>

namespace fulcrum::editor {
namespace {

constexpr float text_size = usual_text_size;
constexpr float icon_size = 14;
constexpr int bold_font_index = 1;

// Pairs of first and last, ended by 0: Latin, Greek and Cyrillic; more Latin; punctuation; arrows and maths.
constexpr std::array<ImWchar, 9> text_glyphs{0x20, 0x52f, 0x1e00, 0x1eff, 0x2010, 0x20bf, 0x2190, 0x2265, 0};
constexpr std::array<ImWchar, 3> icon_glyphs{0xf000, 0xf2e0, 0};

void add_font(ImFontAtlas& atlas, const std::filesystem::path& text, const std::filesystem::path& icons) {
    ImFontConfig letters;
    letters.OversampleH = 2;
    atlas.AddFontFromFileTTF(text.c_str(), text_size, &letters, text_glyphs.data());

    ImFontConfig merged;
    merged.MergeMode = true;
    merged.PixelSnapH = true;
    merged.OversampleH = 1;
    merged.GlyphMinAdvanceX = text_size;
    atlas.AddFontFromFileTTF(icons.c_str(), icon_size, &merged, icon_glyphs.data());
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

ImGuiHost::ImGuiHost(Window& window) : window_(window) {
    // These may throw, so they come before there is a context to destroy.
    const auto regular = font_file(Font::regular);
    const auto bold = font_file(Font::bold);
    const auto icons = font_file(Font::icons);

    IMGUI_CHECKVERSION();
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.LogFilename = nullptr;
    io.ConfigDragClickToInputText = true;
    map_keys(io);
    add_font(*io.Fonts, regular, icons);
    add_font(*io.Fonts, bold, icons);
    apply_theme(ImGui::GetStyle(), 1);

    io.ClipboardUserData = this;
    io.GetClipboardTextFn = [](void* data) {
        auto& host = *static_cast<ImGuiHost*>(data);
        host.clipboard_ = host.window_.clipboard();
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

void ImGuiHost::begin_frame(std::span<const WindowEvent> events, double elapsed) {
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
    ImGui::NewFrame();
}

void ImGuiHost::end_frame() {
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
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
