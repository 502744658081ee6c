#include "content/plan_files.hpp"

#include "content/field_values.hpp"
#include "content/toml_file.hpp"
#include "engine/nearest_name.hpp"
#include "game/features/runes.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ember {
namespace {

constexpr int most_stops = 100;

/// A run that begins in a later region first picks a rune for each level skipped, up to a wandful.
constexpr int most_first_picks = 4;

std::map<std::string, Path> difficulty_files(const Assets& assets)
{
    return assets.list("difficulties", std::array{std::string_view(".toml")});
}

void read_regions(const TomlFile& file, Course& course)
{
    if (file.require_keys(file.root, {"region"}) && file.rows(file.root, "region").empty())
        file.complain(*file.root.get("region"), "the campaign needs a [[region]]");
    for (const toml::table* row : file.rows(file.root, "region")) {
        file.expect_keys(*row, {"title", "levels"});
        course.regions.push_back(
            {file.text(*row, "title").value_or(""), static_cast<int>(course.stops.size())});
        for (const auto& [level, node] : file.texts(*row, "levels")) {
            if (course.stops.size() == most_stops)
                return file.complain(*node, fmt::format("a campaign may have at most {} levels", most_stops));
            course.stops.push_back({level, file.origin(*node)});
        }
        if (file.require_keys(*row, {"title", "levels"}) &&
            course.regions.back().first == std::ssize(course.stops))
            file.complain(*row->get("levels"), "a region needs at least one level");
    }
}

} // namespace

Difficulty load_difficulty(const Assets& assets, const std::string& name, const Origin& asked,
                           Problems& problems)
{
    const std::map<std::string, Path> files = difficulty_files(assets);
    if (!files.contains(name)) {
        problems.push_back({asked.file, asked.line, unknown_name("difficulty", name, names_in(files))});
        return {};
    }
    const TomlFile file(files.at(name), read_file, problems);
    const toml::table& root = file.root;
    file.expect_keys(root, {"title", "about", "crowd", "health", "score", "heal", "set"});
    return {name,
            file.text(root, "title").value_or(name),
            file.text(root, "about").value_or(""),
            file.number(root, "crowd", 0.01, 100).value_or(1),
            file.number(root, "health", 0.01, 100).value_or(1),
            file.number(root, "score", 0, 100).value_or(1),
            static_cast<int>(file.whole(root, "heal", 0, 1000).value_or(0)),
            file.settings(root, "set")};
}

Course load_course(const Assets& assets, const Recipe& recipe, const Rules& rules, Problems& problems)
{
    if (recipe.goal == Goal::level) return {{{recipe.level, recipe.origin}}, {}, {}, {}};
    const bool is_campaign = recipe.goal == Goal::campaign;
    const TomlFile file(assets.find(is_campaign ? "modes/campaign.toml" : "modes/endless.toml"), read_file,
                        problems);
    file.expect_keys(file.root, {"runes", is_campaign ? "region" : "level", "set"});
    Course course;
    course.settings = file.settings(file.root, "set");
    for (const auto& rune : file.texts(file.root, "runes"))
        attempt(file.origin(*rune.second), problems, [&] {
            const Name kind = find_kind(rules, rune.first);
            if (!rules.kinds.find(kind)->archetype->has<Rune>())
                throw BadInput(fmt::format("the kind '{}' has no [rune]", rune.first));
            course.runes.push_back(kind);
        });
    if (is_campaign) {
        read_regions(file, course);
    } else if (const auto level = file.text(file.root, "level");
               file.require_keys(file.root, {"level"}) && level) {
        course.stops.push_back({*level, file.origin(*file.root.get("level"))});
    }
    return course;
}

Plan plan_for(const Recipe& recipe, const Course& course, const Difficulty& difficulty, Problems& problems)
{
    const auto regions = static_cast<int>(course.regions.size());
    if (regions > 0 && (recipe.region < 1 || recipe.region > regions))
        problems.push_back(
            {recipe.origin.file, recipe.origin.line,
             fmt::format("there is no region {}: the campaign has {}", recipe.region, regions)});
    const int first = regions > 0 ? course.regions[within(recipe.region, 1, regions) - 1].first : 0;
    return {{recipe.goal, first, lesser(first, most_first_picks), recipe.players, difficulty.heal,
             static_cast<float>(difficulty.score)},
            recipe.difficulty,
            course.runes,
            course.regions};
}

void scale_health_of_foes(Rules& rules, double factor)
{
    const int field = record_type<Health>().find("max");
    for (auto& [kind, prototype] : rules.kinds.prototypes) {
        if (!prototype.archetype->has<Foe>() || !prototype.archetype->has<Health>()) continue;
        Word& most = prototype.find(id_of<Health>)[field];
        most = static_cast<Word>(within<double>(std::round(most * factor), 1, most_health));
    }
}

std::vector<Difficulty> list_difficulties(const Assets& assets)
{
    Problems left_for_later;
    std::vector<Difficulty> all;
    for (const auto& file : difficulty_files(assets))
        all.push_back(load_difficulty(assets, file.first, {}, left_for_later));
    std::ranges::stable_sort(all, {}, &Difficulty::score);
    return all;
}

std::vector<Region> list_regions(const Assets& assets)
{
    Problems left_for_later;
    Course course;
    read_regions(TomlFile(assets.find("modes/campaign.toml"), read_file, left_for_later), course);
    return course.regions;
}

} // namespace ember
