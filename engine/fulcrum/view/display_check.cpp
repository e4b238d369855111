#include <fulcrum/view/display_check.hpp>
#include <fulcrum/view/view_error.hpp>

#include <epoxy/glx.h>

#include <array>
#include <memory>
#include <string>

namespace fulcrum {

std::shared_ptr<void> require_display() {
    std::unique_ptr<Display, int (*)(Display*)> display{XOpenDisplay(nullptr), XCloseDisplay};
    if (!display) {
        const std::string name = XDisplayName(nullptr);
        throw ViewError(name.empty() ? "there is no display to open a window on: DISPLAY is not set"
                                     : "cannot open the display " + name);
    }

    std::array wanted{GLX_RGBA, GLX_DOUBLEBUFFER, 0};
    const std::unique_ptr<XVisualInfo, int (*)(void*)> visual{
        glXChooseVisual(display.get(), DefaultScreen(display.get()), wanted.data()), XFree};
    if (!visual) {
        throw ViewError("OpenGL 3.3 is needed, but this display has no OpenGL");
    }
    return display;
}

}  // namespace fulcrum
