#pragma once

#include "content/files.hpp"
#include "store/document.hpp"

#include <set>

namespace ember {

/// Goes up when an older release could no longer make sense of the player's files.
constexpr int save_format = 1;

/// The player's files. However the game or the disk stops, each holds what was last saved or what was saved
/// before that; and each change is made under a lock, on what is in the file then, so that two copies of the
/// game undo nothing of each other's. What goes wrong is told once, and nothing throws.
class Vault {
public:
    using Tell = std::function<void(const std::string&)>;

    /// Throws, as readers of documents do, if the document makes no sense.
    using Check = std::function<void(const Document&)>;

    Vault(Path root, Tell listener) : folder(std::move(root)), tell(std::move(listener)) {}

    /// The file or, failing that, its previous copy. A damaged one is set aside.
    std::optional<Document> read(const Path& name, const Check& check);

    /// Saves what `edit` makes of the file, which is empty if there is none. False if it could not.
    bool change(const Path& name, const Check& check, const std::function<void(Document&)>& edit);

    void remove(const Path& name);

    /// Ends the file `from`, whose contents become the previous copy of `to`.
    void succeed(const Path& from, const Path& to);

    /// The files in a subfolder with this ending, counting those of which only the previous copy is left.
    std::set<Path> names_in(const Path& subfolder, std::string_view ending) const;

private:
    struct Found {
        std::optional<Document> document;
        bool must_stay = false; ///< It is from a newer release, or cannot be read or moved.
        std::string trouble;
    };

    Found find(const Path& name, const Check& check);
    Found open(const Path& file, const Check& check) const;
    void report(const std::string& trouble);

    Path folder;
    Tell tell;
    std::set<std::string> told;
};

} // namespace ember
