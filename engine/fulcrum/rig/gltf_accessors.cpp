// Reading numbers out of a GltfFile's buffers.

#include <fulcrum/rig/gltf_file.hpp>

#include <algorithm>
#include <cstring>
#include <limits>

namespace fulcrum::detail {
namespace {

template <typename Stored>
float stored_number(const unsigned char* bytes, bool normalized) {
    Stored stored{};
    std::memcpy(&stored, bytes, sizeof stored);
    const auto number = static_cast<float>(stored);
    return normalized ? std::max(number / static_cast<float>(std::numeric_limits<Stored>::max()), -1.0F)
                      : number;
}

struct ComponentType {
    std::size_t size = 0;
    float (*read)(const unsigned char*, bool) = nullptr;
};

ComponentType component_type(int code) {
    switch (code) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return {1, stored_number<std::int8_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return {1, stored_number<std::uint8_t>};
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return {2, stored_number<std::int16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return {2, stored_number<std::uint16_t>};
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return {4, stored_number<std::uint32_t>};
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return {4, [](const unsigned char* bytes, bool) { return stored_number<float>(bytes, false); }};
    default:
        throw GltfFault{fmt::format("{} is not a component type", code)};
    }
}

/// Elements in a buffer view.
struct ElementRun {
    std::span<const unsigned char> bytes;
    std::size_t offset = 0;
    std::size_t stride = 0;  ///< 0 where they are packed.
    std::size_t count = 0;
    std::size_t width = 1;
    ComponentType type;
    bool normalized = false;
};

std::vector<float> numbers_in(const ElementRun& run) {
    const std::size_t size = run.width * run.type.size;
    const std::size_t stride = run.stride != 0 ? run.stride : size;
    if (stride < size) {
        throw GltfFault{"its elements are wider than their stride"};
    }
    if (run.count > 0 && run.offset + (run.count - 1) * stride + size > run.bytes.size()) {
        throw GltfFault{"it runs past the end of its buffer view"};
    }
    std::vector<float> numbers;
    numbers.reserve(run.count * run.width);
    for (std::size_t element = 0; element < run.count; ++element) {
        const unsigned char* first = run.bytes.data() + run.offset + element * stride;
        for (std::size_t part = 0; part < run.width; ++part) {
            numbers.push_back(run.type.read(first + part * run.type.size, run.normalized));
        }
    }
    return numbers;
}

std::vector<float> accessor_numbers(const GltfFile& file, const tinygltf::Accessor& accessor,
                                    std::size_t width) {
    const ComponentType type = component_type(accessor.componentType);
    std::vector<float> numbers(accessor.count * width);
    if (accessor.bufferView >= 0) {
        const std::size_t stride =
            gltf_item(file.content().bufferViews, accessor.bufferView, "buffer view").byteStride;
        numbers = numbers_in({file.view_bytes(accessor.bufferView), accessor.byteOffset, stride,
                              accessor.count, width, type, accessor.normalized});
    }
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto count = static_cast<std::size_t>(sparse.count);
        if (count > accessor.count) {
            throw GltfFault{"it has more sparse elements than elements"};
        }
        const std::vector<float> places = numbers_in(
            {file.view_bytes(sparse.indices.bufferView), static_cast<std::size_t>(sparse.indices.byteOffset),
             0, count, 1, component_type(sparse.indices.componentType)});
        const std::vector<float> values = numbers_in({file.view_bytes(sparse.values.bufferView),
                                                      static_cast<std::size_t>(sparse.values.byteOffset), 0,
                                                      count, width, type, accessor.normalized});
        for (std::size_t index = 0; index < count; ++index) {
            const double place = places[index];
            if (!(place >= 0 && place < static_cast<double>(accessor.count))) {
                throw GltfFault{fmt::format("its sparse index {} is out of range", place)};
            }
            std::copy_n(&values[index * width], width, &numbers[static_cast<std::size_t>(place) * width]);
        }
    }
    return numbers;
}

}  // namespace

std::span<const unsigned char> GltfFile::view_bytes(int view) const {
    const tinygltf::BufferView& found = gltf_item(content_.bufferViews, view, "buffer view");
    const std::vector<unsigned char>& data = gltf_item(content_.buffers, found.buffer, "buffer").data;
    if (found.byteOffset + found.byteLength > data.size()) {
        throw GltfFault{fmt::format("buffer view {} runs past the end of its buffer", view)};
    }
    return std::span{data}.subspan(found.byteOffset, found.byteLength);
}

std::vector<vec4> GltfFile::read(int accessor, std::initializer_list<int> types, std::string_view what) {
    const tinygltf::Accessor& found = gltf_item(content_.accessors, accessor, "accessor");
    try {
        if (std::ranges::find(types, found.type) == types.end()) {
            throw GltfFault{"it has the wrong `type`"};
        }
        const auto width = static_cast<std::size_t>(tinygltf::GetNumComponentsInType(found.type));
        numbers_ += found.count * width;
        if (numbers_ > model_limits::numbers) {
            throw GltfFault{fmt::format("it takes the model over {} numbers", model_limits::numbers)};
        }
        const std::vector<float> numbers = accessor_numbers(*this, found, width);
        const std::size_t column = std::min<std::size_t>(width, 4);
        std::vector<vec4> elements(numbers.size() / column, vec4{0, 0, 0, 1});
        for (std::size_t index = 0; index < numbers.size(); ++index) {
            if (!std::isfinite(numbers[index])) {
                throw GltfFault{fmt::format("element {} is not finite", index / width)};
            }
            elements[index / column][static_cast<int>(index % column)] = numbers[index];
        }
        return elements;
    } catch (const GltfFault& fault) {
        throw GltfFault{fmt::format("accessor {} ({}): {}", accessor, what, fault.cause)};
    }
}

}  // namespace fulcrum::detail
