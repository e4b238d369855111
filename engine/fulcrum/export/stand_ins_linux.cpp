#include <fulcrum/export/libraries.hpp>

// The library is built first, and its bytes are kept here, so that an export needs no file of ours for it.
asm(".pushsection .rodata\n"
    "fulcrum_sndio_first: .incbin \"" FULCRUM_SNDIO_STAND_IN "\"\n"
    "fulcrum_sndio_end:\n"
    ".popsection");
extern "C" __attribute__((visibility("hidden"))) const char fulcrum_sndio_first[];
extern "C" __attribute__((visibility("hidden"))) const char fulcrum_sndio_end[];

namespace fulcrum {

std::optional<std::string_view> stand_in_for(std::string_view library, std::string_view needed_by) {
    if (!library.starts_with("libsndio.so") || !needed_by.starts_with("libopenal.so")) {
        return std::nullopt;
    }
    const auto size = reinterpret_cast<std::uintptr_t>(fulcrum_sndio_end) -
                      reinterpret_cast<std::uintptr_t>(fulcrum_sndio_first);
    return std::string_view{fulcrum_sndio_first, size};
}

}  // namespace fulcrum
