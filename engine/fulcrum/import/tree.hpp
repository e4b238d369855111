#pragma once

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/import/limits.hpp>
#include <fulcrum/level/value.hpp>

#include <deque>
#include <filesystem>
#include <map>
#include <span>
#include <string_view>

namespace fulcrum::importing {

/// Where in which file something was read. It is good for as long as its Trees are.
struct Origin {
    const std::string* file = nullptr;
    SourcePosition position;

    [[noreturn]] void fail(const std::string& cause) const;
    Diagnostic warning(const std::string& cause) const;

    /// The file that a path means which was written here, on any system.
    std::filesystem::path resolve(std::string written) const;
};

/// A value of a JSON or an XML file. XML has only text, so text is read as a number or a flag where one is
/// wanted. Whatever does not fit throws FileError, with its line.
struct Tree {
    using Numbers = std::vector<double>;  ///< A list of nothing else, which may be very long.
    struct List {
        std::vector<Tree> items;
    };
    struct Members {
        std::vector<Tree> items;
    };

    std::string key;  ///< In the object that holds it.
    std::variant<std::monostate, bool, double, std::string, Numbers, List, Members> data;
    Origin origin;

    template <typename T>
    bool is() const {
        return std::holds_alternative<T>(data);
    }

    /// Null if the member is missing, or is null.
    const Tree* find(std::string_view member) const;
    const Tree& at(std::string_view member) const;

    double number(double least = -import_limits::coordinate, double most = import_limits::coordinate) const;
    int whole(int least, int most) const;
    bool flag() const;
    const std::string& text() const;
    /// Of a list or an object.
    std::span<const Tree> items() const;
    /// `count`, if it is given, is how many there must be.
    std::span<const double> numbers(std::size_t count = 0) const;
    Value value() const;

    // Each reads a member that may be missing.
    float number_or(std::string_view member, float fallback) const;
    int whole_or(std::string_view member, int fallback) const;
    bool flag_or(std::string_view member, bool fallback) const;
    std::string text_or(std::string_view member, std::string_view fallback = {}) const;
    std::span<const Tree> items_of(std::string_view member) const;
};

/// `file` must outlive the result. Both throw FileError.
Tree parse_json_tree(std::string_view text, const std::string& file);
/// Gives Tiled's XML the shape of Tiled's JSON, so that one reader serves both.
Tree parse_tmx_tree(std::string_view text, const std::string& file);

/// The files of one import, each read once.
class Trees {
public:
    /// XML or JSON, whatever its name says. Throws FileError.
    const Tree& open(const std::filesystem::path& file);

    /// The file that a text names. If it is missing, the error blames that text, and calls the file `what`.
    const Tree& follow(const Tree& path, std::string_view what);

private:
    std::deque<std::string> names_;
    std::map<std::filesystem::path, Tree> trees_;
    std::size_t bytes_ = 0;
};

}  // namespace fulcrum::importing
