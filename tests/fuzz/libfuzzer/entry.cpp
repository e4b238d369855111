// libFuzzer's way in. FULCRUM_READER names the reader; scripts/fuzz runs each in turn.

#include <fuzz/readers.hpp>

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <stdexcept>

namespace {

const fulcrum::test::Reader& chosen_reader() {
    const char* name = std::getenv("FULCRUM_READER");
    const auto all = fulcrum::test::readers();
    const auto found = std::ranges::find(all, name != nullptr ? name : "", &fulcrum::test::Reader::name);
    if (found == all.end()) {
        throw std::invalid_argument("FULCRUM_READER must be level, run, project, import or model");
    }
    return *found;
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const fulcrum::test::Reader& reader = chosen_reader();
    reader.feed({reinterpret_cast<const char*>(data), size});
    return 0;
}
