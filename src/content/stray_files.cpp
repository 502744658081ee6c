#include "content/stray_files.hpp"

#include "content/tree.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <fmt/format.h>

namespace ember {
namespace {

struct FolderRule {
    std::string_view folder;
    std::vector<std::string_view> endings;
    bool shares_names = false; ///< A sheet's two files have one name.
    bool holds_others = false; ///< A map may keep its tilesets and images beside it.
};

void check_folder(const Path& root, const FolderRule& rule, Problems& problems)
{
    std::map<Path, Path> taken;
    for (const Path& file : entries_of(root / rule.folder)) {
        const auto note = [&](const std::string& why) {
            problems.push_back({file.string(), 1, "is not read: " + why});
        };
        const bool is_read = std::ranges::find(rule.endings, ending_of(file)) != rule.endings.end();
        if (is_workshop_clutter(file.filename().native()) || (!is_read && rule.holds_others)) continue;
        if (is_folder(file))
            note(fmt::format("files must lie in {}/ itself", rule.folder));
        else if (!is_read)
            note(fmt::format("files in {}/ must end in {}", rule.folder, fmt::join(rule.endings, " or ")));
        else if (const auto [first, is_new] = taken.emplace(file.stem(), file); !is_new && !rule.shares_names)
            problems.push_back({file.string(), 1,
                                fmt::format("has the same name as {}, so only one of them is read",
                                            first->second.filename().string())});
    }
}

/// A sheet that was copied under a new name still names the old image, and painting the copy shows nothing.
void check_sheet_images(const Path& folder, Problems& problems)
{
    for (const Path& image : entries_of(folder)) {
        const Path sheet = Path(image).replace_extension(".json");
        if (ending_of(image) != ".png" || !is_there(sheet)) continue;
        try {
            const std::string text = read_file(sheet);
            const std::string name = image.filename();
            if (text.find('"' + name + '"') != std::string::npos) continue;
            const TreeNode root = parse_json_tree(sheet, text);
            const TreeNode& named = root.need("meta").need("image");
            if (!named.as_text().ends_with(name))
                problems.push_back({sheet, named.line,
                                    fmt::format("names the image {}, so {} is not read",
                                                quoted_excerpt(named.value), name)});
        } catch (const BadInput&) {
            // Either it names no image, or loading it will say what is wrong.
        }
    }
}

/// A mod may keep folders of its own, so only one that begins like one of the game's is taken for a slip.
void check_top_of_mod(const Path& mod, const Path& own, Problems& problems)
{
    const auto start_of = [](const Path& path) {
        return boost::to_lower_copy(path.filename().string().substr(0, 5));
    };
    const std::vector<Path> expected = entries_of(own);
    for (const Path& entry : entries_of(mod)) {
        if (is_there(own / entry.filename())) continue;
        const auto meant = std::ranges::find(expected, start_of(entry), start_of);
        if (is_folder(entry) && meant != expected.end() && is_folder(*meant))
            problems.push_back({entry.string(), 1,
                                fmt::format("is not read; did you mean '{}'?", meant->filename().string())});
        else if (ending_of(entry) == ".toml")
            problems.push_back({entry.string(), 1, "is not read here; a kind's file belongs in entities/"});
    }
}

} // namespace

bool is_workshop_clutter(std::string_view name)
{
    constexpr std::array<std::string_view, 18> endings{
        "~",    "#",         ".bak", ".orig", ".swp", ".tmp",  ".md",  ".db",  ".ini",
        ".ase", ".aseprite", ".xcf", ".psd",  ".kra", ".aup3", ".ewr", ".log", ".tiled-session"};
    return name.starts_with('.') ||
           std::ranges::any_of(endings, [&](std::string_view ending) { return name.ends_with(ending); }) ||
           (name.ends_with(".txt") && name.find(".toml") == std::string::npos);
}

Problems stray_files(const Assets& assets)
{
    const std::array<FolderRule, 10> rules{{{"waves", {".toml"}},
                                            {"modes", {".toml"}},
                                            {"difficulties", {".toml"}},
                                            {"levels", {".tmx", ".tmj", ".json"}, false, true},
                                            {"entities", {".toml"}},
                                            {"scenes", {".toml"}},
                                            {"sprites", {".png", ".json"}, true},
                                            {"fonts", {".png", ".toml"}, true},
                                            {"sounds", {".wav", ".ogg"}},
                                            {"music", {".wav", ".ogg"}}}};
    Problems problems;
    for (const Path& root : assets.roots) {
        for (const FolderRule& rule : rules) check_folder(root, rule, problems);
        check_sheet_images(root / "sprites", problems);
        check_top_of_mod(root, assets.roots.back(), problems);
    }
    return problems;
}

} // namespace ember
