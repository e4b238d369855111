#include <fulcrum/base/version.hpp>

namespace fulcrum {

std::string_view version() {
    return FULCRUM_VERSION;
}

}  // namespace fulcrum
