#include "engine/scene.hpp"

#include "engine/nearest_name.hpp"

#include <algorithm>

namespace ember {
namespace {

using From = Reading::From;
using To = Writing::To;

bool writes(const System* system, To to, Name id)
{
    return system != nullptr && std::ranges::any_of(system->writes, [&](const Writing& write) {
               return write.to == to && write.id == id;
           });
}

/// Whether `read` sees what `writer` produced for other entities or for the world.
bool waits_for(const Reading& read, const System* writer)
{
    switch (read.from) {
    case From::inbox:
    case From::events: return writes(writer, To::events, read.id);
    case From::resource: return writes(writer, To::resource, read.id);
    case From::single: return writes(writer, To::single, read.id);
    case From::columns:
    case From::lookup:
        return std::ranges::any_of(
            read.types, [&](const RecordType* type) { return writes(writer, To::column, type->id); });
    default: return false;
    }
}

bool must_follow(const System& system, const System* earlier)
{
    return std::ranges::any_of(system.reads, [&](const Reading& read) { return waits_for(read, earlier); }) ||
           std::ranges::any_of(system.writes, [&](const Writing& write) {
               return write.to == To::single && writes(earlier, To::single, write.id);
           });
}

std::string in_quotes(std::string_view name)
{
    return "'" + std::string(name) + "'";
}

std::string order_problem(const Registry& registry, std::span<const System* const> systems,
                          std::size_t position, const Reading& read)
{
    const auto is_awaited = [&](const System* writer) { return waits_for(read, writer); };
    const std::string reader = in_quotes(systems[position]->name);
    if (read.from == From::inbox || read.from == From::events) {
        const auto later = systems.subspan(position);
        const auto writer = std::ranges::find_if(later, is_awaited);
        if (writer == later.end()) return {};
        return reader + " reads this tick's " + in_quotes(read.types[0]->name) +
               " events, so it must come after " + in_quotes((*writer)->name) + ", which writes them";
    }
    if (read.from != From::resource || registry.gives(read.resource)) return {};
    if (std::ranges::any_of(systems.first(position), is_awaited)) return {};
    const auto maker =
        std::ranges::find_if(registry.systems(), [&](const System& system) { return is_awaited(&system); });
    return reader + " reads the " + std::string(read.resource) + ", so it must come after " +
           (maker == registry.systems().end() ? "a system" : in_quotes(maker->name) + ",") +
           " which makes that";
}

} // namespace

std::vector<std::string> Scene::names() const
{
    std::vector<std::string> result;
    result.reserve(systems.size());
    for (const System* system : systems) result.emplace_back(system->name);
    return result;
}

std::vector<SceneProblem> check_scene(const Registry& registry, std::span<const std::string> names)
{
    std::vector<std::string_view> known;
    for (const System& system : registry.systems()) known.push_back(system.name);
    std::vector<const System*> systems;
    for (const std::string& name : names) systems.push_back(registry.find_system(name));

    std::vector<SceneProblem> problems;
    for (std::size_t position = 0; position < names.size(); ++position) {
        const System* system = systems[position];
        if (system == nullptr) {
            problems.push_back({position, unknown_name("system", names[position], known)});
        } else if (static_cast<std::size_t>(std::ranges::find(systems, system) - systems.begin()) !=
                   position) {
            problems.push_back({position, in_quotes(system->name) + " is listed twice"});
        } else {
            for (const Reading& read : system->reads) {
                std::string message = order_problem(registry, systems, position, read);
                if (!message.empty()) problems.push_back({position, std::move(message)});
            }
        }
    }
    return problems;
}

Scene make_scene(const Registry& registry, std::span<const std::string> names)
{
    Scene scene;
    for (const std::string& name : names) {
        const System* system = registry.find_system(name);
        Scene::Brief& brief = scene.briefs.emplace_back(
            Scene::Brief{static_cast<std::uint16_t>(system->index), system->loop == Loop::once});
        for (const Reading& read : system->reads) {
            if (read.from == From::previous) scene.cached.push_back(read.id);
            if (read.from == From::inbox) brief.inbox = read.id;
        }
        scene.resources += std::ranges::count(system->writes, To::resource, &Writing::to);
        const bool waits =
            scene.stages.empty() ||
            std::ranges::any_of(std::span(scene.systems).subspan(scene.stages.back().begin),
                                [&](const System* earlier) { return must_follow(*system, earlier); });
        if (waits) scene.stages.push_back({scene.systems.size(), 0});
        scene.systems.push_back(system);
        scene.stages.back().end = scene.systems.size();
    }
    return scene;
}

} // namespace ember
