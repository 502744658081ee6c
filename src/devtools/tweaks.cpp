#include "devtools/tweaks.hpp"

#include "content/problem.hpp"
#include "devtools/overloaded.hpp"
#include "game/features/health.hpp"
#include "game/features/player.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace ember {
namespace {

bool kind_has(const Rules& rules, Name kind, const RecordType& component)
{
    const Row* prototype = rules.kinds.find(kind);
    return prototype != nullptr && prototype->has(component);
}

void set_kind_component(Rules& rules, const KindComponent& tweak)
{
    Row& prototype = rules.kinds.prototypes.at(tweak.kind);
    if (tweak.present)
        add_component(*rules.registry, prototype, *tweak.component);
    else
        remove_component(*rules.registry, prototype, *tweak.component);
    for (const auto& [child, line] : rules.ancestry) {
        const bool has_its_own =
            std::ranges::find(line.own, tweak.component, &FieldRef::component) != line.own.end();
        if (line.parent == tweak.kind && !has_its_own)
            set_kind_component(rules, {child, tweak.component, tweak.present});
    }
}

void apply_tweak(Rules& rules, const Tweak& tweak)
{
    std::visit(
        Overloaded{[&](const KindField& one) { set_kind_field(rules, one.kind, one.field, one.value); },
                   [&](const KindComponent& one) { set_kind_component(rules, one); },
                   [&](const SceneOrder& one) { rules.scene = make_scene(*rules.registry, one.systems); }},
        tweak);
}

bool is_replaced_by(const Tweak& earlier, const Tweak& later)
{
    return std::visit(Overloaded{[](const KindField& one, const KindField& other) {
                                     return one.kind == other.kind && one.field == other.field;
                                 },
                                 [](const KindField& one, const KindComponent& other) {
                                     return one.kind == other.kind &&
                                            one.field.component == other.component && !other.present;
                                 },
                                 [](const KindComponent& one, const KindComponent& other) {
                                     return one.kind == other.kind && one.component == other.component;
                                 },
                                 [](const SceneOrder&, const SceneOrder&) { return true; },
                                 [](const auto&, const auto&) { return false; }},
                      earlier, later);
}

bool is_already_so(const Rules& rules, const Tweak& tweak)
{
    return std::visit(
        Overloaded{[&](const KindField& one) { return kind_value(rules, one.kind, one.field) == one.value; },
                   [&](const KindComponent& one) {
                       return kind_has(rules, one.kind, *one.component) == one.present;
                   },
                   [&](const SceneOrder& one) { return rules.scene.names() == one.systems; }},
        tweak);
}

void check_removal(const Rules& rules, const KindComponent& tweak)
{
    if (tweak.kind == player_kind &&
        (tweak.component->id == id_of<Player> || tweak.component->id == id_of<Health>))
        throw BadInput("the player needs [player] and [health]");
    for (const Archetype::Column& column : rules.kinds.find(tweak.kind)->archetype->columns) {
        if (std::ranges::find(column.type->needs, tweak.component) != column.type->needs.end())
            throw BadInput(
                fmt::format("'{}' needs '{}'; remove that first", column.type->name, tweak.component->name));
    }
}

void check_tweak(const Rules& rules, const Tweak& tweak)
{
    if (const auto* order = std::get_if<SceneOrder>(&tweak)) {
        const std::vector<SceneProblem> problems = check_scene(*rules.registry, order->systems);
        if (!problems.empty()) throw BadInput(problems.front().message);
    }
    if (const auto* part = std::get_if<KindComponent>(&tweak); part != nullptr && !part->present)
        check_removal(rules, *part);
}

} // namespace

Tweaks with_tweak(const Rules& loaded, Tweaks tweaks, const Tweak& tweak)
{
    std::erase_if(tweaks, [&](const Tweak& earlier) { return is_replaced_by(earlier, tweak); });
    Rules so_far = loaded;
    for (const Tweak& earlier : tweaks) apply_tweak(so_far, earlier);
    check_tweak(so_far, tweak);
    if (!is_already_so(so_far, tweak)) tweaks.push_back(tweak);
    return tweaks;
}

std::shared_ptr<const Rules> tweaked(const std::shared_ptr<const Rules>& loaded, const Tweaks& tweaks)
{
    if (tweaks.empty()) return loaded;
    auto rules = std::make_shared<Rules>(*loaded);
    for (const Tweak& tweak : tweaks) apply_tweak(*rules, tweak);
    return rules;
}

Tweaks still_wanted(Tweaks tweaks, const Rules& before, const Rules& after)
{
    const Overloaded is_overtaken{
        [&](const KindField& one) {
            return after.kinds.find(one.kind) == nullptr ||
                   kind_value(before, one.kind, one.field) != kind_value(after, one.kind, one.field);
        },
        [&](const KindComponent& one) {
            return after.kinds.find(one.kind) == nullptr ||
                   kind_has(after, one.kind, *one.component) == one.present;
        },
        [&](const SceneOrder&) { return before.scene.names() != after.scene.names(); }};
    std::erase_if(tweaks, [&](const Tweak& tweak) { return std::visit(is_overtaken, tweak); });
    return tweaks;
}

std::optional<Word> kind_value(const Rules& rules, Name kind, FieldRef field)
{
    if (!kind_has(rules, kind, *field.component)) return std::nullopt;
    return rules.kinds.find(kind)->find(field.component->id)[field.field];
}

} // namespace ember
