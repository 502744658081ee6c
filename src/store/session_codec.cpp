#include "store/session_codec.hpp"

#include "store/rules_codec.hpp"
#include "store/world_codec.hpp"

namespace ember {
namespace {

const std::shared_ptr<const Rules>& numbered(const RulesByNumber& rules, const Json& number)
{
    return rules[whole_in(number, 0, std::ssize(rules) - 1)];
}

struct EditSaver {
    Document* document;

    Json operator()(const SetField& edit) const
    {
        return {{"set", save_field(edit.field)}, {"entity", edit.entity}, {"value", edit.value}};
    }
    Json operator()(const AddComponent& edit) const
    {
        return {{"add", edit.component->name}, {"entity", edit.entity}};
    }
    Json operator()(const RemoveComponent& edit) const
    {
        return {{"remove", edit.component->name}, {"entity", edit.entity}};
    }
    Json operator()(const SpawnEntity& edit) const { return {{"spawn", save_placement(edit.placement)}}; }
    Json operator()(const DeleteEntity& edit) const { return {{"delete", true}, {"entity", edit.entity}}; }
    Json operator()(const RestoreEntity& edit) const { return {{"restore", save_row(*document, edit.row)}}; }
};

std::optional<Edit> load_edit(const Document& document, const Json& saved, const Registry& registry)
{
    if (saved.contains("spawn")) return SpawnEntity{load_placement(saved.at("spawn"), registry)};
    if (saved.contains("restore")) return RestoreEntity{load_row(document, saved.at("restore"), registry)};
    const Entity entity{static_cast<Word>(whole_in(saved.at("entity"), 0, UINT32_MAX))};
    if (saved.contains("delete")) return DeleteEntity{entity};
    if (saved.contains("set")) {
        const auto field = load_field(saved.at("set"), registry);
        return field ? std::optional<Edit>(SetField{entity, *field, load_value(saved.at("value"), *field)})
                     : std::nullopt;
    }
    const bool adds = saved.contains("add");
    const RecordType* component =
        registry.find_component(saved.at(adds ? "add" : "remove").get_ref<const std::string&>());
    if (component == nullptr) return std::nullopt;
    return adds ? Edit(AddComponent{entity, component}) : Edit(RemoveComponent{entity, component});
}

Json save_changes(Document& document, const Changes& changes, const NumberRules& number)
{
    Json saved = {{"edits", Json::array()}};
    if (changes.rules) saved["rules"] = number(changes.rules);
    for (const Edit& edit : changes.edits) saved["edits"].push_back(std::visit(EditSaver{&document}, edit));
    if (!changes.survivors) return saved;
    Json timeless = Json::array();
    for (const Row& row : changes.survivors->timeless) timeless.push_back(save_row(document, row));
    saved["survivors"] = {{"next_id", changes.survivors->next_id},
                          {"timeless_kills", changes.survivors->timeless_kills},
                          {"timeless_sent", changes.survivors->timeless_sent},
                          {"timeless", std::move(timeless)}};
    return saved;
}

Changes load_changes(const Document& document, const Json& saved, const RulesByNumber& rules)
{
    const Registry& registry = *rules.front()->registry;
    Changes changes;
    if (saved.contains("rules")) changes.rules = numbered(rules, saved.at("rules"));
    for (const Json& edit : saved.at("edits")) {
        if (auto loaded = load_edit(document, edit, registry)) changes.edits.push_back(std::move(*loaded));
    }
    if (!saved.contains("survivors")) return changes;
    const Json& kept = saved.at("survivors");
    Survivors survivors{static_cast<std::uint32_t>(whole_in(kept.at("next_id"), 1, UINT32_MAX)),
                        static_cast<int>(whole_in(kept.at("timeless_kills"), 0, 1'000'000'000)),
                        {},
                        static_cast<int>(whole_in(kept.at("timeless_sent"), 0, 1'000'000'000))};
    for (const Json& row : kept.at("timeless"))
        survivors.timeless.push_back(load_row(document, row, registry));
    changes.survivors = std::move(survivors);
    return changes;
}

Json save_snapshot(Document& document, const World& world, const NumberRules& number)
{
    return {{"rules", number(std::static_pointer_cast<const Rules>(world.definitions))},
            {"world", save_world(document, world)}};
}

Snapshot load_snapshot(const Document& document, const Json& saved, const RulesByNumber& rules)
{
    return std::make_shared<const World>(
        load_world(document, saved.at("world"), numbered(rules, saved.at("rules"))));
}

Json save_past(Document& document, const Session& session, const NumberRules& number)
{
    std::vector<Controls> controls;
    std::vector<EchoPose> poses;
    Json past = {{"oldest", save_snapshot(document, *world_at(session, session.earliest), number)},
                 {"inputs", Json::array()}};
    for (Ticks tick = session.earliest; tick < session.world->clock.now; ++tick) {
        const Input& input = session.past.input_at(tick);
        controls.insert(controls.end(), input.controls.begin(), input.controls.end());
        poses.insert(poses.end(), input.echoes.begin(), input.echoes.end());
        Json& saved = past["inputs"].emplace_back(Json{{"echoes", input.echoes.size()}});
        if (!input.changes.empty()) saved["changes"] = save_changes(document, input.changes, number);
    }
    past["controls"] = document.put<Controls>(controls);
    past["poses"] = document.put<EchoPose>(poses);
    return past;
}

Timeline<Input> load_past(const Document& document, const Json& saved, const RulesByNumber& rules)
{
    const auto controls = document.get<Controls>(saved.at("controls"));
    const auto poses = document.get<EchoPose>(saved.at("poses"));
    if (controls.size() != saved.at("inputs").size() * most_players ||
        saved.at("inputs").size() > longest_rewind)
        throw Malformed("the past has the wrong length");
    std::vector<Input> inputs;
    auto next_pose = poses.begin();
    for (const Json& one : saved.at("inputs")) {
        Input input;
        std::copy_n(&controls[inputs.size() * most_players], most_players, input.controls.begin());
        const std::int64_t echoes = whole_in(one.at("echoes"), 0, poses.end() - next_pose);
        input.echoes.assign(next_pose, next_pose + echoes);
        next_pose += echoes;
        if (one.contains("changes")) input.changes = load_changes(document, one.at("changes"), rules);
        inputs.push_back(std::move(input));
    }
    return Timeline<Input>::from(load_snapshot(document, saved.at("oldest"), rules), std::move(inputs));
}

} // namespace

Json save_amendment(Document& document, const Amendment& amendment, const NumberRules& number)
{
    if (const Edit* edit = std::get_if<Edit>(&amendment)) return std::visit(EditSaver{&document}, *edit);
    return {{"rules", number(std::get<std::shared_ptr<const Rules>>(amendment))}};
}

std::optional<Amendment> load_amendment(const Document& document, const Json& saved,
                                        const RulesByNumber& rules)
{
    if (saved.contains("rules")) return numbered(rules, saved.at("rules"));
    return load_edit(document, saved, *rules.front()->registry);
}

Json save_session(Document& document, const Session& session, const NumberRules& number)
{
    Json saved = {{"standing", document.put<Standing>({static_cast<const Standing*>(&session), 1})},
                  {"rules", number(session.rules)},
                  {"now", save_snapshot(document, *session.world, number)},
                  {"pending", save_changes(document, session.pending, number)},
                  {"echoes", Json::array()},
                  {"journey", document.put_one(session.journey)},
                  {"fights", document.put<Fight>(session.fights)},
                  {"memories", Json::array()}};
    for (const Memory& memory : session.memories)
        saved["memories"].push_back(document.put<EchoPose>(*memory.poses));
    if (session.earliest < session.world->clock.now) saved["past"] = save_past(document, session, number);
    for (const EchoTrack& echo : session.echoes)
        saved["echoes"].push_back({{"first", echo.first}, {"poses", document.put<EchoPose>(*echo.poses)}});
    for (const std::vector<EchoPose>& poses : session.abandoned)
        saved["abandoned"].push_back(document.put<EchoPose>(poses));
    return saved;
}

Session load_session(const Document& document, const Json& saved, const RulesByNumber& rules, bool same_rules)
{
    Session session;
    const auto standing = document.get<Standing>(saved.at("standing"));
    if (standing.size() != 1) throw Malformed("a keyframe has no standing");
    static_cast<Standing&>(session) = standing[0];
    session.rules = numbered(rules, saved.at("rules"));
    session.world = load_snapshot(document, saved.at("now"), rules);
    session.pending = load_changes(document, saved.at("pending"), rules);
    if (same_rules && saved.contains("past")) session.past = load_past(document, saved.at("past"), rules);
    session.earliest = session.past.empty() ? session.world->clock.now : session.past.begin();
    if (!session.past.empty() && session.past.end() != session.world->clock.now)
        throw Malformed("the past does not lead to the present");
    for (const Json& echo : saved.at("echoes")) {
        session.echoes.push_back(
            {static_cast<Ticks>(whole_in(echo.at("first"), 0, 100'000'000)),
             std::make_shared<const std::vector<EchoPose>>(document.get<EchoPose>(echo.at("poses")))});
    }
    for (std::size_t seat = 0; seat < most_players; ++seat)
        session.abandoned[seat] = document.get<EchoPose>(saved.at("abandoned").at(seat));
    session.journey = document.get_one<Journey>(saved, "journey");
    session.fights = document.get<Fight>(saved.at("fights"));
    if (session.fights.empty()) throw Malformed("a keyframe has no fight");
    for (const Json& memory : saved.at("memories"))
        session.memories.emplace_back(document.get<EchoPose>(memory));
    refresh_present(session);
    return session;
}

World saved_and_loaded(const World& world)
{
    Document saved;
    saved.tree = save_world(saved, world);
    const Document loaded = document_from(to_bytes(saved));
    return load_world(loaded, loaded.tree, world.definitions);
}

} // namespace ember
