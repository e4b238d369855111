#include <fulcrum/import/tree.hpp>
#include <fulcrum/level/yaml_encoding.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace fulcrum::importing {
namespace {

/// Hears the parser's events. The parser tells no positions, but its stream does.
class JsonTreeBuilder final : public nlohmann::json::json_sax_t {
public:
    JsonTreeBuilder(std::string_view text, const std::string& file)
        : stream_(std::string(text)), file_(file), positions_(text) {}

    Tree parse() {
        nlohmann::json::sax_parse(stream_, this);
        return std::move(root_);
    }

    bool null() override { return add(std::monostate{}); }
    bool boolean(bool flag) override { return add(flag); }
    bool number_integer(number_integer_t number) override { return add_number(static_cast<double>(number)); }
    bool number_unsigned(number_unsigned_t number) override {
        return add_number(static_cast<double>(number));
    }
    bool number_float(double number, const string_t& /*text*/) override { return add_number(number); }
    bool string(string_t& text) override { return add(std::move(text)); }
    bool binary(binary_t& /*bytes*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(Tree::Members{}); }
    bool start_array(std::size_t /*count*/) override { return open(Tree::List{}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_origin_ = behind(name.size() + 2);
        key_ = std::move(name);
        return true;
    }

    bool parse_error(std::size_t offset, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        // Its message starts with a code and a position, and may quote a very long token.
        std::string cause = error.what();
        const std::size_t dash = cause.find(" - ");
        cause.erase(0, dash != std::string::npos ? dash + 3 : cause.find(' ') + 1);
        constexpr std::size_t longest = 120;
        cause.resize(std::min({cause.size(), cause.find("; last read"), longest}));
        throw FileError(file_, positions_.at(offset > 0 ? offset - 1 : 0),
                        "this is not valid JSON: " + cause);
    }

private:
    using Data = decltype(Tree::data);

    Origin behind(std::size_t bytes) {
        const auto offset =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return {&file_, positions_.at(offset - std::min(offset, bytes))};
    }

    void count(std::size_t values) {
        values_ += values;
        if (values_ > import_limits::values) {
            behind(1).fail(fmt::format("the file has over {} values", import_limits::values));
        }
    }

    Tree started(Data data) {
        count(1);
        const bool is_member = !open_.empty() && open_.back().is<Tree::Members>();
        return {is_member ? key_ : "", std::move(data), is_member ? key_origin_ : behind(1)};
    }

    bool add(Data data) { return attach(started(std::move(data))); }

    bool add_number(double number) {
        if (!open_.empty() && open_.back().is<Tree::List>() && open_.back().items().empty()) {
            open_.back().data = Tree::Numbers{};
        }
        if (open_.empty() || !open_.back().is<Tree::Numbers>()) {
            return add(number);
        }
        std::get<Tree::Numbers>(open_.back().data).push_back(number);
        return true;
    }

    bool open(Data data) {
        if (open_.size() >= import_limits::depth) {
            behind(1).fail(fmt::format("this is nested more than {} deep", import_limits::depth));
        }
        open_.push_back(started(std::move(data)));
        return true;
    }

    bool close() {
        Tree finished = std::move(open_.back());
        open_.pop_back();
        return attach(std::move(finished));
    }

    bool attach(Tree tree) {
        if (open_.empty()) {
            root_ = std::move(tree);
            return true;
        }
        Tree& holder = open_.back();
        if (holder.is<Tree::Numbers>()) {
            count(holder.numbers().size());
            Tree::List mixed;
            for (const double number : holder.numbers()) {
                mixed.items.push_back({"", number, holder.origin});
            }
            holder.data = std::move(mixed);
        }
        auto* list = std::get_if<Tree::List>(&holder.data);
        (list != nullptr ? list->items : std::get<Tree::Members>(holder.data).items)
            .push_back(std::move(tree));
        return true;
    }

    std::istringstream stream_;
    const std::string& file_;
    yaml::PositionCounter positions_;
    std::vector<Tree> open_;
    Tree root_;
    std::string key_;
    Origin key_origin_;
    std::size_t values_ = 0;
};

}  // namespace

Tree parse_json_tree(std::string_view text, const std::string& file) {
    return JsonTreeBuilder(text, file).parse();
}

}  // namespace fulcrum::importing
