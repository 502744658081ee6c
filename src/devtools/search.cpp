#include "devtools/search.hpp"

#include "game/features/motion.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <charconv>

namespace ember {
namespace {

enum class Match { whole_name, part_of_name, component, none };

Match match_of(std::string_view name, const Row& prototype, std::string_view wanted)
{
    if (name == wanted) return Match::whole_name;
    if (name.find(wanted) != std::string_view::npos) return Match::part_of_name;
    const bool has_it =
        std::ranges::any_of(prototype.archetype->columns, [&](const Archetype::Column& column) {
            return column.type->name.starts_with(wanted);
        });
    return has_it ? Match::component : Match::none;
}

} // namespace

Found search_for(const Rules& rules, const World& world, std::string_view text)
{
    const std::string tidy = boost::trim_copy(boost::to_lower_copy(std::string(text)));
    const std::size_t split = lesser(tidy.find_first_of(". "), tidy.size());
    const std::string wanted = tidy.substr(0, split);
    Found found{Entity::none, {}, boost::trim_copy(tidy.substr(lesser(split + 1, tidy.size())))};

    std::uint32_t id = 0;
    std::from_chars(wanted.data() + (wanted.starts_with('#') ? 1 : 0), wanted.data() + wanted.size(), id);
    if (find_row(world, Entity{id})) found.entity = Entity{id};

    std::vector<std::tuple<Match, bool, std::string_view, Name>> ranked;
    for (const auto& [kind, prototype] : rules.kinds.prototypes) {
        const Match match = match_of(rules.text_of(kind), prototype, wanted);
        if (match != Match::none)
            ranked.emplace_back(match, count_kind(world, kind) == 0, rules.text_of(kind), kind);
    }
    std::ranges::sort(ranked);
    for (const auto& one : ranked) found.kinds.push_back(std::get<Name>(one));
    return found;
}

std::vector<std::pair<Entity, Vec2>> nearest_of_kind(const World& world, Name kind, Vec2 to, std::size_t most)
{
    World of_kind;
    std::ranges::copy_if(world.tables, std::back_inserter(of_kind.tables),
                         [&](const auto& table) { return table->archetype->kind == kind; });
    const auto distance = [&](const std::pair<Entity, Vec2>& one) { return squared(one.second - to); };
    std::vector<std::pair<Entity, Vec2>> nearest;
    for_each<Position>(of_kind, [&](Entity id, const Position& position) {
        const float own = squared(position.at - to);
        if (nearest.size() == most && own >= distance(nearest.back())) return;
        nearest.insert(std::ranges::upper_bound(nearest, own, {}, distance), {id, position.at});
        if (nearest.size() > most) nearest.pop_back();
    });
    std::ranges::sort(nearest, {}, &std::pair<Entity, Vec2>::first);
    return nearest;
}

} // namespace ember
