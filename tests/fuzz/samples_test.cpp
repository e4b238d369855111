// The fuzzer's samples, among them each file that has shown a fault, and a little damage to each.

#include "readers.hpp"

#include <fulcrum/base/files.hpp>
#include <fulcrum/base/random.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>

#include <algorithm>
#include <vector>

namespace fulcrum::test {
namespace {

std::vector<std::filesystem::path> samples_of(const Reader& reader) {
    std::vector<std::filesystem::path> files{
        std::filesystem::directory_iterator{source_folder() / "tests/fuzz/samples" / reader.name}, {}};
    std::ranges::sort(files);
    return files;
}

std::string damaged(std::string bytes, Random& random) {
    const auto somewhere = [&] {
        return static_cast<std::size_t>(random.below(static_cast<int>(bytes.size())));
    };
    const std::size_t place = somewhere();
    switch (random.below(4)) {
    case 0:
        return bytes.erase(place, 1 + random.below(12));
    case 1:
        return bytes.insert(place, bytes.substr(somewhere(), 1 + random.below(12)));
    case 2:
        bytes[place] = static_cast<char>(random.below(256));
        return bytes;
    default:
        return bytes.insert(std::min(bytes.find_first_of("0123456789", place), bytes.size()),
                            random.chance(0.5F) ? "-" : "9999999999");
    }
}

}  // namespace

TEST_CASE("each sample is taken or refused, as its name says") {
    for (const Reader& reader : readers()) {
        REQUIRE(!samples_of(reader).empty());
        for (const std::filesystem::path& sample : samples_of(reader)) {
            INFO(sample.string());
            CHECK(reader.feed(read_file(sample)) != sample.filename().string().starts_with("refused-"));
        }
    }
}

TEST_CASE("a damaged sample is taken or refused, and nothing worse") {
    Random random{1};
    for (const Reader& reader : readers()) {
        for (const std::filesystem::path& sample : samples_of(reader)) {
            const std::string whole = read_file(sample);
            for (int trial = 0; trial < 15; ++trial) {
                const std::string bytes = damaged(whole, random);
                INFO(sample.string(), ", damaged to\n", bytes);
                CHECK_NOTHROW(reader.feed(bytes));
            }
        }
    }
}

}  // namespace fulcrum::test
