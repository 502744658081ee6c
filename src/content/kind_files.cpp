#include "content/kind_files.hpp"

#include "content/field_values.hpp"
#include "content/toml_file.hpp"

#include <set>

namespace ember {
namespace {

constexpr std::size_t longest_ancestry = 64;

class KindReader {
public:
    KindReader(Rules& into, const std::map<std::string, Path>& kind_files, Problems& found)
        : rules(&into), files(&kind_files), problems(&found)
    {
    }

    void read(const std::string& name)
    {
        const Name kind = name_of(name);
        if (!started.insert(name).second) return;
        const TomlFile file(files->at(name), read_file, *problems);
        chain.push_back(name);
        Row row = blank_row(*rules->registry, kind);
        inherit(file, row);
        for (const auto& entry : file.root) {
            if (entry.first == "extends" || entry.first == "without") continue;
            attempt(file.origin(entry.second), *problems,
                    [&] { read_component(file, entry.first.str(), entry.second, row); });
        }
        rules->kinds.prototypes[kind] = std::move(row);
        chain.pop_back();
    }

    std::vector<TagUse> tags;

private:
    const Row& parent_of(Name kind, const std::string& parent)
    {
        const Name id = find_kind(*rules, parent);
        if (const auto first = std::ranges::find(chain, parent); first != chain.end()) {
            std::string cycle;
            for (const std::string& link : std::span(first, chain.end())) cycle += link + " extends ";
            throw BadInput("these kinds form a cycle: " + cycle + parent);
        }
        if (chain.size() >= longest_ancestry) throw BadInput("kinds extend one another more than 64 deep");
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
        if (!node.is_table()) {
            throw BadInput(
                "'" + std::string(name) +
                "' is not a component's table; only 'extends' and 'without' stand above the tables");
        }
        add_component(*rules->registry, row, find_component(*rules->registry, name));
        for (const auto& entry : *node.as_table()) {
            const std::string path = std::string(name) + "." + std::string(entry.first.str());
            const Origin origin = file.origin(entry.second);
            attempt(origin, *problems, [&] {
                const FieldRef field = find_field(*rules->registry, path);
                const auto value = file.scalar(entry.second, path);
                if (!value) return;
                if (const auto* tag = std::get_if<std::string>(&*value);
                    tag != nullptr && field->measure.options == "tag") {
                    rules->catalog["tag"].push_back(learn_name(*rules, *tag));
                    tags.push_back({row.archetype->kind, {origin.file, origin.line, {}}});
                }
                if (const auto* text = std::get_if<std::string>(&*value);
                    text != nullptr && field->measure.options == "text")
                    rules->catalog["text"].push_back(learn_name(*rules, *text));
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
        file.complain(*listed[most_systems].second, "a scene has at most 256 systems");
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
