#pragma once

#include <fulcrum/import/draft.hpp>
#include <fulcrum/import/import.hpp>
#include <fulcrum/import/record.hpp>

namespace fulcrum::importing {

/// A level's file that an import is to write, with what it already holds. It all throws FileError.
class Target {
public:
    /// It refuses a file whose contents the import would lose or spoil.
    Target(std::filesystem::path file, Space space, const ImportRequest& request, const Kinds& kinds);

    /// Empty for a first import. Its settings are cleared if they were for another map.
    Record record;

    const std::filesystem::path& file() const { return file_; }

    /// An empty one, which will give out none of the names that were added in Fulcrum.
    Draft start_draft(const Job& job, const Origin& origin) const;

    /// Merges the draft with what the file holds, and checks the outcome. It writes nothing.
    void take(const Draft& draft, const std::string& title);

    /// Writes the level and its record, and reports what is doubtful in it.
    void save(ImportReport& report) const;

private:
    std::filesystem::path file_;
    const Kinds& kinds_;
    bool prefer_map_;
    Level level_;
    std::string text_;
};

}  // namespace fulcrum::importing
