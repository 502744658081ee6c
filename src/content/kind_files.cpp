#include "content/kind_files.hpp"

#include "content/field_values.hpp"
#include "content/toml_file.hpp"
#include "engine/nearest_name.hpp"

#include <fmt/core.h>

#include <set>

namespace ember {
namespace {

constexpr std::size_t longest_ancestry = 64;

constexpr std::array<std::string_view, 2> inheritance_keys{"extends", "without"};

bool is_inheritance_key(std::string_view key)
{
    return std::ranges::find(inheritance_keys, key) != inheritance_keys.end();
}

/// What is wrong with a key at the top of a kind's file whose value is not a table.
std::string misplaced_key(const Registry& registry, std::string_view key)
{
    if (registry.find_component(key) != nullptr)
        return fmt::format("write [{}], with one pair of brackets, and its fields under it", key);
    for (const RecordType* component : registry.components()) {
        if (component->find(key) >= 0)
            return fmt::format("'{}' must stand under a component's table, such as [{}]", key,
                               component->name);
    }
    return unknown_name("key", key, inheritance_keys);
}

class KindReader {
public:
    KindReader(Rules& into, const std::map<std::string, Path>& kind_files, Problems& found)
        : rules(&into), files(&kind_files), problems(&found)
    {
    }

    void read(const std::string& name)
    {
        const Name kind = name_of(name);
        if (!files->contains(name) || !started.insert(name).second) return;
        const TomlFile file(files->at(name), read_file, *problems);
        chain.push_back(name);
        Row row = blank_row(*rules->registry, kind);
        inherit(file, row);
        for (const auto& entry : file.root) {
            if (is_inheritance_key(entry.first)) continue;
            attempt(file.origin(entry.second), *problems,
                    [&] { read_component(file, entry.first.str(), entry.second, row); });
        }
        if (file.parsed && file.root.empty())
            file.complain(file.root, "a kind needs a component's table, or 'extends'");
        note_tag_use(file, kind);
        rules->kinds.prototypes[kind] = std::move(row);
        chain.pop_back();
    }

    std::vector<TagUse> tags;

private:
    void learn_free_text(const Field& field, const Property& value)
    {
        const auto* text = std::get_if<std::string>(&value);
        if (text != nullptr && !text->empty() && is_free_text(field))
            rules->catalog[std::string(field.measure.options)].push_back(learn_name(*rules, *text));
    }

    /// A kind that only changes the sheet still asks it for the tag that it inherits.
    void note_tag_use(const TomlFile& file, Name kind)
    {
        const auto sprite = file.root["sprite"];
        const toml::node* blamed = sprite["tag"] ? sprite["tag"].node() : sprite["sheet"].node();
        if (blamed != nullptr) tags.push_back({kind, file.origin(*blamed)});
    }

    const Row& parent_of(Name kind, const std::string& parent)
    {
        const Name id = find_kind(*rules, parent);
        if (const auto first = std::ranges::find(chain, parent); first != chain.end()) {
            std::string cycle;
            for (const std::string& link : std::span(first, chain.end())) cycle += link + " extends ";
            throw BadInput("these kinds form a cycle: " + cycle + parent);
        }
        if (chain.size() >= longest_ancestry)
            throw BadInput("kinds extend one another deeper than the limit of 64");
        read(parent);
        rules->ancestry[kind].parent = id;
        return rules->kinds.prototypes.at(id);
    }

    void inherit(const TomlFile& file, Row& row)
    {
        const Registry& registry = *rules->registry;
        if (const auto parent_name = file.text(file.root, "extends")) {
            attempt(file.origin(*file.root.get("extends")), *problems, [&] {
                const Row& parent = parent_of(row.archetype->kind, *parent_name);
                std::vector<const RecordType*> components;
                for (const Archetype::Column& column : parent.archetype->columns)
                    components.push_back(column.type);
                set_components(registry, row, std::move(components));
                row.words = parent.words;
            });
        }
        for (const auto& unwanted : file.texts(file.root, "without")) {
            attempt(file.origin(*unwanted.second), *problems,
                    [&] { remove_component(registry, row, find_component(registry, unwanted.first)); });
        }
    }

    void read_component(const TomlFile& file, std::string_view name, const toml::node& node, Row& row)
    {
        if (!node.is_table()) throw BadInput(misplaced_key(*rules->registry, name));
        add_component(*rules->registry, row, find_component(*rules->registry, name));
        for (const auto& entry : *node.as_table()) {
            const std::string path = std::string(name) + "." + std::string(entry.first.str());
            const Origin origin = file.origin(entry.second);
            attempt(origin, *problems, [&] {
                if (is_inheritance_key(entry.first))
                    throw BadInput(fmt::format("'{}' must stand above the first table", entry.first.str()));
                const FieldRef field = find_field(*rules->registry, path);
                const auto value = file.scalar(entry.second, path);
                if (!value) return;
                learn_free_text(*field, *value);
                row.find(field.component->id)[field.field] = to_word(*rules, field, *value);
                rules->ancestry[row.archetype->kind].own.push_back(field);
            });
        }
    }

    Rules* rules;
    const std::map<std::string, Path>* files;
    Problems* problems;
    std::set<std::string> started;
    std::vector<std::string> chain; ///< The kinds being read, each extended by the one before.
};

} // namespace

std::vector<TagUse> load_kinds(Rules& rules, const std::map<std::string, Path>& files, Problems& problems)
{
    // Kinds may name one another in any order.
    for (const auto& file : files) {
        attempt({file.second.string(), 1}, problems, [&] {
            rules.kinds.prototypes[name_of(file.first)] = blank_row(*rules.registry, name_of(file.first));
            learn_name(rules, file.first);
            if (file.first.find('.') != std::string::npos)
                throw BadInput("a kind's name cannot hold a dot, as paths are split at dots");
        });
    }
    KindReader reader(rules, files, problems);
    for (const auto& file : files) reader.read(file.first);
    return std::move(reader.tags);
}

Scene load_scene(const Registry& registry, const Path& path, Problems& problems)
{
    const TomlFile file(path, read_file, problems);
    file.expect_keys(file.root, {"systems"});
    file.require_keys(file.root, {"systems"});
    const auto listed = file.texts(file.root, "systems");
    if (listed.size() > most_systems) {
        file.complain(*listed[most_systems].second, "the scene has more than the limit of 256 systems");
        return {};
    }
    std::vector<std::string> names;
    names.reserve(listed.size());
    for (const auto& [name, node] : listed) names.push_back(name);
    const std::vector<SceneProblem> faults = check_scene(registry, names);
    for (const SceneProblem& fault : faults) file.complain(*listed[fault.position].second, fault.message);
    return faults.empty() ? make_scene(registry, names) : Scene{};
}

} // namespace ember
